#include "tutor/play.h"

#include "command/widgets.h"
#include "engine/engine.h"
#include "engine/record.h"
#include "narrate/any/phrases.h"
#include "notation/sum.h"
#include "tutor/dialogue.h"
#include "tutor/heaps.h"

enum { STATE_STUDENT, STATE_HINTED, STATE_MOVES };

static const Move *move_at(const Session *session, size_t heap, size_t place) {
  return heap < session->position.states.count
             ? moves_between(session->arena, state_at(session->position, heap), heap, place,
                             place + 1)
                   .items
             : NULL;
}

// A page names a move by twice its place, and one more for its mirror image.
static bool play_by_number(Session *session, size_t heap, Stones number) {
  const Move *move = move_at(session, heap, (size_t)(number / 2));
  if (move)
    play_student(session, *move);
  if (move && number % 2)
    mirror_last_move(session);
  return move;
}

// A move is stored as its heap and its number; in a vast state, as the board that it leaves.
static bool play_stored_move(Session *session, Numbers *stored) {
  Stones heap = *stored->items;
  if (heap >= session->position.states.count)
    return false;
  State state = state_at(session->position, (size_t)heap);
  const Stones *rest = stored->items + 1;
  size_t size = 1 + (is_vast(state) ? state.count : 1);
  if (size > stored->count)
    return false;
  *stored = (Numbers){stored->items + size, stored->count - size};
  if (!is_vast(state))
    return play_by_number(session, (size_t)heap, *rest);
  State after = {state.game, rest, state.count};
  const Move *move = move_like(session->arena, state, (Move){(size_t)heap, .parts = {&after, 1}});
  if (move)
    play_student(session, *move);
  return move;
}

static void store_move(Arena *arena, Numbers *stored, const Turn *turn) {
  State state = state_at(turn->before, turn->move.heap);
  PUSH(arena, *stored, turn->move.heap);
  if (!is_vast(state))
    PUSH(arena, *stored, 2 * place_of_move(state, turn->move) + turn->move.is_mirrored);
  for (size_t i = 0; is_vast(state) && i < state.count; i++)
    PUSH(arena, *stored, left_by(turn->move).numbers[i]);
}

// As far as the state makes sense: a browser may have kept it from another build of the page.
static Session replayed(Arena *arena, Position start, Numbers state) {
  Session session =
      session_start(arena, start, state.items[STATE_STUDENT] ? PLAYER_SECOND : PLAYER_FIRST);
  Numbers stored = {state.items + STATE_MOVES, state.count - STATE_MOVES};
  do {
    if (session.student_moved_last && !is_over(&session))
      play_opponent(&session);
  } while (stored.count && play_stored_move(&session, &stored));
  session.hinted = state.items[STATE_HINTED];
  return session;
}

static void reply_with_session(Request *request, const Session *session) {
  Numbers state = {0};
  PUSH(request->arena, state, session->student == PLAYER_SECOND);
  PUSH(request->arena, state, session->hinted);
  EACH (turn, session->turns)
    store_move(request->arena, &state, turn);
  reply_state(request, state.items, state.count);
  reply_text(request, "student", player_name(session->student));
}

// Returns whether the move was made.
static bool try_move(Request *request, Narrator *n, Session *session) {
  const char *action = request_field(request, "action"), *text = request_field(request, "text");
  const char *heap_text = request_field(request, "heap");
  uint64_t heap = 0, number = 0;
  if (same(action, "reach"))
    return tell_typed_attempt(n, session, text);
  take_number(&heap_text, &heap);
  if (!take_number(&text, &number) || *text) {
    TELL(n, NULL, "board.not_whole");
    return false;
  }
  if (same(action, "move"))
    return tell_attempt(n, session, heap, number);
  return play_by_number(session, (size_t)heap - 1, number);
}

static bool take_move(Request *request, Narrator *n, Session *session) {
  if (!try_move(request, n, session))
    return false;
  const Turn *turn = &LAST(session->turns);
  TELL(n, NULL, "play.yours",
       CONTENT("move", move_words(n, VOICE_INFINITIVE, turn->before, turn->move)));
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
  bool moves = is_among(action, "move pick reach");
  if (same(action, "why"))
    reply_with_review(request, n, session);
  else if (is_over(session) && (moves || (same(action, "hint") && student_has_won(session))))
    tell_end(n, session);
  else if (moves)
    return take_move(request, n, session);
  else if (same(action, "hint"))
    tell_hint(n, session);
  else if (same(action, "undo"))
    tell_undo(n, session);
  return is_among(action, "start open undo");
}

void play_on_page(Request *request) {
  Arena *arena = request->arena;
  Position start;
  bool is_read = read_any_position(&(Shelf){arena}, operand_text(arena, &request->command, 0),
                                   request->setting.rule, &start, report_of(&request->setting));
  assert(is_read && can_play(start));
  Player student = *request_field(request, "second") ? PLAYER_SECOND : PLAYER_FIRST;
  const char *action = request_field(request, "action");
  Numbers state = read_state(request);
  Session session = same(action, "start") || state.count < STATE_MOVES
                        ? session_start(arena, start, student)
                        : replayed(arena, start, state);
  Narrator *n = speaker(request, trace_new(arena, session.position));
  if (obey(request, n, &session)) {
    let_opponent_move(n, &session);
    if (is_over(&session))
      tell_end(n, &session);
    else
      TELL(n, NULL, "play.turn");
    bool shows_reply = session.history.count && !session.student_moved_last;
    reply_with_heaps(
        request, n, &(Tabletop){true, start, session.position, session.history, shows_reply, true});
    reply_text(request, "review", "");
  }
  reply_with(request, "status", n->section);
  reply_with_session(request, &session);
}
