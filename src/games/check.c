// Judges a claim about another game.
#include "games/games.h"

// Where heaps split, their order tells nothing, so equal heaps on both sides are matched off. What
// remains must be one heap, and at most two of the same game.
static Breach match_heaps(Arena *arena, const Setup *before, const Setup *after) {
  bool *matched = NEW(arena, bool, after->position.count);
  HeapList gone = {0}, come = {0};
  for (size_t heap = 0; heap < before->position.count; heap++) {
    size_t twin = 0;
    while (twin < after->position.count &&
           (matched[twin] || after->games[twin] != before->games[heap] ||
            after->position.heaps[twin] != before->position.heaps[heap]))
      twin++;
    if (twin < after->position.count)
      matched[twin] = true;
    else if (before->position.heaps[heap])
      PUSH(arena, gone, heap);
  }
  for (size_t heap = 0; heap < after->position.count; heap++)
    if (!matched[heap] && after->position.heaps[heap])
      PUSH(arena, come, heap);
  if (!gone.count)
    return (Breach){come.count ? FAULT_HEAP_GROWS : FAULT_NO_CHANGE};
  if (gone.count > 1 || come.count > 2)
    return (Breach){FAULT_SEVERAL_HEAPS};
  HeapMove move = {gone.items[0], before->position.heaps[gone.items[0]]};
  EACH (heap, come) {
    if (after->games[*heap] != before->games[move.heap])
      return (Breach){FAULT_SEVERAL_HEAPS};
    Stones size = after->position.heaps[*heap], other = move.leaves[1];
    move.leaves[0] = size < other ? size : other;
    move.leaves[1] = size < other ? other : size;
  }
  return (Breach){move.leaves[0] + move.leaves[1] > move.from ? FAULT_HEAP_GROWS : FAULT_NONE,
                  move};
}

static bool has_same_games(const Setup *before, const Setup *after) {
  bool same = before->position.count == after->position.count;
  for (size_t heap = 0; same && heap < before->position.count; heap++)
    same = before->games[heap] == after->games[heap];
  return same;
}

static Breach compare_sums(Arena *arena, const Setup *before, const Setup *after) {
  if (has_same_games(before, after)) {
    Change change = compare_heaps(arena, before->position, after->position);
    if (change.fault == FAULT_NONE || takes_only(before))
      return (Breach){change.fault, as_heap_move(change.move)};
  }
  return match_heaps(arena, before, after);
}

static void check_move(Arena *arena, GameTrace *trace, const Setup *after) {
  const Setup *sum = &trace->setup;
  Breach breach = compare_sums(arena, sum, after);
  if (breach.fault != FAULT_NONE || !is_legal(sum, breach.move)) {
    record_game_step(arena, trace, (GameStep){GAME_STEP_ILLEGAL_MOVE, .breach = breach});
    return;
  }
  Setup reached = after_heap_move(arena, sum, breach.move);
  trace->holds = sum_winner(arena, &reached) == PLAYER_SECOND;
  if (!trace->holds)
    record_game_step(
        arena, trace,
        (GameStep){GAME_STEP_REFUTATION, .exchange = exchange_after(arena, sum, breach.move)});
}

const GameTrace *trace_game_claim(Arena *arena, const GameClaim *claim) {
  GameTrace *trace = game_trace_new(arena, &claim->setup);
  record_game_step(arena, trace, (GameStep){GAME_STEP_CLAIM, .claim = claim});
  if (claim->kind == CLAIM_MOVE)
    check_move(arena, trace, &claim->after);
  else
    trace->holds = claim->winner == trace->winner;
  record_game_solution(arena, trace);
  return trace;
}
