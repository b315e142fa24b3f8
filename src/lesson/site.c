// A folder of lessons becomes a website, or Markdown pages for Hugo and MkDocs. Everything is
// rendered into memory first, so that a mistake in any lesson leaves the old site in place.
#include "lesson/site.h"

#include "base/letters.h"
#include "base/limits.h"
#include "disk/disk.h"
#include "lesson/pages.h"
#include "lesson/record.h"
#include "render/xml.h"

#include <dirent.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_THREADS = 8, SMALLEST_SHARE = 25, NUMBER_WIDTH = 12 };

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

// Passes over hidden files, drafts that start with "_", built sites and links out of the course.
static void find_lessons(Site *site, const char *subfolder, int depth) {
  Arena *arena = site->workspace->arena;
  const char *folder = path_join(arena, site->folder, subfolder);
  DIR *listing = opendir(folder);
  if (!listing) {
    fail(&site->workspace->report, NOWHERE, "cannot read the folder %s", folder);
    return;
  }
  for (const struct dirent *entry; (entry = readdir(listing));) {
    const char *name = path_join(arena, subfolder, entry->d_name),
               *path = path_join(arena, site->folder, name);
    if (strchr("._", *entry->d_name))
      continue;
    if (is_among(path_extension(arena, name), "md markdown") && is_file(path))
      PUSH(arena, site->course->lessons,
           (Lesson){.name = name, .path = path, .page = page_for(site, name)});
    else if (is_folder(path) && depth < MAX_NESTING &&
             same(path_real(arena, path),
                  path_join(arena, path_real(arena, folder), entry->d_name)) &&
             !is_file(path_join(arena, path, RECORD_NAME)) &&
             !same(path_real(arena, path), path_real(arena, site->course->output_folder)))
      find_lessons(site, name, depth + 1);
  }
  closedir(listing);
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

static bool open_lessons(Site *site) {
  Course *course = site->course;
  Report *report = &site->workspace->report;
  find_lessons(site, "", 0);
  if (!course->lessons.count)
    return fail(report, NOWHERE, "%s holds no lesson; a lesson is a file that ends in .md",
                site->folder);
  SORT(course->lessons, compare_strings);
  EACH (lesson, course->lessons) {
    if (!open_lesson(course->inputs, lesson)) { // the others are still checked
      lesson->shown_title = lesson->name;
      lesson->body = NOWHERE;
    }
    lesson->sort_key = sort_key(site->workspace->arena, lesson->name);
    if (lesson->is_draft) {
      note(report, (Span){.file = lesson->path}, "skipped as a draft");
      continue;
    }
    if (same(lesson->name, "index.md"))
      site->home = lesson;
    if (lesson != site->home || is_markdown(site))
      PUSH(site->workspace->arena, site->order, lesson);
  }
  SORT(site->order, in_reading_order);
  const NarratorOptions *n = &course->defaults.narration;
  site->title = n->title     ? n->title
                : site->home ? site->home->shown_title
                             : word(n->catalog, "site.title");
  return true;
}

// A run of lessons, built on a thread of its own. It has its own copy of all that a build changes.
typedef struct {
  Site site;
  Course course;
  Outputs outputs;
  size_t first, end;
  Progress progress;
  pthread_t thread;
  bool has_thread;
} Share;

static void *build_share(void *argument) {
  Share *share = argument;
  size_t total = share->site.order.count;
  for (size_t index = share->first; index < share->end; index++) {
    if (share->progress) // the first share stands for them all
      share->progress(index * total / share->end, total);
    Arena *arena = arena_new();
    build_page(&share->site, arena, index);
    arena_free(arena);
  }
  return NULL;
}

static void start_share(const Site *site, Share *share) {
  Workspace *workspace = workspace_new(arena_branch(site->workspace->arena));
  Inputs *inputs = inputs_new(workspace->arena, &workspace->report);
  workspace->templates.reader = &inputs->reader;
  workspace->templates.folder = site->workspace->templates.folder;
  EACH (catalog, site->workspace->catalogs.loaded)
    PUSH(workspace->arena, workspace->catalogs.loaded, *catalog);
  share->outputs.arena = workspace->arena;
  share->course = *site->course;
  share->course.defaults.workspace = workspace;
  share->course.inputs = inputs;
  share->course.outputs = &share->outputs;
  share->site = *site;
  share->site.course = &share->course;
  share->site.workspace = workspace;
  share->has_thread = share->first && pthread_create(&share->thread, NULL, build_share, share) == 0;
}

static void finish_share(Site *site, Share *share) {
  if (share->has_thread)
    pthread_join(share->thread, NULL);
  else
    build_share(share);
  Workspace *workspace = site->workspace;
  merge_report(&workspace->report, &share->site.workspace->report);
  EACH (file, share->outputs.files)
    PUSH(workspace->arena, site->course->outputs->files, *file);
  EACH (link, share->course.anchor_links)
    PUSH(workspace->arena, site->course->anchor_links, *link);
  EACH (path, share->course.inputs->real_paths)
    PUSH(workspace->arena, site->course->inputs->real_paths, *path);
}

// The shares are merged in order, so the result does not depend on how many there are.
static void build_pages(Site *site, Progress progress) {
  size_t total = site->order.count, count = 1;
  while (count < MOST_THREADS && (long)count < sysconf(_SC_NPROCESSORS_ONLN) &&
         total / (count + 1) >= SMALLEST_SHARE)
    count++;
  Share *shares = NEW(site->workspace->arena, Share, count);

  xml_prepare_for_threads();
  for (size_t i = 0; i < count; i++) {
    shares[i] = (Share){.first = total * i / count,
                        .end = total * (i + 1) / count,
                        .progress = i ? NULL : progress};
    start_share(site, &shares[i]);
  }
  for (size_t i = 0; i < count; i++)
    finish_share(site, &shares[i]);
  progress(total, total);
}

bool build_site(Course *course, const char *folder, Progress progress) {
  Site site = {.course = course, .workspace = course->defaults.workspace, .folder = folder};
  Report *report = &site.workspace->report;
  if (same(path_real(site.workspace->arena, folder),
           path_real(site.workspace->arena, course->output_folder)))
    return fail(report, NOWHERE,
                "the site cannot be written into the folder of its own lessons; choose another -o");
  if (!open_lessons(&site))
    return false;
  build_pages(&site, progress);
  build_front_page(&site, site.workspace->arena);
  check_anchor_links(course);
  return !report->errors && !report->false_claims &&
         write_site(course->outputs, course->output_folder, course->inputs);
}
