#include "render/json_nim.h"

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

static cJSON *with_turn(cJSON *object, const GameMove *turn) {
  add_string(with_move(object, turn->move), "player", player_name(turn->player));
  return object;
}

static void add_turn_facts(cJSON *object, const GameMove *turn) {
  add_string(with_turn(object, turn), "reason", reason_name(turn->reason));
  add_bool(object, "given", turn->given);
  add_integer(object, "nim_sum_before", turn->sum_before);
  add_integer(object, "nim_sum_after", turn->sum_after);
  add_moves(object, "missed", turn->missed);
}

static void add_claim(cJSON *object, const Claim *claim) {
  add_string(object, "about", claim_name(claim->kind));
  switch (claim->kind) {
  case CLAIM_MOVE: add_heaps(object, "heaps_after", claim->after); break;
  case CLAIM_WINNER: add_string(object, "winner", player_name(claim->winner)); break;
  case CLAIM_SUM: add_integer(object, "value", claim->sum); break;
  }
}

void add_nim_facts(Arena *arena, cJSON *object, const Trace *trace, const Step *step) {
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
    cJSON_DeleteItemFromObjectCaseSensitive(with_move(object, step->trial.move), "take");
    add_bool(object, "legal", step->trial.legal);
    break;
  case STEP_HEAP_REDUCTION:
    add_integer(with_move(object, step->reduction.move), "nim_sum_after",
                step->reduction.sum_after);
    break;
  case STEP_BROKEN_PAIRING: break;
  case STEP_REPLY:
    add_value(object, "opening", with_move(cJSON_CreateObject(), step->reply.opening));
    add_integer(object, "nim_sum_after", step->reply.sum);
    add_moves(object, "answers", step->reply.answers);
    add_bool(object, "sampled", step->reply.sampled);
    break;
  case STEP_VERDICT: add_string(object, "winner", player_name(step->winner)); break;
  case STEP_ARGUMENT: add_string(object, "name", step->argument); break;
  case STEP_GAME_MOVE: add_turn_facts(object, step->game_move); break;
  case STEP_TREE_LEVEL:
    add_integer(object, "added", step->id - 1);
    add_integer(object, "positions", step->level.count);
    add_integer(object, "second_wins", step->level.second_wins);
    break;
  case STEP_TREE_FINDING:
    add_string(object, "change", finding_name(step->finding.kind));
    add_integer(object, "parent", step->finding.parent + 1);
    add_integer(object, "child", step->finding.child + 1);
    break;
  case STEP_CLAIM: add_claim(object, step->claim); break;
  case STEP_ILLEGAL_MOVE:
    add_string(object, "fault", fault_name(step->change.fault));
    add_indexes(object, "changed_heaps", step->change.heaps);
    break;
  case STEP_REFUTATION:
    add_value(object, "move", with_move(cJSON_CreateObject(), step->refutation->move));
    add_integer(object, "nim_sum_after", step->refutation->sum);
    add_moves(object, "answers", step->refutation->answers);
    break;
  case STEP_LIKELY_SLIP: add_string(object, "slip", slip_name(step->slip)); break;
  }
}

void add_nim_game(cJSON *object, const Trace *trace) {
  add_string(object, "winner", player_name(trace->winner));
  cJSON *moves = add_array(object, "moves");
  EACH_STEP (step, trace, STEP_GAME_MOVE)
    push_value(moves, with_turn(cJSON_CreateObject(), step->game_move));
}

void add_tree_nodes(cJSON *object, const Trace *trace) {
  cJSON *nodes = add_array(object, "nodes");
  for (size_t i = 0; i < trace->nodes.count; i++) {
    const TreeNode *node = &trace->nodes.items[i];
    cJSON *entry = push_value(nodes, cJSON_CreateObject());
    add_integer(entry, "id", i + 1);
    add_heaps(entry, "heaps", node->position);
    add_integer(entry, "nim_sum", node->sum);
    add_string(entry, "winner", player_name(node->winner));
    add_indexes(entry, "children", node->children);
  }
}
