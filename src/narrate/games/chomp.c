// Chomp: a bar of chocolate. Its rows and columns count from 1.
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum { SQUARE = 26, SMALL_SQUARE = 10, ROWS_DRAWN = 12, COLUMNS_DRAWN = 24, SMALL_SIDE = 7 };

static Node *bite_in_words(Narrator *n, Voice voice, State bar, Move move, Slot name) {
  return SAY(n, voiced(n, "boards.chomp", voice), NUMBER("from", move.from), NUMBER("to", move.to));
}

static Stones square_spot(Stones row, Stones column) {
  return (row - 1) * COLUMNS_DRAWN + column;
}

static void band_squares(Canvas *canvas, const char *part, Stones row, Stones column,
                         Stones last_row, Stones last_column) {
  draw_band(canvas, part, (int)(column - 1) * SQUARE, (int)(row - 1) * SQUARE,
            (int)last_column * SQUARE + 4, (int)last_row * SQUARE + 4);
}

static void name_parts(Canvas *canvas, State bar, const Move *bite) {
  const Stones *rows = bar.numbers;
  for (Stones row = 1; row <= bar.count; row++)
    band_squares(canvas, row_part(canvas->n, (size_t)row - 1), row, 1, row, rows[row - 1]);
  band_squares(canvas, "column-1", 1, 1, bar.count, 1);
  band_squares(canvas, "corner", bar.count, rows[bar.count - 1], bar.count, rows[bar.count - 1]);
  if (!bite)
    return;
  band_squares(canvas, "move", bite->from, bite->to, bite->from, bite->to);
  canvas->legend = "picture.taken";
}

static bool draw_bar(Canvas *canvas, const Scene *scene) {
  State bar = *scene->states.items;
  const Move *bite = scene->moves.items;
  State whole = canvas->touch ? canvas->touch->start : bar;
  if (whole.count > (canvas->is_small ? SMALL_SIDE : ROWS_DRAWN) ||
      *whole.numbers > (canvas->is_small ? SMALL_SIDE : COLUMNS_DRAWN))
    return false;
  int side = canvas->is_small ? SMALL_SQUARE : SQUARE, gap = canvas->is_small ? 2 : 4;
  for (Stones row = 1; row <= bar.count; row++)
    for (Stones column = 1; column <= bar.numbers[row - 1]; column++) {
      int x = (int)column * side - side / 2 + 2, y = (int)row * side - side / 2 + 2;
      bool is_eaten = bite && row >= bite->from && column >= bite->to;
      bool is_poison = row == 1 && column == 1;
      Ink ink = is_eaten ? INK_HOLLOW : INK_PAIRED;
      draw_box(canvas, is_poison ? INK_SOLID : ink, x, y, side - gap, side - gap, gap - 1);
      if (is_poison && !canvas->is_small)
        draw_text(canvas, INK_REVERSED, ANCHOR_MIDDLE, x, y, text_node(canvas->n->arena, "!"));
      if (is_eaten)
        draw_cross(canvas, x, y, STONE_RADIUS);
      mark_spot(canvas, square_spot(row, column), x - side / 2, y - side / 2, x + side / 2,
                y + side / 2);
    }
  if (!canvas->is_small)
    name_parts(canvas, bar, bite);
  extend_to(canvas, (int)*whole.numbers * side + 4, (int)whole.count * side + 4);
  return true;
}

static Picks pick_bite(Arena *arena, State bar, Move move) {
  return PICK(arena, square_spot(move.from, move.to));
}

static Sight light_arms(Narrator *n, const Inference *inference) {
  return (Sight){NULL, "row-1 column-1"};
}

static Sight light_rows(Narrator *n, const Inference *inference) {
  return (Sight){NULL, "row-1 row-2"};
}

static Sight light_corner(Narrator *n, const Inference *inference) {
  return (Sight){NULL, "corner"};
}

static const Telling tellings[] = {
    {"chomp.line chomp.hook_lost chomp.hook_won chomp.square", light_arms},
    {"chomp.two_rows chomp.rows_lost chomp.rows_equal chomp.rows_won", light_rows},
    {"chomp.stealing", light_corner},
    {0},
};

const Look chomp_look = {"boards.chomp", "summand", no_detail, tell_plain_rule,      just_position,
                         bite_in_words,  draw_bar,  pick_bite, "boards.chomp.point", tellings};
