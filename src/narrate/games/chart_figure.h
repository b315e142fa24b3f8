// A chart as a table and as a figure. Either is NULL where it would not be legible.
#pragma once

#include "narrate/games/scene.h"

Node *chart_table(Narrator *n, const Chart *chart);
Node *chart_figure(Narrator *n, const Scene *scene); // of its chart
// A token with its moves, each to its label.
Node *options_figure(Narrator *n, const Chart *chart, State token);
// The trace's own states on a chart, unless the chart is all that was asked for.
Scene scene_of(Narrator *n, const Chart *chart, bool with_pieces);
