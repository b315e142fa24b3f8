// Runs any command through the library, as a course website would.
//   cc run.c $(pkg-config --cflags --libs marienbad) -o check && ./check '3 3 2 to 2 3 2'
#include <marienbad.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  const char *words[] = {"check", "-f", "json", "--", argc > 1 ? argv[1] : "3 3 2 to 1 3 2"};
  char *output;
  marienbad_error error;
  int status = marienbad_run(words, sizeof words / sizeof *words, &output, &error);
  if (status == 2)
    fprintf(stderr, "%s\n", error.cause);
  else
    fputs(output, stdout);
  free(output);
  return status; // 1 when the claim is false
}
