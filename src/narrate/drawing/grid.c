#include "narrate/drawing/grid.h"

#include "narrate/formulas.h"

#include <stdlib.h>

enum { SQUARE = 24, RIM = 3, MOVES_DRAWN = 400, AXIS = 22, DOT_RADIUS = 3 };
enum { FIRST_SPOT = 1000 }; // past those of the heaps that stand in for a large board

static bool is_on(const Grid *grid, const Stones *place) {
  return place[0] - grid->origin[0] < grid->extent[0] &&
         place[1] - grid->origin[1] < grid->extent[1];
}

static Shape centre_of(const Grid *grid, const Stones *place) {
  int column = (int)(place[0] - grid->origin[0]);
  int row = (int)(grid->origin[1] + grid->extent[1] - 1 - place[1]);
  return (Shape){.x = grid->left + column * grid->width + grid->width / 2,
                 .y = 2 + row * SQUARE + SQUARE / 2};
}

static void stretch(Grid *grid, const Stones *place) {
  for (size_t axis = 0; axis < 2; axis++)
    if (place[axis] >= grid->extent[axis])
      grid->extent[axis] = place[axis] + 1;
}

static bool is_legible(const Canvas *canvas, const Grid *grid) {
  Stones most = GRID_SQUARES;
  if (canvas->touch) // it may shrink a little
    most = (Stones)(canvas->touch->width + canvas->touch->width / 6 - AXIS) / SQUARE;
  return grid->extent[0] <= most && grid->extent[1] <= most;
}

Stones square_of_move(size_t place) {
  return FIRST_SPOT + place;
}

void band_square(Canvas *canvas, const Grid *grid, const char *part, Stones first, Stones second) {
  Stones place[] = {first, second};
  if (!is_on(grid, place))
    return;
  Shape at = centre_of(grid, place);
  draw(canvas, (Shape){SHAPE_BOX, INK_BAND, at.x - grid->width / 2, at.y - SQUARE / 2,
                       at.x + grid->width / 2, at.y + SQUARE / 2, .text = part});
}

// The squares are not filled, so that a band shows through them.
static void draw_lines(Canvas *canvas, const Grid *grid) {
  Narrator *n = canvas->n;
  int right = grid->left + (int)grid->extent[0] * grid->width;
  int bottom = 2 + (int)grid->extent[1] * SQUARE;
  for (int x = grid->left; x <= right; x += grid->width)
    draw_line(canvas, INK_EDGE, x, 2, x, bottom);
  for (int y = 2; y <= bottom; y += SQUARE)
    draw_line(canvas, INK_EDGE, grid->left, y, right, y);
  for (Stones first = grid->origin[0]; first - grid->origin[0] < grid->extent[0]; first++)
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE,
              centre_of(grid, (Stones[]){first, grid->origin[1]}).x, bottom + AXIS / 2 + 1,
              number(n, first));
  for (Stones second = grid->origin[1]; second - grid->origin[1] < grid->extent[1]; second++)
    draw_text(canvas, INK_LABEL, ANCHOR_END, grid->left - 6,
              centre_of(grid, (Stones[]){grid->origin[0], second}).y, number(n, second));
  extend_to(canvas, right + 2, bottom + AXIS);
}

static void draw_labels(Canvas *canvas, const Grid *grid, const Scene *scene) {
  const Chart *chart = scene->chart;
  EACH (cell, chart->cells) {
    if (!is_on(grid, cell->state.numbers))
      continue;
    Shape at = centre_of(grid, cell->state.numbers);
    if (!is_labelled_in(canvas, scene, cell)) {
      // An empty square cannot arise, so the position's own needs a mark if no piece is on it.
      if (cell->is_open && !scene->states.count && !canvas->n->options.is_blank)
        draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, at.x, at.y, text_node(canvas->n->arena, "?"));
      continue;
    }
    Ink ink = has_values(chart) ? INK_NUMBER : INK_LABEL;
    if (!cell->label)
      draw_box(canvas, INK_SOLID, at.x, at.y, grid->width - 2 * RIM, SQUARE - 2 * RIM, 2);
    draw_text(canvas, cell->label ? ink : INK_REVERSED, ANCHOR_MIDDLE, at.x, at.y,
              label_node(canvas->n, chart, cell->label));
  }
}

// It stops short of what stands in the two squares.
static void draw_move_on(Canvas *canvas, Shape from, Shape to) {
  enum { CLEAR = 9 };
  int length = larger(abs(to.x - from.x), abs(to.y - from.y));
  int across = (to.x - from.x) * CLEAR / length, down = (to.y - from.y) * CLEAR / length;
  draw_arrow(canvas,
             (Shape){.ink = INK_CROSS, from.x + across, from.y + down, to.x - across, to.y - down});
}

