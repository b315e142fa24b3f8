#include "narrate/sum.h"

#include "narrate/figures.h"
#include "narrate/phrases.h"
#include "narrate/setting.h"
#include "narrate/tables.h"

enum { TALLEST_TABLE = 40, LAST_NAMED_COLUMN = 16 };

void tell_binary(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  bool brief = n->options.detail == DETAIL_BRIEF, small = is_small(n);
  begin_slide(n, "");
  subheading(n, "heading.sum");
  if (!verdict_step(n)) // a claim about a sum, with no game in sight
    TELL(n, NULL, "claim.as_heaps");
  if (!tell_once(n, step, "binary.idea"))
    TELL(n, step, "binary.again");
  if (small && !brief && !n->options.told->everything)
    TELL(n, step, "binary.notation", CONTENT("position", position_node(n, trace->position)),
         CONTENT("binary", binary_position(n, trace->position)));
  if (small && n->options.detail == DETAIL_FULL)
    TELL(n, step, "binary.bundles", CONTENT("bundles", bundle_sums(n, trace->pairing)));
  if (has_many_bits(n))
    tell_once(n, step, "binary.groups");
  if (brief && has_many_heaps(n))
    add_count_table(n);
  else if (trace->position.count <= TALLEST_TABLE || n->options.detail == DETAIL_FULL)
    add_binary_table(n);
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
  if (n->options.detail == DETAIL_BRIEF)
    return;
  const Pairing *pairing = n->trace->pairing;
  Nodes odd = {0};
  EACH (column, pairing->columns)
    if (column->odd)
      PUSH(n->arena, odd, SAY(n, "column.of", column_slot(n, "n", column->value)));
  begin_slide(n, "odd");
  tell_once(n, step, has_many_heaps(n) ? "pairing.counting" : "pairing.idea");
  if (n->options.detail == DETAIL_FULL && is_small(n))
    tell_each_column(n, step);
  if (odd.count && (has_many_bits(n) || pairing->leading->value > LAST_NAMED_COLUMN))
    TELL(n, step, "pairing.odd_count", NUMBER("n", odd.count));
  else
    TELL(n, step, "pairing.odd", NUMBER("n", odd.count),
         CONTENT("columns", listed(n, odd, "list.and")));
  if (has_many_heaps(n))
    add_count_table(n);
  else
    add_pairing_figure(n, pairing, NULL);
}

void tell_nim_sum(Narrator *n, const Step *step) {
  begin_slide(n, "sum");
  tell_once(n, step, "sum.idea");
  TELL(n, step, "sum.value", CONTENT("sum", binary_value(n, n->trace->pairing->sum)));
}
