// A game between a student and the perfect player, whatever shows it.
#pragma once

#include "engine/trace.h"

typedef struct {
  Position before;
  Move move;
} Turn;

typedef struct {
  Arena *arena;
  Position position;
  Player student;
  LIST(Turn) turns; // the student's
  bool student_moved_last, hinted;
} Session;

typedef enum {
  HINT_UNDO,      // a win was thrown away
  HINT_LET_START, // these two for a game that was lost from the start
  HINT_START,
  HINT_COLUMN, // these two point the way
  HINT_ENDGAME,
  HINT_MOVE, // when asked again
} Hint;

Session session_start(Arena *arena, Position position, Player student);
bool is_over(const Session *session);
bool student_has_won(const Session *session);

void play_student(Session *session, Move move);
Move play_opponent(Session *session);
// Takes back the student's last move and the reply to it. False if there is none.
bool take_back(Session *session);
Hint next_hint(Session *session);
// The check of the move that lost the game if there is one, and otherwise an explanation.
const Trace *trace_review(Arena *arena, const Session *session);
