#pragma once

#include "narrate/narrator.h"

// NULL where it would not be legible.
// The nodes from `end` on keep their room, but are not drawn yet.
Node *tree_figure(Narrator *n, size_t end);

// The name of the level that holds the position, for a slide to point at.
const char *level_part(Narrator *n, Position position);
