#include "tutor/take.h"

#include "command/widgets.h"
#include "narrate/dialogue.h"
#include "narrate/phrases.h"
#include "notation/sum.h"
#include "tutor/heaps.h"

enum { STATE_STUDENT, STATE_HINTED, STATE_MOVES };

static Session replayed(Arena *arena, Position start, Numbers state) {
  Session session =
      session_start(arena, start, state.items[STATE_STUDENT] ? PLAYER_SECOND : PLAYER_FIRST);
  for (size_t i = STATE_MOVES;; i += 2) {
    if (session.student_moved_last && !is_over(&session))
      play_opponent(&session);
    if (i == state.count)
      break;
    size_t heap = (size_t)state.items[i];
    Stones from = session.position.heaps[heap];
    play_student(&session, (Move){heap, from, from - state.items[i + 1]});
  }
  session.hinted = state.items[STATE_HINTED];
  return session;
}

static void reply_with_session(Request *request, const Session *session) {
  Numbers state = {0};
  PUSH(request->arena, state, session->student == PLAYER_SECOND);
  PUSH(request->arena, state, session->hinted);
  EACH (turn, session->turns) {
    PUSH(request->arena, state, turn->move.heap);
    PUSH(request->arena, state, turn->move.from - turn->move.to);
  }
  reply_state(request, state.items, state.count);
}

// Returns whether the move was made.
static bool try_move(Request *request, Narrator *n, Session *session) {
  const char *heap_text = request_field(request, "heap"),
             *amount_text = request_field(request, "text");
  uint64_t heap = 0, amount = 0;
  take_number(&heap_text, &heap);
  if (!take_number(&amount_text, &amount) || *amount_text) {
    TELL(n, NULL, "board.not_whole");
    return false;
  }
  if (!tell_attempt(n, session, heap, amount))
    return false;
  TELL(n, NULL, "play.yours",
       CONTENT("move", move_phrase(n, "move.infinitive", LAST(session->turns).move)));
  return true;
}

static void reply_with_review(Request *request, Narrator *n, const Session *session) {
  NarratorOptions options = nested_options(&request->setting);
  Narrator *reviewer = narrator_new(n->arena, &options, n->trace);
  tell_review(reviewer, session);
  reply_with(request, "review", reviewer->section);
  if (!session->turns.count)
    TELL(n, NULL, "take.review_start");
  else
    TELL(n, NULL, losing_turn(session) ? "take.review_mistake" : "take.review_position");
}

// Returns whether the heaps have changed.
static bool obey(Request *request, Narrator *n, Session *session) {
  const char *action = request_field(request, "action");
  if (same(action, "why"))
    reply_with_review(request, n, session);
  else if (is_over(session) &&
           (same(action, "move") || (same(action, "hint") && student_has_won(session))))
    tell_end(n, session);
  else if (same(action, "move"))
    return try_move(request, n, session);
  else if (same(action, "hint"))
    tell_hint(n, session);
  else if (same(action, "undo"))
    tell_undo(n, session);
  return is_among(action, "start undo");
}

void play_take_game(Request *request) {
  Arena *arena = request->arena;
  Position start;
  bool is_read = read_sum(&(Shelf){arena}, operand_text(arena, &request->command, 0),
                          request->setting.rule, &start, report_of(&request->setting));
  assert(is_read);
  Player student = *request_field(request, "second") ? PLAYER_SECOND : PLAYER_FIRST;
  Session session = same(request_field(request, "action"), "start")
                        ? session_start(arena, start, student)
                        : replayed(arena, start, read_state(request));
  Narrator *n = speaker(request, trace_new(arena, session.position));
  if (obey(request, n, &session)) {
    Position before_reply = session.position;
    let_opponent_move(n, &session);
    if (is_over(&session))
      tell_end(n, &session);
    else
      TELL(n, NULL, "play.turn");
    reply_with_heaps(request, n, &(Tabletop){true, session.position, before_reply, start, true});
    reply_text(request, "review", "");
  }
  reply_with(request, "status", n->section);
  reply_with_session(request, &session);
}