static void draw_frame(Canvas *canvas, const Grid *grid, Shape at) {
  int left = at.x - grid->width / 2, right = at.x + grid->width / 2;
  int top = at.y - SQUARE / 2, bottom = at.y + SQUARE / 2;
  draw_line(canvas, INK_CROSS, left, top, right, top);
  draw_line(canvas, INK_CROSS, right, top, right, bottom);
  draw_line(canvas, INK_CROSS, right, bottom, left, bottom);
  draw_line(canvas, INK_CROSS, left, bottom, left, top);
}

// On a bare board each move is a dot. Among labels, the piece's square is framed.
static void draw_piece_on(Canvas *canvas, const Grid *grid, const Scene *scene, Moves moves) {
  State piece = *scene->states.items;
  Shape at = centre_of(grid, piece.numbers);
  const Cell *cell = scene->chart ? cell_of(scene->chart, piece) : NULL;
  if (cell && is_labelled_in(canvas, scene, cell))
    draw_frame(canvas, grid, at);
  else
    draw(canvas, (Shape){SHAPE_DISC, INK_TOKEN, at.x, at.y, .radius = STONE_RADIUS + 2});
  if (!cell || !is_labelled_in(canvas, scene, cell))
    canvas->legend = "picture.own_square";
  band_square(canvas, grid, "size", piece.numbers[0], piece.numbers[1]);
  size_t marked = 0;
  EACH (move, moves) {
    const Stones *after = left_by(*move).numbers;
    if (!is_on(grid, after))
      continue;
    Shape to = centre_of(grid, after);
    if (leads_as_one_of(scene->moves, *move)) {
      draw_move_on(canvas, at, to);
      band_square(canvas, grid, "move", after[0], after[1]);
      marked++;
    }
    if (!scene->chart && !scene->moves.count) {
      draw(canvas, (Shape){SHAPE_DISC, INK_TOKEN, to.x, to.y, .radius = DOT_RADIUS});
      canvas->legend = "picture.reach";
    }
    mark_spot(canvas, square_of_move((size_t)(move - moves.items)), to.x - grid->width / 2,
              to.y - SQUARE / 2, to.x + grid->width / 2, to.y + SQUARE / 2);
  }
  if (marked)
    canvas->legend = marked > 1 ? "picture.arrows" : "picture.any_move";
  canvas->has_all_moves = marked == scene->moves.count;
}

bool draw_grid(Canvas *canvas, const Scene *scene, Grid *grid) {
  Narrator *n = canvas->n;
  const Chart *chart = scene->chart;
  const State *piece = scene->states.items;
  *grid = (Grid){{0}};
  if (chart)
    *grid = (Grid){{chart->origin[0], chart->origin[1]}, {chart->extent[0], chart->extent[1]}};
  else
    stretch(grid, canvas->touch ? canvas->touch->start.numbers : piece->numbers);
  if (!is_legible(canvas, grid) || canvas->is_small)
    return false;
  bool has_piece = piece && is_on(grid, piece->numbers);
  Moves moves = has_piece ? moves_between(n->arena, *piece, 0, 0, MOVES_DRAWN) : (Moves){0};
  for (size_t i = 0; !chart && i < moves.count; i++)
    stretch(grid, left_by(moves.items[i]).numbers);
  if (!is_legible(canvas, grid))
    return false;
  grid->left =
      10 + width_of(canvas, number(n, grid->origin[1] + grid->extent[1] - 1), LABEL_LETTER);
  int widest = width_of(canvas, number(n, grid->origin[0] + grid->extent[0]), LABEL_LETTER);
  grid->width = larger(SQUARE, (widest + 6) / 2 * 2);
  draw_lines(canvas, grid);
  if (chart)
    draw_labels(canvas, grid, scene);
  if (has_piece)
    draw_piece_on(canvas, grid, scene, moves);
  canvas->has_axes = true;
  return canvas->figure->width <= PAGE_WIDTH;
}

Node *grid_caption(const Canvas *canvas, Node *first, Node *second) {
  Narrator *n = canvas->n;
  Node *axes = SAY(n, "chart.axes", CONTENT("first", first), CONTENT("second", second));
  if (!canvas->legend)
    return axes;
  Node *caption = styled(n->arena, STYLE_NONE, axes);
  append(n->arena, caption, text_node(n->arena, " "));
  append(n->arena, caption, SAY(n, canvas->legend));
  return caption;
}
