#include "lesson/site/pages.h"

#include "base/path.h"
#include "disk/content.h"
#include "lesson/headings.h"
#include "lesson/site/feed.h"
#include "lesson/site/navigation.h"
#include "render/shell.h"
#include "slides/extent.h"

#include <string.h>

#define ASSETS "assets/"

enum { FEWEST_SECTIONS = 3, LONG_PAGE_LINES = 60 };

static void add_page(Site *site, Arena *arena, const char *page, const char *text) {
  add_output(site->course->outputs, path_join(arena, site->course->output_folder, page), text,
             strlen(text));
}

// `text` is a renderer's, and is not used again.
static void add_rendered(Site *site, const Rendering *rendering, const char *page,
                         const char *text) {
  Outputs *outputs = site->course->outputs;
  size_t size = strlen(text);
  if (!is_whole(rendering))
    return;
  OutputFile file = {path_join(outputs->arena, site->course->output_folder, page),
                     arena_take(outputs->arena, text, size), size};
  file.fingerprint = fingerprint(&file); // here, on the page's own thread
  PUSH(outputs->arena, outputs->files, file);
}

static Rendering rendering_for(Site *site, Arena *arena, const Document *document,
                               const char *page) {
  return (Rendering){.arena = arena,
                     .report = &site->workspace->report,
                     .templates = &site->workspace->templates,
                     .catalog = catalog_for(&site->workspace->catalogs, document->lang),
                     .side_files = site->course->outputs,
                     .folder =
                         path_join(arena, site->course->output_folder, path_folder(arena, page)),
                     .side_prefix = "",
                     .asset_url = arena_format(arena, "%s" ASSETS, path_to_top(arena, page)),
                     .assets_used = NEW(arena, Strings, 1)};
}

static void add_html_page(Site *site, Renderer renderer, Rendering rendering,
                          const Document *document, const char *page) {
  Arena *arena = rendering.arena;
  Arena *lasting = site->workspace->arena;
  add_rendered(site, &rendering, page, renderer(document, &rendering));
  EACH (name, *rendering.assets_used)
    if (index_of(*name, site->assets.items, site->assets.count) < 0) {
      PUSH(lasting, site->assets, arena_format(lasting, "%s", *name));
      add_page(site, arena, arena_format(arena, ASSETS "%s", *name),
               find_asset(rendering.templates, *name));
    }
}

// The page has told of the lesson's mistakes, so another edition is heard only if it has news.
static void merge_news(Report *report, Report before) {
  if (report->errors || (report->warnings && !before.warnings))
    merge_report(&before, report);
  *report = before;
}

// NULL after an error.
static const Document *build_edition(Site *site, Arena *arena, Lesson *lesson, Format format,
                                     bool is_slides) {
  Course *course = site->course;
  size_t links = course->anchor_links.count;
  course->format = format;
  course->edition = edition_of(format, is_slides);
  course->held = 0;
  const Document *document = build_lesson(course, lesson, arena, NEW(arena, Original, 1));
  course->format = FORMAT_HTML;
  course->edition = EDITION_PAGE;
  course->anchor_links.count = links;
  return site->workspace->report.errors ? NULL : document;
}

static void add_pdf(Site *site, Arena *arena, Lesson lesson) {
  Course *course = site->course;
  Arena *lasting = site->workspace->arena;
  Report *report = &site->workspace->report, before = *report;
  *report = report_new(arena);
  const Document *document = build_edition(site, arena, &lesson, FORMAT_PDF, false);
  if (document) {
    Pdf pdf = {path_join(lasting, course->output_folder, sibling_of(arena, &lesson, ".pdf")),
               .included.arena = lasting};
    Rendering rendering = rendering_for(site, arena, document, "");
    rendering.side_files = &pdf.included;
    rendering.folder = "";
    rendering.marks_places = true;
    pdf.source = arena_format(lasting, "%s", render(document, FORMAT_PDF, &rendering));
    if (is_whole(&rendering))
      PUSH(lasting, course->pdfs, pdf);
  }
  merge_news(report, before);
}

static void add_deck(Site *site, Rendering rendering, const Document *document,
                     const Lesson *lesson) {
  add_html_page(site, renderer_of(FORMAT_HTML, true), rendering, document,
                sibling_of(rendering.arena, lesson, SLIDES_SUFFIX));
}

// For a lesson whose deck has other boxes than its page.
static void add_own_deck(Site *site, Arena *arena, Lesson lesson) {
  Report *report = &site->workspace->report, before = *report;
  *report = report_new(arena);
  const Document *document = build_edition(site, arena, &lesson, FORMAT_HTML, true);
  if (document)
    add_deck(site, rendering_for(site, arena, document, lesson.page), document, &lesson);
  merge_news(report, before);
}

