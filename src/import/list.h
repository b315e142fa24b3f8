// Files of many positions: text, CSV or TSV, and JSON.
#pragma once

#include "import/entries.h"

// Picks the reader by the file's extension, or else by its content.
bool read_position_list(Span text, PositionList *list);
