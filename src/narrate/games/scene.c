#include "narrate/games/scene.h"

#include "doc/plain.h"
#include "games/own/network.h"
#include "narrate/games/graph_figure.h"
#include "narrate/games/phrases.h"
#include "narrate/games/strip.h"

enum { SQUARE = 24, SQUARES_DRAWN = 14, MOVES_DRAWN = 400, AXIS = 22, DOT_RADIUS = 3 };

Node *label_in(Narrator *n, const Chart *chart, Stones label) {
  return chart->has_values ? number(n, label) : letter_of(n, label);
}

Stones label_after_move(Arena *arena, const Chart *chart, State state, Move move) {
  if (chart->has_values)
    return value_after(state, move);
  move.heap = 0;
  return winner_of(after_move(arena, state_alone(&state, chart->rule), move)) == PLAYER_FIRST;
}

static const Cell *shown_cell(Narrator *n, const Scene *scene, State state) {
  const Cell *cell = scene->chart && !n->options.is_blank ? cell_of(scene->chart, state) : NULL;
  return cell && (!scene->last || !is_nearer_end(scene->last, cell)) ? cell : NULL;
}

static bool is_marked(const Scene *scene, Move move) {
  EACH (marked, scene->marked) {
    move.heap = marked->heap;
    if (has_move((Moves){marked, 1}, move))
      return true;
  }
  return false;
}

// A box of a strip. Those that lie between the token and its options have no move.
typedef struct {
  Stones number;
  const Move *move;
} Stop;
typedef LIST(Stop) Stops;

static void insert_stop(Arena *arena, Stops *stops, Stop stop) {
  PUSH(arena, *stops, stop);
  size_t place = stops->count - 1;
  for (; place && stops->items[place - 1].number > stop.number; place--)
    stops->items[place] = stops->items[place - 1];
  stops->items[place] = stop;
}

static Stops stops_of(Arena *arena, State token, Moves moves, const Scene *scene) {
  Stops stops = {0};
  insert_stop(arena, &stops, (Stop){*token.numbers});
  EACH (move, moves)
    if (moves.count < CELLS_IN_ROW || stops.count < CELLS_IN_ROW - 3 ||
        (is_marked(scene, *move) && stops.count < CELLS_IN_ROW))
      insert_stop(arena, &stops, (Stop){*move->board->after.numbers, move});
  bool is_whole = stops.count > moves.count && !token.game->splits;
  for (size_t i = 1;
       is_whole && LAST(stops).number - stops.items->number < CELLS_IN_ROW && i < stops.count; i++)
    if (stops.items[i].number > stops.items[i - 1].number + 1)
      insert_stop(arena, &stops, (Stop){stops.items[i - 1].number + 1});
  return stops;
}

static Node *stop_name(Narrator *n, const Stop *stop) {
  return stop->move ? option_node(n, *stop->move) : number(n, stop->number);
}

bool draw_options(Canvas *canvas, const Scene *scene) {
  Narrator *n = canvas->n;
  State token = *scene->pieces.states.items;
  if (count_moves(token) > MOVES_DRAWN)
    return false;
  Moves moves = moves_from(n->arena, token, 0);
  Stops stops = stops_of(n->arena, token, moves, scene);
  int width = CELL, count = (int)stops.count, start = 0,
      top = moves.count ? 20 + count * ARC_STEP * 3 / 4 : 2;
  size_t drawn = 0;
  EACH (stop, stops) {
    width = larger(width, width_of(canvas, stop_name(n, stop), LABEL_LETTER) + 8);
    start = !stop->move && stop->number == *token.numbers ? (int)(stop - stops.items) : start;
    drawn += stop->move != NULL;
  }
  int gap = drawn == moves.count ? 0 : CELL, left = 2 + (start ? gap : 0),
      origin = left + start * width + width / 2;
  for (int i = 0; i < count; i++) {
    const Move *move = stops.items[i].move;
    int x = left + i * width + width / 2, y = top + CELL / 2;
    bool is_labelled = scene->chart && !n->options.is_blank && (move || i == start);
    Stones label = !is_labelled ? 1
                   : move       ? label_after_move(n->arena, scene->chart, token, *move)
                   : scene->chart->has_values
                       ? value_of(token)
                       : winner_of(state_alone(&token, scene->chart->rule)) == PLAYER_FIRST;
    draw_cell(canvas, x, y, width, stop_name(n, &stops.items[i]),
              is_labelled ? label_in(n, scene->chart, label) : NULL, !label);
    if (i == start && !is_labelled)
      draw(canvas, (Shape){SHAPE_DISC, INK_TOKEN, x, y, .radius = STONE_RADIUS});
    if (!move)
      continue;
    bool is_lit = is_marked(scene, *move) || (!label && !scene->chart->has_values);
    draw_arrow(canvas,
               (Shape){.ink = is_lit ? INK_CROSS : INK_EDGE,
                       origin,
                       top,
                       x,
                       top,
                       .bend_y = larger(-top, -14 - larger(i - start, start - i) * ARC_STEP)});
    mark_spot(canvas,
              (Spot){(int)(move - moves.items), x - width / 2, top, x + width / 2, top + CELL});
  }
  if (gap)
    draw_text(canvas, INK_NUMBER, ANCHOR_MIDDLE, start ? CELL / 2 : count * width + CELL / 2,
              top + CELL / 2, text_node(n->arena, "…"));
  draw_band(canvas, "size", origin - width / 2 - 1, top - 1, origin + width / 2 + 1,
            top + CELL + 20);
  canvas->figure->width = count * width + gap + 4;
  canvas->figure->height = top + CELL + 22;
  return canvas->figure->width <= PAGE_WIDTH;
}

