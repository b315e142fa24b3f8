// A classic's inferences. Each is a sentence of the wording, and some have something to show.
#include "narrate/games/chart_figure.h"
#include "narrate/games/classic_boards.h"
#include "narrate/games/looks.h"
#include "narrate/games/tellers.h"
#include "narrate/tables.h"

enum { MOST_FACTS = 8, GRID_SIDE = 14, LEAST_SIDE = 8, TERMS_DRAWN = 6 };

static State our_board(const Narrator *n) {
  return *n->trace->position.states.items;
}

static Node *terms_node(Narrator *n, Numbers terms) {
  Node *sum = styled(n->arena, STYLE_FORMULA, NULL);
  EACH (term, terms) {
    append(n->arena, sum, term > terms.items ? text_node(n->arena, " + ") : NULL);
    append(n->arena, sum, number(n, *term));
  }
  return sum;
}

static Slot slot_of(Narrator *n, const Fact *fact) {
  Position numbers = {fact->numbers.items, fact->numbers.count};
  switch (fact->kind) {
  case FACT_NUMBER: break;
  case FACT_LIST: return (Slot)CONTENT(fact->name, numbers_listed(n, fact->numbers, "list.and"));
  case FACT_TERMS: return (Slot)CONTENT(fact->name, terms_node(n, fact->numbers));
  case FACT_BOARD: return (Slot)CONTENT(fact->name, position_node(n, numbers));
  case FACT_NIM_TERMS:
    return (Slot)CONTENT(fact->name, numbers.count > 1
                                         ? sum_formula(n, numbers, nim_sum(numbers), false)
                                         : number(n, nim_sum(numbers)));
  }
  return (Slot)NUMBER(fact->name, *numbers.heaps);
}

static void add_square(Narrator *n, Chart *chart, Stones first, Stones second, Stones label) {
  State square = {chart->game, (Stones[]){first, second}, 2};
  PUSH(n->arena, chart->cells, (Cell){{chart->game, copy_numbers(n->arena, square), 2}, label});
}

// It has room for the queen, if she is near enough.
static Chart *queens_board(Narrator *n) {
  State queen = our_board(n);
  Chart *chart = NEW(n->arena, Chart, 1);
  *chart = (Chart){queen.game, .shape = CHART_GRID};
  bool fits = queen.numbers[0] < GRID_SIDE && queen.numbers[1] < GRID_SIDE;
  for (size_t axis = 0; axis < 2; axis++)
    chart->extent[axis] = !fits                              ? GRID_SIDE
                          : queen.numbers[axis] < LEAST_SIDE ? LEAST_SIDE
                                                             : queen.numbers[axis] + 1;
  return chart;
}

static Node *corner_figure(Narrator *n, const Step *step) {
  Chart *chart = queens_board(n);
  for (Stones far = 0; far < GRID_SIDE; far++) {
    add_square(n, chart, far, 0, far);
    add_square(n, chart, 0, far, far);
    add_square(n, chart, far, far, far);
  }
  return chart_figure(n, &(Scene){.chart = chart});
}

static const Step *inference_named(const Trace *trace, const char *name) {
  EACH_STEP (step, trace, STEP_INFERENCE)
    if (same(step->inference.name, name))
      return step;
  return NULL;
}

static Node *pair_table(Narrator *n, const Step *step) {
  Numbers lower = fact_of(step, "lower");
  Buffer alignments = {.arena = n->arena};
  put_char(&alignments, 'l');
  put_repeated(&alignments, "r", lower.count);
  Node *table = add_table(n->arena, &(Node){0}, alignments.data);
  Node *rows[] = {ADD_ROW(n->arena, table, SAY(n, "table.difference")),
                  ADD_ROW(n->arena, table, SAY(n, "table.smaller")),
                  ADD_ROW(n->arena, table, SAY(n, "table.larger"))};
  for (size_t i = 0; i < lower.count; i++) {
    add_cell(n->arena, rows[0], number(n, i));
    add_result(n, rows[1], number(n, lower.items[i]));
    add_result(n, rows[2], number(n, lower.items[i] + i));
  }
  return table;
}

