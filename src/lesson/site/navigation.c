#include "lesson/site/navigation.h"

#include "base/letters.h"
#include "base/path.h"
#include "doc/anchor.h"
#include "lesson/headings.h"
#include "lesson/markdown/title.h"

#include <string.h>

// A sidebar with every lesson on every page would grow quadratically.
enum { LESSONS_BESIDE = 25 };

const char *sibling_of(Arena *arena, const Lesson *lesson, const char *suffix) {
  return arena_format(arena, "%s%s", path_without_extension(arena, lesson->page), suffix);
}

Node *link_to_page(Arena *arena, const char *from, const char *page, Node *text) {
  const char *url =
      arena_format(arena, "%s%s", path_to_top(arena, from), url_encode(arena, page, ""));
  return wrap(arena, (Node){NODE_LINK, .link.url = url}, text);
}

static Node *navigation(Arena *arena, Navigation kind) {
  Navigation *own = NEW(arena, Navigation, 1);
  *own = kind;
  return node_new(arena,
                  (Node){NODE_SECTION, .section.role = ROLE_NAVIGATION, .section.navigation = own});
}

static const char *word(const Narrator *n, const char *key) {
  return catalog_word(n->options.catalog, key);
}

static Node *link_to_lesson(Arena *arena, const char *from, const Lesson *lesson) {
  Node *link = link_to_page(arena, from, lesson->page, text_node(arena, lesson->shown_title));
  link->link.is_current = same(from, lesson->page);
  return link;
}

static void add_extra(Narrator *n, Node *line, const Lesson *lesson, const char *suffix,
                      const char *key) {
  append(n->arena, line, text_node(n->arena, " "));
  append(n->arena, line,
         link_to_page(n->arena, lesson->page, sibling_of(n->arena, lesson, suffix), SAY(n, key)));
}

static void add_extras(Narrator *n, Node *parent, const Lesson *lesson, Extras extras) {
  Node *line = node_new(n->arena, (Node){.kind = NODE_PARAGRAPH});
  if (extras.has_slides)
    add_extra(n, line, lesson, SLIDES_SUFFIX, "site.slides");
  if (extras.has_pdfs)
    add_extra(n, line, lesson, ".pdf", "site.pdf");
  if (extras.links_json)
    add_extra(n, line, lesson, ".json", "site.data");
  if (line->children.count)
    append(n->arena, parent, line);
}

static const char *language_id(Arena *arena, Language language) {
  return arena_format(arena, "nim-lessons-%s", language.lang);
}

// The front page opens in the first language, and lists the others below.
static Node *link_home(const Site *site, Arena *arena, const char *from, const Language *language) {
  Node *link = link_to_page(arena, from, "index.html", text_node(arena, site->title));
  if (language != site->languages.items)
    link->link.url = arena_format(arena, "%s#%s", link->link.url, language_id(arena, *language));
  return link;
}

Node *top_bar(const Site *site, Narrator *n, size_t index) {
  Arena *arena = n->arena;
  const Lesson *lesson = site->order.items[index];
  Node *bar = navigation(arena, (Navigation){word(n, "site.navigation"), "nim-nav nim-top"});
  add_paragraph(arena, bar,
                link_home(site, arena, lesson->page, &site->languages.items[lesson->language]));
  add_extras(n, bar, lesson, site->extras);
  return bar;
}

Node *pager(const Site *site, Narrator *n, size_t index) {
  Arena *arena = n->arena;
  const Lesson *lesson = site->order.items[index];
  Language language = site->languages.items[lesson->language];
  if (language.end - language.first < 2)
    return NULL;
  Node *links =
      navigation(arena, (Navigation){word(n, "site.pager"), index + 1 < language.end
                                                                ? "nim-nav nim-pager nim-onward"
                                                                : "nim-nav nim-pager"});
  for (size_t other = index > language.first ? index - 1 : index + 1;
       other <= index + 1 && other < language.end; other += 2) {
    const Lesson *neighbour = site->order.items[other];
    Node *text = SAY(n, other < index ? "site.previous" : "site.next",
                     CONTENT("title", text_node(arena, neighbour->shown_title)));
    add_paragraph(arena, links, link_to_page(arena, lesson->page, neighbour->page, text));
  }
  return links;
}

