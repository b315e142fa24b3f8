// `build`: one lesson, or a folder of them.
#include "base/letters.h"
#include "cli/cli.h"
#include "disk/disk.h"
#include "disk/record.h"
#include "lesson/anchors.h"
#include "lesson/exam/exam.h"
#include "lesson/site/book.h"
#include "lesson/site/site.h"
#include "render/latex/book.h"

#include <stdlib.h>
#include <string.h>

static bool is_strict_enough(Job *job) {
  Report *report = report_of(&job->setting);
  return !job->command.options[OPTION_STRICT] || !report->warnings ||
         fail(report, NOWHERE, "nothing was written, because --strict allows no warning");
}

static bool build_notes(Job *job, Course *course, const char *folder) {
  if (job->command.options[OPTION_FRAGMENT])
    return fail(report_of(&job->setting), NOWHERE,
                "a course is a whole document; leave out --fragment, or build one lesson");
  course->output_folder = ""; // and no outputs: the pictures go into the document
  const Document *book = build_book(course, folder);
  return book && add_rendition_by(job, render_book, book, course->format, job->path);
}

static bool read_extras(Job *job, Extras *extras) {
  Arena *arena = job->setting.arena;
  const char *list = job->command.options[OPTION_WITH];
  extras->links_json = job->command.options[OPTION_JSON_LINKS];
  for (const char *at = list; at && *(at += strspn(at, ", ")); at += strcspn(at, ", ")) {
    const char *name = slug_of(arena, arena_copy(arena, at, strcspn(at, ", ")));
    if (!is_among(name, "slides pdf"))
      return fail(report_of(&job->setting), NOWHERE,
                  "--with takes slides, pdf or slides,pdf, not '%s'", list);
    *(same(name, "pdf") ? &extras->has_pdfs : &extras->has_slides) = true;
  }
  return true;
}

static bool add_pdfs(Course *course, Report *report) {
  if (course->pdfs.count && !compile_pdfs(course->pdfs, report))
    return false;
  EACH (pdf, course->pdfs)
    PUSH(course->outputs->arena, course->outputs->files,
         (OutputFile){pdf->path, pdf->result.data, pdf->result.size});
  return true;
}

static bool build_website(Job *job, Course *course, const char *folder) {
  Report *report = report_of(&job->setting);
  if (!job->path || is_file(job->path) ||
      (!is_folder(job->path) && format_by_extension(job->setting.arena, job->path) != NO_FORMAT))
    return fail(report, NOWHERE,
                "a site needs a folder to be written to, as in: marienbad build %s -o site; for "
                "one document, use -o notes.pdf",
                folder);
  if ((course->format != FORMAT_HTML && course->format != FORMAT_MARKDOWN) ||
      job->command.options[OPTION_FRAGMENT])
    return fail(report, NOWHERE,
                "a folder builds to whole html or markdown pages, or to one pdf or latex document; "
                "for anything else, build one lesson");
  course->output_folder = job->path;
  course->outputs = NEW(job->setting.arena, Outputs, 1); // a site writes its own files
  course->outputs->arena = job->setting.arena;
  Extras extras = {0};
  return read_extras(job, &extras) && build_site(course, folder, extras, show_progress) &&
         is_strict_enough(job) && add_pdfs(course, report) &&
         write_site(course->outputs, job->path, withdrawn_pages(course), course->inputs);
}

static bool refuse_extras(Report *report) {
  return fail(report, NOWHERE,
              "--with is for a website, as in: marienbad build course -o site --with slides,pdf");
}

static bool is_for_print(Format format) {
  return format == FORMAT_PDF || format == FORMAT_LATEX;
}

static bool build_folder(Job *job, Course *course, const char *folder) {
  Report *report = report_of(&job->setting);
  bool to_folder = job->path && is_folder(job->path);
  Format named =
      job->path && !to_folder ? format_by_extension(job->setting.arena, job->path) : NO_FORMAT;
  if (asks_for_papers(&job->command))
    return fail(report, NOWHERE, "an exam is one lesson, and %s is a folder", folder);
  if (job->command.options[OPTION_SLIDES])
    return fail(report, NOWHERE, "--slides takes one lesson, and %s is a folder", folder);
  if (!choose_format(job, is_for_print(named) ? named : FORMAT_HTML, &course->format))
    return false;
  if (job->command.options[OPTION_WITH] && course->format != FORMAT_HTML)
    return refuse_extras(report);
  course->defaults = job->setting;
  course->is_site = true;
  course->edition = edition_of(course->format, false);
  course->root = course->root ? course->root : folder;
  if (!is_for_print(course->format))
    return build_website(job, course, folder);
  if (to_folder)
    return fail(report, NOWHERE, "%s is a folder; name the document, as in: -o notes.pdf",
                job->path);
  return build_notes(job, course, folder);
}

static bool build_handout(Job *job, Course *course, const char *path) {
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  Lesson lesson = {.name = path_name(path), .path = path, .page = ""};
  if (job->command.options[OPTION_WITH])
    return refuse_extras(report);
  if (!choose_format(job, FORMAT_TEXT, &course->format))
    return false;
  course->edition = edition_of(course->format, job->command.options[OPTION_SLIDES]);
  course->links_pages = course->format == FORMAT_HTML || job->command.options[OPTION_SLIDES];
  course->defaults = job->setting;
  if (!open_lesson(course, &lesson))
    return false;
  if (lesson.is_paper)
    return fail(
        report, (Span){.file = path},
        "marienbad wrote this as a paper or a key, and it is no lesson; for another format, "
        "build its source again with the same seed");
  course->output_folder = job->path ? path_folder(arena, job->path) : "";
  course->outputs = job->path && !job->host->is_device(job->path) ? &job->files : NULL;
  if (job->setting.narration.title)
    lesson.shown_title = printable(arena, job->setting.narration.title, false);
  if (asks_for_papers(&job->command) || lesson.solutions == SOLUTIONS_OF_EXAM ||
      course->format == FORMAT_MOODLE)
    return build_exam(job, course, &lesson) && is_strict_enough(job);
  if (course->format == FORMAT_MARKDOWN) {
    collect_linked_ids(course, &lesson);
    SORT(course->linked_ids, compare_strings);
  }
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
  Course course = {.inputs = (Inputs *)job->host->files, .root = job->command.options[OPTION_ROOT]};
  job->setting.workspace->templates.katex_folder = find_katex(job->setting.arena);
  course.inputs->encoding = job->command.options[OPTION_ENCODING];
  if (course.root && !is_folder(course.root))
    return fail(report_of(&job->setting), NOWHERE, "--root needs a folder, and %s is none",
                course.root);
  if (job->command.options[OPTION_WATCH] && (!job->path || same(source, "-")))
    return fail(report_of(&job->setting), NOWHERE,
                "--watch needs a file to read and one to write, as in: marienbad build lesson.md "
                "-o handout.html --watch");
  if (!apply_options(&job->command, &job->setting))
    return false;
  bool is_built =
      is_folder(source) ? build_folder(job, &course, source) : build_handout(job, &course, source);
  return is_built && is_strict_enough(job);
}
