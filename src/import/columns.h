// What each column of a table of positions is for. The user tells, or the header, or else the cells
// below it.
#pragma once

#include "import/list_terms.h"
#include "import/table.h"

typedef enum {
  FOR_HEAPS,
  FOR_LABEL,
  FOR_RULE,
  FOR_MISERE,
  FOR_LAST_WINS,
  FOR_GAME,
  FOR_NOTHING
} Use;

typedef struct {
  PositionList *list;
  const Row *header; // or NULL
  Rows data;
  size_t margin; // the empty columns that were dropped on the left
  size_t columns;
  Use *uses;          // of each column
  LIST(size_t) heaps; // their columns, in the order of reading
} Layout;

bool holds_position(Cell cell);
// More than one heap, or one in brackets.
bool is_whole_position(Cell cell);
// Whether the row has every header that the user has named.
bool has_named_columns(const PositionList *list, const Row *row);

// Fills in the last three fields. Refuses a column that may or may not hold heaps.
bool find_uses(Layout *layout);
