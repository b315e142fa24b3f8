#include "narrate/sum.h"

#include "narrate/binary_table.h"
#include "narrate/canvas.h"
#include "narrate/figures.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"

enum { TALLEST_TABLE = 40, LAST_NAMED_COLUMN = 16, LONGEST_EXPANSION = 12 };

static bool marks_leading(const Narrator *n) {
  return first_step(n->trace, STEP_HIGHEST_UNPAIRED_BIT);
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

void tell_binary(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  bool brief = is_brief(n);
  begin_slide(n, "");
  show_exhibit(n, n->start);
  subheading(n, "heading.sum");
  if (!verdict_step(n)) // a claim about a sum, with no game in sight
    TELL(n, NULL, "claim.as_heaps");
  if (tell_once(n, step, "binary.idea"))
    begin_slide(n, "");
  else
    TELL(n, step, "binary.again");
  if (!brief)
    tell_expansions(n, step);
  if (is_small(n) && !brief && !n->options.told->everything)
    TELL(n, step, "binary.notation", CONTENT("position", position_node(n, trace->values)),
         CONTENT("binary", binary_position(n, trace->values)));
  if (has_many_bits(n))
    tell_once(n, step, "binary.groups");
  if (brief && has_many_heaps(n))
    n->table = add_exhibit(n, count_table(n, trace->pairing, marks_leading(n)));
  else if (trace->values.count <= TALLEST_TABLE || n->options.detail == DETAIL_FULL)
    n->table = add_exhibit(
        n, binary_table(n, trace->pairing,
                        trace->method == METHOD_VALUES ? "table.value" : "table.decimal",
                        marks_leading(n)));
}

static void tell_each_column(Narrator *n, const Step *step) {
  Node *parent = end_paragraph(n), *list = add_list(n->arena, parent, NO_NUMBER);
  EACH (column, n->trace->pairing->columns) {
    begin_item(n, list, NULL);
    TELL(n, step, "pairing.column", column_slot(n, "column", column->value),
         NUMBER("n", column->ones.count));
    if (column->ones.count > 1)
      TELL(n, step, column->odd ? "pairing.column_odd" : "pairing.column_even");
  }
  continue_in(n, parent);
}

void tell_pairing(Narrator *n, const Step *step) {
  if (is_brief(n))
    return;
  const Pairing *pairing = n->trace->pairing;
  Nodes odd = {0};
  EACH (column, pairing->columns)
    if (column->odd)
      PUSH(n->arena, odd, SAY(n, "column.of", column_slot(n, "n", column->value)));
  begin_slide(n, pairing->sum ? "odd" : "");
  tell_once(n, step, has_many_heaps(n) ? "pairing.counting" : "pairing.idea");
  if (n->options.detail == DETAIL_FULL && is_small(n))
    tell_each_column(n, step);
  if (odd.count && (has_many_bits(n) || pairing->leading->value > LAST_NAMED_COLUMN))
    TELL(n, step, "pairing.odd_count", NUMBER("n", odd.count));
  else
    TELL(n, step, "pairing.odd", NUMBER("n", odd.count),
         CONTENT("columns", listed(n, odd, "list.and")));
  if (has_many_heaps(n))
    n->table = add_exhibit(n, count_table(n, pairing, marks_leading(n)));
  else
    add_exhibit(n, pairing_figure(n, pairing, NULL));
}

void tell_nim_sum(Narrator *n, const Step *step) {
  begin_slide(n, "sum");
  tell_once(n, step, "sum.idea");
  TELL(n, step, "sum.value", CONTENT("sum", binary_value(n, n->trace->pairing->sum)));
}

const Story bare_sum = {.of[STEP_BINARY_EXPANSION] = tell_binary,
                        .of[STEP_COLUMN_PAIRING] = tell_pairing,
                        .of[STEP_NIM_SUM] = tell_nim_sum};

// A figure where the heaps can be drawn, and otherwise a table.
static Node *pairing_exhibit(Narrator *n, const Pairing *after, const Move *move) {
  Node *figure = pairing_figure(n, after, move);
  if (figure)
    return figure;
  return has_many_heaps(n) ? count_table(n, after, false)
                           : binary_table(n, after, "table.decimal", false);
}

Node *show_pairing_after(Narrator *n, Position before, Move move, bool on_paper) {
  on_paper = on_paper && wants_figures(n) && !has_many_heaps(n);
  if (!on_paper && !has_slides(n))
    return NULL;
  const Pairing *after =
      pair_columns(n->arena, after_move(n->arena, before, move), binary_width(before));
  Node *exhibit = pairing_exhibit(n, after, &move);
  if (on_paper && exhibit->kind != NODE_FIGURE)
    TELL(n, NULL, "moves.table");
  return on_paper ? add_exhibit(n, exhibit) : stage_exhibit(n, exhibit);
}

void tell_flip(Narrator *n, const Step *step, Move move, Stones sum) {
  begin_slide(n, "odd");
  TELL(n, step, "flip.table", heap_slot(n, move.heap));
  add_exhibit(n, flip_table(n, move, sum));
  if (move.to == 0)
    TELL(n, step, "flip.empty");
  else if (has_short_expansion(move.to) || fits_inline(n))
    TELL(n, step, "flip.read", CONTENT("formula", expansion_formula(n, move.to, true)));
  else
    TELL(n, step, "flip.read_long", NUMBER("n", move.to));
}
