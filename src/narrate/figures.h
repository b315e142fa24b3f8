// The pictures of Nim. A figure stands nowhere yet, and is NULL where it would not be legible.
#pragma once

#include "narrate/canvas.h"

// Heaps split into bundles, and equal bundles linked in pairs. With a `move`, `pairing` is that of
// the position after it, and the stones taken are crossed out.
Node *pairing_figure(Narrator *n, const Pairing *pairing, const Move *move);

// Heaps as plain rows of stones, with those of `move` (or NULL) crossed out.
Node *heaps_figure(Narrator *n, Position position, const Move *move);

// What a move does to a row: `count` pieces go, from the `first` on. If none do, it is parted
// there.
typedef struct {
  size_t heap;
  Stones first, count;
  Node *label;         // in place of the heap's size
  const char *caption; // its key
} Cut;

// The same for the pieces of any game. `cut` may be NULL, and so may `pieces`, which has one for
// each row.
typedef void (*DrawPiece)(Canvas *canvas, int x, int y, bool stays, bool taken);
Node *rows_figure(Narrator *n, Position position, const Cut *cut, const DrawPiece *pieces,
                  Node *description);

// An exhibit for what cannot be drawn.
Node *large_type(Narrator *n, Node *text);

// These make the position, with any move, the slide's exhibit, and return it. The first shows it on
// slides alone; the second also on paper, if it can be drawn.
Node *stage_position(Narrator *n, Position position, const Move *move);
Node *draw_move(Narrator *n, Position position, const Move *move);
