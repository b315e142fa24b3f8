// A claim about another game, and the judgement on it.
#include "narrate/games/pictures.h"
#include "narrate/games/tellers.h"

void tell_game_claim(Narrator *n, const GameStep *step) {
  const GameClaim *claim = step->claim;
  Slot position = CONTENT("position", setup_numbers(n, &claim->setup));
  continue_in(n, add_section(n->arena, end_paragraph(n), ROLE_STATEMENT));
  if (claim->kind == CLAIM_MOVE)
    TELL_GAME(n, step, "claim.move", position, CONTENT("after", setup_numbers(n, &claim->after)));
  else
    TELL_GAME(n, step, key_of(n, "claim.winner", player_name(claim->winner)), position);
  begin_slide(n, "");
  begin_result(n);
  TELL_GAME(n, step, n->game->holds ? "claim.holds" : "claim.fails");
  if (claim->kind != CLAIM_MOVE)
    TELL_GAME(n, step, key_of(n, "claim.true_winner", player_name(n->game->winner)));
  else if (n->game->holds)
    TELL_GAME(n, step, "claim.move_wins");
}

void tell_breach(Narrator *n, const GameStep *step) {
  HeapMove move = step->breach.move;
  switch (step->breach.fault) {
  case FAULT_NONE:
    TELL_GAME(n, step, "breach.not_allowed", NUMBER("size", move.from),
              CONTENT("option", option_node(n, move)));
    break;
  case FAULT_NO_CHANGE: TELL_GAME(n, step, "breach.no_change"); break;
  case FAULT_HEAP_GROWS: TELL_GAME(n, step, "breach.grows"); break;
  case FAULT_HEAP_COUNT:
  case FAULT_REORDERED:
  case FAULT_SEVERAL_HEAPS: TELL_GAME(n, step, "breach.several_heaps"); break;
  }
}

void tell_losing_move(Narrator *n, const GameStep *step) {
  const Setup *sum = &n->game->setup;
  show_sum(n, sum, &step->exchange->move, false);
  TELL_GAME(n, step, "claim.move_loses",
            CONTENT("move", heap_move_phrase(n, "infinitive", sum, step->exchange->move)));
  begin_slide(n, "");
  tell_exchange(n, step);
}
