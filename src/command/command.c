#include "command/command.h"

#include "base/letters.h"
#include "base/path.h"
#include "base/random.h"
#include "command/help.h"
#include "command/verbs.h"
#include "slides/notes.h"

#include <string.h>

static bool has_host(const Job *job, const char *purpose) {
  return job->host ||
         fail(report_of(&job->setting), NOWHERE, "%s needs the marienbad program", purpose);
}

// Fragments of different commands get different ids, and so can share a page.
static const char *fragment_prefix(const Job *job) {
  Buffer identity = {.arena = job->setting.arena};
  put_format(&identity, "%s %s", verbs[job->command.verb].name,
             operand_text(job->setting.arena, &job->command, 0).at);
  uint64_t hash = hash_bytes(identity.data, identity.size);
  for (Option option = 0; option < NUMBER_OF_OPTIONS; option++) {
    const char *value = job->command.options[option];
    if (!value || option == OPTION_FORMAT || option == OPTION_OUTPUT)
      continue;
    const char *given = arena_format(identity.arena, "%s=%s", option_name(option), value);
    hash += hash_bytes(given, strlen(given));
  }
  return arena_format(job->setting.arena, "nim-%06x-", (unsigned)(hash >> 20 & 0xFFFFFF));
}

// Any other extension that names no format gets the sheet's, as in --key week3.key.
#define FOREIGN_EXTENSIONS                                                                         \
  "doc docx odt rtf pages epub xls xlsx ods csv tsv ppt pptx odp png jpg jpeg gif svg ps zip"

static bool check_key(const Job *job) {
  const char *key = job->command.options[OPTION_KEY];
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  if (key && same(key, "-") && !job->path)
    return fail(report, NOWHERE,
                "the sheet and its key cannot both go to standard output; add -o NAME, or give "
                "--key a file name");
  if (key && (is_among(path_extension(arena, key), FOREIGN_EXTENSIONS) ||
              format_by_extension(arena, key) == FORMAT_MOODLE))
    return fail(report, NOWHERE,
                "a key cannot be written as %s; use .html, .md, .json, .tex, .pdf or .txt", key);
  return true;
}

bool choose_format(Job *job, Format usual, Format *format) {
  const Command *command = &job->command;
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  bool fragment = command->options[OPTION_FRAGMENT];
  *format = usual;
  if (job->path && usual == FORMAT_TEXT && *path_extension(arena, job->path))
    *format = format_by_extension(arena, job->path);
  if (!format_option(command, format, report) || !check_key(job))
    return false;
  if (*format == NO_FORMAT)
    return fail(report, NOWHERE,
                "the extension of %s names no format; use .html, .md, .json, .tex, .pdf or .txt, "
                "or give -f",
                job->path);
  job->setting.is_fragment = fragment;
  job->setting.workspace->writes_json =
      *format == FORMAT_JSON ||
      (command->options[OPTION_KEY] && key_format(job, *format) == FORMAT_JSON);
  if (fragment && *format != FORMAT_MARKDOWN)
    job->setting.narration.id_prefix = fragment_prefix(job);
  if (*format == FORMAT_MOODLE && command->verb != VERB_EXERCISES && command->verb != VERB_BUILD)
    return fail(report, NOWHERE, "the format moodle is only for 'marienbad exercises' and exams");
  if (command->options[OPTION_SLIDES] && !renderer_of(*format, true))
    return fail(report, NOWHERE,
                "--slides gives a PDF, LaTeX or HTML; add -o slides.pdf, -o slides.tex or -o "
                "slides.html, or give one of these to -f");
  if (command->options[OPTION_SLIDES] && fragment)
    return fail(report, NOWHERE, "slides are a whole document; leave out --fragment");
  if (*format != FORMAT_PDF)
    return true;
  if (fragment)
    return fail(report, NOWHERE, "a PDF cannot be a fragment; use -f latex");
  return has_host(job, "a PDF") &&
         (job->path || !job->host->prints_to_terminal ||
          fail(report, NOWHERE, "a PDF cannot be shown in a terminal; add -o NAME.pdf"));
}

// They get a page of their own, so that the deck can be handed out.
static void add_speaker_notes(Job *job, const Document *talk, const char *path) {
  Arena *arena = job->setting.arena;
  const Catalog *catalog = catalog_for(&job->setting.workspace->catalogs, talk->lang);
  const Document *notes = speaker_notes(arena, catalog, talk);
  if (notes)
    add_rendition_by(job, render_html, notes, FORMAT_HTML,
                     arena_format(arena, "%s" NOTES_SUFFIX, path_without_extension(arena, path)));
}

bool add_rendition(Job *job, const Document *document, Format format, const char *path) {
  bool slides = job->command.options[OPTION_SLIDES] && path == job->path; // a key stays a handout
  if (slides && path && !job->host->is_device(path))
    add_speaker_notes(job, document, path);
  return add_rendition_by(job, renderer_of(format, slides), document, format, path);
}

static void add_result_file(Job *job, const char *path, Buffer result) {
  if (path)
    PUSH(job->setting.arena, job->files.files, (OutputFile){path, result.data, result.size});
  else
    job->printed = result;
}

