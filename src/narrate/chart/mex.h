// Grundy values, each worked out as a mex in a row of a table.
#pragma once

#include "narrate/narrator.h"

typedef struct {
  const Step *step;
  const Working *working;
} MexRow;
typedef LIST(MexRow) MexRows;

// The heading, and what a Grundy value is. `game` is NULL where none is worked.
void begin_values(Narrator *n, const Game *game);
// The table fills in row by row, beside the values so far.
void tell_mex_rows(Narrator *n, MexRows rows);
