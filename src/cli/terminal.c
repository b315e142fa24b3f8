#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { LONG_BUILD = 50 };

void describe_terminal(Host *host) {
  host->prints_to_terminal = isatty(STDOUT_FILENO);
  if (!host->prints_to_terminal)
    return;
  const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
  struct winsize size;
  host->colour = !(no_colour && *no_colour) && !(terminal && same(terminal, "dumb"));
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
    host->columns = size.ws_col;
}

bool print(const char *data, size_t size, Report *report) {
  return (fwrite(data, 1, size, stdout) == size && fflush(stdout) == 0) ||
         fail(report, NOWHERE, "cannot write to standard output: %s", strerror(errno));
}

void show_progress(const char *thing, size_t done, size_t total) {
  if (total < LONG_BUILD || !isatty(STDERR_FILENO))
    return;
  if (done < total)
    fprintf(stderr, "\r%s %zu of %zu", thing, done + 1, total);
  else
    fputs("\r\33[K", stderr);
}
