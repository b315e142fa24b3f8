#include "disk/program.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static FilterResult run(Arena *arena, const char *const *words, FILE *input, FILE *output) {
  Strings variables = {0};
  for (char **variable = environ; *variable; variable++)
    PUSH(arena, variables, *variable);
  if (!getenv("SOURCE_DATE_EPOCH"))
    PUSH(arena, variables, "SOURCE_DATE_EPOCH=0");
  PUSH(arena, variables, NULL);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, fileno(output), STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawnp(&child, words[0], &streams, NULL, (char *const *)words,
                            (char *const *)variables.items);
  posix_spawn_file_actions_destroy(&streams);
  if (status == ENOENT)
    return FILTER_NOT_FOUND;
  return status == 0 && waitpid(child, &status, 0) >= 0 && status == 0 ? FILTER_DONE
                                                                       : FILTER_FAILED;
}

// Through files, as two pipes could each wait for the other.
FilterResult run_filter(const char *const *words, const OutputFile *input, Buffer *output) {
  FILE *in = tmpfile(), *out = tmpfile();
  FilterResult result = FILTER_FAILED;
  if (in && out && input->size && fwrite(input->data, 1, input->size, in) == input->size &&
      fseek(in, 0, SEEK_SET) == 0)
    result = run(output->arena, words, in, out);
  char chunk[BUFSIZ];
  if (result == FILTER_DONE && fseek(out, 0, SEEK_SET) == 0)
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, out));)
      put_bytes(output, chunk, size);
  if (in)
    fclose(in);
  if (out)
    fclose(out);
  return result;
}
