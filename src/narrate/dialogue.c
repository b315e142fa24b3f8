#include "narrate/dialogue.h"

#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

static void tell_state(Narrator *n, const Session *session) {
  if (!is_over(session)) {
    add_heap_table(n, end_paragraph(n), session->position);
    return;
  }
  TELL(n, NULL, key_for_rule(n, student_has_won(session) ? "play.won" : "play.lost"));
  if (!student_has_won(session) && session->turns.count)
    TELL(n, NULL, "terminal.after_loss");
}

static void let_opponent_move(Narrator *n, Session *session) {
  if (session->student_moved_last && !is_over(session))
    TELL(n, NULL, "play.theirs",
         CONTENT("move", move_phrase(n, "move.theirs", play_opponent(session))));
  tell_state(n, session);
}

void tell_welcome(Narrator *n, Session *session, const char *title) {
  add_heading(n->arena, end_paragraph(n), 1, text_node(n->arena, title));
  TELL(n, NULL, "rule.move");
  TELL(n, NULL, key_for_rule(n, "rule"));
  TELL(n, NULL, "terminal.help");
  end_paragraph(n);
  let_opponent_move(n, session);
}

void tell_attempt(Narrator *n, Session *session, uint64_t heap, uint64_t taken) {
  if (heap < 1 || heap > session->position.count) {
    TELL(n, NULL, "terminal.no_heap", NUMBER("n", session->position.count));
    return;
  }
  Stones from = session->position.heaps[heap - 1];
  if (taken < 1 || taken > from) {
    TELL(n, NULL, "terminal.bad_amount", heap_slot(n, heap - 1), NUMBER("n", from));
    return;
  }
  play_student(session, (Move){heap - 1, from, from - taken});
  let_opponent_move(n, session);
}

void tell_hint(Narrator *n, Session *session) {
  const Trace *trace = n->trace;
  switch (next_hint(session)) {
  case HINT_UNDO: TELL(n, NULL, "play.hint.undo"); break;
  case HINT_LET_START: TELL(n, NULL, "play.hint.none"); break;
  case HINT_START: TELL(n, NULL, "play.hint.start"); break;
  case HINT_ENDGAME: TELL(n, NULL, "play.hint.endgame"); break;
  case HINT_COLUMN:
    TELL(n, NULL, "play.hint.column", NUMBER("sum", trace->pairing->sum),
         column_slot(n, "column", trace->pairing->leading->value));
    break;
  case HINT_MOVE:
    TELL(n, NULL, "play.hint.move",
         CONTENT("move", move_phrase(n, "move.infinitive", trace->winning_moves.items[0])));
    break;
  }
}

void tell_undo(Narrator *n, Session *session) {
  TELL(n, NULL, take_back(session) ? "play.undone" : "play.no_move_yet");
  tell_state(n, session);
}

void tell_review(Narrator *n, const Session *session) {
  const Trace *trace = trace_review(n->arena, session);
  bool is_check = trace->steps.items[0].kind == STEP_CLAIM;
  const Document *review =
      (is_check ? narrate_check : narrate_explanation)(n->arena, &n->options, trace);
  append(n->arena, end_paragraph(n), review->body);
}
