// Why a move loses, and the slip of thought that would suggest it.
#include "engine/parts.h"
#include "games/sizes.h"

const Refutation *refutation_of(Arena *arena, Position position, Move losing) {
  Refutation *refutation = NEW(arena, Refutation, 1);
  Position after = after_move(arena, position, losing);
  Moves answers = winning_moves(arena, after);
  assert(winner_of(after) == PLAYER_FIRST);
  Position values = values_of(arena, after);
  *refutation = (Refutation){
      keep_move(arena, losing), after, nim_sum(values), answers, answers.items, values};
  EACH (answer, answers)
    if (answer->heap == losing.heap && refutation->reply->heap != losing.heap)
      refutation->reply = answer;
  if (refutation->reply && method_of(position) == METHOD_VALUES)
    refutation->values_after_reply = values_of(arena, after_move(arena, after, *refutation->reply));
  return refutation;
}

void record_slip(Arena *arena, Trace *trace, Slip slip) {
  if (slip != SLIP_NONE && trace->method == METHOD_NIM)
    record_step(arena, trace, (Step){STEP_LIKELY_SLIP, .slip = slip});
}

Slip slip_behind(Arena *arena, const Trace *trace, Move move) {
  Stones taken = taken_by(move);
  if (trace->method != METHOD_NIM || trace->census.stones == 1) // there was no other move
    return SLIP_NONE;
  if (has_move(winning_moves(arena, under_other_rule(trace->position)), move))
    return SLIP_OTHER_RULE;
  if (has_move(trace->winning_moves, (Move){move.heap, move.from, taken}))
    return SLIP_TOOK_WHAT_SHOULD_STAY;
  if (!trace->pairing->leading || in_misere_endgame(trace->position))
    return SLIP_NONE;
  bool is_largest = move.from == trace->position.heaps[trace->census.largest];
  if (is_largest && !(move.from & trace->pairing->leading->value))
    return SLIP_LARGEST_HEAP;
  return taken == trace->pairing->sum ? SLIP_TOOK_THE_SUM : SLIP_NONE;
}

void record_refutation(Arena *arena, Trace *trace, Move move) {
  const Refutation *refutation = refutation_of(arena, trace->position, move);
  record_step(arena, trace, (Step){STEP_REFUTATION, .refutation = refutation});
  record_slip(arena, trace, slip_behind(arena, trace, move));
}

static Moves slips_in_nim(Arena *arena, Position position, Moves winning) {
  Moves slips = winning_moves(arena, under_other_rule(position));
  EACH (move, winning) // takes what should stay
    if (move->to)
      PUSH(arena, slips, (Move){move->heap, move->from, move->from - move->to});
  Stones sum = in_misere_endgame(position) ? 0 : nim_sum(position);
  for (size_t heap = 0; sum && heap < position.count; heap++) // takes as many as the nim-sum
    if (position.heaps[heap] >= sum)
      PUSH(arena, slips, (Move){heap, position.heaps[heap], position.heaps[heap] - sum});
  return slips;
}

static Moves as_in_nim(Arena *arena, Position position) {
  Moves moves = winning_moves(arena, (Position){position.heaps, position.count, position.rule});
  EACH (move, moves)
    *move = reduce_heap(arena, position, move->heap, move->to);
  return moves;
}

// In another game, students play by the other rule, or as they would in Nim.
static Moves habits_in(Arena *arena, Position position) {
  Position other = under_other_rule(position);
  if (method_of(other) == METHOD_LABELS &&
      is_size_within_limit(sole_game(other), other.rule, other.heaps[0]))
    return winning_moves(arena, other);
  if (method_of(position) == METHOD_SEARCH && other.rule == RULE_NORMAL && can_solve(other))
    return winning_moves(arena, other);
  return has_board(position) ? (Moves){0} : as_in_nim(arena, position);
}

Moves tempting_moves(Arena *arena, Position position) {
  Moves winning = winning_moves(arena, position), tempting = {0};
  Moves slips =
      is_plain_nim(position) ? slips_in_nim(arena, position, winning) : habits_in(arena, position);
  EACH (move, slips)
    if (is_legal(position, *move) && !has_move(winning, *move))
      PUSH(arena, tempting, *move);
  return tempting;
}
