// A key has the solutions of all groups task by task, but they are told group by group. The relay
// hands what has been told at each place on to the same place of the next group.
#pragma once

#include "narrate/told.h"

typedef struct {
  Arena *arena;
  LIST(Told) after; // each place, in the group before
  size_t place;     // start each group at 0
} Relay;

void begin_place(Relay *relay, Told *told);
// What is not shown has told the next group nothing.
void end_place(Relay *relay, const Told *told, bool is_shown);
