// A walkthrough up to the verdict. Positions that need no binary table each read their own way.
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

enum { MAX_TABLE_ROWS = 40, MAX_NAMED_COLUMN = 16 };

// How many of Marienbad's heaps 1, 3, 5 and 7 the position has, or 0 if it has any other.
static size_t marienbad_heaps(Position position) {
  Stones previous = 0;
  for (size_t i = 0; i < position.count; previous = position.heaps[i++])
    if (position.heaps[i] <= previous || position.heaps[i] > 7 || position.heaps[i] % 2 == 0)
      return 0;
  return position.count;
}

void tell_setting(Narrator *n) {
  Position position = n->trace->position;
  HeapList empty = {0};
  Nodes sizes = {0};
  for (size_t heap = 0; heap < position.count; heap++) {
    PUSH(n->arena, sizes, number(n, position.heaps[heap]));
    if (position.heaps[heap] == 0)
      PUSH(n->arena, empty, heap);
  }
  Slot stones = {"stones", position.heaps[position.count - 1], listed(n, sizes, "list.and"), false};
  if (empty.count == position.count) {
    TELL(n, NULL, "setting.nothing");
  } else if (empty.count) {
    TELL(n, NULL, "setting.position", CONTENT("position", position_node(n, position)));
    TELL(n, NULL, "setting.empty", NUMBER("n", empty.count),
         CONTENT("heaps", heap_names(n, empty)));
  } else {
    TELL(n, NULL, "setting.heaps", NUMBER("n", position.count), stones);
  }
}

void tell_rule(Narrator *n) {
  tell_once(n, NULL, "rule.move");
  if (!n->told->everything)
    TELL(n, NULL, key_for_rule(n, "rule"));
}

void tell_method(Narrator *n, bool normal, bool misere) {
  TELL(n, NULL, "rule.move");
  TELL(n, NULL, normal && misere ? "rule.both" : misere ? "rule.misere" : "rule.normal");
  TELL(n, NULL, "rule.players");
  blocks(n);
  TELL(n, NULL, "method.sum");
  blocks(n);
  TELL(n, NULL, "method.move");
  blocks(n);
  if (misere)
    TELL(n, NULL, "method.misere");
}

static void tell_verdict(Narrator *n, const char *stem) {
  TELL(n, first_step(n->trace, STEP_VERDICT), key_of(n, stem, player_name(n->trace->winner)));
}

static void tell_one_heap(Narrator *n) {
  const Trace *trace = n->trace;
  const char *key = trace->winner == PLAYER_SECOND ? "one_heap.lost" : key_for_rule(n, "one_heap");
  begin_step(n, "");
  TELL(n, first_step(trace, STEP_MISERE_ENDGAME), key);
  tell_verdict(n, "verdict.therefore");
  tell_moves(n);
  begin_step(n, "");
  if (n->detail != DETAIL_BRIEF && trace->winning_moves.count)
    add_heaps_figure(n, trace->position, trace->winning_moves.items);
}

static void tell_endgame(Narrator *n) {
  const Trace *trace = n->trace;
  const Step *step = first_step(trace, STEP_MISERE_ENDGAME);
  bool large = trace->census.large;
  begin_step(n, "");
  subheading(n, "heading.endgame");
  tell_once(n, step, "endgame.forced");
  blocks(n);
  TELL(n, step, large ? "endgame.one_large" : "endgame.only_ones", NUMBER("n", trace->census.ones),
       heap_slot(n, trace->census.largest));
  tell_verdict(n, large ? "verdict.one_large" : "verdict.parity");
  if (n->detail != DETAIL_BRIEF)
    TELL(n, first_step(trace, STEP_NIM_SUM),
         large ? "endgame.sum_misleads" : "endgame.sum_reversed", NUMBER("n", trace->pairing->sum));
  tell_moves(n);
  if (n->detail == DETAIL_BRIEF)
    return;
  begin_step(n, "");
  if (trace->winner == PLAYER_SECOND) {
    tell_second_players_play(n);
    return;
  }
  add_heaps_figure(n, trace->position, large ? trace->winning_moves.items : NULL);
  tell_pitfall(n);
}

// Where equal heaps all but settle the game, copying comes before any binary.
static void tell_copying(Narrator *n, const Step *step) {
  HeapList paired = step->twins.paired, rest = step->twins.rest;
  begin_step(n, "");
  subheading(n, "heading.copying");
  if (paired.count == 2)
    TELL(n, step, "copying.one_pair", CONTENT("heaps", heap_names(n, paired)));
  else
    TELL(n, step, rest.count ? "copying.pairs_but_one" : "copying.pairs");
  tell_once(n, step, "copying.idea");
  if (rest.count)
    TELL(n, step, "copying.rest", heap_slot(n, rest.items[0]));
  else
    TELL(n, step, "copying.all");
  if (n->trace->position.rule == RULE_MISERE)
    TELL(n, step, "copying.misere");
  if (n->detail != DETAIL_BRIEF && !n->told->everything)
    TELL(n, step, rest.count ? "copying.other_moves" : "copying.confirm");
}

