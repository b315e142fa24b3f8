// A product of two coin games. A coin's place among all is its spot, and it is the part "coin-N".
#include "games/tartan.h"

#include "narrate/drawing/row.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum { BOARD_GAP = 34 };

static Node *axis_name(Narrator *n, const Game *game, size_t place) {
  return SAY(n, place ? "table.column" : "table.row");
}

static Node *lines_in_words(Narrator *n, const char *key, Numbers lines) {
  return SAY(n, key, NUMBER("n", lines.count), CONTENT("places", places_listed(n, lines)));
}

static Node *crossings_in_words(Narrator *n, Voice voice, State board, Move move, Slot name) {
  Numbers columns = lines_turned(n->arena, board, move, 0);
  Numbers rows = lines_turned(n->arena, board, move, 1);
  return SAY(n, voiced(n, "boards.tartan", voice), NUMBER("n", columns.count * rows.count),
             CONTENT("columns", lines_in_words(n, "boards.tartan.in_columns", columns)),
             CONTENT("rows", lines_in_words(n, "boards.tartan.in_rows", rows)));
}

// `other` is the board before or after a move, or NULL. Only the first board has parts and spots.
static void draw_rectangle(Canvas *canvas, State board, const Stones *other, int left) {
  Narrator *n = canvas->n;
  Coin last = last_coin(board);
  for (Coin coin = {1, 1}; coin.row <= last.row; coin.row++) {
    int top = HEADER_HEIGHT + (int)(coin.row - 1) * COIN_ROOM, y = top + COIN_ROOM / 2;
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, left + HEADER_HEIGHT / 2, y, number(n, coin.row));
    for (coin.column = 1; coin.column <= last.column; coin.column++) {
      size_t index = index_of_coin(board, coin);
      int edge = left + HEADER_HEIGHT + (int)(coin.column - 1) * COIN_ROOM,
          x = edge + COIN_ROOM / 2;
      bool is_turned = other && other[index] != board.numbers[index];
      if (coin.row == 1)
        draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, HEADER_HEIGHT / 2, number(n, coin.column));
      if (is_turned)
        draw_box(canvas, INK_UNPAIRED, x, y, COIN_ROOM, COIN_ROOM, 3);
      draw_coin(canvas, x, y, board.numbers[index]);
      extend_to(canvas, edge + COIN_ROOM + 2, top + COIN_ROOM + 2);
      if (left)
        continue;
      const char *part =
          arena_format(n->arena, "coin-%zu%s", index + 1, board.numbers[index] ? " heaps why" : "");
      draw_band(canvas, with_move_part(n, part, is_turned), edge, top, edge + COIN_ROOM,
                top + COIN_ROOM);
      mark_spot(canvas, index + 1, edge, top, edge + COIN_ROOM, top + COIN_ROOM);
    }
  }
}

// A move shows the board again beside it, where a phone has room for both.
static bool draw_board(Canvas *canvas, const Scene *scene) {
  State board = *scene->states.items;
  const Stones *after = after_in(scene);
  if (canvas->is_small)
    return false;
  draw_rectangle(canvas, board, after, 0);
  int width = canvas->figure->width, middle = (canvas->figure->height + HEADER_HEIGHT) / 2;
  if (after)
    canvas->legend = "picture.framed";
  if (after && 2 * width + BOARD_GAP <= PHONE_WIDTH) {
    draw_arrow(canvas, (Shape){.ink = INK_CROSS, width + 6, middle, width + BOARD_GAP - 4, middle});
    draw_rectangle(canvas, (State){board.game, after, board.count}, board.numbers,
                   width + BOARD_GAP);
  }
  return true;
}

static Picks pick_coins(Arena *arena, State board, Move move) {
  Numbers turned = coins_turned(arena, board, move);
  return add_pick(arena, (Picks){0}, turned.items, turned.count);
}

static Sight light_heads(Narrator *n, const Inference *inference) {
  return (Sight){n->start, "heaps"};
}

static Sight light_crossings(Narrator *n, Numbers columns, Numbers rows) {
  Numbers places = {0};
  EACH (row, rows)
    EACH (column, columns)
      PUSH(n->arena, places, index_of_coin(our_board(n), (Coin){*column, *row}) + 1);
  return (Sight){n->start, parts_named(n, "coin", places)};
}

static Sight light_head(Narrator *n, const Inference *inference) {
  return light_crossings(n, fact_of(inference, "column"), fact_of(inference, "row"));
}

static Sight light_turn(Narrator *n, const Inference *inference) {
  return light_crossings(n, fact_of(inference, "columns"), fact_of(inference, "rows"));
}

static Slot lines_of_turn(Narrator *n, const Inference *inference) {
  Node *columns = lines_in_words(n, "boards.tartan.in_columns", fact_of(inference, "columns"));
  Node *rows = lines_in_words(n, "boards.tartan.in_rows", fact_of(inference, "rows"));
  return (Slot)CONTENT(
      "lines", SAY(n, "boards.tartan.lines", CONTENT("columns", columns), CONTENT("rows", rows)));
}

static Sight line_table(Narrator *n, const Inference *inference) {
  Numbers lines[] = {fact_of(inference, "across"), fact_of(inference, "down")};
  size_t longest = lines[0].count > lines[1].count ? lines[0].count : lines[1].count;
  Node *table = table_of_columns(n, "l", "c", longest);
  Node *header = ADD_ROW(n->arena, table, SAY(n, "table.place"));
  for (size_t place = 1; place <= longest; place++)
    add_cell(n->arena, header, number(n, place));
  for (size_t axis = 0; axis < 2; axis++) {
    Node *row = ADD_ROW(n->arena, table, SAY(n, axis ? "table.row_value" : "table.column_value"));
    for (size_t i = 0; i < longest; i++)
      if (i < lines[axis].count)
        add_result(n, row, number(n, lines[axis].items[i]));
      else
        add_cell(n->arena, row, NULL);
  }
  return (Sight){table, ""};
}

static const Telling tellings[] = {
    {"tartan.theorem", light_heads, 0, "heading.heads"},
    {"tartan.lines", line_table, ON_PAPER},
    {"tartan.head", light_head, IS_ITEM},
    {"tartan.sum tartan.won coins.lost coins.more", light_heads},
    {"tartan.turn", light_turn, IS_ITEM, .slot = lines_of_turn},
    {0},
};

const Look tartan_look = {
    "boards.tartan",    "summand",  no_detail,  tell_plain_rule,       axis_name,
    crossings_in_words, draw_board, pick_coins, "boards.tartan.point", tellings};
