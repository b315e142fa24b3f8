#include "cli/pdflatex.h"

#include "base/limits.h"
#include "cli/pdf_stamp.h"
#include "disk/interrupts.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  NOT_FOUND = 127,
  POLL_MS = 100,
  QUIET_MS = 1000, // before progress is shown
  // Slides, the slowest kind, go about ten times faster than this.
  SOURCE_BYTES_A_SECOND = 4000,
  IMAGE_BYTES_A_SECOND = 100000,
};

void begin_pdflatex(Pdflatex *tex, size_t source_size, const Outputs *images) {
  tex->seconds = MAX_TEX_SECONDS + source_size / SOURCE_BYTES_A_SECOND;
  EACH (image, images->files)
    tex->seconds += image->size / IMAGE_BYTES_A_SECOND;
  clock_gettime(CLOCK_MONOTONIC, &tex->start);
}

void end_pdflatex(const Pdflatex *tex) {
  if (tex->shows_progress)
    fputs("\r\33[K", stderr);
}

// CPU time, so that a busy machine fails no sound document.
static void limit_time(rlim_t seconds) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_CPU, &limit) == 0 && seconds < limit.rlim_cur)
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, limit.rlim_max});
  setrlimit(RLIMIT_CORE, &(struct rlimit){0});
  signal(SIGXCPU, SIG_DFL);
}

// No shell, no shell escape, and no date or id in the result. Newer versions ignore openin_any, so
// the files that it reads are recorded.
_Noreturn static void become_pdflatex(const Pdflatex *tex, int output) {
  dup2(output, STDOUT_FILENO);
  int nothing = open("/dev/null", O_RDWR);
  if (nothing < 0)
    _exit(EXIT_FAILURE);
  dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDERR_FILENO);
  pthread_sigmask(SIG_SETMASK, &tex->former_mask, NULL);
  limit_time(tex->seconds);
  setenv("openin_any", "p", true);
  setenv("openout_any", "p", true);
  setenv("max_print_line", "10000", true);
  setenv("SOURCE_DATE_EPOCH", "0", false);
  if (chdir(tex->folder) == 0)
    execlp("pdflatex", "pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error",
           "-recorder", "-jobname=document",
           "\\pdftrailerid{}" ASK_FOR_STAMP "\\input{document.tex}", (char *)NULL);
  _exit(NOT_FOUND);
}

static void show_page(Pdflatex *tex, size_t page) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  if ((now.tv_sec - tex->start.tv_sec) * 1000 + (now.tv_nsec - tex->start.tv_nsec) / 1000000 <
          QUIET_MS ||
      !isatty(STDERR_FILENO))
    return;
  tex->shows_progress = true;
  fprintf(stderr, "\rpdflatex: run %d, page %zu\33[K", tex->runs, page);
}

// TeX prints "[1" as it ships a page.
static size_t pages_from(const char *printed) {
  size_t pages = 0;
  for (const char *at = printed; (at = strchr(at, '[')); at++)
    pages += at[1] >= '0' && at[1] <= '9';
  return pages;
}

// TEX_DONE once pdflatex has closed its output.
static TexResult listen_to(Pdflatex *tex, int output) {
  for (size_t pages = 0; !is_interrupted(); show_page(tex, pages + 1)) {
    if (poll(&(struct pollfd){output, POLLIN}, 1, POLL_MS) <= 0)
      continue;
    char chunk[BUFSIZ];
    ssize_t size = read(output, chunk, sizeof chunk);
    if (size <= 0)
      return TEX_DONE;
    size_t known = tex->printed.size;
    put_bytes(&tex->printed, chunk, (size_t)size);
    pages += pages_from(tex->printed.data + known - (known > 0));
    if (tex->printed.size > (size_t)MAX_TEX_MESSAGES_MIB << 20)
      return TEX_ENDLESS;
  }
  return TEX_INTERRUPTED;
}

static TexResult result_of(int status) {
  if (WIFSIGNALED(status))
    return WTERMSIG(status) == SIGXCPU ? TEX_ENDLESS : TEX_FAILED;
  if (WEXITSTATUS(status) == NOT_FOUND)
    return TEX_NOT_FOUND;
  return WEXITSTATUS(status) ? TEX_FAILED : TEX_DONE;
}

TexResult run_pdflatex(Pdflatex *tex) {
  tex->runs++;
  tex->printed = (Buffer){.arena = tex->printed.arena};
  int ends[2], status = 0;
  // Another thread's child must not inherit the pipe, or it would stay open until that one ends.
  static pthread_mutex_t one_at_a_time = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&one_at_a_time);
  if (pipe(ends) != 0) {
    pthread_mutex_unlock(&one_at_a_time);
    return TEX_FAILED;
  }
  pid_t child = fork();
  if (child == 0) {
    close(ends[0]);
    become_pdflatex(tex, ends[1]);
  }
  close(ends[1]);
  pthread_mutex_unlock(&one_at_a_time);
  TexResult result = child < 0 ? TEX_FAILED : listen_to(tex, ends[0]);
  close(ends[0]);
  if (child < 0)
    return result;
  if (result != TEX_DONE)
    kill(child, SIGKILL);
  if (waitpid(child, &status, 0) < 0)
    return TEX_FAILED;
  if (is_interrupted())
    return TEX_INTERRUPTED;
  return result == TEX_DONE ? result_of(status) : result;
}
