#pragma once

#include "doc/document.h"
#include "render/json/values.h"

// Each piece with its text, the cells of its tables and its picture.
void add_pieces(Arena *arena, cJSON *object, const Document *document);