static void tell_each_column(Narrator *n, const Step *step) {
  Node *parent = blocks(n), *list = add_list(n->arena, parent, NO_NUMBER);
  EACH (column, n->trace->pairing->columns) {
    begin_item(n, list, NULL);
    TELL(n, step, "pairing.column", column_slot(n, "column", column->value),
         NUMBER("n", column->ones.count));
    if (column->ones.count > 1)
      TELL(n, step, column->odd ? "pairing.column_odd" : "pairing.column_even");
  }
  continue_in(n, parent);
}

static void tell_pairing(Narrator *n) {
  const Pairing *pairing = n->trace->pairing;
  const Step *step = first_step(n->trace, STEP_COLUMN_PAIRING);
  Nodes odd = {0};
  EACH (column, pairing->columns)
    if (column->odd)
      PUSH(n->arena, odd, SAY(n, "column.of", column_slot(n, "n", column->value)));
  begin_step(n, "odd");
  tell_once(n, step, has_many_heaps(n) ? "pairing.counting" : "pairing.idea");
  if (n->detail == DETAIL_FULL && is_small(n))
    tell_each_column(n, step);
  if (odd.count && (has_many_bits(n) || pairing->leading->value > MAX_NAMED_COLUMN))
    TELL(n, step, "pairing.odd_count", NUMBER("n", odd.count));
  else
    TELL(n, step, "pairing.odd", NUMBER("n", odd.count),
         CONTENT("columns", listed(n, odd, "list.and")));
  if (has_many_heaps(n))
    add_count_table(n);
  else
    add_pairing_figure(n, pairing, NULL);
}

void tell_sum(Narrator *n) {
  const Trace *trace = n->trace;
  const Step *expansion = first_step(trace, STEP_BINARY_EXPANSION),
             *sum = first_step(trace, STEP_NIM_SUM);
  bool brief = n->detail == DETAIL_BRIEF, small = is_small(n);
  begin_step(n, "");
  subheading(n, "heading.sum");
  if (!first_step(trace, STEP_VERDICT)) // a claim about a sum, with no game in sight
    TELL(n, NULL, "claim.as_heaps");
  if (!tell_once(n, expansion, "binary.idea"))
    TELL(n, expansion, "binary.again");
  if (small && !brief && !n->told->everything)
    TELL(n, expansion, "binary.notation", CONTENT("position", position_node(n, trace->position)),
         CONTENT("binary", binary_position(n, trace->position)));
  if (small && n->detail == DETAIL_FULL)
    TELL(n, expansion, "binary.bundles", CONTENT("bundles", bundle_sums(n, trace->pairing)));
  if (has_many_bits(n))
    tell_once(n, expansion, "binary.groups");
  if (brief && has_many_heaps(n))
    add_count_table(n);
  else if (trace->position.count <= MAX_TABLE_ROWS || n->detail == DETAIL_FULL)
    add_binary_table(n);
  if (!brief)
    tell_pairing(n);
  begin_step(n, "sum");
  tell_once(n, sum, "sum.idea");
  TELL(n, sum, "sum.value", CONTENT("sum", binary_value(n, trace->pairing->sum)));
}

static void tell_by_sum(Narrator *n) {
  const Trace *trace = n->trace;
  const Step *twins = first_step(trace, STEP_EQUAL_HEAPS);
  bool misere = trace->position.rule == RULE_MISERE;
  if (has_many_heaps(n)) {
    begin_step(n, "");
    begin_result(n);
    TELL(n, first_step(trace, STEP_VERDICT), "verdict.ahead",
         NUMBER("n", trace->winning_moves.count));
  }
  if (twins && twins->twins.rest.count <= 1)
    tell_copying(n, twins);
  tell_sum(n);
  if (twins && twins->twins.rest.count > 1 && n->detail != DETAIL_BRIEF)
    TELL(n, twins, "copying.cancel", NUMBER("n", twins->twins.paired.count / 2),
         CONTENT("heaps", heap_names(n, twins->twins.paired)));
  if (misere)
    TELL(n, first_step(trace, STEP_MISERE_ENDGAME), "endgame.not_yet");
  tell_verdict(n, key_for_rule(n, "verdict"));
  if (trace->winner == PLAYER_FIRST)
    tell_winning_play(n);
  else
    tell_second_players_play(n);
}

void tell_solution(Narrator *n) {
  Census census = n->trace->census;
  if (census.stones == 0) {
    begin_step(n, "");
    begin_result(n);
    TELL(n, first_step(n->trace, STEP_VERDICT), key_for_rule(n, "verdict.over"));
  } else if (census.ones + census.large == 1) {
    tell_one_heap(n);
  } else if (first_step(n->trace, STEP_HIGHEST_UNPAIRED_BIT) ||
             first_step(n->trace, STEP_BROKEN_PAIRING)) {
    tell_by_sum(n);
  } else {
    tell_endgame(n);
  }
}

Document *narrate_explanation(Narrator *n, const Trace *trace) {
  size_t marienbad = marienbad_heaps(trace->position);
  Node *title =
      position_title(n, marienbad == 4 ? "title.marienbad" : "title.explain", trace->position);
  Document *document = begin_document(n, DOCUMENT_EXPLAIN, trace, ROLE_WALKTHROUGH, title);
  tell_setting(n);
  if (marienbad == 3)
    tell_once(n, NULL, "setting.subgame");
  tell_rule(n);
  if (trace->census.stones)
    tell_once(n, NULL, "setting.question");
  tell_solution(n);
  return document;
}
