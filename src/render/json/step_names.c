#include "render/json/step_names.h"

static const char *const step_names[NUMBER_OF_STEP_KINDS] = {
    [STEP_BINARY_EXPANSION] = "binary_expansion",
    [STEP_COLUMN_PAIRING] = "column_pairing",
    [STEP_NIM_SUM] = "nim_sum",
    [STEP_HIGHEST_UNPAIRED_BIT] = "highest_unpaired_bit",
    [STEP_VERDICT] = "verdict",
    [STEP_ARGUMENT] = "argument",
    [STEP_GAME_MOVE] = "game_move",
    [STEP_CLAIM] = "claim",
    [STEP_ILLEGAL_MOVE] = "illegal_move",
    [STEP_REFUTATION] = "refutation",
    [STEP_NODE_LABEL] = "node_label",
    [STEP_EQUAL_HEAPS] = "equal_heaps",
    [STEP_MISERE_ENDGAME] = "misere_endgame",
    [STEP_HEAP_TRIAL] = "heap_trial",
    [STEP_HEAP_REDUCTION] = "heap_reduction",
    [STEP_BROKEN_PAIRING] = "broken_pairing",
    [STEP_REPLY] = "reply",
    [STEP_LIKELY_SLIP] = "likely_slip",
    [STEP_TREE_LEVEL] = "tree_level",
    [STEP_TREE_FINDING] = "tree_finding",
    [STEP_MISSING_DIGIT] = "missing_digit",
    [STEP_MISSING_NUMBER] = "missing_number",
    [STEP_FORMULA] = "formula",
    [STEP_HEAP_VALUE] = "heap_value",
    [STEP_AS_HEAPS] = "as_heaps",
    [STEP_TARGET] = "target",
    [STEP_BOARD_TARGET] = "board_target",
    [STEP_OPENING_REPLY] = "opening_reply",
    [STEP_BOARD_VALUE] = "board_value",
    [STEP_SEARCH] = "search",
    [STEP_OPTION] = "option",
    [STEP_ENDS] = "end_positions",
    [STEP_WORKING] = "position_label",
    [STEP_CHART] = "chart",
    [STEP_PATTERN] = "pattern",
    [STEP_INFERENCE] = "inference",
    [STEP_SEQUEL] = "sequel",
    [STEP_REMAINDERS] = "remainders",
    [STEP_TALLY] = "counts",
    [STEP_LAW] = "general_claim",
    [STEP_LAW_CASE] = "proof_part",
    [STEP_PRODUCT] = "product",
    [STEP_MULTIPLICATION] = "multiplication",
};

// Four steps have other names, and other facts, outside plain Nim; and two more for a game on
// heaps.
const char *published_name(const Trace *trace, const Step *step) {
  static const char *const in_game[NUMBER_OF_STEP_KINDS] = {[STEP_CLAIM] = "game_claim",
                                                            [STEP_ILLEGAL_MOVE] = "illegal_change",
                                                            [STEP_REFUTATION] = "losing_move",
                                                            [STEP_GAME_MOVE] = "turn"};
  if (trace->method != METHOD_NIM && in_game[step->kind])
    return in_game[step->kind];
  if (step->kind == STEP_WORKING && is_heap(step->working->cell.state))
    return has_values(step->working->chart) ? "mex" : "label";
  if (step->kind == STEP_PATTERN && step->chart->game->notation == NOTATION_HEAPS)
    return "period";
  return step_names[step->kind];
}
