#include "engine/session.h"

#include "engine/engine.h"

Session session_start(Arena *arena, Position position, Player student) {
  return (Session){arena, position, student, .student_moved_last = student == PLAYER_SECOND};
}

bool is_over(const Session *session) {
  return census_of(session->position).stones == 0;
}

bool student_has_won(const Session *session) {
  return is_over(session) && session->student_moved_last == (session->position.rule == RULE_NORMAL);
}

static void play(Session *session, Move move, bool by_student) {
  assert(move.to < move.from && session->student_moved_last != by_student);
  session->position = after_move(session->arena, session->position, move);
  session->student_moved_last = by_student;
  session->hinted = false;
}

void play_student(Session *session, Move move) {
  PUSH(session->arena, session->turns, (Turn){session->position, move});
  play(session, move, true);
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
  session->student_moved_last = false;
  return true;
}

// The opponent never errs, so a student who could ever win could do so at their first move.
static Hint hint_when_lost(const Session *session) {
  if (session->turns.count && winner_of(session->turns.items[0].before) == PLAYER_FIRST)
    return HINT_UNDO;
  return session->student == PLAYER_FIRST ? HINT_LET_START : HINT_START;
}

Hint next_hint(Session *session) {
  bool again = session->hinted;
  session->hinted = true;
  if (is_over(session) || winner_of(session->position) == PLAYER_SECOND)
    return hint_when_lost(session);
  if (again)
    return HINT_MOVE;
  return in_misere_endgame(session->position) ? HINT_ENDGAME : HINT_COLUMN;
}

const Trace *trace_review(Arena *arena, const Session *session) {
  EACH (turn, session->turns) {
    Position after = after_move(arena, turn->before, turn->move);
    if (winner_of(turn->before) == PLAYER_FIRST && winner_of(after) == PLAYER_FIRST) {
      Claim *claim = NEW(arena, Claim, 1);
      *claim = (Claim){CLAIM_MOVE, turn->before, .after = after};
      return trace_claim(arena, claim);
    }
  }
  bool from_start = is_over(session) && session->turns.count;
  return trace_explanation(arena, from_start ? session->turns.items[0].before : session->position);
}