static Node *pairs_figure(Narrator *n, Moves marked) {
  Chart *chart = queens_board(n);
  Numbers lower = fact_of(inference_named(n->trace, "wythoff.greedy"), "lower");
  for (size_t i = 0; i < lower.count; i++) {
    add_square(n, chart, lower.items[i], lower.items[i] + i, 0);
    add_square(n, chart, lower.items[i] + i, lower.items[i], 0);
  }
  bool fits = our_board(n).numbers[0] < GRID_SIDE && our_board(n).numbers[1] < GRID_SIDE;
  return fits ? chart_figure(n, &(Scene){n->trace->position,
                                         n->options.is_blank ? (Moves){0} : marked, chart})
              : NULL;
}

static Node *queen_figure(Narrator *n, const Step *step) {
  return pairs_figure(n, (Moves){0});
}

static Node *arrows_figure(Narrator *n, const Step *step) {
  return pairs_figure(n, n->trace->winning_moves);
}

static Node *terms_figure(Narrator *n, const Step *step) {
  Canvas canvas = new_canvas(n);
  Numbers terms = fact_of(step, "terms");
  if (!wants_figures(n) || n->options.is_blank || terms.count > TERMS_DRAWN ||
      !draw_heaps(&canvas, terms, NULL))
    return NULL;
  return finish_figure(&canvas, terms_node(n, terms), NULL);
}

static Node *column_table(Narrator *n, const Step *step) {
  Numbers heaps = fact_of(step, "heaps"), ones = fact_of(step, "ones");
  Buffer alignments = {.arena = n->arena};
  put(&alignments, "lr");
  put_repeated(&alignments, "c", ones.count);
  Node *table = add_table(n->arena, &(Node){0}, alignments.data);
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.heap"), SAY(n, "table.size"));
  for (size_t column = ones.count; column--;)
    add_cell(n->arena, row, number(n, (Stones)1 << column));
  for (size_t heap = 0; heap < heaps.count; heap++) {
    row = ADD_ROW(n->arena, table,
                  SAY(n, "heap.ordinal", {"n", heap + 1, .in_digits = heaps.count > FEW_HEAPS}),
                  number(n, heaps.items[heap]));
    for (size_t column = ones.count; column--;)
      add_result(
          n, row,
          wrap(n->arena,
               (Node){NODE_MARK, .mark = heaps.items[heap] >> column & 1 ? MARK_NONE : MARK_FAINT},
               number(n, heaps.items[heap] >> column & 1)));
  }
  row = ADD_ROW(n->arena, table, SAY(n, "table.ones"));
  row->row.is_total = true;
  add_cell(n->arena, row, NULL);
  EACH (count, ones)
    add_result(n, row,
               *count % *fact_of(step, "modulus").items
                   ? wrap(n->arena, (Node){NODE_MARK, .mark = MARK_UNPAIRED}, number(n, *count))
                   : number(n, *count));
  return table;
}

static Node *head_table(Narrator *n, const Step *step) {
  Numbers values = fact_of(step, "values");
  Chart chart = {our_board(n).game, .has_values = true};
  Stones *places = NEW(n->arena, Stones, values.count);
  for (size_t i = 0; i < values.count; i++) {
    places[i] = i + 1;
    PUSH(n->arena, chart.cells, (Cell){{chart.game, &places[i], 1}, values.items[i]});
  }
  return chart_table(n, &chart);
}

static Node *head_figure(Narrator *n, const Step *step) {
  size_t place = (size_t)*fact_of(step, "place").items;
  Stones *coins = NEW(n->arena, Stones, place);
  coins[place - 1] = 1;
  return position_figure(n, state_alone(&(State){our_board(n).game, coins, place}, RULE_NORMAL),
                         NULL);
}

static Node *start_figure(Narrator *n, const Step *step) {
  return n->start;
}

typedef enum {
  IS_ITEM = 1 << 1,  // of a list
  IS_IDEA = 1 << 2,  // told once, and not in brief
  ON_PAPER = 1 << 3, // its exhibit
} Manner;

typedef struct {
  const char *names, *heading;
  unsigned manner;
  Node *(*exhibit)(Narrator *n, const Step *step);
} Telling;

