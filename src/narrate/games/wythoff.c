// Wythoff's game: a queen on her board, or where that is too large, two heaps.
#include "narrate/drawing/grid.h"
#include "narrate/drawing/row.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum { LEAST_SIDE = 8 };

static Node *heap_name(Narrator *n, const Game *game, size_t place) {
  return SAY(n, "heap.label", NUMBER("n", place + 1));
}

static Node *take_in_words(Narrator *n, Voice voice, State queen, Move move, Slot name) {
  size_t heap = move.to ? (size_t)move.to - 1 : 0;
  return SAY(n, voiced(n, "boards.wythoff", voice), NUMBER("to", move.to),
             NUMBER("n", queen.numbers[heap] - left_by(move).numbers[heap]));
}

static Numbers sizes_of(State queen) {
  return (Numbers){(Stones *)queen.numbers, 2};
}

static bool draw_queen(Canvas *canvas, const Scene *scene) {
  return draw_grid(canvas, scene, &(Grid){0}) ||
         (!canvas->is_small && draw_heaps(canvas, sizes_of(*scene->states.items), after_in(scene)));
}

// On the board, and on the heaps.
static Picks pick_move(Arena *arena, State queen, Move move) {
  Numbers spots = stones_pointed_at(arena, sizes_of(queen), left_by(move).numbers);
  Picks picks = PICK(arena, square_of_move(place_of_move(queen, move)));
  return add_pick(arena, picks, spots.items, spots.count);
}

static bool fits_on_board(const Narrator *n) {
  return our_board(n).numbers[0] < GRID_SQUARES && our_board(n).numbers[1] < GRID_SQUARES;
}

// It has room for the queen, if she is near enough.
static Chart *empty_board(Narrator *n) {
  State queen = our_board(n);
  Chart *chart = NEW(n->arena, Chart, 1);
  *chart = (Chart){queen.game, BY_WINNER, CHART_GRID};
  for (size_t axis = 0; axis < 2; axis++) {
    bool is_far = fits_on_board(n) && queen.numbers[axis] >= LEAST_SIDE;
    chart->extent[axis] = is_far ? queen.numbers[axis] + 1 : LEAST_SIDE;
  }
  return chart;
}

static void add_square(Narrator *n, Chart *chart, Stones first, Stones second, Stones label) {
  State square = {chart->game, (Stones[]){first, second}, 2};
  PUSH(n->arena, chart->cells, (Cell){{chart->game, copy_numbers(n->arena, square), 2}, label});
}

static Node *finish_board(Canvas *canvas) {
  Narrator *n = canvas->n;
  Node *axes = grid_caption(canvas, heap_name(n, NULL, 0), heap_name(n, NULL, 1));
  return finish_figure(canvas, SAY(n, n->options.is_blank ? "chart.blank" : "chart.of_letters"),
                       axes);
}

static Sight corner_figure(Narrator *n, const Inference *inference) {
  Chart *chart = empty_board(n);
  add_square(n, chart, 0, 0, 0);
  for (Stones far = 1; far < GRID_SQUARES; far++) {
    add_square(n, chart, far, 0, 1);
    add_square(n, chart, 0, far, 1);
    add_square(n, chart, far, far, 1);
  }
  Canvas canvas = new_canvas(n);
  Grid grid;
  if (!wants_figures(n) || !draw_grid(&canvas, &(Scene){.chart = chart}, &grid))
    return (Sight){NULL, ""};
  EACH (cell, chart->cells)
    band_square(&canvas, &grid, "corner", cell->state.numbers[0], cell->state.numbers[1]);
  return (Sight){finish_board(&canvas), "corner"};
}

static Numbers lower_numbers(const Narrator *n) {
  EACH_STEP (step, n->trace, STEP_INFERENCE)
    if (fact_of(&step->inference, "lower").count > 1)
      return fact_of(&step->inference, "lower");
  return (Numbers){0};
}

