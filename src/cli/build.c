// `build`: one lesson, or a folder of them.
#include "cli/cli.h"
#include "disk/disk.h"
#include "lesson/lesson.h"
#include "lesson/site.h"

static bool build_folder(Job *job, Course *course, const char *folder) {
  Report *report = report_of(&job->setting);
  if (!choose_format(job, FORMAT_HTML, &course->format))
    return false;
  if (!job->path || is_file(job->path) ||
      (!is_folder(job->path) && format_by_extension(job->setting.arena, job->path) != NO_FORMAT))
    return fail(report, NOWHERE,
                "a site needs a folder to be written to, as in: marienbad build %s -o site",
                folder);
  if ((course->format != FORMAT_HTML && course->format != FORMAT_MARKDOWN) ||
      job->command.options[OPTION_FRAGMENT])
    return fail(
        report, NOWHERE,
        "a folder builds to whole html or markdown pages; for anything else, build one lesson");
  course->defaults = job->setting;
  course->is_site = true;
  course->output_folder = job->path;
  course->outputs = &(Outputs){.arena = job->setting.arena}; // a site writes its own files
  return build_site(course, folder, show_progress);
}

static bool build_handout(Job *job, Course *course, const char *path) {
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  Lesson lesson = {.name = path_name(path), .path = path, .page = ""};
  if (!choose_format(job, FORMAT_TEXT, &course->format) || !open_lesson(course->inputs, &lesson))
    return false;
  course->defaults = job->setting;
  course->output_folder = job->path ? path_folder(arena, job->path) : "";
  course->outputs = job->path ? &job->files : NULL;
  if (job->setting.narration.title)
    lesson.shown_title = printable(arena, job->setting.narration.title, false);
  Original *original = NEW(arena, Original, 1);
  const Document *document = build_lesson(course, &lesson, arena, original);
  check_anchor_links(course);
  job->original = original;
  return document && !report->errors && !report->false_claims &&
         add_rendition(job, document, course->format, job->path);
}

bool build(Job *job) {
  if (job->command.operands.count != 1)
    return fail(
        report_of(&job->setting), NOWHERE,
        "'build' needs one lesson or one folder, as in: marienbad build lesson.md -o handout.html");
  const char *source = job->command.operands.items[0];
  Course course = {.inputs = (Inputs *)job->host->files};
  if (!apply_options(&job->command, &job->setting))
    return false;
  return is_folder(source) ? build_folder(job, &course, source)
                           : build_handout(job, &course, source);
}
