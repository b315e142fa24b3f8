#include "disk/program.h"

#include "disk/input.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Returns 0, or the reason as an errno.
static int start(const char *const *words, int input, int output, pid_t *child) {
  Arena *arena = arena_new();
  Strings variables = {0};
  for (char **variable = environ; *variable; variable++)
    PUSH(arena, variables, *variable);
  if (!getenv("SOURCE_DATE_EPOCH"))
    PUSH(arena, variables, "SOURCE_DATE_EPOCH=0");
  PUSH(arena, variables, NULL);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  int status = posix_spawnp(child, words[0], &streams, NULL, (char *const *)words,
                            (char *const *)variables.items);
  posix_spawn_file_actions_destroy(&streams);
  arena_free(arena);
  return status;
}

static FilterResult run(const char *const *words, FILE *input, FILE *output) {
  pid_t child = 0;
  int status = start(words, fileno(input), fileno(output), &child);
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
    result = run(words, in, out);
  if (result == FILTER_DONE && fseek(out, 0, SEEK_SET) == 0)
    read_to_end(out, output);
  if (in)
    fclose(in);
  if (out)
    fclose(out);
  return result;
}

bool begin_dialogue(const char *const *words, Dialogue *dialogue) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    return false;
  fcntl(ends[0], F_SETFD, FD_CLOEXEC); // or the program would never see the end of its input
  bool is_started = start(words, ends[1], ends[1], &dialogue->child) == 0;
  close(ends[1]);
  if (is_started)
    dialogue->from = or_out_of_memory(fdopen(ends[0], "r"));
  else
    close(ends[0]);
  return is_started;
}

const char *ask_program(Arena *arena, Dialogue *dialogue, const char *line) {
  char *answer = NULL;
  size_t capacity = 0;
  ssize_t size = dialogue->from && dprintf(fileno(dialogue->from), "%s\n", line) > 0
                     ? getline(&answer, &capacity, dialogue->from)
                     : -1;
  const char *kept = size > 0 ? arena_copy(arena, answer, (size_t)size - 1) : NULL;
  free(answer);
  if (!kept)
    end_dialogue(dialogue);
  return kept;
}

void end_dialogue(Dialogue *dialogue) {
  if (!dialogue->from)
    return;
  fclose(dialogue->from);
  waitpid(dialogue->child, NULL, 0);
  *dialogue = (Dialogue){0};
}
