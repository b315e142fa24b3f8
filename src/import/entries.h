// The positions of a file, as its readers collect them.
#pragma once

#include "notation/game_name.h"

typedef struct {
  const char *label; // or NULL
  Position position;
  Span place;
} Entry;

typedef struct {
  Arena *arena;
  Report *report;
  Rule rule; // of positions that do not carry their own
  LIST(Entry) entries;
  size_t heaps;
  Shelf shelf;
  const char *columns; // the headers of a table's heaps, with commas between them; or NULL
} PositionList;

bool add_entry(PositionList *list, Span place, const char *label, Position position);
// Reads a position of any game.
bool add_written_entry(PositionList *list, Span text, const char *label, Rule rule);
// Whether the text was meant as a position of any game.
bool looks_like_entry(Span text);
// Reads one number onto the end of `position`.
bool add_heap(PositionList *list, Span text, Position *position);
