// The sizes of a heap in a row, each with its label. A figure is NULL where it would not be
// legible.
#pragma once

#include "narrate/narrator.h"

// With an arrow for each move from `size`. Larger sizes, up to `last`, are drawn without a label.
Node *moves_strip(Narrator *n, const Game *game, Labelling labelling, Stones size, Stones last);

// Every label up to `last`, with the first period marked. P and N are drawn, and values tabulated.
Node *labels_exhibit(Narrator *n, const Game *game, Labelling labelling, Stones last,
                     const Period *period);
