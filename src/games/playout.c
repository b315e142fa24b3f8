// Plays a take game to its end.
#include "base/limits.h"
#include "games/games.h"

const GameTrace *trace_playout(Arena *arena, const Setup *setup, Moves given) {
  GameTrace *trace = game_trace_new(arena, setup);
  const Referee *referee = referee_of(arena, setup);
  Position position = setup->position;
  Player player = PLAYER_FIRST;
  const Move *previous = NULL;
  for (size_t played = 0; can_move(referee, position); played++) {
    if (played == MAX_GAME_MOVES)
      return NULL;
    GameTurn *turn = NEW(arena, GameTurn, 1);
    Moves winning = referee->winning_moves(referee, arena, position);
    *turn = (GameTurn){player, .given = played < given.count, .could_win = winning.count,
                       .before = position};
    turn->move = turn->given ? given.items[played] : best_move(referee, arena, position, previous);
    turn->wins = has_move(winning, turn->move);
    turn->missed = turn->wins ? (Moves){0} : winning;
    record_game_step(arena, trace, (GameStep){GAME_STEP_GAME_MOVE, .turn = turn});
    position = after_move(arena, position, turn->move);
    previous = &turn->move;
    player = opponent_of(player);
  }
  trace->winner = position.rule == RULE_MISERE ? player : opponent_of(player);
  record_game_step(arena, trace, (GameStep){.kind = GAME_STEP_VERDICT});
  return trace;
}
