#pragma once

#include "notation/entries.h"

bool read_table_list(Span text, PositionList *list);
