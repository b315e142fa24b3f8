#pragma once

#include "import/entries.h"

bool read_table_list(Span text, PositionList *list);