// "02_first-steps/extra" is "First steps / extra".
static const char *folder_title(Arena *arena, const char *folder) {
  Buffer title = {.arena = arena};
  for (const char *at = folder; *at;) {
    size_t digits = at == folder || at[-1] == '/' ? strspn(at, "0123456789") : 0;
    at += digits && at[digits] && strchr("-_", at[digits]) && at[digits + 1] ? digits + 1 : 0;
    Rune rune = next_rune(&at);
    if (rune == '/')
      put(&title, " / ");
    else
      put_rune(&title, rune == '-' || rune == '_' ? ' ' : title.size ? rune : upper_case(rune));
  }
  return printable(arena, buffer_text(&title), false);
}

// The folder that all lessons of the language are in, with its slash, says nothing of any.
static size_t shared_folder_size(const Site *site, Language language) {
  const char *first = site->order.items[language.first]->composed_name,
             *last = site->order.items[language.end - 1]->composed_name;
  size_t size = 0;
  for (size_t i = 0; first[i] && first[i] == last[i]; i++)
    size = first[i] == '/' ? i + 1 : size;
  return size;
}

// A list that is being filled, in which the lessons of a folder stand under its name.
typedef struct {
  Arena *arena;
  const char *page;
  Node *list, *inner;
  const char *folder; // of `inner`
  size_t shared;
} Listing;

static Listing begin_listing(const Site *site, Arena *arena, const char *page, Language language,
                             Node *parent) {
  return (Listing){arena, page, add_list(arena, parent, NO_NUMBER), .folder = "",
                   .shared = shared_folder_size(site, language)};
}

// A folder's index.md gives it its name, and is then its link.
static Node *add_lesson(Listing *listing, const Lesson *lesson) {
  Arena *arena = listing->arena;
  const char *name = lesson->composed_name + strnlen(lesson->composed_name, listing->shared);
  const char *folder = path_folder(arena, name);
  Node *link = link_to_lesson(arena, listing->page, lesson);
  if (*folder && !same(folder, listing->folder)) {
    bool is_index = same(path_name(name), "index.md");
    Node *title = is_index ? link : text_node(arena, folder_title(arena, folder));
    Node *group = add_item(arena, listing->list, styled(arena, STYLE_STRONG, title));
    listing->inner = add_list(arena, group, NO_NUMBER);
    listing->folder = folder;
    if (is_index)
      return group;
  }
  listing->folder = folder;
  return add_item(arena, *folder ? listing->inner : listing->list, link);
}

// Puts a block right under an item's first line.
static void add_under_title(Arena *arena, Node *item, Node *block) {
  append(arena, item, block);
  Node **blocks = item->children.items;
  memmove(blocks + 2, blocks + 1, (item->children.count - 2) * sizeof(Node *));
  blocks[1] = block;
}

static Node *sections_of(Arena *arena, Nodes outline) {
  Node *list = node_new(arena, (Node){NODE_LIST, .list.start = NO_NUMBER, .part = "sections"});
  int top = highest_level(outline);
  EACH (heading, outline)
    if ((*heading)->heading.level == top) {
      Node link = {NODE_LINK, .link.url = arena_format(arena, "#%s", (*heading)->id)};
      add_item(arena, list, copy_words(arena, *heading, node_new(arena, link)));
    }
  return list;
}

// NULL for a language that has no wording, of which its lessons have told.
static const Catalog *catalog_of(const Site *site, Language language) {
  Workspace *workspace = site->workspace;
  Report before = workspace->report;
  workspace->report = report_new(workspace->arena);
  const Catalog *catalog = catalog_for(&workspace->catalogs, language.lang);
  workspace->report = before;
  return catalog;
}

