// What the program says in a game with a student. Each function gives one turn of the dialogue.
#pragma once

#include "engine/session.h"
#include "narrate/narrator.h"

// The narrator's trace is that of the present position.
// Each of these also does to the session what it tells.
void tell_welcome(Narrator *n, const char *title);
void tell_how_to_move(Narrator *n, Position position);
// If it is the opponent's turn.
void let_opponent_move(Narrator *n, Session *session);
void tell_end(Narrator *n, const Session *session);
// `heap` counts from 1, and neither number need make sense. Returns whether the move was made.
bool tell_attempt(Narrator *n, Session *session, uint64_t heap, uint64_t taken);
// The same for the position after the move, as a student has typed it.
bool tell_typed_attempt(Narrator *n, Session *session, const char *text);
// The report's first error, in the narrator's language.
void tell_mistake(Narrator *n, const Report *report);
void tell_hint(Narrator *n, Session *session);
// How to find the move in a won position.
void tell_way(Narrator *n);
void tell_undo(Narrator *n, Session *session);
void tell_review(Narrator *n, const Session *session);
