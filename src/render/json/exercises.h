#pragma once

#include "doc/sheets.h"
#include "render/json/values.h"

void add_variants(cJSON *object, const Sheets *sheets);
