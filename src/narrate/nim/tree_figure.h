#pragma once

#include "narrate/narrator.h"

// NULL where it would not be legible.
Node *tree_figure(Narrator *n);

// The name of the level that holds the position, for a slide to point at.
const char *level_part(Narrator *n, Position position);
