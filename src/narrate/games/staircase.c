// Staircase Nim. Its odd steps are the part "heaps", and the even ones "why", as the reason why
// they do not count is told beside them.
#include "base/limits.h"
#include "narrate/drawing/stack.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum { STEP_WIDTH = 46, STEP_HEIGHT = 20 };
enum { COIN_ROOM = 25, COINS_ABREAST = 2, COINS_POINTED_AT = 60 };

static Node *move_in_words(Narrator *n, Voice voice, State stairs, Move move, Slot name) {
  const char *key = voiced(n, "boards.staircase", voice);
  return SAY(n, move.to ? key : arena_format(n->arena, "%s_to_zero", key), NUMBER("n", move.pieces),
             NUMBER("from", move.from));
}

static Stones coin_on_stairs(Stones step, Stones below) {
  return step * MAX_GAME_HEAP + below;
}

static void draw_step(Canvas *canvas, int step, int x, int width, int floor) {
  draw(canvas, (Shape){SHAPE_BOX, INK_PLAIN, x - width / 2, floor - step * STEP_HEIGHT,
                       x + width / 2, floor});
  draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, floor - STEP_HEIGHT / 2,
            number(canvas->n, (Stones)step));
}

// Each step has room for all the coins that can come down to it.
static bool draw_stairs_to_touch(Canvas *canvas, State stairs) {
  const Stones *start = canvas->touch->start.numbers;
  int steps = (int)stairs.count, width = COINS_ABREAST * COIN_ROOM + 2, floor = 0;
  Stones coins = 0;
  for (int step = steps; step && coins <= COINS_POINTED_AT; step--) {
    coins += start[step - 1];
    floor = larger(floor, step * STEP_HEIGHT + 2 +
                              (int)(coins + COINS_ABREAST - 1) / COINS_ABREAST * COIN_ROOM);
  }
  if (coins > COINS_POINTED_AT || steps * width > PAGE_WIDTH)
    return false;
  for (int step = 1; step <= steps; step++) {
    int left = (step - 1) * width + 2;
    draw_step(canvas, step, left + width / 2, width, floor);
    for (int coin = 0; coin < (int)stairs.numbers[step - 1]; coin++) {
      int x = left + 1 + coin % COINS_ABREAST * COIN_ROOM;
      int y = floor - step * STEP_HEIGHT - (coin / COINS_ABREAST + 1) * COIN_ROOM;
      draw(canvas, (Shape){SHAPE_DISC, INK_SOLID, x + COIN_ROOM / 2, y + COIN_ROOM / 2,
                           .radius = STONE_RADIUS + 3});
      mark_spot(canvas, coin_on_stairs((Stones)step, (Stones)coin), x, y, x + COIN_ROOM,
                y + COIN_ROOM);
    }
  }
  extend_to(canvas, steps * width + 4, floor + 2);
  return true;
}

static bool draw_stairs(Canvas *canvas, const Scene *scene) {
  State stairs = *scene->states.items;
  if (canvas->touch)
    return draw_stairs_to_touch(canvas, stairs);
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
    draw_step(canvas, step, x, STEP_WIDTH, floor);
    int top = draw_stack(canvas, x, y, stairs.numbers[step - 1], after[step - 1]);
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
