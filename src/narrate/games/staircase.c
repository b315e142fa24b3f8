// Staircase Nim. Its odd steps are the part "heaps", and the even ones "why", as the reason why
// they do not count is told beside them.
#include "base/limits.h"
#include "narrate/drawing/stack.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum { STEP_WIDTH = 46, STEP_HEIGHT = 20 };

static Node *move_in_words(Narrator *n, Voice voice, State stairs, Move move, Slot name) {
  const char *key = voiced(n, "boards.staircase", voice);
  return SAY(n, move.to ? key : arena_format(n->arena, "%s_to_zero", key), NUMBER("n", move.pieces),
             NUMBER("from", move.from));
}

static Stones coin_on_stairs(Stones step, Stones below) {
  return step * MAX_GAME_HEAP + below;
}

static void mark_coins(Canvas *canvas, int step, Stones coins, int x, int bottom) {
  for (Stones coin = 0; coins <= COINS_STACKED && coin < coins; coin++) {
    int y = bottom - 2 - (int)coin * COIN_PITCH;
    mark_spot(canvas, coin_on_stairs((Stones)step, coin), x - STEP_WIDTH / 2 + 2, y - COIN_PITCH,
              x + STEP_WIDTH / 2 - 2, y);
  }
}

static bool draw_stairs(Canvas *canvas, const Scene *scene) {
  State stairs = *scene->states.items;
  const Move *move = scene->moves.items;
  const Stones *after = move ? after_in(scene) : stairs.numbers;
  int steps = (int)stairs.count, floor = 0;
  if ((steps + 1) * STEP_WIDTH > PAGE_WIDTH || canvas->is_small)
    return false;
  for (int step = 1; step <= steps; step++)
    floor =
        larger(floor, step * STEP_HEIGHT + stack_height(stairs.numbers[step - 1], after[step - 1]) +
                          (move ? ARC : 0) + 2);
  int landing = floor - 4; // the top of what lies one step lower
  for (int step = 1; step <= steps; step++) {
    int x = step * STEP_WIDTH, y = floor - step * STEP_HEIGHT;
    draw(canvas, (Shape){SHAPE_BOX, INK_PLAIN, x - STEP_WIDTH / 2, y, x + STEP_WIDTH / 2, floor});
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, floor - STEP_HEIGHT / 2,
              number(canvas->n, (Stones)step));
    int top = draw_stack(canvas, x, y, stairs.numbers[step - 1], after[step - 1]);
    mark_coins(canvas, step, stairs.numbers[step - 1], x, y);
    bool has_moved = move && move->from == (Stones)step;
    draw_band(canvas, with_move_part(canvas->n, step % 2 ? "heaps" : "why", has_moved),
              x - STEP_WIDTH / 2, top, x + STEP_WIDTH / 2, y);
    if (has_moved)
      draw_hop(canvas, x, top, step > 1 ? x - STEP_WIDTH : 10, landing,
               top < landing ? top : landing);
    landing = top;
  }
  canvas->figure->width = steps * STEP_WIDTH + STEP_WIDTH / 2 + 2;
  canvas->figure->height = floor + 2;
  return true;
}

static Picks pick_coin(Arena *arena, State stairs, Move move) {
  return PICK(arena, coin_on_stairs(move.from, left_by(move).numbers[move.from - 1]));
}

const Look staircase_look = {
    "boards.staircase", "summand",   no_detail, tell_plain_rule,          just_position,
    move_in_words,      draw_stairs, pick_coin, "boards.staircase.point", no_theorem};
