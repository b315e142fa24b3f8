// The missing heap or operand, column by column.
#include "engine/parts.h"

const Trace *trace_find(Arena *arena, Puzzle puzzle) {
  Numbers all = {0};
  for (size_t i = 0; i <= puzzle.known.count; i++)
    PUSH(arena, all, i < puzzle.known.count ? puzzle.known.heaps[i] : puzzle.result);
  Trace *trace = trace_new(arena, (Position){all.items, all.count});
  trace->puzzle = puzzle;
  trace->puzzle.x = trace->pairing->sum;
  EACH (column, trace->pairing->columns) {
    bool wanted = puzzle.result & column->value;
    MissingDigit missing = {column->value, column->ones.count - wanted, wanted, column->odd};
    record_step(arena, trace, (Step){STEP_MISSING_DIGIT, .missing = missing});
  }
  record_step(arena, trace, (Step){STEP_MISSING_NUMBER});
  return trace;
}