// The first number runs to the right, and the second upwards.
typedef struct {
  Stones origin[2], extent[2];
  int left, width; // of the squares
} Grid;

static bool is_on(const Grid *grid, const Stones *place) {
  return place[0] - grid->origin[0] < grid->extent[0] &&
         place[1] - grid->origin[1] < grid->extent[1];
}

static Shape centre_of(const Grid *grid, const Stones *place) {
  return (Shape){
      .x = grid->left + (int)(place[0] - grid->origin[0]) * grid->width + grid->width / 2,
      .y = 2 + (int)(grid->origin[1] + grid->extent[1] - 1 - place[1]) * SQUARE + SQUARE / 2};
}

static void stretch(Grid *grid, const Stones *place) {
  for (size_t axis = 0; axis < 2; axis++)
    grid->extent[axis] = place[axis] < grid->extent[axis] ? grid->extent[axis] : place[axis] + 1;
}

static void draw_squares(Canvas *canvas, const Grid *grid, const Game *game, const Scene *scene) {
  Narrator *n = canvas->n;
  for (Stones column = 0; column < grid->extent[0]; column++)
    for (Stones row = 0; row < grid->extent[1]; row++) {
      Stones place[] = {grid->origin[0] + column, grid->origin[1] + row};
      const Cell *cell = shown_cell(n, scene, (State){game, place, 2});
      Shape at = centre_of(grid, place);
      bool is_lost = cell && !cell->label;
      draw_box(canvas, is_lost ? INK_SOLID : INK_PLAIN, at.x, at.y, grid->width, SQUARE, 0);
      if (cell)
        draw_text(canvas,
                  is_lost                    ? INK_REVERSED
                  : scene->chart->has_values ? INK_NUMBER
                                             : INK_LABEL,
                  ANCHOR_MIDDLE, at.x, at.y, label_in(n, scene->chart, cell->label));
      if (!row)
        draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, at.x, at.y + AXIS + 2, number(n, place[0]));
      if (!column)
        draw_text(canvas, INK_LABEL, ANCHOR_END, grid->left - 6, at.y, number(n, place[1]));
    }
}

// It stops short of what stands in the two squares.
static void draw_move_on(Canvas *canvas, Shape from, Shape to) {
  enum { CLEAR = 8 };
  int across = to.x - from.x, down = to.y - from.y,
      length = larger(larger(across, -across), larger(down, -down));
  across = across * CLEAR / length;
  down = down * CLEAR / length;
  draw_arrow(canvas,
             (Shape){.ink = INK_CROSS, from.x + across, from.y + down, to.x - across, to.y - down});
}

static void draw_frame(Canvas *canvas, const Grid *grid, Shape at) {
  int left = at.x - grid->width / 2, right = at.x + grid->width / 2, top = at.y - SQUARE / 2,
      bottom = at.y + SQUARE / 2;
  draw_line(canvas, INK_CROSS, left, top, right, top);
  draw_line(canvas, INK_CROSS, right, top, right, bottom);
  draw_line(canvas, INK_CROSS, right, bottom, left, bottom);
  draw_line(canvas, INK_CROSS, left, bottom, left, top);
}