static bool make_pdfs(Job *job) {
  if (job->pdfs.count && !job->host->compile_pdfs(job->pdfs, report_of(&job->setting)))
    return false;
  EACH (pdf, job->pdfs)
    add_result_file(job, pdf->path, pdf->result);
  return true;
}

bool add_rendition_by(Job *job, Renderer renderer, const Document *document, Format format,
                      const char *path) {
  Arena *arena = job->setting.arena;
  Workspace *workspace = job->setting.workspace;
  Outputs included = {.arena = arena};
  if (path && same(path, "-")) // a key's
    path = NULL;
  Rendering rendering = {.arena = arena,
                         .report = &workspace->report,
                         .templates = &workspace->templates,
                         .catalog = catalog_for(&workspace->catalogs, document->lang),
                         .fragment = job->command.options[OPTION_FRAGMENT],
                         .folder = "",
                         .side_prefix = "",
                         .original = job->original};
  if (format == FORMAT_PDF) {
    rendering.side_files = &included;
    rendering.marks_places = true;
  } else if (path && !job->host->is_device(path)) {
    const char *name = path_without_extension(arena, path_name(path));
    rendering.side_files = &job->files;
    rendering.folder = path_folder(arena, path);
    rendering.side_prefix =
        arena_format(arena, "%s-figures/", format == FORMAT_LATEX ? slug_of(arena, name) : name);
  } else if (!path && job->host) {
    rendering.colour = job->host->colour;
    rendering.columns = job->host->columns;
  }
  const char *text = renderer(document, &rendering);
  if (!is_whole(&rendering))
    return false;
  Buffer result = {arena, (char *)text, strlen(text), 0};
  if (format == FORMAT_PDF)
    PUSH(arena, job->pdfs, (Pdf){path, text, included});
  else
    add_result_file(job, path, result);
  return !workspace->report.errors;
}

Format key_format(const Job *job, Format sheet_format) {
  const char *key = job->command.options[OPTION_KEY];
  Format format = format_by_extension(job->setting.arena, key);
  if (format == NO_FORMAT)
    format = sheet_format == FORMAT_MOODLE || same(key, "-") ? FORMAT_TEXT : sheet_format;
  return format;
}

static bool add_key(Job *job, const Document *key, Format sheet_format) {
  return has_host(job, "--key") &&
         add_rendition(job, key, key_format(job, sheet_format), job->command.options[OPTION_KEY]);
}

static bool run_and_render(Job *job) {
  Format format = FORMAT_TEXT;
  Outcome outcome;
  if (!choose_format(job, FORMAT_TEXT, &format) ||
      !run_verb(&job->command, &job->setting, &outcome))
    return false;
  const Document *document = outcome.document;
  if (document->kind == DOCUMENT_PLAY && format == FORMAT_TEXT && !job->path)
    return has_host(job, "a game in the terminal") && job->host->play(job, document);
  job->claim_is_false = has_false_claim(document);
  return add_rendition(job, document, format, job->path) &&
         (!outcome.key || add_key(job, outcome.key, format));
}

static bool run_job(Job *job, Strings words) {
  Command *command = &job->command;
  Setting *setting = &job->setting;
  EACH (word, words)
    if (!is_utf8(*word))
      return fail(report_of(setting), NOWHERE, "the argument '%s' is not UTF-8", *word);
  if (!parse_command(setting->arena, words, false, command, report_of(setting)))
    return false;
  if (command->options[OPTION_VERSION] || command->options[OPTION_HELP]) {
    put(&job->printed, command->options[OPTION_VERSION] ? "marienbad " MARIENBAD_VERSION "\n"
                                                        : help_text(setting->arena, command));
    return true;
  }
  const char *templates = command->options[OPTION_TEMPLATES],
             *output = command->options[OPTION_OUTPUT];
  job->path = output && !same(output, "-") ? output : NULL;
  if ((job->path && !has_host(job, "--output")) ||
      (templates && !(has_host(job, "--templates") && job->host->check_templates(job, templates))))
    return false;
  setting->workspace->templates.folder = templates;
  setting->narration.level = command->options[OPTION_FRAGMENT] ? 2 : 1;
  if (command->verb >= VERB_BUILD)
    return has_host(job, arena_format(setting->arena, "'%s'", verb_name(command))) &&
           (command->verb == VERB_BUILD ? job->host->build : job->host->answer)(job);
  return run_and_render(job);
}

Job *run_words(Workspace *workspace, const Host *host, Strings words) {
  Arena *arena = workspace->arena;
  Job *job = NEW(arena, Job, 1);
  *job = (Job){host,
               {verbs},
               .setting = usual_setting(workspace),
               .printed.arena = arena,
               .files.arena = arena};
  if (host)
    job->setting.files = workspace->templates.reader = host->files;
  job->is_done = run_job(job, words) && make_pdfs(job);
  return job;
}

Status status_of(const Job *job) {
  const Report *report = report_of(&job->setting);
  if (report->errors)
    return STATUS_BAD_INPUT;
  assert(job->is_done || report->false_claims);
  return job->claim_is_false || report->false_claims ? STATUS_FALSE_CLAIM : STATUS_DONE;
}

bool parse_lesson_line(Arena *arena, Span line, Command *command, Report *report) {
  Strings words = {0};
  *command = (Command){verbs};
  return split_words(arena, line, &words, report) &&
         parse_command(arena, words, true, command, report);
}
