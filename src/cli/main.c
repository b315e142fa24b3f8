// Reads the command line, runs it, and delivers the result to files or to standard output.
#include "base/letters.h"
#include "base/path.h"
#include "base/random.h"
#include "cli/cli.h"
#include "exercise/sheet.h"
#include "lesson/lesson.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { EXIT_DONE, EXIT_FALSE_CLAIM, EXIT_BAD_INPUT, NO_FORMAT = -1 };

typedef struct {
  Command command;
  Setting setting;
  Arena *arena;
  Report *report;
  Outputs outputs;
  const char *path; // of the output; NULL for standard output
  Buffer printed;
  bool claim_is_false;
} Program;

static int format_by_extension(Arena *arena, const char *path) {
  static const char *const extensions[] = {
      [FORMAT_TEXT] = "txt text", [FORMAT_HTML] = "html htm", [FORMAT_MARKDOWN] = "md markdown",
      [FORMAT_JSON] = "json",     [FORMAT_LATEX] = "tex",     [FORMAT_PDF] = "pdf",
      [FORMAT_MOODLE] = "xml"};
  for (size_t format = 0; format < COUNT_OF(extensions); format++)
    if (is_among(path_extension(arena, path), extensions[format]))
      return (int)format;
  return NO_FORMAT;
}

// Fragments of different commands get different ids, and so can share a page.
static const char *fragment_prefix(Program *program) {
  Buffer identity = {.arena = program->arena};
  put_format(&identity, "%d %s", program->command.verb,
             operand_text(program->arena, &program->command, 0).at);
  for (Option option = OPTION_LANG; option < OPTION_COUNT; option++)
    put_format(&identity, "\n%s",
               program->command.options[option] ? program->command.options[option] : "-");
  return arena_format(program->arena, "nim-%06x-",
                      (unsigned)(hash_bytes(identity.data, identity.size) >> 20 & 0xFFFFFF));
}

static bool choose_format(Program *program, Format usual, Format *format) {
  Command *command = &program->command;
  const char *name = command->options[OPTION_FORMAT], *path = program->path;
  int chosen = name && is_among(name, "md tex txt")
                   ? format_by_extension(program->arena, arena_format(program->arena, ".%s", name))
                   : NO_FORMAT;
  if (chosen == NO_FORMAT &&
      !choice_option(command, OPTION_FORMAT, "text, html, markdown, json, latex, pdf, moodle",
                     &chosen, program->report))
    return false;
  if (!name && path && usual == FORMAT_TEXT && *path_extension(program->arena, path) &&
      (chosen = format_by_extension(program->arena, path)) == NO_FORMAT)
    return fail(program->report, NOWHERE,
                "the extension of %s names no format; use .html, .md, .json, .tex, .pdf or .txt, "
                "or give -f",
                path);
  *format = chosen == NO_FORMAT ? usual : (Format)chosen;
  if (*format != FORMAT_MARKDOWN && command->options[OPTION_FRAGMENT])
    program->setting.narrator.id_prefix = fragment_prefix(program);
  if (*format == FORMAT_MOODLE && command->verb != VERB_EXERCISES)
    return fail(program->report, NOWHERE, "the format moodle is only for 'marienbad exercises'");
  if (*format == FORMAT_PDF && command->options[OPTION_FRAGMENT])
    return fail(program->report, NOWHERE, "a PDF cannot be a fragment; use -f latex");
  if (*format == FORMAT_PDF && !path && isatty(STDOUT_FILENO))
    return fail(program->report, NOWHERE, "a PDF cannot be shown in a terminal; add -o NAME.pdf");
  return true;
}

// Renders the document for `path`, or for standard output if that is NULL. Nothing is written yet.
static bool prepare(Program *program, const Document *document, Format format, const char *path) {
  Arena *arena = program->arena;
  Workspace *workspace = program->setting.workspace;
  Outputs included = {.arena = arena};
  Rendering rendering = {.arena = arena,
                         .report = program->report,
                         .templates = &workspace->templates,
                         .catalog = catalog_for(&workspace->catalogs, document->lang),
                         .fragment = program->command.options[OPTION_FRAGMENT],
                         .folder = "",
                         .side_prefix = ""};
  if (format == FORMAT_PDF) {
    rendering.side_files = &included;
  } else if (!path) {
    fit_to_terminal(&rendering);
  } else if (!starts_with(path, "/dev/") || is_file(path)) {
    const char *name = path_without_extension(arena, path_name(path));
    rendering.side_files = &program->outputs;
    rendering.folder = path_folder(arena, path);
    rendering.side_prefix =
        arena_format(arena, "%s-figures/", format == FORMAT_LATEX ? slug_of(arena, name) : name);
  }
  const char *text = format == FORMAT_MOODLE
                         ? write_moodle(document, program->setting.narrator.detail, &rendering)
                         : render(document, format, &rendering);
  Buffer result = {arena, (char *)text, strlen(text), 0};
  if (format == FORMAT_PDF && !program->report->errors) {
    result = (Buffer){.arena = arena};
    compile_pdf(&included, text, document->source, &result, program->report);
  }
  if (path)
    PUSH(arena, program->outputs.files, (OutputFile){path, result.data, result.size});
  else
    program->printed = result;
  return !program->report->errors;
}

static bool deliver(Program *program) {
  return check_outputs(&program->outputs, &program->setting.workspace->inputs) &&
         write_outputs(&program->outputs, program->report) &&
         print(buffer_text(&program->printed), program->printed.size, program->report);
}

