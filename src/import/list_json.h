#pragma once

#include "import/entries.h"

bool read_json_list(Span text, PositionList *list);
