#include "marienbad.h"

#include "command/command.h"
#include "engine/engine.h"
#include "narrate/narrate.h"
#include "notation/position.h"
#include "render/json/step_names.h"

#include <stdio.h>
#include <string.h>

struct marienbad_walkthrough {
  Workspace *workspace;
  const Catalog *catalog;
  const Document *document;
  const char **texts;
  LIST(marienbad_move) moves;
};

static void fill_error(marienbad_error *error, const Report *report) {
  if (!error)
    return;
  snprintf(error->cause, sizeof error->cause, "%s", report->first_cause);
  while (!is_utf8(error->cause)) // a long cause was cut within a character
    error->cause[strlen(error->cause) - 1] = '\0';
  error->column = report->first_column;
}

static bool are_all_there(const char *const *words, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!words || !words[i])
      return false;
  return true;
}

int marienbad_run(const char *const *words, size_t count, char **output, marienbad_error *error) {
  Arena *arena = arena_new();
  Workspace *workspace = workspace_new(arena);
  const Job *job = NULL;
  if (output && are_all_there(words, count))
    job = run_words(workspace, NULL, (Strings){(const char **)words, count});
  else
    fail(&workspace->report, NOWHERE, "an argument is NULL");
  Status status = job ? status_of(job) : STATUS_BAD_INPUT;
  if (status == STATUS_BAD_INPUT)
    fill_error(error, &workspace->report);
  if (output)
    *output =
        status == STATUS_BAD_INPUT ? NULL : or_out_of_memory(strdup(buffer_text(&job->printed)));
  arena_free(arena);
  return (int)status;
}

static bool read_arguments(Setting *setting, const char *text, const char *lang,
                           Position *position) {
  NarratorOptions *narration = &setting->narration;
  if (!text || !lang || !is_utf8(text) || narration->detail > DETAIL_FULL ||
      position->rule > RULE_MISERE)
    return fail(report_of(setting), NOWHERE, "an argument is NULL, out of range or not UTF-8");
  return (narration->catalog = catalog_for(&setting->workspace->catalogs, lang)) &&
         read_position(setting->arena, span_of(NULL, text), position, report_of(setting));
}

marienbad_walkthrough *marienbad_explain(const char *position, marienbad_rule rule,
                                         const char *lang, marienbad_detail detail,
                                         marienbad_error *error) {
  Arena *arena = arena_new();
  Setting setting = usual_setting(workspace_new(arena));
  setting.narration.detail = (Detail)detail;
  Position read = {.rule = (Rule)rule};
  if (!read_arguments(&setting, position, lang, &read)) {
    fill_error(error, report_of(&setting));
    arena_free(arena);
    return NULL;
  }
  const Document *document =
      narrate(arena, &setting.narration, DOCUMENT_EXPLAIN, trace_explanation(arena, read));
  marienbad_walkthrough *walkthrough = NEW(arena, marienbad_walkthrough, 1);
  *walkthrough = (marienbad_walkthrough){
      setting.workspace, setting.narration.catalog, document, step_texts(arena, document), {0}};
  EACH (move, document->trace->winning_moves)
    PUSH(arena, walkthrough->moves, (marienbad_move){move->heap + 1, move->from, move->to});
  return walkthrough;
}

void marienbad_free(marienbad_walkthrough *walkthrough) {
  if (walkthrough)
    arena_free(walkthrough->workspace->arena);
}

uint64_t marienbad_nim_sum(const marienbad_walkthrough *walkthrough) {
  return walkthrough->document->trace->pairing->sum;
}

marienbad_player marienbad_winner(const marienbad_walkthrough *walkthrough) {
  return walkthrough->document->trace->winner == PLAYER_FIRST ? MARIENBAD_FIRST_PLAYER
                                                              : MARIENBAD_SECOND_PLAYER;
}

const marienbad_move *marienbad_winning_move(const marienbad_walkthrough *walkthrough,
                                             size_t index) {
  return index < walkthrough->moves.count ? &walkthrough->moves.items[index] : NULL;
}

const char *marienbad_step_kind(const marienbad_walkthrough *walkthrough, size_t index) {
  const Trace *trace = walkthrough->document->trace;
  return index < trace->steps.count ? published_name(trace, &trace->steps.items[index]) : NULL;
}

const char *marienbad_step_text(const marienbad_walkthrough *walkthrough, size_t index) {
  return index < walkthrough->document->trace->steps.count ? walkthrough->texts[index] : NULL;
}

// The public formats, rules and details have the values of the internal ones.
_Static_assert(+MARIENBAD_LATEX == +FORMAT_LATEX && +MARIENBAD_FULL == +DETAIL_FULL &&
                   +MARIENBAD_MISERE_PLAY == +RULE_MISERE,
               "the public enumerations must not move");

const char *marienbad_render(marienbad_walkthrough *walkthrough, marienbad_format format) {
  Workspace *workspace = walkthrough->workspace;
  Rendering rendering = {.arena = workspace->arena,
                         .report = &workspace->report,
                         .templates = &workspace->templates,
                         .catalog = walkthrough->catalog};
  return format > MARIENBAD_LATEX ? NULL
                                  : render(walkthrough->document, (Format)format, &rendering);
}

const char *marienbad_version(void) {
  return MARIENBAD_VERSION;
}
