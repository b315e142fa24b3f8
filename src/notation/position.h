// notation/ reads what people write: positions, claims, files of positions and rosters. A reader
// takes a span, gives the engine's types, and refuses whatever has two readings, naming both.
//
// position   "1 5 7", "(1,101,111)₂", "3, 5 a 7", "$10 \oplus 12$"
// claim      a statement about a position that the engine can judge
// entry      one position of a file, with its label
// table      CSV or TSV, as rows of cells
#pragma once

#include "base/report.h"
#include "games/position.h"

// Sets the heaps and leaves the rule alone.
bool read_position(Arena *arena, Span text, Position *position, Report *report);

// Whether the numbers in the text are joined by ⊕, so that it asks for their sum.
bool is_written_as_sum(Span text);

bool is_written_in_binary(Span text);

// Whether the text was meant as a position, even a mistyped one, and not as a label or a title.
bool looks_like_position(Span text);

// "(1, 5, 7)"
const char *position_text(Arena *arena, Position position);
