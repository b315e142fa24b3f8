// The sizes of a heap in a row, each with its label. A figure is NULL where it would not be
// legible.
#pragma once

#include "narrate/canvas.h"

enum { CELL = 30, CELLS_IN_ROW = 12, CELL_ROW = 58, ARC_STEP = 7 };

// A box above its name. A P-position is solid, as in the tree. `label` is NULL while it is not
// known.
void draw_cell(Canvas *canvas, int x, int y, int width, Node *name, Node *label, bool is_lost);

// With an arrow for each move from `size`. Larger sizes, up to `last`, are drawn without a label.
Node *moves_strip(Narrator *n, const Game *game, Labelling labelling, Stones size, Stones last);

// Every label up to `last`, with the first period, if one is given, marked.
Node *labels_table(Narrator *n, const Game *game, Labelling labelling, Stones last,
                   const Period *period);
Node *labels_strip(Narrator *n, const Game *game, Labelling labelling, Stones last,
                   const Period *period);
// Makes them the exhibit: P and N drawn, and values tabulated. Where the page has them already, it
// is for the slide alone.
void add_labels(Narrator *n, const Game *game, Labelling labelling, Stones last,
                const Period *period);

// How many sizes the page has labelled so far, from the empty heap up.
Stones sizes_told(Narrator *n, const Game *game, Labelling labelling);
void note_sizes(Narrator *n, const Game *game, Labelling labelling, Stones last);
