// PDF through the user's pdflatex, in a private folder that is removed afterwards.
#include "base/path.h"
#include "cli/cli.h"
#include "cli/pdf_stamp.h"
#include "cli/pdflatex.h"
#include "cli/tex_inputs.h"
#include "disk/interrupts.h"
#include "disk/output.h"
#include "disk/parallel.h"

#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_RUNS = 3 };

#define INSTALL_ADVICE                                                                             \
  "on Debian or Ubuntu, install texlive-latex-recommended texlive-pictures "                       \
  "texlive-lang-czechslovak lmodern. Or write HTML, which prints well too"

// "FILE:LINE" of the last such mark that pdflatex printed, or NULL. One after a brace is only
// quoted source.
static const char *last_place(Arena *arena, const char *printed, const char *mark) {
  const char *last = "";
  for (const char *at = printed; (at = strstr(at, mark)); at++)
    if (at > printed && at[-1] != '{')
      last = at + strlen(mark);
  Buffer url = {.arena = arena};
  for (size_t digits = strspn(last, "0123456789abcdef"); digits >= 2; digits -= 2, last += 2)
    put_format(&url, "%%%.2s", last);
  return url.size ? url_decode(arena, url.data) : NULL;
}

static bool fail_where_it_stopped(const char *printed, const char *cause, Report *report) {
  Arena *arena = report->text.arena;
  const char *formula = last_place(arena, printed, FORMULA_MARK),
             *block = last_place(arena, printed, BLOCK_MARK);
  if (formula)
    return fail(report, (Span){.file = formula}, "pdflatex cannot typeset this formula: %s", cause);
  if (block)
    return fail(report, (Span){.file = block}, "pdflatex cannot typeset what starts here: %s",
                cause);
  return fail(report, NOWHERE,
              "pdflatex failed: %s; check the .tex files of --templates, or look at the source "
              "with -f latex",
              cause);
}

// TeX prints "! Cause", and on the next line the source up to the command that failed.
static bool report_error(const char *printed, Report *report) {
  Arena *arena = report->text.arena;
  const char *error = strstr(printed, "\n!");
  Span rest = span_of(NULL, error ? error + strlen("\n!") : "it stopped"), line = rest;
  take_line(&rest, &line);
  line = span_trim(line);
  line.end -= span_size(line) && line.end[-1] == '.';
  const char *cause = span_copy(arena, line);
  if (strstr(cause, "not found") || strstr(cause, "Unknown option") ||
      strstr(cause, "not loadable"))
    return fail(report, NOWHERE, "pdflatex lacks something: %s; " INSTALL_ADVICE, cause);
  take_line(&rest, &line);
  const char *command = strrchr(span_copy(arena, span_trim(line)), '\\');
  if (command && same(cause, "Undefined control sequence"))
    cause = arena_format(arena, "%s %s", cause, command);
  return fail_where_it_stopped(printed, cause, report);
}

// Comes before any other message, which might quote the file.
static bool has_stayed_in_folder(const Pdflatex *tex, Report *report) {
  Arena *arena = report->text.arena;
  const char *path = foreign_tex_input(arena, tex->folder), *printed = buffer_text(&tex->printed);
  if (!path)
    return true;
  const char *opened = strstr(printed, path);
  const char *cause =
      arena_format(arena, "it reads %s, and a document may read only TeX's own files", path);
  if (!opened)
    return fail(report, NOWHERE, "pdflatex was stopped: %s", cause);
  return fail_where_it_stopped(arena_copy(arena, printed, (size_t)(opened - printed)), cause,
                               report);
}

static bool compile(Pdflatex *tex, Buffer *pdf, Report *report) {
  for (bool again = true; again;) {
    TexResult result = run_pdflatex(tex);
    const char *printed = buffer_text(&tex->printed);
    again = result == TEX_DONE && tex->runs < MOST_RUNS &&
            (strstr(printed, "Rerun LaTeX") || strstr(printed, "undefined references"));
    if (result != TEX_INTERRUPTED && !has_stayed_in_folder(tex, report))
      return false;
    switch (result) {
    case TEX_DONE: break;
    case TEX_FAILED: return report_error(printed, report);
    case TEX_NOT_FOUND:
      return fail(report, NOWHERE, "PDF needs pdflatex, which was not found; " INSTALL_ADVICE);
    case TEX_ENDLESS:
      return fail_where_it_stopped(printed, "it timed out, as when a macro calls itself", report);
    case TEX_INTERRUPTED: return fail(report, NOWHERE, "pdflatex was interrupted");
    }
  }
  read_own_file(path_join(pdf->arena, tex->folder, "document.pdf"), pdf);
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

static void compile_in_folder(Pdf *pdf, const sigset_t *former_mask, Report *report) {
  Arena *arena = report->text.arena;
  const char *temporary = getenv("TMPDIR");
  char *folder =
      arena_format(arena, "%s/marienbad-XXXXXX", temporary && *temporary ? temporary : "/tmp");
  if (!mkdtemp(folder)) {
    fail(report, NOWHERE, "cannot make a temporary folder for pdflatex: %s", strerror(errno));
    return;
  }
  Pdflatex tex = {folder, .printed.arena = arena, .former_mask = *former_mask};
  begin_pdflatex(&tex, strlen(pdf->source), &pdf->included);
  Outputs files = {arena};
  PUSH(arena, files.files, (OutputFile){"document.tex", pdf->source, strlen(pdf->source)});
  EACH (file, pdf->included.files)
    PUSH(arena, files.files, *file);
  EACH (file, files.files)
    file->path = path_join(arena, folder, file->path);
  pdf->result = (Buffer){.arena = arena};
  if (write_outputs(&files, report) && compile(&tex, &pdf->result, report))
    stamp_pdf(pdf);
  remove_folder(arena, folder);
  end_pdflatex(&tex);
}

// What the threads share.
typedef struct {
  Pdfs pdfs;
  Report *reports; // one for each
  sigset_t former_mask;
} Queue;

static bool compile_pdf(void *context, size_t index) {
  Queue *queue = context;
  Pdf *pdf = &queue->pdfs.items[index];
  Report *report = &queue->reports[index];
  if (!reuse_pdf(report->text.arena, pdf))
    compile_in_folder(pdf, &queue->former_mask, report);
  return !report->errors;
}

// An interrupt stops pdflatex at once, but the program only at the end, so that the folders can be
// removed.
bool compile_pdfs(Pdfs pdfs, Report *report) {
  Arena *arena = report->text.arena;
  Queue queue = {pdfs, NEW(arena, Report, pdfs.count), hold_interrupts()};
  for (size_t i = 0; i < pdfs.count; i++)
    queue.reports[i] = report_new(arena_branch(arena));
  in_parallel(pdfs.count, threads_for(pdfs.count, 1), compile_pdf, &queue);
  pthread_sigmask(SIG_SETMASK, &queue.former_mask, NULL);
  for (size_t i = 0; i < pdfs.count && !report->errors; i++) // a key would repeat its paper's error
    merge_report(report, &queue.reports[i]);
  return !report->errors;
}
