// A libFuzzer target for each reader that we wrote. MARIENBAD_FUZZ names the one to run; see
// tests/fuzz/run. Whatever a reader accepts is also narrated and rendered.
#include "command/verbs.h"
#include "disk/encoding.h"
#include "disk/workbook.h"
#include "engine/engine.h"
#include "import/list.h"
#include "import/roster.h"
#include "lesson/builder.h"
#include "lesson/exam/paper.h"
#include "lesson/lesson.h"
#include "lesson/site/feed.h"
#include "narrate/narrate.h"
#include "notation/position.h"
#include "render/markdown/pandoc.h"
#include "render/shell.h"
#include "wording/read.h"

#include <stdlib.h>

enum { MOST_HEAPS_RENDERED = 40 };

static Rendering rendering_with(const Setting *setting, const Original *original) {
  Workspace *workspace = setting->workspace;
  Outputs *side_files = NEW(workspace->arena, Outputs, 1);
  side_files->arena = workspace->arena;
  return (Rendering){workspace->arena,           &workspace->report, &workspace->templates,
                     setting->narration.catalog, .fragment = true,   .colour = true,
                     .side_files = side_files,   .folder = "",       .side_prefix = "",
                     .original = original};
}

// Returns the Markdown.
static const char *render_with(const Setting *setting, const Document *document,
                               const Original *original) {
  Rendering rendering = rendering_with(setting, original);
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

// The lesson's folder does not exist, so that nothing on the disk is read. `course` says how it is
// built. Besides each format it is written as slides, as a page of a feed and as a paper.
static void build_text(Setting *setting, Span text, Course course, Solutions solutions) {
  Arena *arena = setting->workspace->arena;
  Report *report = &setting->workspace->report;
  course.defaults = *setting;
  course.defaults.positions = 9950; // leaves little room, to keep each run short
  course.defaults.heaps = 49800;
  course.inputs = inputs_new(arena, report);
  course.edition = edition_of(course.format, span_size(text) / 36 % 2);
  course.output_folder = "";
  Lesson lesson = {.name = "lesson.md",
                   .path = "no-such-folder/lesson.md",
                   .text = text,
                   .solutions = solutions,
                   .shown_title = "Title",
                   .page = ""};
  if (!read_front_matter(arena, &lesson, report))
    return;
  Original original;
  const Document *document = build_lesson(&course, &lesson, arena, &original);
  if (!document)
    return;
  const char *alone = with_tex_signs(arena, render_with(setting, document, &original));
  Rendering rendering = rendering_with(setting, &original);
  if (!is_utf8(renderer_of(FORMAT_HTML, true)(document, &rendering)) ||
      !is_utf8(renderer_of(FORMAT_LATEX, true)(document, &rendering)))
    abort();

  Original fed = with_feed_keys(arena, &lesson, &original, 1);
  rendering.original = &fed;
  const char *feed = render_markdown(document, &rendering);

  Original papers = {span_of(NULL, "")};
  Paper paper = {.document = (Document *)document, .original = original};
  splice_stretch(arena, &papers, &paper, after_title(arena, &lesson), lesson.text.end);
  rendering.original = &papers;
  if (!is_utf8(alone) || !is_utf8(feed) || !is_utf8(render_markdown(document, &rendering)))
    abort();
}

static void directives(Setting *setting, Span text) {
  Format format = span_size(text) / 6 % 2 ? FORMAT_MARKDOWN : FORMAT_HTML;
  build_text(setting, text, (Course){.format = format}, SOLUTIONS_SHOWN);
}

static void withheld(Setting *setting, Span text) {
  Format format = (Format)(span_size(text) / 6 % (FORMAT_PDF + 1));
  build_text(setting, text, (Course){.format = format}, SOLUTIONS_WITHHELD);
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
  static const char *const names[] = {"positions",  "claims",   "games",     "tables",  "workbooks",
                                      "directives", "withheld", "templates", "catalogs"};
  static void (*const targets[])(Setting *, Span) = {
      positions, claims, games, tables, tables, directives, withheld, templates, catalogs};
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
