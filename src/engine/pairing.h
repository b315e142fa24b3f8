// The binary table: heaps written one under another, with the ones of each column paired off.
#pragma once

#include "games/position.h"

typedef struct {
  Stones value;
  HeapList ones; // the heaps with a one here; each two in a row are a pair
  bool odd;      // the last of them is left unpaired
} Column;

typedef struct {
  Position position;
  LIST(Column) columns; // highest first
  Stones sum;
  const Column *leading; // of the highest unpaired bit; NULL when the sum is zero
} Pairing;

// Binary digits needed for the largest heap; at least one.
size_t binary_width(Position position);
const char *binary_digits(Arena *arena, Stones number, size_t width);

const Pairing *pair_columns(Arena *arena, Position position, size_t width);
