// What differs between two positions, and whether that is a move.
#pragma once

#include "games/moves.h"

typedef enum {
  FAULT_NONE,
  FAULT_HEAP_COUNT,
  FAULT_NO_CHANGE,
  FAULT_REORDERED,
  FAULT_SEVERAL_HEAPS,
  FAULT_HEAP_GROWS,
  FAULT_NOT_ALLOWED, // one state changes, but not as its game allows
  FAULT_OTHER_GAME,
  FAULT_MANY_PARTS, // of one heap
} Fault;

typedef struct {
  Fault fault;
  HeapList heaps; // that change
  Move move;      // on the first of those
  Breach breach;  // of FAULT_NOT_ALLOWED
} Change;

Change change_between(Arena *arena, Position before, Position after);