// On a bare board each move is a dot. Among labels, the piece's square is framed.
static void draw_piece_on(Canvas *canvas, const Grid *grid, const Scene *scene, Moves moves) {
  State piece = *scene->pieces.states.items;
  Shape at = centre_of(grid, piece.numbers);
  if (shown_cell(canvas->n, scene, piece))
    draw_frame(canvas, grid, at);
  else
    draw(canvas, (Shape){SHAPE_DISC, INK_TOKEN, at.x, at.y, .radius = STONE_RADIUS + 2});
  EACH (move, moves) {
    if (!is_on(grid, move->board->after.numbers))
      continue;
    Shape to = centre_of(grid, move->board->after.numbers);
    if (is_marked(scene, *move))
      draw_move_on(canvas, at, to);
    if (!scene->chart && !scene->marked.count)
      draw(canvas, (Shape){SHAPE_DISC, INK_TOKEN, to.x, to.y, .radius = DOT_RADIUS});
    mark_spot(canvas, (Spot){(int)(move - moves.items), to.x - grid->width / 2, to.y - SQUARE / 2,
                             to.x + grid->width / 2, to.y + SQUARE / 2});
  }
}

bool draw_grid(Canvas *canvas, const Scene *scene) {
  Narrator *n = canvas->n;
  const Chart *chart = scene->chart;
  const State *piece = scene->pieces.states.items;
  Grid grid =
      chart ? (Grid){{chart->origin[0], chart->origin[1]}, {chart->extent[0], chart->extent[1]}}
            : (Grid){{0}};
  if (!chart)
    stretch(&grid, piece->numbers);
  if (grid.extent[0] > SQUARES_DRAWN || grid.extent[1] > SQUARES_DRAWN)
    return false;
  bool has_piece = piece && is_on(&grid, piece->numbers);
  Moves moves = has_piece ? moves_between(n->arena, *piece, 0, 0, MOVES_DRAWN) : (Moves){0};
  for (size_t i = 0; !chart && i < moves.count; i++)
    stretch(&grid, moves.items[i].board->after.numbers);
  if (grid.extent[0] > SQUARES_DRAWN || grid.extent[1] > SQUARES_DRAWN)
    return false;
  grid.left = 10 + width_of(canvas, number(n, grid.origin[1] + grid.extent[1] - 1), LABEL_LETTER);
  grid.width = larger(SQUARE, 6 + width_of(canvas, number(n, grid.origin[0] + grid.extent[0]),
                                           LABEL_LETTER)) /
               2 * 2;
  draw_squares(canvas, &grid, chart ? chart->game : piece->game, scene);
  if (has_piece)
    draw_piece_on(canvas, &grid, scene, moves);
  canvas->figure->width = grid.left + (int)grid.extent[0] * grid.width + 2;
  canvas->figure->height = (int)grid.extent[1] * SQUARE + AXIS + 2;
  return canvas->figure->width <= PAGE_WIDTH;
}

bool draw_network(Canvas *canvas, const Game *game, const Scene *scene) {
  Narrator *n = canvas->n;
  States tokens = scene->pieces.states;
  GraphNodes graph = {0};
  Face *faces = NEW(n->arena, Face, game->network->vertices.count);
  EACH (vertex, game->network->vertices) {
    Stones place = graph.count;
    const Cell *cell = shown_cell(n, scene, (State){game, &place, 1});
    PUSH(n->arena, graph, (GraphNode){.level = vertex->level});
    EACH (target, vertex->arrows)
      PUSH(n->arena, LAST(graph).children, (uint32_t)*target);
    faces[place] = (Face){
        vertex->name, cell ? plain_text(n->arena, label_in(n, scene->chart, cell->label)) : NULL,
        cell && scene->last && !compare_cells(cell, scene->last) ? "size" : NULL,
        cell && !cell->label};
  }
  EACH (token, tokens)
    faces[*token->numbers].tokens++;
  EACH (move, scene->marked)
    faces[*move->board->after.numbers].marked_from =
        *tokens.items[tokens.count > 1 ? move->heap : 0].numbers + 1;
  assert(graph.count);
  for (size_t i = 0; tokens.count && i < graph.items[*tokens.items->numbers].children.count; i++)
    faces[graph.items[*tokens.items->numbers].children.items[i]].spot = i + 1;
  return draw_graph(canvas, graph, faces, true);
}
