// Nim products as people type them: "6 times 21", "6 ⊗ 21 = 122" or "14 times x = 15".
#pragma once

#include "base/report.h"
#include "engine/product.h"

bool is_written_as_product(Span text);
// Its kind is that of the text.
bool read_product(Arena *arena, Span text, Product *product, Report *report);