static Sight pair_table(Narrator *n, const Inference *inference) {
  Numbers lower = lower_numbers(n);
  Node *table = table_of_columns(n, "l", "r", lower.count);
  Node *rows[] = {ADD_ROW(n->arena, table, SAY(n, "table.difference")),
                  ADD_ROW(n->arena, table, SAY(n, "table.smaller")),
                  ADD_ROW(n->arena, table, SAY(n, "table.larger"))};
  for (size_t i = 0; i < lower.count; i++) {
    const char *part = parts_named(n, "pair", (Numbers){&(Stones){i}, 1});
    add_cell(n->arena, rows[0], number(n, i));
    add_result(n, rows[1], number(n, lower.items[i]))->part = part;
    add_result(n, rows[2], number(n, lower.items[i] + i))->part = part;
  }
  return (Sight){table, ""};
}

// The queen among the P-positions. The part "way" is the line along which she looks, by so many
// squares a step; the winning moves of this and the earlier lines are drawn.
static Sight queen_figure(Narrator *n, Stones left, Stones down, size_t moves) {
  Chart *chart = empty_board(n);
  Numbers lower = lower_numbers(n);
  for (size_t i = 0; i < lower.count; i++) {
    add_square(n, chart, lower.items[i], lower.items[i] + i, 0);
    if (i)
      add_square(n, chart, lower.items[i] + i, lower.items[i], 0);
  }
  Moves found = {0};
  EACH (move, n->trace->winning_moves)
    if (!n->options.is_blank && 3 - move->to <= moves) // the second heap, the first, and both
      PUSH(n->arena, found, *move);
  Canvas canvas = new_canvas(n);
  Grid grid;
  if (!wants_figures(n) ||
      !draw_grid(&canvas, &(Scene){n->trace->position.states, found, chart}, &grid))
    return (Sight){NULL, ""};
  const Stones *queen = our_board(n).numbers;
  for (Stones steps = 1; (left || down) && steps < GRID_SQUARES; steps++)
    band_square(&canvas, &grid, "way", queen[0] - steps * left, queen[1] - steps * down);
  return (Sight){finish_board(&canvas), "size way"};
}

// Off the board, a step can only point at its pair in the table.
static Sight light_pair(Narrator *n, Stones difference) {
  return (Sight){NULL, parts_named(n, "pair", (Numbers){&difference, 1})};
}

static Sight show_queen(Narrator *n, const Inference *inference) {
  if (!fits_on_board(n))
    return light_pair(n, number_of(inference, "difference"));
  return queen_figure(n, 0, 0, 0);
}

static Sight keep_heap(Narrator *n, const Inference *inference) {
  Stones kept = number_of(inference, "heap");
  if (!fits_on_board(n))
    return light_pair(n, number_of(inference, "index"));
  return queen_figure(n, kept == 2, kept == 1, (size_t)kept);
}

static Sight keep_difference(Narrator *n, const Inference *inference) {
  if (!fits_on_board(n))
    return light_pair(n, number_of(inference, "difference"));
  return queen_figure(n, 1, 1, 3);
}

static const Telling tellings[] = {
    {"wythoff.corner", corner_figure, IS_IDEA, "heading.lost_positions"},
    {"wythoff.greedy", pair_table, ON_PAPER},
    {"wythoff.golden", NULL, IS_IDEA},
    {"wythoff.by_difference wythoff.as_smaller wythoff.as_larger", NULL, IS_ITEM},
    {"wythoff.lost", show_queen, ON_PAPER, "heading.our_position"},
    {"wythoff.won", show_queen, 0, "heading.our_position"},
    {"wythoff.keep_wins wythoff.keep_fails", keep_heap, IS_ITEM},
    {"wythoff.both_wins wythoff.both_fails", keep_difference, IS_ITEM | ON_PAPER},
    {0},
};

const Look wythoff_look = {
    "boards.wythoff", "summand",  no_detail, tell_plain_rule,        heap_name,
    take_in_words,    draw_queen, pick_move, "boards.wythoff.point", tellings};
