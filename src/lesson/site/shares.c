#include "lesson/site/shares.h"

#include "disk/disk.h"
#include "disk/parallel.h"

enum { SMALLEST_SHARE = 25 };

// A run of lessons, for one thread. It has its own copy of all that a job changes.
typedef struct {
  Site site;
  Course course;
  Outputs outputs;
  size_t first, end, total;
  void (*job)(Site *site, size_t index);
  Progress progress;
} Share;

static bool work_through(void *shares, size_t number) {
  Share *share = (Share *)shares + number;
  for (size_t index = share->first; index < share->end; index++) {
    if (share->progress) // the first share stands for them all
      share->progress("lesson", index * share->total / share->end, share->total);
    share->job(&share->site, index);
  }
  return true;
}

static void prepare_share(const Site *site, Share *share) {
  Workspace *workspace = workspace_new(arena_branch(site->workspace->arena));
  Inputs *inputs = inputs_new(workspace->arena, &workspace->report);
  inputs->encoding = site->course->inputs->encoding;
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
}

static void merge_share(Site *site, Share *share) {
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

void for_each_lesson(Site *site, size_t total, void (*job)(Site *site, size_t index),
                     Progress progress) {
  size_t count = threads_for(total, SMALLEST_SHARE);
  Share *shares = NEW(site->workspace->arena, Share, count);
  for (size_t i = 0; i < count; i++) {
    shares[i] = (Share){.first = total * i / count,
                        .end = total * (i + 1) / count,
                        .total = total,
                        .job = job,
                        .progress = i ? NULL : progress};
    prepare_share(site, &shares[i]);
  }
  in_parallel(count, count, work_through, shares);
  for (size_t i = 0; i < count; i++)
    merge_share(site, &shares[i]);
  if (progress)
    progress("lesson", total, total);
}
