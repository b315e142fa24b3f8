// The missing heap or operand, column by column.
#include "games/games.h"

const GameTrace *trace_find(Arena *arena, Puzzle puzzle) {
  GameTrace *trace = NEW(arena, GameTrace, 1);
  trace->puzzle = puzzle;
  size_t known = binary_width(puzzle.known),
         wanted = binary_width((Position){&puzzle.result, .count = 1});
  const Pairing *pairing = pair_columns(arena, puzzle.known, known > wanted ? known : wanted);
  EACH (column, pairing->columns) {
    MissingDigit missing = {column->value, column->ones.count, puzzle.result & column->value,
                            false};
    missing.digit = column->odd != missing.wanted;
    trace->x += missing.digit ? column->value : 0;
    record_game_step(arena, trace, (GameStep){GAME_STEP_MISSING_DIGIT, .missing = missing});
  }
  record_game_step(arena, trace, (GameStep){.kind = GAME_STEP_MISSING_NUMBER});
  return trace;
}
