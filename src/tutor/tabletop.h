// A game as it lies on a page. What is left of each starting state stays where that stood.
#pragma once

#include "engine/session.h"

typedef struct {
  bool can_be_moved;
  Position start, position;
  Turns history;    // from the one to the other
  bool shows_reply; // the last of those moves is the opponent's, and is marked
  bool has_fields;  // a heap that is too large to draw gets a field for the amount
} Tabletop;

typedef struct {
  size_t origin; // among the states of the start
  Stones offset; // of a part of a heap: how many of the origin's pieces stood before it
} Seat;
typedef LIST(Seat) Seats;

// Of each state, after so many moves of the history.
Seats seats_after(Arena *arena, const Tabletop *table, size_t moves);
Position before_reply(const Tabletop *table); // the present position, if no reply is shown
