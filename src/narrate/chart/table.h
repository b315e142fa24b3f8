// A chart as a table, which stands nowhere yet. A cell that is open shows a question mark.
#pragma once

#include "narrate/narrator.h"

// Some cells of a strip or a graph, each under its name.
Node *strip_table(Narrator *n, const Chart *chart, Cells cells, Node *heading);
Node *grid_table(Narrator *n, const Chart *chart, Node *corner);

// What a table and a figure of a strip share.
Node *cell_name(Narrator *n, const Chart *chart, const Cell *cell);
size_t strip_columns(Narrator *n, const Chart *chart, Cells cells);
bool is_in_first_period(const Narrator *n, const Chart *chart, const Cell *cell);
// The names by which a slide can light it: its own, "period", and "compared" in a proof.
const char *parts_of_cell(Narrator *n, const Chart *chart, const Cell *cell);