// Contents that nobody asked for list only the highest headings, and only on a long page.
static bool needs_contents(Arena *arena, const Document *document) {
  size_t sections = 0;
  int top = document->outline.count ? highest_level(document->outline) : 0;
  EACH (heading, document->outline)
    sections += (*heading)->heading.level == top;
  return sections >= FEWEST_SECTIONS &&
         lines_of(arena, document->body, FRAME_COLUMNS) >= LONG_PAGE_LINES;
}

static Node *contents_in(const Node *body) {
  EACH (block, body->children)
    if (has_role(*block, ROLE_CONTENTS))
      return *block;
  return NULL;
}

static void add_web_pages(Site *site, Rendering rendering, Document *document, size_t index,
                          bool asks_for_contents) {
  Arena *arena = rendering.arena;
  const Lesson *lesson = site->order.items[index];
  Node *contents = asks_for_contents ? NULL : contents_in(document->body), unasked = {0};
  if (contents) {
    unasked = *contents;
    *contents = (Node){.kind = NODE_SECTION};
  }
  add_rendered(site, &rendering, sibling_of(arena, lesson, ".json"),
               render_json(document, &rendering));
  if (site->extras.has_slides && !lesson->has_conditions)
    add_deck(site, rendering, document, lesson);
  if (contents && needs_contents(arena, document)) {
    *contents = unasked;
    EACH (entry, LAST(contents->children)->children)
      (*entry)->children.count = 1;
  }
  NarratorOptions options = usual_options(arena, rendering.catalog);
  Narrator *n = narrator_new(arena, &options, NULL);
  Node *body = wrap(arena, (Node){.kind = NODE_SECTION}, top_bar(site, n, index));
  append(arena, body, document->body);
  document->body = body;
  Node *footer = wrap(arena, (Node){.kind = NODE_SECTION}, pager(site, n, index));
  append(arena, footer, sidebar(site, n, index, document->outline));
  rendering.footer = footer;
  add_html_page(site, render_html, rendering, document, lesson->page);
}

void build_page(Site *site, Arena *arena, size_t index) {
  Lesson *lesson = site->order.items[index];
  Original original;
  site->course->held = 0;
  Lesson as_written = *lesson;
  bool may_get_contents = site->course->format == FORMAT_HTML && !lesson->toc;
  size_t errors = site->workspace->report.errors + site->workspace->report.false_claims;
  if (may_get_contents)
    lesson->toc = "true";
  Document *document =
      lesson->body.text ? build_lesson(site->course, lesson, arena, &original) : NULL;
  if (!document)
    return;
  Rendering rendering = rendering_for(site, arena, document, lesson->page);
  if (site->course->format == FORMAT_MARKDOWN) {
    Original fed = with_feed_keys(arena, lesson, &original, index + 1);
    rendering.original = &fed;
    add_rendered(site, &rendering, lesson->page, render_markdown(document, &rendering));
    return;
  }
  add_web_pages(site, rendering, document, index, !may_get_contents);
  if (site->workspace->report.errors + site->workspace->report.false_claims > errors)
    return;
  if (site->extras.has_slides && lesson->has_conditions)
    add_own_deck(site, arena, as_written);
  if (site->extras.has_pdfs)
    add_pdf(site, arena, as_written);
}

// For Markdown the list is README.md: MkDocs makes that the front page, and Hugo, which lists the
// lessons by itself and would drop them all under an index.md, skips it as a draft.
static void add_readme(Site *site, Arena *arena, Document *document) {
  Rendering rendering = rendering_for(site, arena, document, "");
  Node *list = add_list(arena, document->body, 1);
  EACH (lesson, site->order)
    add_item(arena, list,
             link_to_page(arena, "", (*lesson)->page, text_node(arena, (*lesson)->shown_title)));
  add_page(site, arena, "README.md",
           arena_format(arena, "---\ntitle: %s\ndraft: true\n---\n\n%s",
                        yaml_string(arena, site->title), render_markdown(document, &rendering)));
}

void build_front_page(Site *site, Arena *arena) {
  Document *document = &(Document){DOCUMENT_LESSON, site->course->defaults.narration.catalog->lang,
                                   site->title, node_new(arena, (Node){.kind = NODE_SECTION})};
  add_heading(arena, document->body, 1, text_node(arena, site->title));
  if (site->course->format == FORMAT_MARKDOWN) {
    add_readme(site, arena, document);
    return;
  }
  if (site->home && (!site->home->body.text ||
                     !(document = build_lesson(site->course, site->home, arena, &(Original){0}))))
    return;
  Rendering rendering = rendering_for(site, arena, document, "");
  NarratorOptions options = usual_options(arena, rendering.catalog);
  offer_languages(site, narrator_new(arena, &options, NULL), document->body);
  list_lessons(site, arena, document->body);
  rendering.footer =
      sidebar(site, narrator_new(arena, &options, NULL), SIZE_MAX, document->outline);
  add_html_page(site, render_html, rendering, document, "index.html");
  if (site->home)
    add_page(site, arena, "index.json", render_json(document, &rendering));
}
