// A course as one document. Its lessons are built as for a site; then each one's ids get a prefix
// of their own, and links between the pages become links within the document.
#include "lesson/book.h"

#include "base/path.h"
#include "lesson/folder.h"
#include "render/book.h"

#include <stdlib.h>
#include <string.h>

#define PREFIX "nim-lesson-"

typedef struct {
  const char *page;
  const Lesson *lesson;
} Page;

typedef struct {
  const Course *course;
  LIST(Page) pages; // sorted
} Binding;

// A deferred document of a lesson, which is bound when it is made.
typedef struct {
  Deferred deferred;
  const Deferred *original;
  const Binding *binding;
  const Lesson *lesson;
} Insert;

// With an empty id, that of the lesson itself.
static const char *bound_id(Arena *arena, const Binding *binding, const Lesson *lesson,
                            const char *id) {
  if (!id || starts_with(id, PREFIX)) // a node may stand in several places
    return id;
  return arena_format(arena, PREFIX "%td-%s", lesson - binding->course->lessons.items + 1, id);
}

// A link to a file now starts at the course's folder.
static const char *bound_url(Arena *arena, const Binding *binding, const Lesson *lesson,
                             const char *url) {
  const char *anchor = url + strcspn(url, "#");
  if (url[strcspn(url, ":/?#")] == ':' || *url == '/')
    return url;
  if (anchor != url) {
    const char *name = url_decode(arena, arena_copy(arena, url, (size_t)(anchor - url)));
    const char *path = path_tidy(arena, path_join(arena, path_folder(arena, lesson->page), name));
    const Page *page = path ? bsearch(&path, binding->pages.items, binding->pages.count,
                                      sizeof *page, compare_strings)
                            : NULL;
    if (!page)
      return path_join(arena, url_encode(arena, path_folder(arena, lesson->page), ""), url);
    lesson = page->lesson;
  }
  return arena_format(arena, "#%s", bound_id(arena, binding, lesson, anchor + (*anchor == '#')));
}

static const Document *make_insert(Arena *scratch, const Deferred *deferred);

// The nodes live at least as long as `arena`.
static void bind(Arena *arena, const Binding *binding, const Lesson *lesson, Node *node) {
  node->id = bound_id(arena, binding, lesson, node->id);
  if (node->kind == NODE_HEADING)
    node->heading.former_id = bound_id(arena, binding, lesson, node->heading.former_id);
  if (node->kind == NODE_LINK && !node->part) {
    node->link.url = bound_url(arena, binding, lesson, node->link.url);
    node->part = "bound"; // in a note that is cited twice, it is met again
  }
  if (node->kind == NODE_DEFERRED) {
    Insert *insert = NEW(arena, Insert, 1);
    *insert = (Insert){{make_insert}, node->deferred, binding, lesson};
    node->deferred = &insert->deferred;
  }
  EACH (child, node->children)
    bind(arena, binding, lesson, *child);
}

// In the lasting arena, as some of its nodes were made ahead and outlive it.
static const Document *make_insert(Arena *scratch, const Deferred *deferred) {
  const Insert *insert = (const Insert *)deferred;
  const Document *document = make_deferred(scratch, insert->original);
  bind(insert->binding->course->defaults.arena, insert->binding, insert->lesson, document->body);
  return document;
}

static Chapter build_chapter(Course *course, const Binding *binding, Lesson *lesson) {
  Workspace *workspace = course->defaults.workspace;
  Arena *arena = workspace->arena;
  Document *document =
      lesson->body.text ? build_lesson(course, lesson, arena, NEW(arena, Original, 1)) : NULL;
  if (!document)
    return (Chapter){0};
  bind(arena, binding, lesson, document->body);
  return (Chapter){document, catalog_for(&workspace->catalogs, document->lang),
                   bound_id(arena, binding, lesson, "")};
}

// index.md opens the book, as it opens a site.
static Chapter build_front(const Site *site, const Binding *binding) {
  Arena *arena = site->workspace->arena;
  const NarratorOptions *narration = &site->course->defaults.narration;
  if (site->home) {
    site->home->shown_title = printable(arena, site->title, false);
    return build_chapter(site->course, binding, site->home);
  }
  Document *document = NEW(arena, Document, 1);
  *document = (Document){DOCUMENT_LESSON, narration->catalog->lang, site->title,
                         node_new(arena, (Node){.kind = NODE_SECTION})};
  add_heading(arena, document->body, 1, text_node(arena, site->title));
  return (Chapter){document, narration->catalog, PREFIX "0-"};
}

const Document *build_book(Course *course, const char *folder) {
  Site site = {course, course->defaults.workspace, folder};
  Arena *arena = site.workspace->arena;
  if (!open_lessons(&site))
    return NULL;
  Binding *binding = NEW(arena, Binding, 1);
  binding->course = course;
  EACH (lesson, course->lessons)
    PUSH(arena, binding->pages, (Page){lesson->page, lesson});
  SORT(binding->pages, compare_strings);

  Book *book = NEW(arena, Book, 1);
  book->front = build_front(&site, binding);
  EACH (lesson, site.order) {
    Chapter chapter = build_chapter(course, binding, *lesson);
    PUSH(arena, book->chapters, chapter);
  }
  check_anchor_links(course);
  if (site.workspace->report.errors || site.workspace->report.false_claims)
    return NULL;
  book->document = *book->front.document;
  return &book->document;
}
