#include "lesson/site/folder.h"

#include "base/letters.h"
#include "base/limits.h"
#include "disk/disk.h"
#include "disk/record.h"
#include "disk/spelling.h"
#include "lesson/anchors.h"
#include "lesson/files.h"
#include "lesson/privacy/privacy.h"
#include "lesson/site/shares.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NUMBER_WIDTH = 12 };

static bool is_markdown(const Site *site) {
  return site->course->format == FORMAT_MARKDOWN;
}

// Hugo lower-cases addresses and MkDocs does not, so a page's folder is a slug, the same in both.
static const char *page_for(const Site *site, const char *name) {
  Arena *arena = site->workspace->arena;
  const char *stem = path_without_extension(arena, name), *page = "";
  if (!is_markdown(site))
    return arena_format(arena, "%s.html", stem);
  for (size_t size; *stem; stem += size + (stem[size] == '/')) {
    size = strcspn(stem, "/");
    const char *slug = slug_of(arena, arena_copy(arena, stem, size));
    page = path_join(arena, page, *slug ? slug : "lesson");
  }
  return path_join(arena, page, "index.md");
}

// A book has none.
static bool is_output_folder(const Site *site, const char *path) {
  Arena *arena = site->workspace->arena;
  return site->course->outputs &&
         same(path_real(arena, path), path_real(arena, site->course->output_folder));
}

static bool may_read(const Site *site, const char *path) {
  Arena *arena = site->workspace->arena;
  if (path_is_within(arena, path, site->folder) || path_is_within(arena, path, site->course->root))
    return true;
  warn(&site->workspace->report, (Span){.file = path},
       "skipped, as this symbolic link leads out of the course; name a folder above its target "
       "with --root");
  return false;
}

// Links may lead in a circle, or to one folder in ever more ways.
static bool is_first_visit(Site *site, const char *link, const char *folder) {
  Arena *arena = site->workspace->arena;
  const char *target = path_real(arena, link);
  if (path_is_within(arena, folder, target) || path_is_within(arena, site->folder, target) ||
      index_of(target, site->linked_folders.items, site->linked_folders.count) >= 0)
    return false;
  PUSH(arena, site->linked_folders, target);
  return true;
}

// Passes over hidden files, drafts that start with "_" and built sites.
static void find_lessons(Site *site, const char *subfolder, int depth) {
  Arena *arena = site->workspace->arena;
  const char *folder = path_join(arena, site->folder, subfolder);
  if (access(folder, R_OK | X_OK) != 0)
    fail(&site->workspace->report, NOWHERE, "cannot read the folder %s", folder);
  Strings entries = names_in(arena, folder);
  SORT(entries, compare_strings);
  EACH (entry, entries) {
    const char *name = path_join(arena, subfolder, *entry),
               *path = path_join(arena, site->folder, name);
    struct stat status;
    if (strchr("._", **entry) || lstat(path, &status) != 0)
      continue;
    bool is_link = S_ISLNK(status.st_mode), is_there = !is_link || stat(path, &status) == 0;
    bool is_lesson = is_lesson_name(arena, name);
    if (is_lesson && !is_there)
      warn(&site->workspace->report, (Span){.file = path},
           "skipped, as this symbolic link leads nowhere");
    else if (is_lesson && S_ISREG(status.st_mode) && (!is_link || may_read(site, path)))
      PUSH(arena, site->course->lessons,
           (Lesson){.name = name,
                    .composed_name = composed(arena, name),
                    .path = path,
                    .page = page_for(site, name)});
    else if (S_ISDIR(status.st_mode) && depth < MAX_NESTING &&
             !is_file(path_join(arena, path, RECORD_NAME)) && !is_output_folder(site, path) &&
             (!is_link || (is_first_visit(site, path, folder) && may_read(site, path))))
      find_lessons(site, name, depth + 1);
  }
}

