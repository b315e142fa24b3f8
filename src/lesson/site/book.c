#include "lesson/site/book.h"

#include "lesson/seeds.h"
#include "lesson/site/folder.h"
#include "render/latex/book.h"

static const Document *build_text(Course *course, Lesson *lesson) {
  Arena *arena = course->defaults.arena;
  return lesson->body.text ? build_lesson(course, lesson, arena, NEW(arena, Original, 1)) : NULL;
}

// index.md opens the book, as it opens a site.
static const Document *build_front(const Site *site) {
  Arena *arena = site->workspace->arena;
  if (site->home) {
    site->home->shown_title = printable(arena, site->title, false);
    site->home->toc = NULL; // the book's own contents follow
    return build_text(site->course, site->home);
  }
  Document *document = NEW(arena, Document, 1);
  *document = (Document){DOCUMENT_LESSON, site->course->defaults.narration.catalog->lang,
                         site->title, node_new(arena, (Node){.kind = NODE_SECTION})};
  add_heading(arena, document->body, 1, text_node(arena, site->title));
  return document;
}

const Document *build_book(Course *course, const char *folder) {
  Workspace *workspace = course->defaults.workspace;
  Arena *arena = workspace->arena;
  Site site = {course, workspace, folder};
  if (!open_lessons(&site))
    return NULL;
  EACH (lesson, course->lessons)
    lesson->id_prefix = arena_format(arena, "lesson-%td-", lesson - course->lessons.items + 1);

  Book *book = NEW(arena, Book, 1);
  const Document *front = build_front(&site);
  course->defaults.narration.title = NULL; // that was the book's
  EACH (lesson, site.order) {
    const Document *text = build_text(course, *lesson);
    if (text)
      PUSH(arena, book->chapters, (Chapter){text, catalog_for(&workspace->catalogs, text->lang)});
  }
  check_anchor_links(course);
  check_named_draws(course);
  if (!front || workspace->report.errors || workspace->report.false_claims)
    return NULL;
  book->document = *front;
  return &book->document;
}
