// How one position gets its label from those of its moves.
#pragma once

#include "engine/chart.h"

// The state must be one that can be labelled.
const Working *work_out(Arena *arena, const Chart *chart, Cell cell, bool is_own);
// The same for a state of the position, which need not be a cell of the chart.
const Working *work_out_own(Arena *arena, const Chart *chart, State state);
