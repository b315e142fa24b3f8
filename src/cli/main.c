// Runs the command line, and delivers the result to files or to standard output.
#include "cli/cli.h"
#include "command/help.h"
#include "command/variants.h"
#include "command/verbs.h"
#include "disk/disk.h"
#include "disk/side_files.h"
#include "disk/tex_source.h"
#include "lesson/markdown/survey.h"

#include <signal.h>
#include <stdio.h>

static bool is_device(const char *path) {
  return starts_with(path, "/dev/") && !is_file(path);
}

static bool has_any_template(Arena *arena, const char *folder) {
  for (const EmbeddedFile *file = embedded_files; file->name; file++)
    if (is_file(path_join(arena, folder, file->name)))
      return true;
  return is_folder(path_join(arena, folder, "wording")) ||
         is_file(path_join(arena, folder, "custom.css")) ||
         is_file(path_join(arena, folder, "custom.tex")) ||
         is_file(path_join(arena, folder, "katex.min.js"));
}

static bool check_templates(Job *job, const char *folder) {
  Report *report = report_of(&job->setting);
  if (!is_folder(folder))
    return fail(report, NOWHERE, "--templates needs a folder, and %s is none", folder);
  if (!has_any_template(job->setting.arena, folder))
    warn(report, NOWHERE,
         "%s changes nothing; it should hold files such as custom.css or wording/cs.json", folder);
  return true;
}

static bool write_files(const Job *job, Inputs *inputs) {
  Strings documents = {0};
  if (job->path)
    PUSH(inputs->arena, documents, job->path);
  if (job->command.options[OPTION_KEY])
    PUSH(inputs->arena, documents, job->command.options[OPTION_KEY]);
  if (job->index_path)
    PUSH(inputs->arena, documents, job->index_path);
  EACH (document, documents) {
    if (uses_our_package(*document))
      return fail(inputs->report, NOWHERE,
                  "%s uses marienbad.sty and will not be written over; choose another output",
                  *document);
    if (is_lesson_file(*document))
      return fail(inputs->report, NOWHERE,
                  "%s is a lesson and will not be written over; choose another output", *document);
  }
  return write_documents(&job->files, documents, inputs);
}

static const Job *run_program(Arena *arena, Strings words, const char *seed) {
  Workspace *workspace = workspace_new(arena);
  Report *report = &workspace->report;
  Inputs *inputs = inputs_new(arena, report);
  Host *host = NEW(arena, Host, 1);
  *host = (Host){.files = &inputs->reader,
                 .seed = seed,
                 .show_progress = show_progress,
                 .is_device = is_device,
                 .check_templates = check_templates,
                 .build = build,
                 .answer = answer,
                 .play = play_in_terminal,
                 .compile_pdfs = compile_pdfs};
  describe_terminal(host);
  Job *job = run_words(workspace, host, words);
  if (job->is_done && write_files(job, inputs))
    print(buffer_text(&job->printed), job->printed.size, report);
  fputs(buffer_text(&report->text), stderr);
  return job;
}

static Status run_or_watch(Arena *arena, Strings words) {
  Command command = {verbs};
  const char *seed = fresh_seed(arena);
  Report unheard = report_new(arena); // the run reports the same mistakes
  if (parse_command(arena, words, false, &command, &unheard) && command.options[OPTION_WATCH])
    return watch(&command, run_program, words, seed);
  return status_of(run_program(arena, words, seed));
}

int main(int argc, char **argv) {
  // A closed pipe or a file size limit should give a message, not a silent death.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  static Arena *volatile arena; // never freed, since the end of the process does that faster
  arena = arena_new();
  Status status = STATUS_BAD_INPUT;
  if (argc > 1)
    status = run_or_watch(arena, (Strings){(const char **)argv + 1, (size_t)argc - 1});
  else
    fputs(help_text(arena, &(Command){0}), stderr);
  return (int)status;
}
