// A folder of lessons becomes a website, or Markdown pages for Hugo and MkDocs. Everything is
// rendered into memory first, so that a mistake in any lesson leaves the old site in place.
#include "lesson/site/site.h"

#include "disk/disk.h"
#include "lesson/privacy.h"
#include "lesson/seeds.h"
#include "lesson/site/pages.h"
#include "render/xml.h"

#include <pthread.h>
#include <unistd.h>

enum { MOST_THREADS = 8, SMALLEST_SHARE = 25 };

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
      share->progress("lesson", index * total / share->end, total);
    Arena *arena = arena_new();
    build_page(&share->site, arena, index);
    arena_free(arena);
  }
  return NULL;
}

static void start_share(const Site *site, Share *share) {
  Workspace *workspace = workspace_new(arena_branch(site->workspace->arena));
  Inputs *inputs = inputs_new(workspace->arena, &workspace->report);
  workspace->writes_json = true; // beside each page
  workspace->templates.reader = &inputs->reader;
  workspace->templates.folder = site->workspace->templates.folder;
  workspace->templates.katex_folder = site->workspace->templates.katex_folder;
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
  EACH (pdf, share->course.pdfs)
    PUSH(workspace->arena, site->course->pdfs, *pdf);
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
  progress("lesson", total, total);
}

bool build_site(Course *course, const char *folder, Extras extras, Progress progress) {
  Site site = {course, course->defaults.workspace, folder, .extras = extras};
  Report *report = &site.workspace->report;
  if (same(path_real(site.workspace->arena, folder),
           path_real(site.workspace->arena, course->output_folder)))
    return fail(report, NOWHERE,
                "the site cannot be written into the folder of its own lessons; choose another -o");
  if (!open_lessons(&site))
    return false;
  if (course->format == FORMAT_HTML)
    group_by_language(&site);
  build_pages(&site, progress);
  build_front_page(&site, site.workspace->arena);
  check_anchor_links(course);
  check_named_draws(course);
  return !report->errors && !report->false_claims;
}

Strings withdrawn_pages(const Course *course) {
  Strings pages = {0};
  EACH (lesson, course->lessons)
    if (reason_to_leave_out(lesson))
      PUSH(course->defaults.workspace->arena, pages, lesson->page);
  return pages;
}
