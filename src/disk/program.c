#include "disk/program.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int run(const char *const *words, const char *folder, const char *const *variables,
               FILE *input, FILE *output) {
  pid_t child = fork();
  if (child == 0) {
    int nothing = open("/dev/null", O_RDWR);
    dup2(input ? fileno(input) : nothing, STDIN_FILENO);
    dup2(output ? fileno(output) : nothing, STDOUT_FILENO);
    dup2(nothing, STDERR_FILENO);
    for (; *variables; variables += 2)
      setenv(variables[0], variables[1], true);
    setenv("SOURCE_DATE_EPOCH", "0", false);
    if (chdir(folder) == 0)
      execvp(words[0], (char *const *)words);
    _exit(PROGRAM_NOT_FOUND);
  }
  int status = 0;
  if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
    return -1;
  return WEXITSTATUS(status);
}

int run_in_folder(const char *const *words, const char *folder, const char *const *variables) {
  return run(words, folder, variables, NULL, NULL);
}

// Through files, as two pipes could each wait for the other.
int run_filter(const char *const *words, const OutputFile *input, Buffer *output) {
  FILE *in = tmpfile(), *out = tmpfile();
  int status = -1;
  if (in && out && input->size && fwrite(input->data, 1, input->size, in) == input->size &&
      fseek(in, 0, SEEK_SET) == 0)
    status = run(words, ".", (const char *[]){NULL}, in, out);
  char chunk[BUFSIZ];
  if (status == 0 && fseek(out, 0, SEEK_SET) == 0)
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, out));)
      put_bytes(output, chunk, size);
  if (in)
    fclose(in);
  if (out)
    fclose(out);
  return status;
}
