// PDF through the user's pdflatex, in a private folder that is removed afterwards.
#include "cli/cli.h"
#include "disk/disk.h"
#include "disk/output.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOT_FOUND = 127, MOST_RUNS = 3 };

#define INSTALL_ADVICE                                                                             \
  "on Debian or Ubuntu, install texlive-latex-recommended texlive-pictures "                       \
  "texlive-lang-czechslovak lmodern. Or write HTML, which prints well too"

// No shell, no shell escape, no files outside the folder, and no date or id in the result.
static int run_pdflatex(const char *folder) {
  pid_t child = fork();
  if (child == 0) {
    int nothing = open("/dev/null", O_RDWR);
    for (int stream = 0; stream < 3; stream++)
      dup2(nothing, stream);
    setenv("openin_any", "p", true);
    setenv("openout_any", "p", true);
    setenv("max_print_line", "1000", true);
    setenv("SOURCE_DATE_EPOCH", "0", false);
    if (chdir(folder) == 0)
      execlp("pdflatex", "pdflatex", "-no-shell-escape", "-interaction=nonstopmode",
             "-halt-on-error", "-jobname=document", "\\pdftrailerid{}\\input{document.tex}",
             (char *)NULL);
    _exit(NOT_FOUND);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
    return -1;
  return WEXITSTATUS(status);
}

// "FILE:LINE" of the formula that pdflatex stopped in, or NULL.
static const char *failed_formula(Arena *arena, const char *log) {
  const char *last = "";
  for (const char *at = log; (at = strstr(at, "\n" FORMULA_MARK));)
    last = at += strlen("\n" FORMULA_MARK);
  Buffer url = {.arena = arena};
  for (size_t digits = strspn(last, "0123456789abcdef"); digits >= 2; digits -= 2, last += 2)
    put_format(&url, "%%%.2s", last);
  return url.size ? url_decode(arena, url.data) : NULL;
}

// TeX's log has "! Cause", and on the next line the source up to the command that failed.
static bool report_failure(const char *log, Span lesson, Report *report) {
  Span rest = span_of(NULL, strstr(log, "\n! ") ? strstr(log, "\n! ") + 3 : "it stopped"),
       line = rest;
  take_line(&rest, &line);
  const char *cause = span_copy(report->text.arena, line);
  if (strstr(cause, "not found") || strstr(cause, "Unknown option") ||
      strstr(cause, "not loadable"))
    return fail(report, NOWHERE, "pdflatex lacks something: %s; " INSTALL_ADVICE, cause);
  take_line(&rest, &line);
  const char *command = strrchr(span_copy(report->text.arena, span_trim(line)), '\\');
  const char *formula = failed_formula(report->text.arena, log);
  if (formula && command && starts_with(cause, "Undefined control sequence"))
    cause = arena_format(report->text.arena, "Undefined control sequence %s", command);
  if (formula)
    return fail(report, (Span){.file = formula}, "pdflatex cannot typeset this formula: %s", cause);
  const char *place = command && lesson.text ? strstr(lesson.text, command) : NULL;
  return fail(report, place ? span_part(lesson, place, lesson.end) : (Span){.file = lesson.file},
              "pdflatex failed: %s Check the $math$, or look at the source with -f latex", cause);
}

static bool compile(const char *folder, Span lesson, Buffer *pdf, Report *report) {
  for (int run = 0; run < MOST_RUNS; run++) {
    int status = run_pdflatex(folder);
    if (status == NOT_FOUND)
      return fail(report, NOWHERE, "PDF needs pdflatex, which was not found; " INSTALL_ADVICE);
    Buffer log = {.arena = pdf->arena};
    read_own_file(path_join(pdf->arena, folder, "document.log"), &log);
    if (status != 0)
      return report_failure(buffer_text(&log), lesson, report);
    if (!strstr(buffer_text(&log), "Rerun LaTeX") &&
        !strstr(buffer_text(&log), "undefined references"))
      break;
  }
  read_own_file(path_join(pdf->arena, folder, "document.pdf"), pdf);
  return pdf->size || fail(report, NOWHERE, "pdflatex made no pages");
}

static void remove_folder(Arena *arena, const char *folder) {
  DIR *listing = opendir(folder);
  for (const struct dirent *entry; listing && (entry = readdir(listing));)
    unlink(path_join(arena, folder, entry->d_name));
  if (listing)
    closedir(listing);
  rmdir(folder);
}

bool compile_pdf(Job *job, Outputs *files, const char *source, Buffer *pdf) {
  Report *report = report_of(&job->setting);
  Span lesson = job->original ? job->original->source : NOWHERE;
  const char *temporary = getenv("TMPDIR");
  char *folder = arena_format(files->arena, "%s/marienbad-XXXXXX",
                              temporary && *temporary ? temporary : "/tmp");
  if (!mkdtemp(folder))
    return fail(report, NOWHERE, "cannot make a temporary folder for pdflatex: %s",
                strerror(errno));
  add_output(files, "document.tex", source, strlen(source));
  EACH (file, files->files)
    file->path = path_join(files->arena, folder, file->path);
  bool done = write_outputs(files, report) && compile(folder, lesson, pdf, report);
  remove_folder(files->arena, folder);
  return done;
}
