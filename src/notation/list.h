// Files of many positions: text, CSV or TSV, and JSON.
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

// Picks the reader by the file's extension, or else by its content.
bool read_position_list(Span text, PositionList *list);

// The parts of the reader.
bool read_table_list(Span text, PositionList *list);
bool read_json_list(Span text, PositionList *list);
bool add_entry(PositionList *list, Span place, const char *label, Position position);

// Reads one number onto the end of `position`.
bool add_heap(PositionList *list, Span text, Position *position);
bool is_label_header(Arena *arena, const char *header);
