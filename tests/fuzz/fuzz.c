// A libFuzzer target for each reader that we wrote. MARIENBAD_FUZZ names the one to run; see
// tests/fuzz/run. Whatever a reader accepts is also narrated and rendered.
#include "command/verbs.h"
#include "disk/encoding.h"
#include "disk/workbook.h"
#include "engine/engine.h"
#include "import/list.h"
#include "import/roster.h"
#include "lesson/builder.h"
#include "lesson/lesson.h"
#include "lesson/site/feed.h"
#include "narrate/narrate.h"
#include "notation/position.h"
#include "render/markdown/pandoc.h"
#include "render/shell.h"
#include "wording/read.h"

#include <stdlib.h>

enum { MOST_HEAPS_RENDERED = 40 };

// Returns the Markdown.
static const char *render_with(const Setting *setting, const Document *document,
                               const Original *original) {
  Workspace *workspace = setting->workspace;
  Rendering rendering = {workspace->arena,
                         &workspace->report,
                         &workspace->templates,
                         setting->narration.catalog,
                         .fragment = true,
                         .colour = true,
                         .side_files = &(Outputs){.arena = workspace->arena},
                         .folder = "",
                         .side_prefix = "",
                         .original = original};
  for (Format format = FORMAT_TEXT; format <= FORMAT_LATEX; format++)
    if (!is_utf8(render(document, format, &rendering)))
      abort();
  return render(document, FORMAT_MARKDOWN, &rendering);
}

static void render_all(const Setting *setting, const Document *document) {
  render_with(setting, document, NULL);
}

static void positions(Setting *setting, Span text) {
  Position position = {.rule = setting->rule};
  if (read_position(setting->arena, text, &position, &setting->workspace->report) &&
      position.count <= MOST_HEAPS_RENDERED)
    render_all(setting, narrate(setting->arena, &setting->narration, DOCUMENT_EXPLAIN,
                                trace_explanation(setting->arena, position)));
}

static void run_verbs(Setting *setting, Span text, const char *names) {
  Command command = {verbs, .operands = {&(const char *){span_copy(setting->arena, text)}, 1}};
  for (; command.verb < NUMBER_OF_VERBS; command.verb++) {
    if (!is_among(verb_name(&command), names))
      continue;
    const Document *document = verbs[command.verb].document(&command, setting);
    if (document && document->trace->position.count <= MOST_HEAPS_RENDERED)
      render_all(setting, document);
  }
}

static void claims(Setting *setting, Span text) {
  run_verbs(setting, text, "check game");
}

static void games(Setting *setting, Span text) {
  run_verbs(setting, text, "explain find graph values");
}

static void tables(Setting *setting, Span text) {
  static const char *const names[] = {"list.txt", "list.csv", "list.json"};
  Workspace *workspace = setting->workspace;
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    text.file = names[i];
    read_position_list(text,
                       &(PositionList){.arena = workspace->arena, .report = &workspace->report});
  }
  text.file = "list.csv";
  read_position_list(text, &(PositionList){workspace->arena, &workspace->report, .columns = "B,A"});
  read_roster(workspace->arena, text, NULL, &(Roster){0}, &workspace->report);
}

// The lesson's folder does not exist, so that nothing on the disk is read.
static void directives(Setting *setting, Span text) {
  Workspace *workspace = setting->workspace;
  Course course = {*setting, inputs_new(workspace->arena, &workspace->report),
                   .format = span_size(text) / 6 % 2 ? FORMAT_MARKDOWN : FORMAT_HTML,
                   .output_folder = ""};
  Lesson lesson = {.name = "lesson.md",
                   .path = "no-such-folder/lesson.md",
                   .text = text,
                   .shown_title = "Title",
                   .page = ""};
  course.defaults.positions = 9950; // leaves little room, to keep each run short
  course.defaults.heaps = 49800;
  Original original;
  const Document *document = read_front_matter(workspace->arena, &lesson, &workspace->report)
                                 ? build_lesson(&course, &lesson, workspace->arena, &original)
                                 : NULL;
  if (!document)
    return;
  const char *markdown = render_with(setting, document, &original);
  if (!is_utf8(with_feed_keys(workspace->arena, &lesson, markdown, 1)) ||
      !is_utf8(with_tex_signs(workspace->arena, markdown)))
    abort();
}

static void templates(Setting *setting, Span text) {
  Workspace *workspace = setting->workspace;
  workspace->templates.folder = "no-such-folder";
  PUSH(workspace->arena, workspace->templates.looked_up,
       (Template){"no-such-folder/page.html", text});
  Buffer body = {.arena = workspace->arena};
  put(&body, "{{title}}");
  fill_shell(&(Rendering){workspace->arena, &workspace->report, &workspace->templates}, "page.html",
             &body, (Filling[]){{"title", "<"}, {0}});
}

static void catalogs(Setting *setting, Span text) {
  Workspace *workspace = setting->workspace;
  Catalog catalog = {.lang = "cs"};
  read_catalog(workspace->arena, built_in_template("wording/cs.json"), &catalog,
               &workspace->report);
  setting->narration.catalog = &catalog;
  if (read_catalog(workspace->arena, text, &catalog, &workspace->report))
    positions(setting, span_of(NULL, "3 3 2"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char *const names[] = {"positions", "claims",     "games",     "tables",
                                      "workbooks", "directives", "templates", "catalogs"};
  static void (*const targets[])(Setting *, Span) = {positions, claims,     games,     tables,
                                                     tables,    directives, templates, catalogs};
  static Workspace *lasting; // keeps the wording, which is slow to load under the sanitizers
  const char *name = getenv("MARIENBAD_FUZZ");
  int target = name ? index_of(name, names, COUNT_OF(names)) : -1;
  if (target < 0)
    abort();
  lasting = lasting ? lasting : workspace_new(arena_new());
  Arena *arena = arena_new();
  Setting setting = usual_setting(workspace_new(arena));
  setting.narration.catalog = catalog_for(&lasting->catalogs, "cs");
  setting.narration.detail = (Detail)(size % 3);
  setting.rule = (Rule)(size / 3 % 2);
  Span text;
  Buffer bytes = {.arena = arena};
  put_bytes(&bytes, (const char *)data, size);
  Report *report = &setting.workspace->report;
  if (same(name, "workbooks") ? read_workbook(&bytes, "input", &text, report)
                              : decode_text(&bytes, "input", NULL, &text, report))
    targets[target](&setting, text);
  arena_free(arena);
  return 0;
}
