#include "narrate/sum.h"

#include "narrate/opening.h"
#include "narrate/pairing_figure.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

enum { TALLEST_TABLE = 40, LAST_NAMED_COLUMN = 16, LONGEST_EXPANSION = 12 };

Node *sum_table(Narrator *n, Progress progress) {
  return (has_many_heaps(n) ? count_table : binary_table)(n, n->trace->pairing, progress);
}

// Whether the text goes into what an explanation is about.
static bool goes_into(const Narrator *n, const char *key) {
  return is_detailed(n) || (!is_brief(n) && !n->is_routine && !knows(n, key));
}

static bool adds_values(const Narrator *n) {
  return n->trace->method == METHOD_VALUES;
}

static bool has_short_expansion(Stones value) {
  return value <= UINT32_MAX && __builtin_popcountll(value) <= LONGEST_EXPANSION;
}

// Each different size where there are few, and otherwise the largest whose expansion is short.
static void tell_expansions(Narrator *n, const Step *step) {
  Position position = n->trace->values;
  bool all = !has_many_heaps(n) && fits_inline(n);
  Stones example = 0;
  Nodes formulas = {0};
  for (size_t heap = 0; heap < position.count; heap++) {
    Stones size = position.heaps[heap];
    size_t same_size = 0;
    while (all && position.heaps[same_size] != size)
      same_size++;
    if (all && size > 1 && same_size == heap)
      PUSH(n->arena, formulas, expansion_formula(n, size, false));
    if (size > example && has_short_expansion(size))
      example = size;
  }
  if (formulas.count)
    TELL(n, step, "binary.bundles", CONTENT("bundles", listed(n, formulas, "list.and")));
  else if (example > 1)
    TELL(n, step, "binary.example", CONTENT("formula", expansion_formula(n, example, false)));
}

static void begin_sum(Narrator *n, const char *focus) {
  begin_slide(n, focus);
  if (n->has_begun_sum)
    return;
  n->has_begun_sum = true;
  if (n->trace->method == METHOD_NIM || is_detailed(n))
    subheading(n, "heading.sum");
  else
    name_cues(n, "heading.sum");
}

void tell_binary(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  bool pairs = goes_into(n, has_many_heaps(n) ? "pairing.counting" : "pairing.idea");
  bool expands = goes_into(n, "binary.idea");
  if (!pairs && !expands)
    return;
  begin_sum(n, "");
  if (trace->method == METHOD_NIM && (!verdict_step(n) || n->options.asks_sum)) // no game in sight
    ASIDE(n, NULL, "claim.as_heaps");
  if (!tell_once(n, step, adds_values(n) ? "binary.idea_values" : "binary.idea"))
    TELL(n, step, adds_values(n) ? "binary.values" : "binary.again");
  if (expands)
    tell_expansions(n, step);
  if (expands && is_small(n) && trace->census.large && !adds_values(n))
    ASIDE(n, step, "binary.notation", CONTENT("position", position_node(n, trace->values)),
          CONTENT("binary", binary_position(n, trace->values)));
  if (has_many_bits(n))
    tell_once(n, step, "binary.groups");
  if (trace->values.count > TALLEST_TABLE && !is_detailed(n))
    return;
  Node *table = binary_table(n, trace->pairing, WITH_DIGITS);
  // Otherwise the table that ends in the nim-sum is the only one that is printed.
  if (has_many_heaps(n) || (pairs && is_small(n)))
    n->table = add_table_once(n, table);
  else
    stage_exhibit(n, table);
}

static void tell_each_column(Narrator *n, const Step *step) {
  Node *parent = end_paragraph(n), *list = add_list(n->arena, parent, NO_NUMBER);
  EACH (column, n->trace->pairing->columns) {
    begin_item(n, list, NULL);
    ASIDE(n, step, "pairing.column", column_slot(n, "column", column->value),
          NUMBER("n", column->ones.count));
    if (column->ones.count > 1)
      ASIDE(n, step, column->odd ? "pairing.column_odd" : "pairing.column_even");
  }
  continue_in(n, parent);
}

