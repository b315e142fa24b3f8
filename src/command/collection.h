// A handout of many positions: the contents, the method once, then the examples.
#pragma once

#include "import/entries.h"
#include "narrate/narrator.h"

Document *narrate_collection(Arena *arena, const NarratorOptions *options, const PositionList *list,
                             bool needs_values);
// Only the wanted pieces of each position, under its label.
Document *collect_pieces(Arena *arena, const NarratorOptions *options, const PositionList *list,
                         Pieces wanted, bool with_heading);
