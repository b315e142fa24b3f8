#include "render/json/steps.h"

#include "games/hackenbush/picture.h"
#include "notation/picture.h"
#include "notation/write.h"
#include "render/json/claims.h"
#include "render/json/step_names.h"

static void add_pairs(cJSON *object, HeapList heaps) {
  cJSON *pairs = add_array(object, "pairs");
  for (size_t i = 1; i < heaps.count; i += 2) {
    cJSON *pair = push_value(pairs, cJSON_CreateArray());
    push_value(pair, json_integer(heaps.items[i - 1] + 1));
    push_value(pair, json_integer(heaps.items[i] + 1));
  }
}

static void add_columns(cJSON *object, const Pairing *pairing) {
  cJSON *columns = add_array(object, "columns");
  EACH (column, pairing->columns) {
    cJSON *entry = push_value(columns, cJSON_CreateObject());
    add_integer(entry, "value", column->value);
    add_pairs(entry, column->ones);
    add_value(entry, "unpaired",
              column->odd ? json_integer(LAST(column->ones) + 1) : cJSON_CreateNull());
  }
}

static void add_rows(Arena *arena, cJSON *object, const Pairing *pairing) {
  cJSON *rows = add_array(object, "rows");
  for (size_t i = 0; i < pairing->position.count; i++)
    push_value(rows, cJSON_CreateString(
                         binary_digits(arena, pairing->position.heaps[i], pairing->columns.count)));
}

static void add_turn_facts(cJSON *object, const Trace *trace, const GameMove *turn) {
  with_turn(object, turn);
  if (trace->method == METHOD_NIM)
    add_string(object, "reason", reason_names[turn->reason]);
  add_bool(object, "given", turn->given);
  if (trace->method == METHOD_NIM) {
    add_integer(object, "nim_sum_before", nim_sum(turn->before));
    add_integer(object, "nim_sum_after", nim_sum(turn->after));
  } else {
    add_bool(object, "wins", turn->reason != REASON_NO_HOPE && turn->reason != REASON_MISTAKE);
  }
  add_moves(object, "missed", as_played(turn->before), turn->missed);
}

static void add_refutation(cJSON *object, const Trace *trace, const Refutation *refutation) {
  add_value(object, "move", move_json(trace->position, refutation->move));
  if (trace->method == METHOD_NIM) {
    add_integer(object, "nim_sum_after", refutation->sum);
    add_moves(object, "answers", refutation->after, refutation->answers);
    return;
  }
  add_reached(object, "heaps_after", "position_after", refutation->after);
  add_value(object, "reply",
            refutation->reply ? move_json(refutation->after, *refutation->reply)
                              : cJSON_CreateNull());
}

void add_period(cJSON *object, const Pattern *pattern) {
  bool repeats = pattern->period && pattern->proof != UNPROVED && !pattern->saltus;
  add_value(object, "period", repeats ? json_integer(pattern->period) : cJSON_CreateNull());
  add_value(object, "preperiod", repeats ? json_integer(pattern->preperiod) : cJSON_CreateNull());
}

void add_remainders(cJSON *object, const Remainders *remainders) {
  add_integer(object, "modulus", remainders->modulus);
  add_integer(object, "from", remainders->from);
  cJSON *pairs = add_array(object, "lost");
  for (size_t i = 0; i < remainders->lost.count; i += 2) {
    cJSON *pair = push_value(pairs, cJSON_CreateArray());
    push_value(pair, json_integer(remainders->lost.items[i]));
    push_value(pair, json_integer(remainders->lost.items[i + 1]));
  }
}

void add_tally(cJSON *object, const Chart *chart) {
  add_integer(object, "first", chart->cells.count - count_lost(chart));
  add_integer(object, "second", count_lost(chart));
}

static void add_label(cJSON *object, Stones label) {
  add_string(object, "winner", player_name(label ? PLAYER_FIRST : PLAYER_SECOND));
}

static void add_value_of_heap(cJSON *object, const Trace *trace, size_t heap) {
  if (trace->values.count)
    add_integer(object, "value", trace->values.heaps[heap]);
}

static void add_target(cJSON *object, const Trace *trace, const Step *step) {
  add_integer(object, "heap", step->target.change.heap + 1);
  add_value_of_heap(object, trace, step->target.change.heap);
  add_integer(object, "wanted", step->target.change.to);
  if (step->kind == STEP_TARGET)
    add_integer(object, "moves", step->target.moves.count);
  else
    add_bool(object, "legal", step->target.moves.count);
}

static void add_board_value(cJSON *object, const BoardValue *board) {
  add_integer(object, "heap", board->heap + 1);
  if (board->working)
    add_numbers(object, "option_values", board->working->reached.items,
                board->working->reached.count);
  else
    add_heaps(object, "heaps", board->hidden);
  add_integer(object, "value", board->value);
}

