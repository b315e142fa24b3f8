#include "lesson/lesson.h"

#include "base/letters.h"
#include "disk/spelling.h"
#include "lesson/binding.h"
#include "lesson/files.h"
#include "lesson/markdown/public_keys.h"
#include "lesson/markdown/survey.h"
#include "lesson/markdown/title.h"
#include "lesson/privacy/privacy.h"
#include "lesson/splice.h"

#include <stdlib.h>
#include <string.h>

bool open_lesson(const Course *course, Lesson *lesson) {
  Inputs *inputs = course->inputs;
  Arena *arena = inputs->arena;
  if (!read_text(inputs, arena, lesson->path, &lesson->text) ||
      !read_front_matter(arena, lesson, inputs->report))
    return false;
  if (!medium_of(course->format).keeps_source) // or the next tool gets them, and may obey
    EACH (key, lesson->idle_keys)
      note(inputs->report, key->place,
           "'%s' does nothing here; Quarto or pandoc would obey it, with marienbad as a filter",
           key->name);
  if (!span_size(span_trim(lesson->text)))
    warn(inputs->report, lesson->text, "the lesson is empty");
  lesson->is_paper = is_paper(lesson->body, &course->defaults.workspace->catalogs);
  if (lesson->solutions == SOLUTIONS_UNSAID)
    lesson->solutions =
        lesson->has_total || has_points(lesson->body) ? SOLUTIONS_OF_EXAM : SOLUTIONS_SHOWN;
  const char *title = lesson->title ? lesson->title : first_heading(arena, lesson->body);
  lesson->shown_title =
      title ? plain_title(arena, title)
            : printable(arena,
                        composed(arena, path_without_extension(arena, path_name(lesson->name))),
                        false);
  return true;
}

const char *language_of(Arena *arena, const Lesson *lesson, const char *usual) {
  const char *lang = lesson->lang ? slug_of(arena, lesson->lang) : usual;
  return arena_copy(arena, lang, strcspn(lang, "-"));
}
static const Catalog *catalog_of(Builder *builder) {
  const Lesson *lesson = builder->lesson;
  if (!lesson->lang)
    return builder->setting.narration.catalog;
  const char *place = strstr(lesson->text.at, "lang");
  builder->report->context =
      span_part(lesson->text, place ? place : lesson->text.at, lesson->text.end);
  const Catalog *catalog =
      catalog_for(&builder->setting.workspace->catalogs, language_of(builder->arena, lesson, NULL));
  builder->report->context = NOWHERE;
  return catalog;
}

static bool read_beside_lesson(FileReader *reader, Arena *arena, const char *name, FileKind kind,
                               const char *encoding, Span *text) {
  const Builder *builder = (const Builder *)reader;
  FileReader *disk = &builder->course->inputs->reader;
  const char *path = readable_path(builder, name, NOWHERE);
  return path && disk->read(disk, arena, path, kind, encoding, text);
}

Builder *new_builder(Course *course, Lesson *lesson, Arena *arena, Original *original) {
  Builder *builder = NEW(arena, Builder, 1);
  *builder = (Builder){.reader = {read_beside_lesson},
                       .folder = path_folder(arena, lesson->path),
                       .course = course,
                       .medium = medium_of(course->format),
                       .lesson = lesson,
                       .arena = arena,
                       .report = report_of(&course->defaults),
                       .setting = course->defaults,
                       .document = NEW(arena, Document, 1),
                       .original = original};
  Setting *setting = &builder->setting;
  setting->arena = arena;
  setting->files = &builder->reader;
  setting->in_lesson = true;
  setting->withholds_solutions = withholds_solutions(lesson, setting->exam);
  if (lesson->rule)
    setting->rule = *lesson->rule;
  if (lesson->detail)
    setting->narration.detail = *lesson->detail;
  if (lesson->id_prefix)
    setting->narration.id_prefix = lesson->id_prefix;
  // The page around a fragment links to the author's ids, and Markdown keeps them as they are.
  bool keeps_ids = (setting->is_fragment && !lesson->id_prefix) || builder->medium.keeps_source;
  builder->id_prefix = keeps_ids ? "" : setting->narration.id_prefix;
  lesson->anchors = (Strings){0};
  lesson->points = 0;
  lesson->named_draws.count = 0;
  setting->narration.known |= lesson->known;
  setting->narration.told = told_nothing(arena);
  setting->narration.told->is_shared = true;
  setting->narration.catalog = catalog_of(builder);
  if (!setting->narration.catalog)
    return NULL;
  *original = (Original){.source = lesson->text};
  *builder->document =
      (Document){DOCUMENT_LESSON, setting->narration.catalog->lang, lesson->shown_title,
                 node_new(arena, (Node){.kind = NODE_SECTION})};
  return builder;
}

static void splice_front_matter(Builder *builder) {
  const Lesson *lesson = builder->lesson;
  Span written = span_part(lesson->text, lesson->text.at, lesson->body.at);
  const char *public =
      public_front_matter(builder->arena, lesson, builder->setting.withholds_solutions);
  if (!same(public, span_copy(builder->arena, written)))
    splice_text(builder, written, public);
}

Document *build_lesson(Course *course, Lesson *lesson, Arena *arena, Original *original) {
  Builder *builder = new_builder(course, lesson, arena, original);
  if (!builder)
    return NULL;
  splice_front_matter(builder);
  if (!convert_body(builder))
    return NULL;
  check_shown_text(builder);
  bind_short_words(builder);
  SORT(lesson->anchors, compare_strings);
  order_splices(original);
  return builder->document;
}
