#include "narrate/games/boards.h"

#include "base/limits.h"
#include "narrate/phrases.h"

enum {
  STEP_WIDTH = 46,
  STEP_HEIGHT = 20,
  COIN_PITCH = 13,
  COINS_STACKED = 9,
  SQUARE = 30,
  ARC = 26,
  COIN_RADIUS = 13,
  COIN_ROW = 52,
};

// Of `before` coins the top ones have gone, or more have come, so that there are `after`.
static int draw_stack(Canvas *canvas, int x, int bottom, Stones before, Stones after) {
  Stones most = before > after ? before : after;
  if (most > COINS_STACKED) {
    draw_text(canvas, before == after ? INK_NUMBER : INK_ACCENT, ANCHOR_MIDDLE, x, bottom - 11,
              number(canvas->n, after));
    return bottom - 24;
  }
  for (Stones coin = 0; coin < most; coin++) {
    int y = bottom - COIN_PITCH / 2 - 2 - (int)coin * COIN_PITCH;
    if (coin < before)
      draw_stone(canvas, x, y, coin < after, coin >= after);
    else
      draw(canvas, (Shape){SHAPE_DISC, INK_LEADING, x, y, .radius = STONE_RADIUS - 1});
  }
  return bottom - (int)most * COIN_PITCH - 5;
}

static int stack_height(Stones before, Stones after) {
  Stones most = before > after ? before : after;
  return most > COINS_STACKED ? 24 : (int)most * COIN_PITCH + 5;
}

// Between the tops of two stacks, clear of everything from `ceiling` down.
static void draw_hop(Canvas *canvas, int x, int y, int x2, int y2, int ceiling) {
  int higher = y < y2 ? y : y2;
  draw_arrow(canvas, (Shape){.ink = INK_CROSS, x, y, x2, y2, .bend_y = ceiling - higher - ARC});
}

int coin_on_stairs(Stones step, Stones below) {
  return (int)(step * MAX_GAME_HEAP + below);
}

static void mark_coins(Canvas *canvas, int step, Stones coins, int x, int bottom) {
  for (Stones coin = 0; coins <= COINS_STACKED && coin < coins; coin++) {
    int y = bottom - 2 - (int)coin * COIN_PITCH;
    mark_spot(canvas, (Spot){coin_on_stairs((Stones)step, coin), x - STEP_WIDTH / 2 + 2,
                             y - COIN_PITCH, x + STEP_WIDTH / 2 - 2, y});
  }
}

bool draw_staircase(Canvas *canvas, State stairs, const Move *move) {
  const Stones *after = move ? move->board->after.numbers : stairs.numbers;
  int steps = (int)stairs.count, floor = 0;
  if ((steps + 1) * STEP_WIDTH > PAGE_WIDTH)
    return false;
  for (int step = 1; step <= steps; step++)
    floor =
        larger(floor, step * STEP_HEIGHT + stack_height(stairs.numbers[step - 1], after[step - 1]) +
                          (move ? ARC : 0) + 2);
  int landing = floor - 4; // the top of what lies one step lower
  for (int step = 1; step <= steps; step++) {
    int x = step * STEP_WIDTH, y = floor - step * STEP_HEIGHT;
    draw(canvas,
         (Shape){SHAPE_BOX, step % 2 && !canvas->n->options.is_blank ? INK_PAIRED : INK_PLAIN,
                 x - STEP_WIDTH / 2, y, x + STEP_WIDTH / 2, floor});
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, floor - STEP_HEIGHT / 2,
              number(canvas->n, (Stones)step));
    int top = draw_stack(canvas, x, y, stairs.numbers[step - 1], after[step - 1]);
    mark_coins(canvas, step, stairs.numbers[step - 1], x, y);
    if (step % 2)
      draw_band(canvas, "heaps", x - STEP_WIDTH / 2, top, x + STEP_WIDTH / 2, y);
    if (move && move->from == (Stones)step)
      draw_hop(canvas, x, top, step > 1 ? x - STEP_WIDTH : 10, landing,
               top < landing ? top : landing);
    landing = top;
  }
  canvas->figure->width = steps * STEP_WIDTH + STEP_WIDTH / 2 + 2;
  canvas->figure->height = floor + 2;
  return true;
}

