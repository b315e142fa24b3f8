#include "narrate/games/looks.h"

#include "narrate/figures.h"
#include "narrate/games/boards.h"
#include "narrate/games/phrases.h"

static void draw_pin(Canvas *canvas, int x, int y, bool stays, bool taken) {
  Ink ink = stays ? INK_SOLID : INK_HOLLOW;
  draw(canvas, (Shape){SHAPE_DISC, ink, x, y - 9, .radius = 3});
  draw_box(canvas, ink, x, y - 4, 4, 6, 0);
  draw_box(canvas, ink, x, y + 4, 10, 16, 5);
  if (taken)
    draw_cross(canvas, x, y, STONE_RADIUS + 1);
}

static void draw_square(Canvas *canvas, int x, int y, bool stays, bool taken) {
  draw_box(canvas, stays ? INK_PAIRED : INK_HOLLOW, x, y, STONE_PITCH - 1, STONE_PITCH - 1, 0);
  if (taken)
    draw_cross(canvas, x, y, STONE_RADIUS);
}

// A game with no row here has heaps of stones, or if it is a board, no picture.
typedef struct {
  const char *key; // the game's
  DrawPiece piece;
  bool (*draw_board)(Canvas *canvas, State state, const Move *move);
} Look;

static const Look looks[] = {
    {"games.kayles", draw_pin},
    {"games.dawson", draw_square},
    {"boards.staircase", .draw_board = draw_staircase},
    {"boards.nimble", .draw_board = draw_nimble},
    {"boards.turtles", .draw_board = draw_coins},
};

static Look look_of(const Game *game) {
  for (size_t i = 0; i < COUNT_OF(looks); i++)
    if (same(looks[i].key, game->key))
      return looks[i];
  return (Look){game->key, draw_stone};
}

static Node *figure_of_heaps(Narrator *n, Position position, const Move *move, Position shown) {
  Node *description = SAY(n, "picture.position", CONTENT("position", position_node(n, shown)));
  Cut cut = {0};
  if (move) {
    Node *label =
        SAY(n, "figure.change", NUMBER("from", move->from), CONTENT("to", option_node(n, *move)));
    cut = (Cut){move->heap, move->split ? move->split : move->to, taken_by(*move), label,
                taken_by(*move) ? "picture.taken" : "picture.cut"};
    description =
        SAY(n, "figure.moved", CONTENT("move", move_words(n, "infinitive", position, *move)),
            CONTENT("state", description));
  }
  DrawPiece *pieces = NEW(n->arena, DrawPiece, position.count);
  for (size_t heap = 0; heap < position.count; heap++)
    pieces[heap] = look_of(state_at(position, heap).game).piece;
  return rows_figure(n, position, move ? &cut : NULL, pieces, description);
}

static Node *figure_of_board(Narrator *n, State board, const Move *move, Position shown) {
  Canvas canvas = new_canvas(n);
  Look look = look_of(board.game);
  if (!wants_figures(n) || !look.draw_board || !look.draw_board(&canvas, board, move))
    return NULL;
  return finish_figure(&canvas, game_phrase(n, "games.title", shown),
                       move ? SAY(n, "picture.board_move") : NULL);
}

Node *show_position(Narrator *n, Position position, const Move *move, bool on_paper) {
  Position shown = move ? after_move(n->arena, position, *move) : position;
  Node *figure = has_board(position) ? figure_of_board(n, state_at(position, 0), move, shown)
                                     : figure_of_heaps(n, position, move, shown);
  if (!figure)
    return stage_exhibit(n, large_type(n, position_node(n, shown)));
  return on_paper && !is_brief(n) ? add_exhibit(n, figure) : stage_exhibit(n, figure);
}
