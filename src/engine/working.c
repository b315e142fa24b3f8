#include "engine/working.h"

#include "games/moves.h"
#include "games/solve.h"

#include <stdlib.h>

// Of more moves than that, a reader checks one for each label: the first labels, and those around
// the mex.
enum { MOVES_KEPT = 120, FIRST_LABELS = 60, AROUND_MEX = 2 };

static LabelledMove labelled(Arena *arena, Move move, Stones label, const Chart *chart) {
  LabelledMove option = {keep_move(arena, move), label};
  for (size_t i = 0; has_values(chart) && move.parts.count > 1 && i < move.parts.count; i++)
    PUSH(arena, option.part_values, value_of(move.parts.items[i]));
  return option;
}

static bool is_of_note(const Working *working, Stones label) {
  Stones mex = working->cell.label;
  if (label >= FIRST_LABELS && (label + AROUND_MEX < mex || label > mex + AROUND_MEX))
    return false;
  EACH (option, working->options)
    if (option->label == label)
      return false;
  return true;
}

const Working *work_out(Arena *arena, const Chart *chart, Cell cell, bool is_own) {
  Arena *scratch = arena_new();
  Moves moves = moves_from(scratch, cell.state, 0);
  Working *working = NEW(arena, Working, 1);
  *working = (Working){chart, cell, moves.count, .is_own = is_own};
  Numbers labels = {0};
  EACH (move, moves) {
    Stones label = label_after(*move, chart->labelling);
    PUSH(scratch, labels, label);
    if (moves.count <= MOVES_KEPT || is_of_note(working, label))
      PUSH(arena, working->options, labelled(arena, *move, label, chart));
  }
  SORT(labels, compare_numbers);
  EACH (label, labels)
    if (label == labels.items || *label != label[-1])
      PUSH(arena, working->reached, *label);
  arena_free(scratch);
  return working;
}

const Working *work_out_own(Arena *arena, const Chart *chart, State state) {
  return work_out(arena, chart, (Cell){state, label_of(state, chart->labelling)}, true);
}
