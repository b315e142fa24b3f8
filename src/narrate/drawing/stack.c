#include "narrate/drawing/stack.h"

#include "narrate/formulas.h"

int draw_stack(Canvas *canvas, int x, int bottom, Stones before, Stones after) {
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

int stack_height(Stones before, Stones after) {
  Stones most = before > after ? before : after;
  return most > COINS_STACKED ? 24 : (int)most * COIN_PITCH + 5;
}

void draw_hop(Canvas *canvas, int x, int y, int x2, int y2, int ceiling) {
  int higher = y < y2 ? y : y2;
  draw_arrow(canvas, (Shape){.ink = INK_CROSS, x, y, x2, y2, .bend_y = ceiling - higher - ARC});
  canvas->legend = "picture.any_move";
}