static const Telling tellings[] = {
    {"wythoff.corner", "heading.lost_positions", IS_IDEA, corner_figure},
    {"wythoff.greedy", NULL, ON_PAPER, pair_table},
    {"wythoff.golden", NULL, IS_IDEA},
    {"wythoff.lost", "heading.our_position", ON_PAPER, queen_figure},
    {"wythoff.won", "heading.our_position", 0, queen_figure},
    {"wythoff.keep_wins wythoff.keep_fails", NULL, IS_ITEM},
    {"wythoff.both_wins wythoff.both_fails", NULL, IS_ITEM | ON_PAPER, arrows_figure},
    {"fibonacci.sum fibonacci.single", "heading.zeckendorf", ON_PAPER, terms_figure},
    {"fibonacci.theorem", NULL, IS_IDEA},
    {"fibonacci.take_all fibonacci.take_wins fibonacci.take_fails coins.turn", NULL, IS_ITEM},
    {"coins.head", NULL, IS_ITEM, head_figure},
    {"moore.columns", "heading.columns", ON_PAPER, column_table},
    {"moore.method", "heading.real_move", IS_IDEA},
    {"moore.after", NULL, ON_PAPER, column_table},
    {"coins.parts", "heading.heads", IS_IDEA, start_figure},
    {"mock_turtles.values ruler.values", NULL, ON_PAPER, head_table},
    {"coins.sum", "heading.our_position"},
};

static Telling telling_of(const Step *step) {
  for (size_t i = 0; i < COUNT_OF(tellings); i++)
    if (is_among(step->inference.name, tellings[i].names))
      return tellings[i];
  return (Telling){0};
}

static bool is_passed_over(Narrator *n, const Step *step, const char *key) {
  if (same(step->inference.name, "coins.head")) // the working of a rule that the reader may know
    return is_brief(n) || knows(n, game_key(n, our_board(n).game, "heads"));
  return telling_of(step).manner & IS_IDEA && (is_brief(n) || !is_news(n, key));
}

static void show(Narrator *n, Node *exhibit, bool on_paper) {
  if (!exhibit || exhibit == n->start)
    show_exhibit(n, exhibit ? exhibit : n->exhibit);
  else if (!on_paper || (is_brief(n) && exhibit->kind == NODE_FIGURE))
    stage_exhibit(n, exhibit);
  else
    (exhibit->kind == NODE_TABLE ? add_table_once : add_exhibit)(n, exhibit);
}

void tell_inferences(Narrator *n, const Step *first) {
  Node *list = NULL, *block = NULL; // which holds the list
  show_exhibit(n, n->exhibit ? n->exhibit : n->start);
  EACH_IN_RUN (step, n, first) {
    Telling telling = telling_of(step);
    const char *key = key_of(n, "classics", step->inference.name);
    Slot slots[MOST_FACTS + 1] = {{0}};
    for (size_t i = 0; i < step->inference.facts.count; i++)
      slots[i] = slot_of(n, &step->inference.facts.items[i]);
    if (telling.heading) {
      begin_slide(n, "");
      subheading(n, telling.heading);
    }
    if (is_passed_over(n, step, key))
      continue;
    if (!(telling.manner & IS_ITEM))
      list = NULL;
    else if (!list)
      list = add_list(n->arena, block = end_paragraph(n), NO_NUMBER);
    if (list)
      begin_item(n, list, "");
    else if (!telling.heading)
      begin_slide(n, "");
    tell_sentence(n, step, key, slots);
    if (list && telling.exhibit)
      continue_in(n, block);
    if (telling.exhibit)
      show(n, telling.exhibit(n, step), telling.manner & ON_PAPER);
  }
  note_told(n->options.told, game_key(n, our_board(n).game, "heads"));
}

Node *classic_exhibit(Narrator *n, NodeKind kind) {
  Node *found = NULL;
  EACH_STEP (step, n->trace, STEP_INFERENCE) {
    Telling telling = telling_of(step);
    Node *exhibit = !found && telling.manner & ON_PAPER ? telling.exhibit(n, step) : NULL;
    found = exhibit && exhibit->kind == kind ? exhibit : found;
  }
  return found;
}
