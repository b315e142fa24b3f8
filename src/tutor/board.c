#include "tutor/board.h"

#include "narrate/any/pictures.h"
#include "narrate/drawing/row.h"
#include "narrate/games/looks.h"

enum { SMALLEST_PIECE = 10, NAME_RISE = 6 };

Board board_from(Board board, size_t first) {
  const Seat *seats = board.seats.items;
  size_t all = board.position.states.count, end = first + 1;
  bool can_part = is_heap(state_at(board.position, first));
  while (end < all &&
         (is_one_figure(board.position) || (can_part && seats[end].origin == seats[first].origin)))
    end++;
  board.first = first;
  board.count = end - first;
  return board;
}

// A move's words number the parts, so the figure does too.
static void name_part(Canvas *canvas, size_t heap, size_t first_spot) {
  if (first_spot == canvas->spots.count)
    return;
  Spot spot = canvas->spots.items[first_spot];
  draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, (spot.x + spot.x2) / 2, spot.y - NAME_RISE,
            SAY(canvas->n, "point.part", {"n", heap + 1, .in_digits = true}));
}

static bool draw_states(const Board *board, Canvas *canvas) {
  State *states = board->position.states.items + board->first;
  const Look *look = look_of(states->game);
  size_t together = is_heap(*states) ? 1 : board->count;
  bool is_drawn = true;
  for (size_t i = 0; is_drawn && i < board->count; i += together) {
    Seat seat = board->seats.items[board->first + i];
    size_t first_spot = canvas->spots.count;
    canvas->touch = &(Touch){board->width, state_at(board->table->start, seat.origin), seat.offset};
    is_drawn = look->draw(canvas, &(Scene){{states + i, together}});
    canvas->touch = NULL;
    if (together < board->count)
      name_part(canvas, board->first + i, first_spot);
  }
  return is_drawn && canvas->figure->width;
}

static const Spot *spot_of(const Canvas *canvas, Stones id) {
  EACH (spot, canvas->spots)
    if (spot->id == id)
      return spot;
  return NULL;
}

Picks picks_on(const Board *board, const Canvas *canvas, Move move) {
  State state = state_at(board->position, move.heap);
  Picks picks = look_of(state.game)->picks(board->n->arena, state, move);
  EACH (pick, picks)
    for (size_t i = 0; i < pick->count; i++) {
      pick->items[i] = spot_in_part(pick->items[i], board->seats.items[move.heap].offset);
      if (!spot_of(canvas, pick->items[i]))
        pick->count = 0;
    }
  return picks;
}

// A stone, a coin, a pin's body or a square of chocolate; but no line, mark or square of a board.
static bool is_piece(const Shape *shape) {
  int size = shape->kind == SHAPE_DISC ? 2 * shape->radius : shape->x2 - shape->x;
  return (shape->kind == SHAPE_DISC || shape->kind == SHAPE_BOX) && size >= SMALLEST_PIECE &&
         (shape->ink == INK_SOLID || shape->ink == INK_PAIRED || shape->ink == INK_TOKEN);
}

static bool has_shape_at(const Figure *figure, const Shape *place) {
  EACH (shape, figure->shapes)
    if (shape->kind == place->kind && shape->x == place->x && shape->y == place->y &&
        shape->radius == place->radius)
      return true;
  return false;
}

// Returns whether anything was missing.
static bool cross_out_missing(Canvas *canvas, const Figure *former) {
  bool has_crossed = false;
  EACH (shape, former->shapes) {
    if (!is_piece(shape) || has_shape_at(canvas->figure, shape))
      continue;
    bool is_disc = shape->kind == SHAPE_DISC;
    draw_cross(canvas, is_disc ? shape->x : (shape->x + shape->x2) / 2,
               is_disc ? shape->y : (shape->y + shape->y2) / 2, STONE_RADIUS - 1);
    has_crossed = true;
  }
  return has_crossed;
}

static bool has_new_piece(const Figure *figure, const Figure *former) {
  EACH (shape, figure->shapes)
    if (is_piece(shape) && !has_shape_at(former, shape))
      return true;
  return false;
}

// As nothing has changed its place, the figure before the move shows what has gone. Where pieces
// have moved or turned, the move's spots are framed too.
static void mark_reply(const Board *board, Canvas *canvas) {
  const Tabletop *table = board->table;
  const Turn *reply = &LAST(table->history);
  if (reply->move.heap < board->first || reply->move.heap >= board->first + board->count)
    return;
  Board former = *board;
  former.position = reply->before;
  former.seats = seats_after(board->n->arena, table, table->history.count - 1);
  former = board_from(former, board->first);
  Canvas before = new_canvas(board->n);
  if (!draw_states(&former, &before))
    return;
  if (cross_out_missing(canvas, before.figure) && !has_new_piece(canvas->figure, before.figure))
    return;
  Picks picks = picks_on(&former, &before, reply->move);
  EACH (pick, picks)
    EACH (id, *pick) {
      const Spot *spot = spot_of(&before, *id);
      draw(canvas, (Shape){SHAPE_BOX, INK_UNPAIRED, spot->x + 1, spot->y + 1, spot->x2 - 1,
                           spot->y2 - 1, 4});
    }
}

bool draw_board(const Board *board, Canvas *canvas) {
  if (!draw_states(board, canvas))
    return false;
  if (board->table->shows_reply && !canvas->is_menu)
    mark_reply(board, canvas);
  return true;
}
