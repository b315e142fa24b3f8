// Nimble: coins on a strip of squares, which are its spots.
#include "narrate/drawing/stack.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum { SQUARE = 30, SQUARES_POINTED_AT = 60 };

static Node *slide_in_words(Narrator *n, Voice voice, State coins, Move move, Slot name) {
  bool is_to_start = voice == VOICE_OURS && !move.to;
  return SAY(n, is_to_start ? "boards.nimble.move_to_zero" : voiced(n, "boards.nimble", voice),
             NUMBER("from", move.from), NUMBER("to", move.to));
}

static Stones coins_on(State coins, Stones square) {
  Stones count = 0;
  for (size_t coin = 0; coin < coins.count; coin++)
    count += coins.numbers[coin] == square;
  return count;
}

static Stones last_square(State coins) {
  return coins.numbers[census_of((Position){coins.numbers, coins.count}).largest];
}

// Returns the top of its stack.
static int draw_square(Canvas *canvas, Stones square, int x, int floor, Stones before,
                       Stones after) {
  draw_box(canvas, INK_PLAIN, x, floor + 12, SQUARE, 24, 0);
  draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, x, floor + 12, number(canvas->n, square));
  return draw_stack(canvas, x, floor, before, after);
}

// In several lines, each with room for all coins on one square.
static bool draw_squares_to_touch(Canvas *canvas, State coins) {
  Stones last = last_square(canvas->touch->start);
  if (last >= SQUARES_POINTED_AT)
    return false;
  size_t in_line = in_even_lines(canvas->touch, (size_t)last + 1, SQUARE);
  int room = stack_height(coins.count < COINS_STACKED ? coins.count : COINS_STACKED, 0);
  for (size_t square = 0; square <= last; square++) {
    int left = (int)(square % in_line) * SQUARE + 2, top = (int)(square / in_line) * (room + 26);
    draw_square(canvas, square, left + SQUARE / 2, top + room, coins_on(coins, square),
                coins_on(coins, square));
    mark_spot(canvas, square, left, top, left + SQUARE, top + room + 25);
    extend_to(canvas, left + SQUARE + 2, top + room + 26);
  }
  return true;
}

static bool draw_squares(Canvas *canvas, const Scene *scene) {
  State coins = *scene->states.items;
  if (canvas->touch)
    return draw_squares_to_touch(canvas, coins);
  const Move *move = scene->moves.items;
  State after = move ? left_by(*move) : coins;
  Stones last = last_square(coins);
  if (last >= PAGE_WIDTH / SQUARE || canvas->is_small)
    return false;
  int floor = 0, tops[PAGE_WIDTH / SQUARE];
  for (Stones square = 0; square <= last; square++)
    floor = larger(floor, stack_height(coins_on(coins, square), coins_on(after, square)) +
                              (move ? ARC : 0) + 2);
  for (Stones square = 0; square <= last; square++) {
    int x = (int)square * SQUARE + SQUARE / 2 + 2;
    tops[square] =
        draw_square(canvas, square, x, floor, coins_on(coins, square), coins_on(after, square));
    bool has_changed = coins_on(coins, square) != coins_on(after, square);
    if (coins_on(coins, square) || has_changed)
      draw_band(canvas, has_changed ? "move" : "heaps why", x - SQUARE / 2, tops[square],
                x + SQUARE / 2, floor);
  }
  if (move)
    draw_hop(canvas, (int)move->from * SQUARE + SQUARE / 2 + 2, tops[move->from],
             (int)move->to * SQUARE + SQUARE / 2 + 2, tops[move->to], ARC + 2);
  canvas->figure->width = (int)(last + 1) * SQUARE + 4;
  canvas->figure->height = floor + 26;
  return true;
}

static Picks pick_squares(Arena *arena, State coins, Move move) {
  return PICK(arena, move.from, move.to);
}

const Look nimble_look = {"boards.nimble",       "summand",      no_detail,    tell_plain_rule,
                          just_position,         slide_in_words, draw_squares, pick_squares,
                          "boards.nimble.point", no_theorem};
