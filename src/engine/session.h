// A game between a student and the perfect player, whatever shows it.
#pragma once

#include "games/position.h"

typedef struct {
  Position before;
  Move move;
} Turn;
typedef LIST(Turn) Turns;

typedef struct {
  Arena *arena;
  Position position;
  Player student;
  Turns turns;   // the student's
  Turns history; // both players'
  bool student_moved_last, hinted;
} Session;

typedef enum {
  HINT_UNDO,      // a win was thrown away
  HINT_LET_START, // these two for a game that was lost from the start
  HINT_START,
  HINT_WAY,  // to find the move
  HINT_MOVE, // when asked again
} Hint;

Session session_start(Arena *arena, Position position, Player student);
bool is_over(const Session *session);
bool student_has_won(const Session *session);

void play_student(Session *session, Move move);
void mirror_last_move(Session *session); // the student's, which has just been played
Move play_opponent(Session *session);
// Takes back the student's last move and the reply to it. False if there is none.
bool take_back(Session *session);
Hint next_hint(Session *session);
// The student's move that threw the win away, or NULL.
const Turn *losing_turn(const Session *session);
// What to explain where there is no such move: the position, or after the end, the start.
Position position_to_review(const Session *session);
