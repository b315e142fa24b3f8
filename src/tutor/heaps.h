// The heaps on a page, as stones to point at. Other games are left to pointing.h.
#pragma once

#include "tutor/request.h"

typedef struct {
  bool can_be_moved;
  Position position;
  Position before_reply; // the stones that the opponent has just taken are crossed out
  Position start;        // taken stones keep their room, so that nothing moves
  bool has_fields;       // a heap that is too large to draw gets a field for the amount
} Tabletop;

void reply_with_heaps(Request *request, Narrator *n, const Tabletop *table);
