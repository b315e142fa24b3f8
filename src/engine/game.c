// Plays a position to the last stone and gives each move its reason.
#include "engine/engine.h"
#include "engine/referee.h"

static Reason reason_for(const GameMove *turn, const Move *previous) {
  if (winner_of(turn->before) == PLAYER_SECOND)
    return REASON_NO_HOPE;
  if (winner_of(turn->after) == PLAYER_FIRST)
    return REASON_MISTAKE;
  if (census_of(turn->after).stones == 0)
    return REASON_LAST_STONE;
  if (in_misere_endgame(turn->before))
    return REASON_ODD_ONES;
  bool copies = previous && previous->from == turn->move.from && previous->to == turn->move.to;
  return copies ? REASON_COPIES : REASON_PAIRS;
}

const Trace *trace_game(Arena *arena, Position position, Moves given) {
  Trace *trace = trace_new(arena, position);
  record(arena, trace, (Step){.kind = STEP_NIM_SUM});
  Player player = PLAYER_FIRST;
  const Move *previous = NULL;
  for (size_t played = 0; census_of(position).stones; played++) {
    GameMove *turn = NEW(arena, GameMove, 1);
    turn->player = player;
    turn->given = played < given.count;
    turn->move =
        turn->given ? given.items[played] : best_move(&nim_referee, arena, position, previous);
    turn->before = position;
    turn->after = position = after_move(arena, position, turn->move);
    turn->sum_before = nim_sum(turn->before);
    turn->sum_after = nim_sum(turn->after);
    turn->reason = reason_for(turn, previous);
    if (turn->reason == REASON_MISTAKE)
      turn->missed = winning_moves(arena, turn->before);
    record(arena, trace, (Step){STEP_GAME_MOVE, .game_move = turn});
    previous = &turn->move;
    player = opponent_of(player);
  }
  trace->winner = position.rule == RULE_MISERE ? player : opponent_of(player);
  record(arena, trace, (Step){STEP_VERDICT, .winner = trace->winner});
  return trace;
}
