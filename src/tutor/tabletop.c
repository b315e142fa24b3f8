#include "tutor/tabletop.h"

#include "games/game.h"

// A move takes its pieces after the first of two parts, and otherwise from the end.
static Stones offset_of_part(const Turn *turn, size_t part) {
  Move move = turn->move;
  if (!is_heap(state_at(turn->before, move.heap)))
    return 0;
  Stones size = *move.parts.items[part].numbers;
  Stones offset = part ? move.from - size : 0;
  return move.is_mirrored ? move.from - size - offset : offset;
}

Seats seats_after(Arena *arena, const Tabletop *table, size_t moves) {
  Seats seats = {0};
  for (size_t origin = 0; origin < table->start.states.count; origin++)
    PUSH(arena, seats, (Seat){origin});
  for (const Turn *turn = table->history.items; moves--; turn++) {
    Seats after = {0};
    EACH (seat, seats) {
      bool has_moved = seat == &seats.items[turn->move.heap];
      for (size_t part = 0; part < (has_moved ? turn->move.parts.count : 1); part++)
        PUSH(arena, after,
             (Seat){seat->origin, seat->offset + (has_moved ? offset_of_part(turn, part) : 0)});
    }
    seats = after;
  }
  return seats;
}

Position before_reply(const Tabletop *table) {
  return table->shows_reply ? LAST(table->history).before : table->position;
}
