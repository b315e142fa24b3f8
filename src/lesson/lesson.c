#include "lesson/lesson.h"

#include "base/letters.h"
#include "base/path.h"
#include "lesson/builder.h"

#include <stdlib.h>
#include <string.h>

bool open_lesson(Workspace *workspace, Lesson *lesson) {
  Arena *arena = workspace->arena;
  if (!read_text(&workspace->inputs, arena, lesson->path, &lesson->text) ||
      !read_front_matter(arena, lesson, &workspace->report))
    return false;
  if (!span_size(span_trim(lesson->text)))
    warn(&workspace->report, lesson->text, "the lesson is empty");
  const char *title = lesson->title ? lesson->title : first_heading(arena, lesson->body);
  lesson->shown_title = printable(
      arena, title ? title : path_without_extension(arena, path_name(lesson->name)), false);
  return true;
}

// "cs-CZ" and "en_GB" use the wording of their language.
static const Catalog *catalog_of(Builder *builder) {
  const Lesson *lesson = builder->lesson;
  if (!lesson->lang)
    return builder->setting.narrator.catalog;
  const char *place = strstr(lesson->text.at, "lang");
  const char *lang = slug_of(builder->arena, lesson->lang);
  builder->report->context =
      span_part(lesson->text, place ? place : lesson->text.at, lesson->text.end);
  const Catalog *catalog = catalog_for(&builder->setting.workspace->catalogs,
                                       arena_copy(builder->arena, lang, strcspn(lang, "-")));
  builder->report->context = NOWHERE;
  return catalog;
}

static int by_place(const void *a, const void *b) {
  const char *first = ((const Splice *)a)->at, *second = ((const Splice *)b)->at;
  return (first > second) - (first < second);
}

// Footnotes arrive out of order, and a link definition once for each use.
static void order_splices(Document *document) {
  size_t kept = 0;
  SORT(document->splices, by_place);
  EACH (splice, document->splices)
    if (!kept || splice->at >= document->splices.items[kept - 1].end)
      document->splices.items[kept++] = *splice;
  document->splices.count = kept;
}

Document *build_lesson(Course *course, Lesson *lesson, Arena *arena) {
  Builder builder = {course,
                     lesson,
                     arena,
                     &course->defaults.workspace->report,
                     course->defaults,
                     NEW(arena, Document, 1),
                     0};
  Narrator *n = &builder.setting.narrator;
  n->arena = arena;
  n->told = NEW(arena, Told, 1);
  n->catalog = catalog_of(&builder);
  builder.setting.lesson_folder = path_folder(arena, lesson->path);
  if (!n->catalog)
    return NULL;
  *builder.document =
      (Document){DOCUMENT_LESSON, n->catalog->lang, lesson->shown_title,
                 node_new(arena, (Node){.kind = NODE_SECTION}), .source = lesson->text};
  if (!convert_body(&builder))
    return NULL;
  order_splices(builder.document);
  return builder.document;
}