// A chart names its game once, so that its cells need not.
static cJSON *with_cell(Arena *arena, cJSON *object, const Chart *chart, const Cell *cell) {
  if (chart->shape == CHART_GRAPH)
    add_string(object, "vertex", state_text(arena, cell->state, false));
  else if (is_picture(cell->state))
    add_string(object, "picture", state_text(arena, cell->state, false));
  else
    add_numbers(object, "numbers", cell->state.numbers, cell->state.count);
  add_label(object, cell->label);
  if (has_values(chart))
    add_integer(object, "value", cell->label);
  return object;
}

static void add_cells(Arena *arena, cJSON *object, const Chart *chart, Cells cells, size_t count) {
  add_string(object, "game", chart->game->name);
  add_integer(object, "count", count);
  cJSON *array = add_array(object, "cells");
  EACH (cell, cells)
    push_value(array, as_text(with_cell(arena, cJSON_CreateObject(), chart, cell)));
}

static void add_working(Arena *arena, cJSON *object, const Working *working) {
  const Chart *chart = working->chart;
  const Cell *cell = &working->cell;
  add_string(object, "game", chart->game->name);
  if (is_heap(cell->state))
    add_integer(object, "size", *cell->state.numbers);
  else
    with_cell(arena, object, chart, cell);
  if (has_values(chart))
    add_numbers(object, "option_values", working->reached.items, working->reached.count);
  if (is_heap(cell->state) && has_values(chart))
    add_integer(object, "value", cell->label);
  else if (is_heap(cell->state))
    add_label(object, cell->label);
}

static void add_pattern(cJSON *object, const Chart *chart) {
  add_string(object, "game", chart->game->name);
  if (chart->game->notation == NOTATION_HEAPS) {
    add_period(object, &chart->pattern);
    add_integer(object, "compared", chart->pattern.compared);
    return;
  }
  add_integer(object, "period", period_of(chart));
  add_integer(object, "from", number_at(chart, chart->pattern.preperiod));
  add_bool(object, "downwards", chart->runs_down);
  add_integer(object, "saltus", chart->pattern.saltus);
  add_bool(object, "proved", is_proved(chart));
}

static void add_fact(Arena *arena, cJSON *facts, const Game *game, const Fact *fact) {
  State numbers = {game, fact->numbers.items, fact->numbers.count};
  if (fact->kind == FACT_NUMBER) {
    add_integer(facts, fact->name, *numbers.numbers);
  } else if (fact->kind == FACT_EDGES) {
    add_string(facts, fact->name, edges_text(arena, numbers, "-"));
  } else if (fact->kind == FACT_JOINTS) {
    cJSON *names = add_array(facts, fact->name);
    EACH (joint, fact->numbers)
      push_value(names, cJSON_CreateString(joint_name(game, *joint)));
  } else {
    add_numbers(facts, fact->name, numbers.numbers, numbers.count);
  }
}

static void add_inference(Arena *arena, cJSON *object, const Game *game,
                          const Inference *inference) {
  add_string(object, "name", inference->name);
  cJSON *facts = add_value(object, "facts", cJSON_CreateObject());
  EACH (fact, inference->facts)
    add_fact(arena, facts, game, fact);
}

static void add_claim(cJSON *object, const Claim *claim) {
  add_string(object, "about", claim_names[claim->kind]);
  switch (claim->kind) {
  case CLAIM_MOVE: add_reached(object, "heaps_after", "position_after", claim->after); break;
  case CLAIM_WINNER: add_string(object, "winner", player_name(claim->winner)); break;
  case CLAIM_SUM:
  case CLAIM_VALUE:
  case CLAIM_MEX: add_integer(object, "value", claim->number); break;
  }
}

