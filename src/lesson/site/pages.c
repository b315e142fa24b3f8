#include "lesson/site/pages.h"

#include "base/path.h"
#include "lesson/site/feed.h"
#include "render/shell.h"
#include "slides/extent.h"

#include <string.h>

#define ASSETS "assets/"

enum { FEWEST_SECTIONS = 3, LONG_PAGE_LINES = 60 };

static Node *link_to(Arena *arena, const char *from, const char *page, Node *text) {
  const char *url =
      arena_format(arena, "%s%s", path_to_top(arena, from), url_encode(arena, page, ""));
  return wrap(arena, (Node){NODE_LINK, .link.url = url}, text);
}

static void add_page(Site *site, Arena *arena, const char *page, const char *text) {
  add_output(site->course->outputs, path_join(arena, site->course->output_folder, page), text,
             strlen(text));
}

// `text` is a renderer's, and is not used again.
static void add_rendered(Site *site, const Rendering *rendering, const char *page,
                         const char *text) {
  Outputs *outputs = site->course->outputs;
  size_t size = strlen(text);
  if (is_whole(rendering))
    PUSH(outputs->arena, outputs->files,
         (OutputFile){path_join(outputs->arena, site->course->output_folder, page),
                      arena_take(outputs->arena, text, size), size});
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

static void add_html_page(Site *site, Rendering rendering, const Document *document,
                          const char *page) {
  Arena *arena = rendering.arena;
  Arena *lasting = site->workspace->arena;
  add_rendered(site, &rendering, page, render_html(document, &rendering));
  EACH (name, *rendering.assets_used)
    if (index_of(*name, site->assets.items, site->assets.count) < 0) {
      PUSH(lasting, site->assets, arena_format(lasting, "%s", *name));
      add_page(site, arena, arena_format(arena, ASSETS "%s", *name),
               find_asset(rendering.templates, *name));
    }
}

static Node *navigation(Narrator *n, const char *key) {
  return node_new(n->arena, (Node){NODE_SECTION, .section.role = ROLE_NAVIGATION,
                                   .section.label = catalog_word(n->options.catalog, key)});
}

// Returns the footer.
// Only the neighbours are linked: a list of all lessons on each page would grow quadratically.
static Node *add_navigation(Site *site, Narrator *n, Document *document, size_t index) {
  Arena *arena = n->arena;
  const char *page = site->order.items[index]->page;
  Node *body = node_new(arena, (Node){.kind = NODE_SECTION}),
       *top = append(arena, body, navigation(n, "site.navigation"));
  add_paragraph(arena, top, link_to(arena, page, "index.html", text_node(arena, site->title)));
  const char *data = arena_format(arena, "%s.json", path_without_extension(arena, page));
  if (site->links_json)
    add_paragraph(arena, top, link_to(arena, page, data, SAY(n, "site.data")));
  append(arena, body, document->body);
  Node *pager = site->order.count > 1 ? navigation(n, "site.pager") : NULL;
  for (size_t other = index ? index - 1 : 1; other <= index + 1 && other < site->order.count;
       other += 2) {
    const Lesson *lesson = site->order.items[other];
    Node *text = SAY(n, other < index ? "site.previous" : "site.next",
                     CONTENT("title", text_node(arena, lesson->shown_title)));
    add_paragraph(arena, pager, link_to(arena, page, lesson->page, text));
  }
  document->body = body;
  return pager;
}

// Contents that nobody asked for list only the highest headings, and only on a long page.
static void trim_contents(Arena *arena, Node *body) {
  EACH (block, body->children) {
    if (!has_role(*block, ROLE_CONTENTS))
      continue;
    Nodes entries = LAST((*block)->children)->children;
    EACH (entry, entries)
      (*entry)->children.count = 1;
    if (entries.count < FEWEST_SECTIONS || lines_of(arena, body, FRAME_COLUMNS) < LONG_PAGE_LINES)
      **block = (Node){.kind = NODE_SECTION};
  }
}

void build_page(Site *site, Arena *arena, size_t index) {
  Lesson *lesson = site->order.items[index];
  Original original;
  site->course->held = 0;
  bool may_get_contents = site->course->format == FORMAT_HTML && !lesson->toc;
  if (may_get_contents)
    lesson->toc = "true";
  Document *document =
      lesson->body.text ? build_lesson(site->course, lesson, arena, &original) : NULL;
  if (!document)
    return;
  if (may_get_contents)
    trim_contents(arena, document->body);
  Rendering rendering = rendering_for(site, arena, document, lesson->page);
  if (site->course->format == FORMAT_MARKDOWN) {
    rendering.original = &original;
    add_rendered(site, &rendering, lesson->page,
                 with_feed_keys(arena, lesson, render_markdown(document, &rendering), index + 1));
    return;
  }
  add_rendered(site, &rendering,
               arena_format(arena, "%s.json", path_without_extension(arena, lesson->page)),
               render_json(document, &rendering));
  NarratorOptions options = usual_options(arena, rendering.catalog);
  rendering.footer = add_navigation(site, narrator_new(arena, &options, NULL), document, index);
  add_html_page(site, rendering, document, lesson->page);
}

// For Markdown the list is README.md: MkDocs makes that the front page, and Hugo, which lists the
// lessons by itself and would drop them all under an index.md, skips it as a draft.
void build_front_page(Site *site, Arena *arena) {
  Narrator *n = narrator_new(arena, &site->course->defaults.narration, NULL);
  bool has_home = site->home && site->course->format != FORMAT_MARKDOWN;
  Document *document = &(Document){DOCUMENT_LESSON, n->options.catalog->lang, site->title,
                                   node_new(arena, (Node){.kind = NODE_SECTION})};
  if (has_home && (!site->home->body.text ||
                   !(document = build_lesson(site->course, site->home, arena, &(Original){0}))))
    return;
  Rendering rendering = rendering_for(site, arena, document, "");
  n->options.catalog = rendering.catalog;
  add_heading(arena, document->body, 1 + has_home,
              has_home ? SAY(n, "site.lessons") : text_node(arena, site->title));
  Node *list = add_list(arena, document->body, 1);
  EACH (lesson, site->order)
    add_item(arena, list,
             link_to(arena, "", (*lesson)->page, text_node(arena, (*lesson)->shown_title)));
  if (site->course->format == FORMAT_MARKDOWN) {
    add_page(site, arena, "README.md",
             arena_format(arena, "---\ntitle: %s\ndraft: true\n---\n\n%s",
                          yaml_string(arena, site->title), render_markdown(document, &rendering)));
    return;
  }
  add_html_page(site, rendering, document, "index.html");
  if (has_home)
    add_page(site, arena, "index.json", render_json(document, &rendering));
}
