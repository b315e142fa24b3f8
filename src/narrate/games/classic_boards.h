// The pictures of the classics. `move` may be NULL. Each returns false if it would not be legible.
#pragma once

#include "narrate/canvas.h"

// Rows of stones, each beside its size. What `after` lacks of them is crossed out; it may be NULL.
bool draw_heaps(Canvas *canvas, Numbers sizes, const Stones *after);
bool draw_several_heaps(Canvas *canvas, State heaps, const Move *move);
bool draw_first_heap(Canvas *canvas, State heap, const Move *move);

int square_of_bar(Stones row, Stones column); // as a spot; they count from 1
bool draw_bar(Canvas *canvas, State bar, const Move *move);
