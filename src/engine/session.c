#include "engine/session.h"

#include "games/moves.h"
#include "games/solve.h"

Session session_start(Arena *arena, Position position, Player student) {
  return (Session){arena, position, student, .student_moved_last = student == PLAYER_SECOND};
}

bool is_over(const Session *session) {
  return !can_move(session->position);
}

bool student_has_won(const Session *session) {
  return is_over(session) && session->student_moved_last == (session->position.rule == RULE_NORMAL);
}

static void play(Session *session, Move move, bool by_student) {
  assert(is_legal(session->position, move) && session->student_moved_last != by_student);
  PUSH(session->arena, session->history,
       (Turn){session->position, keep_move(session->arena, move)});
  session->position = after_move(session->arena, session->position, move);
  session->student_moved_last = by_student;
  session->hinted = false;
}

void play_student(Session *session, Move move) {
  PUSH(session->arena, session->turns, (Turn){session->position, keep_move(session->arena, move)});
  play(session, move, true);
}

void mirror_last_move(Session *session) {
  LAST(session->turns).move.is_mirrored = LAST(session->history).move.is_mirrored = true;
}

Move play_opponent(Session *session) {
  const Move *previous = session->turns.count ? &LAST(session->turns).move : NULL;
  Move move = best_move(session->arena, session->position, previous);
  play(session, move, false);
  return move;
}

bool take_back(Session *session) {
  session->hinted = false;
  if (!session->turns.count)
    return false;
  session->position = session->turns.items[--session->turns.count].before;
  session->history.count -= session->student_moved_last ? 1 : 2;
  session->student_moved_last = false;
  return true;
}

static Hint hint_when_lost(const Session *session) {
  if (losing_turn(session))
    return HINT_UNDO;
  return session->student == PLAYER_FIRST ? HINT_LET_START : HINT_START;
}

Hint next_hint(Session *session) {
  bool again = session->hinted;
  session->hinted = true;
  if (!winning_moves(session->arena, session->position).count)
    return hint_when_lost(session);
  return again ? HINT_MOVE : HINT_WAY;
}

const Turn *losing_turn(const Session *session) {
  EACH (turn, session->turns) {
    Moves winning = winning_moves(session->arena, turn->before);
    if (winning.count && !has_move(winning, turn->move))
      return turn;
  }
  return NULL;
}

Position position_to_review(const Session *session) {
  return is_over(session) && session->turns.count ? session->turns.items[0].before
                                                  : session->position;
}
