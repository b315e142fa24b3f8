#include "command/setting.h"

#include "base/limits.h"
#include "engine/law.h"
#include "games/shelf.h"

Workspace *workspace_new(Arena *arena) {
  Workspace *workspace = NEW(arena, Workspace, 1);
  *workspace = (Workspace){
      arena, report_new(arena), {.arena = arena}, {&workspace->templates, &workspace->report}};
  return workspace;
}

Setting usual_setting(Workspace *workspace) {
  return (Setting){workspace, workspace->arena, usual_options(workspace->arena, NULL)};
}

Report *report_of(const Setting *setting) {
  return &setting->workspace->report;
}

bool apply_options(const Command *command, Setting *setting) {
  NarratorOptions *narration = &setting->narration;
  const char *lang = command->options[OPTION_LANG];
  int detail = (int)narration->detail;
  if (!choice_option(command, OPTION_DETAIL, "brief normal full", &detail, report_of(setting)))
    return false;
  narration->detail = (Detail)detail;
  Known known;
  if (command->options[OPTION_KNOWN] && !read_known(command->options[OPTION_KNOWN], &known))
    return fail(report_of(setting), NOWHERE, "--known takes a list of " KNOWN_NAMES ", not '%s'",
                command->options[OPTION_KNOWN]);
  if (command->options[OPTION_KNOWN])
    narration->known = known ? narration->known | known : 0;
  narration->title = command->options[OPTION_TITLE];
  if (command->options[OPTION_MISERE])
    setting->rule = RULE_MISERE;
  if (command->options[OPTION_ENCODING])
    setting->encoding = command->options[OPTION_ENCODING];
  if (command->options[OPTION_COLUMNS] && !command->options[OPTION_FROM])
    return fail(report_of(setting), NOWHERE, "--columns needs --from FILE");
  if (lang || !narration->catalog)
    narration->catalog = catalog_for(&setting->workspace->catalogs, lang ? lang : "cs");
  return narration->catalog != NULL;
}

bool count_positions(Setting *setting, size_t positions, size_t heaps) {
  size_t papers = setting->exam ? setting->exam->variants.count : 1;
  setting->positions += papers * positions;
  setting->heaps += papers * heaps;
  if (setting->positions <= MAX_DOCUMENT_POSITIONS && setting->heaps <= MAX_DOCUMENT_HEAPS)
    return true;
  return REFUSE(report_of(setting), NOWHERE, "error.large_document",
                decimal(MAX_DOCUMENT_POSITIONS).digits, decimal(MAX_DOCUMENT_HEAPS).digits,
                .advice = "; split it");
}

bool count_search(Setting *setting, Position position) {
  enum { SEARCHED_AS_POSITION = 200 };
  return is_plain_nim(position) ||
         count_positions(setting, positions_searched(position) / SEARCHED_AS_POSITION, 0);
}

bool count_audit(Setting *setting, const Audit *audit) {
  enum { TRIED_AS_POSITION = 100 };
  return count_positions(setting, 1 + audit->positions / TRIED_AS_POSITION, 0);
}

bool read_named_file(const Setting *setting, const char *name, FileKind kind, Span *text) {
  if (!setting->files)
    return fail(report_of(setting), NOWHERE, "reading %s needs the marienbad program", name);
  return setting->files->read(setting->files, setting->arena, name, kind, setting->encoding, text);
}
