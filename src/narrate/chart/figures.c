#include "narrate/chart/figures.h"

#include "narrate/chart/table.h"
#include "narrate/drawing/graph.h"
#include "narrate/drawing/grid.h"
#include "narrate/drawing/strip.h"
#include "narrate/formulas.h"
#include "narrate/games/looks.h"

static Node *number_name(Narrator *n, const Chart *chart, size_t place) {
  return look_of(chart->game)->number_name(n, chart->game, place);
}

static Node *about_axes(Narrator *n, const char *key, const Chart *chart) {
  return SAY(n, key, CONTENT("first", number_name(n, chart, 0)),
             CONTENT("second", number_name(n, chart, 1)));
}

Node *chart_table(Narrator *n, const Chart *chart, Cells cells) {
  switch (chart->shape) {
  case CHART_LIST: return NULL;
  case CHART_GRID: return grid_table(n, chart, about_axes(n, "table.axes", chart));
  case CHART_STRIP:
  case CHART_GRAPH: break;
  }
  bool is_by_number = chart->shape == CHART_STRIP && stands_apart(chart->game);
  return strip_table(n, chart, cells,
                     is_by_number ? SAY(n, "table.position") : number_name(n, chart, 0));
}

static const Figure *thumbnail_of(Narrator *n, State state) {
  Canvas canvas = new_canvas(n);
  canvas.is_small = true;
  return look_of(state.game)->draw(&canvas, &(Scene){{&state, 1}}) ? canvas.figure : NULL;
}

Node *gallery_figure(Narrator *n, Cells cells) {
  enum { SPACE = 12, NAME_HEIGHT = 22 };
  const Figure **pictures = NEW(n->arena, const Figure *, cells.count);
  Canvas canvas = new_canvas(n);
  int width = 0, height = 0;
  for (size_t i = 0; i < cells.count; i++) {
    if (!wants_figures(n) || !(pictures[i] = thumbnail_of(n, cells.items[i].state)))
      return NULL;
    int name = width_of(&canvas, state_node(n, cells.items[i].state), LABEL_LETTER);
    width = larger(width, larger(name, pictures[i]->width) + SPACE);
    height = larger(height, pictures[i]->height + NAME_HEIGHT + SPACE);
  }
  assert(width > 0);
  int columns = larger(1, PHONE_WIDTH / width);
  for (int i = 0; i < (int)cells.count; i++) {
    State state = cells.items[i].state;
    int left = i % columns * width, top = i / columns * height;
    draw_text(&canvas, INK_LABEL, ANCHOR_MIDDLE, left + width / 2, top + NAME_HEIGHT / 2,
              state_node(n, state));
    paste(&canvas, pictures[i], left + (width - pictures[i]->width) / 2, top + NAME_HEIGHT);
    draw_band(&canvas, cell_part(n, state), left + 1, top, left + width - 1,
              top + height - SPACE / 2);
    extend_to(&canvas, left + width, top + height - SPACE / 2);
  }
  return finish_figure(&canvas, SAY(n, "chart.gallery"), NULL);
}

static bool draw_cells(Canvas *canvas, const Scene *scene, Cells cells) {
  Narrator *n = canvas->n;
  const Chart *chart = scene->chart;
  Strip strip = {0};
  if (chart->shape == CHART_STRIP)
    strip.columns = strip_columns(n, chart, cells);
  EACH (cell, cells) {
    StripBox box = {cell_name(n, chart, cell), .part = parts_of_cell(n, chart, cell)};
    if (chart->shape == CHART_LIST)
      box.picture = thumbnail_of(n, cell->state);
    if (is_labelled_in(canvas, scene, cell)) {
      box.label = label_node(n, chart, cell->label);
      box.is_lost = !cell->label;
      box.is_overlined = !scene->last && is_in_first_period(n, chart, cell);
    } else if (cell->is_open && !n->options.is_blank) {
      box.label = text_node(n->arena, "?");
    }
    if (scene->last && is_same_state(scene->last->state, cell->state))
      box.part = "size";
    if (box.is_overlined)
      canvas->legend = "strip.period";
    PUSH(n->arena, strip.boxes, box);
  }
  return draw_strip(canvas, &strip);
}

static bool draw_chart(Canvas *canvas, const Scene *scene, Cells cells) {
  switch (scene->chart->shape) {
  case CHART_GRID: return draw_grid(canvas, scene, &(Grid){0});
  case CHART_GRAPH: return draw_network(canvas, scene->chart->game, scene);
  case CHART_STRIP:
  case CHART_LIST: break;
  }
  return draw_cells(canvas, scene, cells);
}

Node *chart_figure(Narrator *n, const Scene *scene, Cells cells) {
  const Chart *chart = scene->chart;
  Canvas canvas = new_canvas(n);
  if (!wants_figures(n) || !draw_chart(&canvas, scene, cells))
    return NULL;
  const char *description = has_values(chart) ? "chart.of_values" : "chart.of_letters";
  Node *caption = canvas.legend ? SAY(n, canvas.legend) : NULL;
  if (canvas.has_axes)
    caption = grid_caption(&canvas, number_name(n, chart, 0), number_name(n, chart, 1));
  return finish_figure(&canvas, SAY(n, n->options.is_blank ? "chart.blank" : description), caption);
}

Scene scene_of(Narrator *n, const Chart *chart) {
  Position position = n->trace->position;
  bool fits = sole_game(position) && (position.states.count == 1 || chart->shape == CHART_GRAPH);
  return (Scene){fits ? position.states : (States){0}, .chart = chart};
}

static Node *moves_figure(Narrator *n, const Working *working) {
  const Chart *chart = working->chart;
  // The first few share one row, so that it fills in and does not move.
  Stones beyond = working->is_own || chart->runs_down ? 0 : *LAST(chart->worked).state.numbers;
  Strip strip = strip_of_moves(n, working, (Moves){0}, beyond);
  Canvas canvas = new_canvas(n);
  if (!draw_strip(&canvas, &strip))
    return NULL;
  Moves moves = {0};
  EACH (option, working->options)
    PUSH(n->arena, moves, option->move);
  Node *description =
      SAY(n, "chart.options", CONTENT("size", state_node(n, working->cell.state)),
          NUMBER("n", moves.count), CONTENT("options", options_listed(n, moves, "list.and")));
  bool has_marked = false;
  EACH (box, strip.boxes)
    has_marked |= box->arrow == A_MARKED_ARROW;
  Node *caption = SAY(n, has_marked ? "strip.letters" : "graph.arrows");
  return finish_figure(&canvas, description, working->moves ? caption : NULL);
}

Node *working_figure(Narrator *n, const Working *working) {
  const Chart *chart = working->chart;
  if (!wants_figures(n))
    return NULL;
  if (chart->shape == CHART_STRIP && !chart->game->splits)
    return moves_figure(n, working);
  const Cell *cell = cell_of(chart, working->cell.state);
  Cells cells = working->is_own ? needed_cells(chart) : chart->worked;
  bool is_shown = cell && (!working->is_own || (cell >= cells.items && cell <= &LAST(cells)));
  if (!is_shown || (working->is_own && chart->shape == CHART_LIST))
    return NULL;
  Scene scene = {.chart = chart, .last = cell};
  if (chart->shape == CHART_GRID)
    scene.states = (States){(State *)&cell->state, 1};
  return chart_figure(n, &scene, cells);
}