static void link_other_lists(const Site *site, Narrator *n, Node *side, const char *page,
                             const Language *whole) {
  Arena *arena = n->arena;
  EACH (language, site->languages) {
    const Catalog *catalog =
        language != whole && language->end ? catalog_of(site, *language) : NULL;
    if (!catalog)
      continue;
    const char *text =
        catalog_word(catalog, catalog == n->options.catalog ? "site.all" : "language.name");
    Node *link = link_to_page(arena, page, "index.html", text_node(arena, text));
    link->link.url = arena_format(arena, "%s#%s", link->link.url, language_id(arena, *language));
    add_paragraph(arena, side, link);
  }
}

Node *sidebar(const Site *site, Narrator *n, size_t index, Nodes outline) {
  Arena *arena = n->arena;
  const Lesson *lesson = index < site->order.count ? site->order.items[index] : NULL;
  const char *page = lesson ? lesson->page : "index.html";
  const Language *language = &site->languages.items[lesson ? lesson->language : 0];
  Node *side = navigation(arena, (Navigation){word(n, "site.course"), "nim-side"});
  Node *home = link_home(site, arena, page, language);
  home->link.is_current = !lesson;
  add_paragraph(arena, side, home);
  size_t first = lesson && index > language->first + LESSONS_BESIDE / 2 &&
                         language->end - language->first > LESSONS_BESIDE
                     ? index - LESSONS_BESIDE / 2
                     : language->first;
  size_t end = language->end - first > LESSONS_BESIDE ? first + LESSONS_BESIDE : language->end;
  if (!lesson && outline.count)
    append(arena, side, sections_of(arena, outline));
  Listing listing = first < end ? begin_listing(site, arena, page, *language, side) : (Listing){0};
  for (size_t i = first; i < end; i++) {
    Node *item = add_lesson(&listing, site->order.items[i]);
    if (i == index && outline.count)
      add_under_title(arena, item, sections_of(arena, outline));
  }
  link_other_lists(site, n, side, page,
                   first == language->first && end == language->end ? language : NULL);
  return side;
}

void offer_languages(const Site *site, Narrator *n, Node *body) {
  Arena *arena = n->arena;
  Node *choice =
      navigation(arena, (Navigation){word(n, "site.languages"), "nim-nav nim-languages"});
  EACH (language, site->languages) {
    const Catalog *catalog = language->end ? catalog_of(site, *language) : NULL;
    if (!catalog)
      continue;
    Node link = {NODE_LINK, .link.url = arena_format(arena, "#%s", language_id(arena, *language))};
    add_paragraph(arena, choice,
                  wrap(arena, link, text_node(arena, catalog_word(catalog, "language.name"))));
  }
  if (choice->children.count > 1)
    add_under_title(arena, body, choice);
}

void list_lessons(const Site *site, Arena *arena, Node *body) {
  EACH (language, site->languages) {
    const Catalog *catalog = language->end ? catalog_of(site, *language) : NULL;
    if (!catalog)
      continue;
    const char *title =
        catalog_word(catalog, language == site->languages.items ? "site.lessons" : "language.name");
    Node *lessons =
        append(arena, body, navigation(arena, (Navigation){title, "nim-lessons", language->lang}));
    lessons->id = language_id(arena, *language);
    if (site->home || language != site->languages.items)
      add_heading(arena, lessons, 2, text_node(arena, title));
    Listing listing = begin_listing(site, arena, "index.html", *language, lessons);
    for (size_t i = language->first; i < language->end; i++) {
      const Lesson *lesson = site->order.items[i];
      Node *item = add_lesson(&listing, lesson);
      if (lesson->subtitle) {
        Node *subtitle = node_new(arena, (Node){NODE_SECTION, .section.role = ROLE_BYLINE});
        add_paragraph(arena, subtitle, text_node(arena, plain_title(arena, lesson->subtitle)));
        add_under_title(arena, item, subtitle);
      }
    }
  }
}
