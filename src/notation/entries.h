// The positions of a file, as its readers collect them.
#pragma once

#include "base/report.h"
#include "engine/position.h"

typedef struct {
  const char *label; // or NULL
  Position position;
} Entry;

typedef struct {
  Arena *arena;
  Report *report;
  Rule rule; // of positions that do not carry their own
  LIST(Entry) entries;
  size_t heaps;
} PositionList;

bool add_entry(PositionList *list, Span place, const char *label, Position position);
// Reads one number onto the end of `position`.
bool add_heap(PositionList *list, Span text, Position *position);
