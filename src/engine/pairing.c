#include "engine/pairing.h"

size_t binary_width(Position position) {
  size_t width = 1;
  for (size_t i = 0; i < position.count; i++)
    while (position.heaps[i] >> width)
      width++;
  return width;
}

const char *binary_digits(Arena *arena, Stones number, size_t width) {
  char *digits = NEW(arena, char, width + 1);
  for (; width--; number /= 2)
    digits[width] = number % 2 ? '1' : '0';
  return digits;
}

static const Column *highest_unpaired_bit(const Pairing *pairing) {
  EACH (column, pairing->columns)
    if (column->odd)
      return column;
  return NULL;
}

const Pairing *pair_columns(Arena *arena, Position position, size_t width) {
  Pairing *pairing = NEW(arena, Pairing, 1);
  pairing->position = position;
  while (width--) {
    Column column = {.value = (Stones)1 << width};
    for (size_t heap = 0; heap < position.count; heap++)
      if (position.heaps[heap] & column.value)
        PUSH(arena, column.ones, heap);
    column.odd = column.ones.count % 2;
    pairing->sum += column.odd ? column.value : 0;
    PUSH(arena, pairing->columns, column);
  }
  pairing->leading = highest_unpaired_bit(pairing);
  return pairing;
}
