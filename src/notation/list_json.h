#pragma once

#include "notation/entries.h"

bool read_json_list(Span text, PositionList *list);
