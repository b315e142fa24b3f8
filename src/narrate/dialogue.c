#include "narrate/dialogue.h"

#include "engine/engine.h"
#include "games/games.h"
#include "narrate/games/narrate.h"
#include "narrate/games/phrases.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"

void tell_end(Narrator *n, const Session *session) {
  assert(is_over(session));
  if (!n->trace->census.stones && !session->turns.count)
    TELL(n, NULL, "play.empty");
  else if (n->game)
    TELL(n, NULL, key_for_rule(n, student_has_won(session) ? "play.stuck.won" : "play.stuck.lost"));
  else
    TELL(n, NULL, key_for_rule(n, student_has_won(session) ? "play.won" : "play.lost"));
}

void let_opponent_move(Narrator *n, Session *session) {
  if (session->student_moved_last && !is_over(session))
    TELL(n, NULL, "play.theirs",
         CONTENT("move", move_phrase(n, "move.theirs", play_opponent(session))));
}

void tell_welcome(Narrator *n, const char *title) {
  add_heading(n->arena, end_paragraph(n), 1, text_node(n->arena, title));
  if (n->game) {
    tell_game_rules(n, &n->game->setup);
  } else {
    TELL(n, NULL, "rule.move");
    TELL(n, NULL, key_for_rule(n, "rule"));
  }
  TELL(n, NULL, "terminal.help");
  end_paragraph(n);
}

static void tell_allowed_takes(Narrator *n, size_t heap, Stones size) {
  if (!n->game) {
    TELL(n, NULL, "terminal.bad_amount", heap_slot(n, heap), NUMBER("n", size));
    return;
  }
  HeapMoves moves = moves_from(n->arena, n->game->setup.games[heap], heap, size);
  Numbers takes = {0};
  EACH (move, moves)
    PUSH(n->arena, takes, taken_by(*move));
  TELL(n, NULL, "terminal.bad_take", heap_slot(n, heap), NUMBER("n", takes.count),
       CONTENT("takes", numbers_listed(n, takes, "list.or")));
}

bool tell_attempt(Narrator *n, Session *session, uint64_t heap, uint64_t taken) {
  if (heap < 1 || heap > session->position.count) {
    TELL(n, NULL, "terminal.no_heap", NUMBER("n", session->position.count));
    return false;
  }
  Stones from = session->position.heaps[heap - 1];
  Move move = {heap - 1, from, from - taken};
  if (taken > from || !session->referee->allows(session->referee, session->position, move)) {
    tell_allowed_takes(n, move.heap, from);
    return false;
  }
  play_student(session, move);
  return true;
}

static Setup setup_at(const Narrator *n, Position position) {
  return (Setup){position, n->game->setup.games, NULL};
}

void tell_way(Narrator *n) {
  const Trace *trace = n->trace;
  if (n->game && is_one_heap(&n->game->setup)) {
    TELL(n, NULL, "play.hint.letters");
  } else if (n->game) {
    Setup sum = setup_at(n, trace->position);
    Position values = labels_of(n->arena, &sum);
    TELL(n, NULL, "play.hint.values", CONTENT("values", position_node(n, values)),
         NUMBER("sum", nim_sum(values)));
  } else if (in_misere_endgame(trace->position)) {
    TELL(n, NULL, "play.hint.endgame");
  } else {
    TELL(n, NULL, "play.hint.column", NUMBER("sum", trace->pairing->sum),
         column_slot(n, "column", trace->pairing->leading->value));
  }
}

void tell_hint(Narrator *n, Session *session) {
  switch (next_hint(session)) {
  case HINT_UNDO: TELL(n, NULL, "play.hint.undo"); break;
  case HINT_LET_START: TELL(n, NULL, "play.hint.none"); break;
  case HINT_START: TELL(n, NULL, "play.hint.start"); break;
  case HINT_WAY: tell_way(n); break;
  case HINT_MOVE:
    TELL(n, NULL, "play.hint.move",
         CONTENT("move",
                 move_phrase(n, "move.infinitive",
                             best_move(session->referee, n->arena, session->position, NULL))));
    break;
  }
}

void tell_undo(Narrator *n, Session *session) {
  TELL(n, NULL, take_back(session) ? "play.undone" : "play.no_move_yet");
}

static const Document *explanation_of(Narrator *n, Position position) {
  if (!n->game)
    return narrate_explanation(n->arena, &n->options, trace_explanation(n->arena, position));
  Setup setup = setup_at(n, position);
  return narrate_setup(n->arena, &n->options, trace_setup(n->arena, &setup));
}

// Only its body may be used: the claim does not outlive the call.
static const Document *check_of(Narrator *n, const Turn *turn) {
  Position after = after_move(n->arena, turn->before, turn->move);
  if (!n->game)
    return narrate_check(n->arena, &n->options,
                         trace_claim(n->arena, &(Claim){CLAIM_MOVE, turn->before, after}));
  GameClaim claim = {CLAIM_MOVE, setup_at(n, turn->before), setup_at(n, after)};
  return narrate_game_claim(n->arena, &n->options, trace_game_claim(n->arena, &claim));
}

void tell_review(Narrator *n, const Session *session) {
  const Turn *turn = losing_turn(session);
  const Document *review =
      turn ? check_of(n, turn) : explanation_of(n, position_to_review(session));
  append(n->arena, end_paragraph(n), review->body);
}
