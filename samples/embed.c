// Prints the winning moves of a position and the reasoning behind them.
//   cc embed.c $(pkg-config --cflags --libs marienbad) -o embed && ./embed '1 5 7'
#include <inttypes.h>
#include <marienbad.h>
#include <stdio.h>

int main(int argc, char **argv) {
  marienbad_error error;
  marienbad_walkthrough *walkthrough = marienbad_explain(
      argc > 1 ? argv[1] : "1 5 7", MARIENBAD_NORMAL_PLAY, "en", MARIENBAD_NORMAL_DETAIL, &error);
  if (!walkthrough) {
    fprintf(stderr, "column %zu: %s\n", error.column, error.cause);
    return 2;
  }
  const marienbad_move *move;
  for (size_t i = 0; (move = marienbad_winning_move(walkthrough, i)); i++)
    printf("heap %zu: %" PRIu64 " -> %" PRIu64 "\n", move->heap, move->from, move->to);
  for (size_t i = 0; marienbad_step_kind(walkthrough, i); i++)
    printf("[%s] %s\n", marienbad_step_kind(walkthrough, i), marienbad_step_text(walkthrough, i));
  marienbad_free(walkthrough);
  return 0;
}