static Stones coins_on(State coins, Stones square) {
  Stones count = 0;
  for (size_t coin = 0; coin < coins.count; coin++)
    count += coins.numbers[coin] == square;
  return count;
}

bool draw_nimble(Canvas *canvas, State coins, const Move *move) {
  State after = move ? move->board->after : coins;
  Stones last = coins.numbers[census_of((Position){coins.numbers, coins.count}).largest];
  if (last >= PAGE_WIDTH / SQUARE)
    return false;
  int floor = 0, tops[PAGE_WIDTH / SQUARE];
  for (Stones square = 0; square <= last; square++)
    floor = larger(floor, stack_height(coins_on(coins, square), coins_on(after, square)) +
                              (move ? ARC : 0) + 2);
  for (Stones square = 0; square <= last; square++) {
    int x = (int)square * SQUARE + SQUARE / 2 + 2;
    draw_box(canvas, INK_PLAIN, x, floor + 12, SQUARE, 24, 0);
    draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, x, floor + 12, number(canvas->n, square));
    tops[square] = draw_stack(canvas, x, floor, coins_on(coins, square), coins_on(after, square));
    mark_spot(canvas,
              (Spot){(int)square, x - SQUARE / 2, tops[square], x + SQUARE / 2, floor + 24});
    if (coins_on(coins, square))
      draw_band(canvas, "heaps", x - SQUARE / 2, tops[square], x + SQUARE / 2, floor);
  }
  if (move)
    draw_hop(canvas, (int)move->from * SQUARE + SQUARE / 2 + 2, tops[move->from],
             (int)move->to * SQUARE + SQUARE / 2 + 2, tops[move->to], ARC + 2);
  canvas->figure->width = (int)(last + 1) * SQUARE + 4;
  canvas->figure->height = floor + 26;
  return true;
}

static void draw_coin(Canvas *canvas, int x, int y, bool is_head) {
  draw(canvas, (Shape){SHAPE_DISC, is_head ? INK_SOLID : INK_PLAIN, x, y, .radius = COIN_RADIUS});
  draw_text(canvas, is_head ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y,
            text_node(canvas->n->arena, is_head ? "H" : "T"));
}

bool draw_coins(Canvas *canvas, State row, const Move *move) {
  if (row.count >= PAGE_WIDTH / SQUARE)
    return false;
  int y = HEADER_HEIGHT + COIN_RADIUS;
  for (size_t place = 0; place < row.count; place++) {
    int x = (int)place * SQUARE + SQUARE / 2 + 2;
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, HEADER_HEIGHT / 2, number(canvas->n, place + 1));
    draw_coin(canvas, x, y, row.numbers[place]);
    mark_spot(canvas, (Spot){(int)place + 1, x - SQUARE / 2, y - SQUARE / 2, x + SQUARE / 2,
                             y + SQUARE / 2});
    if (row.numbers[place])
      draw_band(canvas, "heaps", x - SQUARE / 2, 0, x + SQUARE / 2, y + COIN_RADIUS + 3);
    if (move)
      draw_coin(canvas, x, y + COIN_ROW, move->board->after.numbers[place]);
    if (move && move->board->after.numbers[place] != row.numbers[place])
      draw_arrow(
          canvas,
          (Shape){.ink = INK_CROSS, x, y + COIN_RADIUS + 3, x, y + COIN_ROW - COIN_RADIUS - 3});
  }
  canvas->figure->width = (int)row.count * SQUARE + 4;
  canvas->figure->height = y + COIN_RADIUS + 4 + (move ? COIN_ROW : 0);
  return true;
}