// Ignores case and accents, pads numbers so that 2 comes before 10, and puts index.md first.
static const char *sort_key(Arena *arena, const char *name) {
  Buffer key = {.arena = arena};
  for (size_t size; *name && !same(name, "index.md"); name += size + (name[size] == '/')) {
    size = strcspn(name, "/");
    for (const char *at = slug_of(arena, arena_copy(arena, name, size)); *at;) {
      size_t digits = strspn(at, "0123456789"), length = digits ? digits : 1;
      put_repeated(&key, "0", digits && digits < NUMBER_WIDTH ? NUMBER_WIDTH - digits : 0);
      put_bytes(&key, at, length);
      at += length;
    }
    put_char(&key, ' ');
  }
  return buffer_text(&key);
}

static int in_reading_order(const void *first, const void *second) {
  const Lesson *a = *(Lesson *const *)first, *b = *(Lesson *const *)second;
  return same(a->sort_key, b->sort_key) ? strcmp(a->name, b->name)
                                        : strcmp(a->sort_key, b->sort_key);
}

static void open_one(Site *site, size_t index) {
  Lesson *lesson = &site->course->lessons.items[index];
  if (!open_lesson(site->course, lesson)) { // the others are still checked
    lesson->shown_title = lesson->name;
    lesson->body = NOWHERE;
  }
  lesson->sort_key = sort_key(site->workspace->arena, lesson->name);
}

bool open_lessons(Site *site) {
  Course *course = site->course;
  Report *report = &site->workspace->report;
  find_lessons(site, "", 0);
  if (!course->lessons.count)
    return fail(report, NOWHERE, "%s holds no lesson; a lesson is a file that ends in .md",
                site->folder);
  SORT(course->lessons, compare_strings);
  for_each_lesson(site, course->lessons.count, open_one, NULL);
  EACH (lesson, course->lessons) {
    const char *reason = reason_to_leave_out(lesson);
    if (lesson->doubt.text)
      warn(report, lesson->doubt,
           "skipped, as %s may mean a draft; write 'draft: true' or 'draft: false' in the front "
           "matter",
           quoted(report, span_trim(lesson->doubt)));
    else if (reason)
      note(report, (Span){.file = lesson->path}, "skipped as %s", reason);
    if (reason)
      continue;
    if (is_markdown(site))
      collect_linked_ids(course, lesson);
    if (same(lesson->name, "index.md"))
      site->home = lesson;
    if (lesson != site->home || is_markdown(site))
      PUSH(site->workspace->arena, site->order, lesson);
  }
  SORT(site->order, in_reading_order);
  SORT(course->linked_ids, compare_strings);
  const NarratorOptions *n = &course->defaults.narration;
  site->title = n->title     ? n->title
                : site->home ? site->home->shown_title
                             : catalog_word(n->catalog, "site.title");
  return true;
}

static size_t language_place(Site *site, const char *lang) {
  EACH (known, site->languages)
    if (same(known->lang, lang))
      return (size_t)(known - site->languages.items);
  PUSH(site->workspace->arena, site->languages, (Language){lang});
  return site->languages.count - 1;
}

static int by_language(const void *first, const void *second) {
  const Lesson *a = *(Lesson *const *)first, *b = *(Lesson *const *)second;
  return a->language == b->language  ? in_reading_order(first, second)
         : a->language < b->language ? -1
                                     : 1;
}

void group_by_language(Site *site) {
  Arena *arena = site->workspace->arena;
  const char *usual = site->course->defaults.narration.catalog->lang;
  if (site->home || site->order.count)
    language_place(site, language_of(arena, site->home ? site->home : site->order.items[0], usual));
  else
    language_place(site, usual);
  EACH (lesson, site->order)
    (*lesson)->language = language_place(site, language_of(arena, *lesson, usual));
  SORT(site->order, by_language);
  for (size_t i = site->order.count; i--;) {
    Language *language = &site->languages.items[site->order.items[i]->language];
    language->first = i;
    language->end = language->end ? language->end : i + 1;
  }
}