void tell_pairing(Narrator *n, const Step *step) {
  if (!goes_into(n, has_many_heaps(n) ? "pairing.counting" : "pairing.idea"))
    return;
  const Pairing *pairing = n->trace->pairing;
  Nodes odd = {0};
  EACH (column, pairing->columns)
    if (column->odd)
      PUSH(n->arena, odd, SAY(n, "column.of", column_slot(n, "n", column->value)));
  begin_slide(n, pairing->sum ? "odd" : "");
  tell_once(n, step,
            has_many_heaps(n) ? "pairing.counting"
            : adds_values(n)  ? "pairing.ones"
                              : "pairing.idea");
  if (is_detailed(n) && is_small(n))
    tell_each_column(n, step);
  if (odd.count && (has_many_bits(n) || pairing->leading->value > LAST_NAMED_COLUMN))
    TELL(n, step, "pairing.odd_count", NUMBER("n", odd.count));
  else
    TELL(n, step, "pairing.odd", NUMBER("n", odd.count),
         CONTENT("columns", listed(n, odd, "list.and")));
  if (adds_values(n) || !add_exhibit(n, pairing_figure(n, pairing, NULL)))
    stage_exhibit(n, sum_table(n, WITH_UNPAIRED));
}

void tell_nim_sum(Narrator *n, const Step *step, void (*conclude)(Narrator *n)) {
  const Trace *trace = n->trace;
  bool is_enough = (n->table && !has_many_heaps(n)) || (trace->method != METHOD_NIM && is_small(n));
  begin_sum(n, "sum");
  tell_once(n, step, "sum.idea");
  Node *value = binary_value(n, trace->pairing->sum);
  TELL(n, step, adds_values(n) ? "sum.of_values" : "sum.value",
       CONTENT("sum", is_small(n) && trace->values.count > 1
                          ? sum_formula(n, trace->values, trace->pairing->sum, true)
                          : value),
       CONTENT("value", value));
  if (conclude)
    conclude(n);
  if (!is_enough || has_slides(n))
    n->table = (is_enough ? stage_exhibit : add_table_once)(n, sum_table(n, WITH_SUM));
}

static void tell_sum_alone(Narrator *n, const Step *step) {
  tell_nim_sum(n, step, NULL);
}

const Story bare_sum = {.of[STEP_BINARY_EXPANSION] = tell_binary,
                        .of[STEP_COLUMN_PAIRING] = tell_pairing,
                        .of[STEP_NIM_SUM] = tell_sum_alone};

// A figure where the heaps can be drawn, and otherwise a table.
static Node *pairing_exhibit(Narrator *n, const Pairing *after, const Move *move) {
  Node *figure = pairing_figure(n, after, move);
  if (figure)
    return figure;
  return (has_many_heaps(n) ? count_table : binary_table)(n, after, WITH_SUM);
}

Node *show_pairing_after(Narrator *n, Position before, Move move, bool on_paper) {
  on_paper = on_paper && wants_figures(n) && !has_many_heaps(n) && !n->is_routine;
  if (!on_paper && !has_slides(n))
    return NULL;
  const Pairing *after =
      pair_columns(n->arena, after_move(n->arena, before, move), binary_width(before));
  Node *exhibit = pairing_exhibit(n, after, &move);
  if (on_paper && exhibit->kind != NODE_FIGURE)
    ASIDE(n, NULL, "moves.table");
  return on_paper ? add_exhibit(n, exhibit) : stage_exhibit(n, exhibit);
}

void tell_flip(Narrator *n, const Step *step, Move move, Stones sum) {
  begin_slide(n, "odd");
  // The trial of each heap has given the same line. A lesson spares its paper the repeat.
  if (n->options.told->is_shared && has_slides(n) && is_small(n) && !is_detailed(n) &&
      !n->is_routine) {
    stage_exhibit(n, flip_table(n, move, sum));
    CUE(n, "flip.table", heap_slot(n, move.heap));
    return;
  }
  TELL(n, step, "flip.table", heap_slot(n, move.heap));
  add_exhibit(n, flip_table(n, move, sum));
  if (move.to == 0)
    TELL(n, step, "flip.empty");
  else if (has_short_expansion(move.to) || fits_inline(n))
    TELL(n, step, "flip.read", CONTENT("formula", expansion_formula(n, move.to, true)));
  else
    TELL(n, step, "flip.read_long", NUMBER("n", move.to));
}
