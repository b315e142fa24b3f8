#include "tutor/dialogue.h"

#include "engine/engine.h"
#include "narrate/any/phrases.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "notation/sum.h"

void tell_end(Narrator *n, const Session *session) {
  assert(is_over(session));
  if (takes_only(session->position) && !census_of(session->position).stones &&
      !session->turns.count)
    TELL(n, NULL, "play.empty");
  else if (!is_plain_nim(session->position))
    TELL(n, NULL, key_for_rule(n, student_has_won(session) ? "play.stuck.won" : "play.stuck.lost"));
  else
    TELL(n, NULL, key_for_rule(n, student_has_won(session) ? "play.won" : "play.lost"));
}

void let_opponent_move(Narrator *n, Session *session) {
  Position before = session->position;
  if (session->student_moved_last && !is_over(session))
    TELL(n, NULL, "play.theirs",
         CONTENT("move", move_words(n, VOICE_THEIRS, before, play_opponent(session))));
}

void tell_how_to_move(Narrator *n, Position position) {
  if (takes_only(position)) {
    TELL(n, NULL, "terminal.help");
    return;
  }
  Moves first = {0}; // of a state, so that the example gives nothing away
  for (size_t heap = 0; !first.count && heap < position.states.count; heap++)
    first = moves_between(n->arena, state_at(position, heap), heap, 0, 1);
  if (first.count)
    TELL(n, NULL, "terminal.help_position",
         CONTENT("position", position_after(n, position, *first.items)));
}

void tell_welcome(Narrator *n, const char *title) {
  add_heading(n->arena, end_paragraph(n), 1, text_node(n->arena, title));
  tell_whole_rules(n, n->trace->position);
  tell_how_to_move(n, n->trace->position);
  end_paragraph(n);
}

void tell_mistake(Narrator *n, const Report *report) {
  Refusal refusal = report->first_refusal;
  Arena *arena = n->arena;
  if (!refusal.key) {
    tell(n, NULL, text_node(arena, report->first_cause));
    return;
  }
  Slot c = CONTENT("c", text_node(arena, refusal.c)), d = CONTENT("d", text_node(arena, refusal.d));
  Node *b = refusal.reason ? SAY(n, refusal.reason, c, d) : text_node(arena, refusal.b);
  const char *on_page = key_of(n, refusal.key, "page");
  TELL(n, NULL, has_sentence(n, on_page) ? on_page : refusal.key,
       CONTENT("a", text_node(arena, refusal.a)), CONTENT("b", b), c, d);
}

bool tell_typed_attempt(Narrator *n, Session *session, const char *text) {
  Report report = report_new(n->arena);
  Position after;
  if (!read_after(n->arena, span_of(NULL, text), session->position, &after, &report)) {
    tell_mistake(n, &report);
    return false;
  }
  Change change = change_between(n->arena, session->position, after);
  if (change.fault == FAULT_NONE) {
    play_student(session, change.move);
    return true;
  }
  Narrator *critic = narrator_new(
      n->arena, &n->options, trace_claim(n->arena, (Claim){CLAIM_MOVE, session->position, after}));
  tell_diagnosis(critic);
  append(n->arena, end_paragraph(n), critic->section);
  return false;
}

static void tell_allowed_takes(Narrator *n, Position position, size_t heap) {
  Stones size = position.heaps[heap];
  if (is_plain_nim(position)) {
    TELL(n, NULL, "terminal.bad_amount", heap_slot(n, heap), NUMBER("n", size));
    return;
  }
  Moves moves = moves_from(n->arena, state_at(position, heap), heap);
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
  Move move = reduce_heap(n->arena, session->position, (size_t)heap - 1, from - taken);
  if (taken > from || !is_legal(session->position, move)) {
    tell_allowed_takes(n, session->position, move.heap);
    return false;
  }
  play_student(session, move);
  return true;
}

void tell_way(Narrator *n) {
  const Trace *trace = n->trace;
  if (trace->method == METHOD_LABELS) {
    TELL(n, NULL, "play.hint.letters");
  } else if (trace->method == METHOD_THEOREM) {
    TELL(n, NULL, "play.hint.theorem",
         CONTENT("hint", SAY(n, game_key(n, sole_game(trace->position), "hint"))));
  } else if (trace->method == METHOD_SEARCH) {
    TELL(n, NULL, "play.hint.search");
  } else if (trace->method == METHOD_DISGUISE) {
    TELL(n, NULL, "play.hint.disguise", CONTENT("position", position_node(n, trace->values)),
         NUMBER("sum", trace->pairing->sum));
  } else if (trace->method == METHOD_VALUES) {
    TELL(n, NULL, "play.hint.values", noun_slot(n),
         CONTENT("values", position_node(n, trace->values)), NUMBER("sum", trace->pairing->sum));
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
         CONTENT("move", move_words(n, VOICE_INFINITIVE, session->position,
                                    best_move(n->arena, session->position, NULL))));
    break;
  }
}

void tell_undo(Narrator *n, Session *session) {
  TELL(n, NULL, take_back(session) ? "play.undone" : "play.no_move_yet");
}

void tell_review(Narrator *n, const Session *session) {
  Arena *arena = n->arena;
  const Turn *turn = losing_turn(session);
  const Trace *trace = turn ? trace_move(arena, turn->before, turn->move)
                            : trace_explanation(arena, position_to_review(session));
  append(arena, end_paragraph(n),
         narrate(arena, &n->options, turn ? DOCUMENT_CHECK : DOCUMENT_EXPLAIN, trace)->body);
}
