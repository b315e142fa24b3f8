// Plays a position to its end and gives each move its reason.
#include "base/limits.h"
#include "engine/parts.h"

static Reason reason_for(const GameMove *turn, const Move *previous) {
  if (winner_of(turn->before) == PLAYER_SECOND)
    return REASON_NO_HOPE;
  if (winner_of(turn->after) == PLAYER_FIRST)
    return REASON_MISTAKE;
  if (!can_move(turn->after))
    return REASON_LAST_STONE;
  if (in_misere_endgame(turn->before))
    return REASON_ODD_ONES;
  bool copies = previous && previous->from == turn->move.from && previous->to == turn->move.to;
  return copies ? REASON_COPIES : REASON_PAIRS;
}

const Trace *trace_playout(Arena *arena, Position position, Moves given) {
  Trace *trace = trace_new(arena, position);
  if (trace->method == METHOD_NIM)
    record_step(arena, trace, (Step){STEP_NIM_SUM});
  Player player = PLAYER_FIRST;
  const Move *previous = NULL;
  for (size_t played = 0; can_move(position); played++) {
    if (played == given.count + MAX_GAME_MOVES)
      return NULL;
    GameMove *turn = NEW(arena, GameMove, 1);
    *turn = (GameMove){player, .given = played < given.count, .before = position};
    turn->move = turn->given ? given.items[played] : best_move(arena, position, previous);
    turn->after = position = after_move(arena, position, turn->move);
    turn->reason = reason_for(turn, previous);
    if (turn->reason == REASON_MISTAKE)
      turn->missed = winning_moves(arena, turn->before);
    record_step(arena, trace, (Step){STEP_GAME_MOVE, .game_move = turn});
    previous = &turn->move;
    player = opponent_of(player);
  }
  trace->winner = position.rule == RULE_MISERE ? player : opponent_of(player);
  record_step(arena, trace, (Step){STEP_VERDICT});
  return trace;
}
