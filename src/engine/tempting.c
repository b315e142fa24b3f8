// The reverse of refute.c, which finds the slip behind a move.
#include "engine/tempting.h"

Moves tempting_moves(Arena *arena, Position position) {
  Moves winning = winning_moves(arena, position), tempting = {0};
  Moves slips = winning_moves(arena, under_other_rule(position));
  EACH (move, winning) // takes what should stay
    if (move->to)
      PUSH(arena, slips, (Move){move->heap, move->from, move->from - move->to});
  Stones sum = in_misere_endgame(position) ? 0 : nim_sum(position);
  for (size_t heap = 0; sum && heap < position.count; heap++) // takes as many as the nim-sum
    if (position.heaps[heap] >= sum)
      PUSH(arena, slips, (Move){heap, position.heaps[heap], position.heaps[heap] - sum});
  EACH (move, slips)
    if (!has_move(winning, *move))
      PUSH(arena, tempting, *move);
  return tempting;
}
