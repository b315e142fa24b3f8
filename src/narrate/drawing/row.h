// A heap as a row of pieces.
#pragma once

#include "narrate/drawing/canvas.h"

// What a move does to a row: `count` pieces go, from the `first` on. If none do, it is parted
// there.
typedef struct {
  Stones first, count;
} Cut;

Cut cut_of(Move move); // in a heap

typedef struct {
  void (*draw)(Canvas *canvas, int x, int y, bool stays, bool taken);
  int height;
  bool in_fives;
} Counter;
extern const Counter stone_counter;

// A long row shows only its ends, and cannot be drawn if the cut, which may be NULL, lies between.
bool draw_row(Canvas *canvas, Stones size, const Counter *piece, const Cut *cut);
// The same to point at, with room for a finger; with `has_gaps`, also between the pieces.
bool draw_row_of_spots(Canvas *canvas, Stones size, const Counter *piece, bool has_gaps);
// Pieces and gaps count from 0, and a gap stands before the piece of its number.
Stones piece_spot(Stones piece);
Stones gap_spot(Stones gap);
Stones spot_in_part(Stones spot, Stones offset); // of a part that starts so far into its row

// Rows of stones, each beside its size and with the part "row-N". What `after` lacks of them is
// crossed out; it may be NULL.
bool draw_heaps(Canvas *canvas, Numbers sizes, const Stones *after);
// Points at the first stone that goes from each heap of a board that is drawn so.
Numbers stones_pointed_at(Arena *arena, Numbers sizes, const Stones *after);

enum { COIN_ROOM = 30, COIN_RADIUS = 13 };
void draw_coin(Canvas *canvas, int x, int y, bool is_head);