static bool build_folder(Program *program, const char *folder) {
  Course course = {program->setting, .is_site = true, .output_folder = program->path,
                   .outputs = &program->outputs};
  if (!choose_format(program, FORMAT_HTML, &course.format))
    return false;
  if (!program->path || is_file(program->path) ||
      (!is_folder(program->path) &&
       format_by_extension(program->arena, program->path) != NO_FORMAT))
    return fail(program->report, NOWHERE,
                "a site needs a folder to be written to, as in: marienbad build %s -o site",
                folder);
  if ((course.format != FORMAT_HTML && course.format != FORMAT_MARKDOWN) ||
      program->command.options[OPTION_FRAGMENT])
    return fail(
        program->report, NOWHERE,
        "a folder builds to whole html or markdown pages; for anything else, build one lesson");
  return build_site(&course, folder, show_progress);
}

static bool build(Program *program) {
  Arena *arena = program->arena;
  if (program->command.operands.count != 1)
    return fail(
        program->report, NOWHERE,
        "'build' needs one lesson or one folder, as in: marienbad build lesson.md -o handout.html");
  const char *source = program->command.operands.items[0];
  if (!apply_options(&program->command, &program->setting))
    return false;
  if (is_folder(source))
    return build_folder(program, source);
  Course course = {.output_folder = program->path ? path_folder(arena, program->path) : "",
                   .outputs = program->path ? &program->outputs : NULL};
  Lesson lesson = {.name = path_name(source), .path = source, .page = ""};
  if (!choose_format(program, FORMAT_TEXT, &course.format) ||
      !open_lesson(program->setting.workspace, &lesson))
    return false;
  course.defaults = program->setting;
  if (program->setting.narrator.title)
    lesson.shown_title = printable(arena, program->setting.narrator.title, false);
  const Document *document = build_lesson(&course, &lesson, arena);
  check_anchor_links(&course);
  return document && !program->report->errors && !program->report->false_claims &&
         prepare(program, document, course.format, program->path) && deliver(program);
}

static bool run_and_deliver(Program *program) {
  const char *key = program->command.options[OPTION_KEY];
  Format format = FORMAT_TEXT;
  Outcome outcome;
  if (!choose_format(program, FORMAT_TEXT, &format) ||
      !run_command(&program->command, &program->setting, &outcome))
    return false;
  if (outcome.document->kind == DOCUMENT_PLAY && format == FORMAT_TEXT && !program->path)
    return play_in_terminal(&program->setting, outcome.document);
  program->claim_is_false =
      outcome.document->kind == DOCUMENT_CHECK && !outcome.document->trace->holds;
  int key_format = key ? format_by_extension(program->arena, key) : NO_FORMAT;
  if (key_format == NO_FORMAT)
    key_format = format == FORMAT_MOODLE ? FORMAT_TEXT : (int)format;
  return prepare(program, outcome.document, format, program->path) &&
         (!key || prepare(program, outcome.key, (Format)key_format, key)) && deliver(program);
}

static const char *fresh_seed(Arena *arena) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  Random random = {(uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec + (uint64_t)getpid()};
  return arena_format(arena, "%u", (unsigned)random_below(&random, 900000000) + 100000000);
}

static bool has_any_template(Arena *arena, const char *folder) {
  for (const EmbeddedFile *file = embedded_files; file->name; file++)
    if (is_file(path_join(arena, folder, file->name)))
      return true;
  return is_folder(path_join(arena, folder, "wording")) ||
         is_file(path_join(arena, folder, "katex.min.js"));
}

static bool run(Program *program, Strings words) {
  Command *command = &program->command;
  EACH (word, words)
    if (!is_utf8(*word))
      return fail(program->report, NOWHERE, "the argument '%s' is not UTF-8", *word);
  if (!parse_command(program->arena, words, false, command, program->report))
    return false;
  const char *text = command->options[OPTION_VERSION] ? "marienbad " MARIENBAD_VERSION "\n"
                     : command->options[OPTION_HELP]  ? help_text(program->arena, command)
                                                      : NULL;
  if (text)
    return print(text, strlen(text), program->report);
  if (!words.count) {
    fputs(help_text(program->arena, command), stderr);
    return false;
  }
  const char *templates = command->options[OPTION_TEMPLATES],
             *output = command->options[OPTION_OUTPUT];
  if (templates && !is_folder(templates))
    return fail(program->report, NOWHERE, "--templates needs a folder, and %s is none", templates);
  if (templates && !has_any_template(program->arena, templates))
    warn(program->report, NOWHERE,
         "%s replaces nothing; it should hold files such as page.html or wording/cs.json",
         templates);
  bool fragment = command->options[OPTION_FRAGMENT];
  program->setting.workspace->templates.folder = templates;
  program->path = output && !same(output, "-") ? output : NULL;
  program->setting.spare_seed = fresh_seed(program->arena);
  program->setting.narrator = (Narrator){.arena = program->arena,
                                         .detail = DETAIL_NORMAL,
                                         .level = fragment ? 2 : 1,
                                         .id_prefix = "",
                                         .told = NEW(program->arena, Told, 1)};
  return command->verb == VERB_BUILD ? build(program) : run_and_deliver(program);
}

int main(int argc, char **argv) {
  // A closed pipe or a file size limit should give a message, not a silent death.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  Arena *arena = arena_new();
  Workspace *workspace = workspace_new(arena);
  Program program = {.setting.workspace = workspace,
                     .arena = arena,
                     .report = &workspace->report,
                     .outputs.arena = arena};
  bool done = run(&program, (Strings){(const char **)argv + 1, (size_t)argc - 1});
  fputs(buffer_text(&program.report->text), stderr);
  int status = done ? EXIT_DONE : EXIT_BAD_INPUT;
  if (!program.report->errors && (program.claim_is_false || program.report->false_claims))
    status = EXIT_FALSE_CLAIM;
  arena_free(arena);
  return status;
}
