// A chart of any shape as an exhibit. Each is NULL where it would not be legible.
#pragma once

#include "narrate/drawing/canvas.h"

// Of these cells, where the chart is a strip. A list has none.
Node *chart_table(Narrator *n, const Chart *chart, Cells cells);
// The scene's chart. A strip or a list shows only these cells.
Node *chart_figure(Narrator *n, const Scene *scene, Cells cells);
// The trace's own states on a chart, where they fit on it.
Scene scene_of(Narrator *n, const Chart *chart);

// The labels so far, with the cell that is being worked as the part "size".
Node *working_figure(Narrator *n, const Working *working);
// Small pictures of P-positions, each under its name; or NULL if their game has none.
Node *gallery_figure(Narrator *n, Cells cells);
