// Tries a law on the positions, from the smallest up.
#pragma once

#include "engine/law.h"

#define USUAL_BOUND UINT64_MAX // as far as is quick

const Audit *audit_law(Arena *arena, Law law, Stones bound);

// Steps through all letters of which the largest is `largest`, from all zeros. False past the last.
bool next_in_shell(Stones *letters, size_t count, Stones largest, bool is_first);
// False if the letters name no position, or one that the law does not speak of.
bool position_in_law(Arena *arena, const Law *law, const Stones *letters, Position *position);
// The same for a position that a move has left.
bool is_within_law(const Law *law, Position position);
Position as_solved(Position position); // plain Nim, if that is what it is
Stones label_in_law(const Law *law, Position position);
