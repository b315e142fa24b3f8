// A folder of lessons becomes a website, or Markdown pages for Hugo and MkDocs. Everything is
// rendered into memory first, so that a mistake in any lesson leaves the old site in place.
#include "lesson/site/site.h"

#include "disk/disk.h"
#include "lesson/privacy/privacy.h"
#include "lesson/seeds.h"
#include "lesson/site/pages.h"
#include "lesson/site/shares.h"
#include "render/xml.h"

static void build_in_own_arena(Site *site, size_t index) {
  Arena *arena = arena_new();
  build_page(site, arena, index);
  arena_free(arena);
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
  xml_prepare_for_threads();
  for_each_lesson(&site, site.order.count, build_in_own_arena, progress);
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