void add_step(Arena *arena, cJSON *object, const Trace *trace, const Step *step) {
  Position position = trace->position;
  add_string(object, "kind", published_name(trace, step));
  switch (step->kind) {
  case STEP_BINARY_EXPANSION: add_rows(arena, object, trace->pairing); break;
  case STEP_COLUMN_PAIRING: add_columns(object, trace->pairing); break;
  case STEP_NIM_SUM: add_integer(object, "value", trace->pairing->sum); break;
  case STEP_EQUAL_HEAPS:
    add_pairs(object, step->twins.paired);
    add_indexes(object, "rest", step->twins.rest);
    break;
  case STEP_MISERE_ENDGAME:
    add_bool(object, "reached", in_misere_endgame(trace->position));
    add_integer(object, "single_stones", trace->census.ones);
    add_integer(object, "large_heaps", trace->census.large);
    break;
  case STEP_HIGHEST_UNPAIRED_BIT:
    add_integer(object, "value", trace->pairing->leading->value);
    add_indexes(object, "heaps_with_bit", trace->pairing->leading->ones);
    break;
  case STEP_HEAP_TRIAL:
    cJSON_DeleteItemFromObjectCaseSensitive(with_move(object, position, step->trial.move), "take");
    add_bool(object, "legal", step->trial.legal);
    break;
  case STEP_HEAP_REDUCTION:
    add_integer(with_move(object, position, step->reduction.move), "nim_sum_after",
                step->reduction.sum_after);
    break;
  case STEP_BROKEN_PAIRING:
  case STEP_PRODUCT:
  case NUMBER_OF_STEP_KINDS: break;
  case STEP_REPLY:
    add_value(object, "opening", move_json(position, step->reply.opening));
    add_integer(object, "nim_sum_after", step->reply.sum);
    add_moves(object, "answers", position, step->reply.answers);
    add_bool(object, "sampled", step->reply.sampled);
    break;
  case STEP_VERDICT: add_string(object, "winner", player_name(trace->winner)); break;
  case STEP_ARGUMENT: add_string(object, "name", step->argument); break;
  case STEP_GAME_MOVE: add_turn_facts(object, trace, step->game_move); break;
  case STEP_TREE_LEVEL:
    add_integer(object, "added", step->id - 1);
    add_integer(object, "positions", step->level.count);
    add_integer(object, "second_wins", step->level.second_wins);
    break;
  case STEP_TREE_FINDING:
    add_string(object, "change", finding_names[step->finding.kind]);
    add_integer(object, "parent", step->finding.parent + 1);
    add_integer(object, "child", step->finding.child + 1);
    break;
  case STEP_CLAIM: add_claim(object, step->claim); break;
  case STEP_ILLEGAL_MOVE:
    add_string(object, "fault", fault_names[step->change->fault]);
    if (trace->method == METHOD_NIM)
      add_indexes(object, "changed_heaps", step->change->heaps);
    break;
  case STEP_REFUTATION:
  case STEP_OPENING_REPLY: add_refutation(object, trace, step->refutation); break;
  case STEP_WORKING: add_working(arena, object, step->working); break;
  case STEP_FORMULA: add_string(object, "game", step->chart->game->name); break;
  case STEP_HEAP_VALUE:
    add_integer(object, "heap", step->heap_value.heap + 1);
    if (is_heap(state_at(position, step->heap_value.heap)))
      add_integer(object, "like", step->heap_value.like);
    add_label(object, step->heap_value.label);
    add_value_of_heap(object, trace, step->heap_value.heap);
    break;
  case STEP_AS_HEAPS: add_heaps(object, "heaps", trace->values); break;
  case STEP_TARGET:
  case STEP_BOARD_TARGET: add_target(object, trace, step); break;
  case STEP_BOARD_VALUE: add_board_value(object, &step->board_value); break;
  case STEP_SEARCH: add_integer(object, "moves", step->moves); break;
  case STEP_OPTION:
    add_bool(object, "wins", !step->option.refutation);
    if (step->option.refutation)
      add_refutation(object, trace, step->option.refutation);
    else
      add_value(object, "move", move_json(position, step->option.move));
    break;
  case STEP_ENDS:
    add_cells(arena, object, step->chart, step->chart->ends, step->chart->end_positions);
    break;
  case STEP_CHART:
    add_cells(arena, object, step->chart, step->chart->cells, step->chart->positions);
    break;
  case STEP_PATTERN: add_pattern(object, step->chart); break;
  case STEP_INFERENCE: add_inference(arena, object, sole_game(position), &step->inference); break;
  case STEP_SEQUEL:
    add_string(object, "reply", typed_position(arena, step->refutation->after));
    add_value(object, "move", move_json(step->refutation->after, *step->refutation->reply));
    break;
  case STEP_REMAINDERS: add_remainders(object, &step->chart->remainders); break;
  case STEP_TALLY: add_tally(object, step->chart); break;
  case STEP_LAW: add_integer(object, "positions", trace->audit->positions); break;
  case STEP_LAW_CASE: add_law_case(arena, object, step->law_case); break;
  case STEP_MULTIPLICATION: add_multiplication(object, step->multiplication); break;
  case STEP_NODE_LABEL: add_integer(object, "node", step->node + 1); break;
  case STEP_MISSING_DIGIT:
    add_integer(object, "column", step->missing.column);
    add_integer(object, "ones", step->missing.ones);
    add_integer(object, "wanted", step->missing.wanted);
    add_integer(object, "digit", step->missing.digit);
    break;
  case STEP_MISSING_NUMBER: add_integer(object, "value", trace->puzzle.x); break;
  case STEP_LIKELY_SLIP: add_string(object, "slip", slip_names[step->slip]); break;
  }
}
