#include "render/json_games.h"

#include "notation/setup.h"
#include "render/json_nim.h"

// Some lists have a hundred thousand entries, and cJSON takes 100 bytes for each value. So what is
// finished goes on as text.
static cJSON *as_text(cJSON *value) {
  char *text = or_out_of_memory(cJSON_PrintUnformatted(value));
  cJSON_Delete(value);
  value = cJSON_CreateRaw(text);
  cJSON_free(text);
  return value;
}

static void add_numbers(cJSON *object, const char *key, const Stones *numbers, size_t count) {
  Buffer text = {.arena = arena_new()};
  put_char(&text, '[');
  for (size_t i = 0; i < count; i++) {
    put(&text, i ? "," : "");
    put(&text, decimal(numbers[i]).digits);
  }
  put_char(&text, ']');
  add_value(object, key, cJSON_CreateRaw(text.data));
  arena_free(text.arena);
}

cJSON *heap_move_json(HeapMove move) {
  cJSON *object = cJSON_CreateObject();
  size_t empty = (size_t)!move.leaves[0] + !move.leaves[1];
  add_integer(object, "heap", move.heap + 1);
  add_integer(object, "from", move.from);
  add_integer(object, "take", taken_by(move));
  add_numbers(object, "leaves", move.leaves + empty, 2 - empty);
  return as_text(object);
}

static void add_board_as_typed(Arena *arena, cJSON *object, const char *key, const Board *board,
                               Position position) {
  if (board->kind == BOARD_TURTLES)
    add_string(object, key, coin_letters(arena, position));
  else
    add_numbers(object, key, position.heaps, position.count);
}

static cJSON *board_move_json(Arena *arena, const Board *board, const BoardMove *move) {
  cJSON *object = cJSON_CreateObject();
  add_integer(object, "heap", move->heap + 1);
  add_integer(object, "from", move->from);
  add_integer(object, "to", move->to);
  add_integer(object, "coins", move->coins);
  add_board_as_typed(arena, object, "after", board, move->after);
  return object;
}

static void add_games(cJSON *object, const Setup *sum) {
  cJSON *games = add_array(object, "games");
  for (size_t heap = 0; heap < sum->position.count; heap++)
    push_value(games, cJSON_CreateString(sum->games[heap]->name));
}

void add_sum(cJSON *object, const Setup *sum) {
  add_position(object, sum->position);
  add_games(object, sum);
}

void add_sum_answer(cJSON *object, const GameTrace *trace) {
  if (trace->setup.position.rule == RULE_NORMAL) {
    add_heaps(object, "values", trace->values);
    add_integer(object, "nim_sum", nim_sum(trace->values));
  }
  add_string(object, "winner", player_name(trace->winner));
  cJSON *moves = add_array(object, "winning_moves");
  EACH (move, trace->winning_moves)
    push_value(moves, heap_move_json(*move));
}

static void add_setup(Arena *arena, cJSON *object, const GameTrace *trace) {
  const Setup *setup = &trace->setup;
  add_string(object, "position", setup_text(arena, setup));
  if (!setup->board) {
    add_sum(object, setup);
    return;
  }
  add_string(object, "game", setup->board->name);
  add_board_as_typed(arena, object, "board", setup->board, setup->position);
  add_position(object, trace->values);
}

static void add_setup_answer(Arena *arena, cJSON *object, const GameTrace *trace) {
  if (!trace->setup.board) {
    add_sum_answer(object, trace);
    return;
  }
  add_integer(object, "nim_sum", nim_sum(trace->values));
  add_string(object, "winner", player_name(trace->winner));
  cJSON *moves = add_array(object, "winning_moves");
  EACH (move, trace->winning_board_moves)
    push_value(moves, board_move_json(arena, trace->setup.board, move));
}

static void add_period(cJSON *object, const Period *period) {
  add_value(object, "period", period->period ? json_integer(period->period) : cJSON_CreateNull());
  add_value(object, "preperiod",
            period->period ? json_integer(period->preperiod) : cJSON_CreateNull());
}

static cJSON *node_json(const GameTrace *trace, const GraphNode *node) {
  Arena *scratch = arena_new();
  Numbers children = {0};
  EACH (child, node->children)
    PUSH(scratch, children, *child + 1U);
  cJSON *object = cJSON_CreateObject();
  add_integer(object, "id", (size_t)(node - trace->nodes.items) + 1);
  add_heaps(object, "heaps", node->setup.position);
  if (!sole_game(&trace->setup))
    add_games(object, &node->setup);
  add_integer(object, "nim_sum", node->nim_sum);
  add_integer(object, "value", node->value);
  add_string(object, "winner", player_name(node->value ? PLAYER_FIRST : PLAYER_SECOND));
  add_numbers(object, "children", children.items, children.count);
  arena_free(scratch);
  return as_text(object);
}

static cJSON *with_turn(cJSON *object, const GameTurn *turn) {
  add_string(with_move(object, turn->move), "player", player_name(turn->player));
  return object;
}

static void add_nodes_or_turns(cJSON *object, DocumentKind kind, const GameTrace *trace) {
  add_string(object, "winner", player_name(trace->winner));
  cJSON *list = add_array(object, kind == DOCUMENT_GRAPH ? "nodes" : "moves");
  EACH (node, trace->nodes)
    push_value(list, node_json(trace, node));
  EACH (step, trace->steps)
    if (step->kind == GAME_STEP_GAME_MOVE)
      push_value(list, with_turn(cJSON_CreateObject(), step->turn));
}

void add_game_fields(Arena *arena, cJSON *object, DocumentKind kind, const GameTrace *trace) {
  if (kind == DOCUMENT_FIND) {
    add_heaps(object, "known", trace->puzzle.known);
    add_integer(object, "result", trace->puzzle.result);
    add_integer(object, "x", trace->x);
    return;
  }
  if (kind == DOCUMENT_VALUES) {
    add_string(object, "game", trace->setup.games[0]->name);
    add_numbers(object, "values", trace->values.heaps, trace->values.count);
    add_period(object, &LAST(trace->steps).period);
    return;
  }
  add_setup(arena, object, trace);
  if (kind == DOCUMENT_THEORY)
    add_string(object, "topic", game_topic_name(trace->topic));
  if (kind == DOCUMENT_CHECK)
    add_bool(object, "holds", trace->holds);
  if (kind == DOCUMENT_GRAPH || kind == DOCUMENT_GAME)
    add_nodes_or_turns(object, kind, trace);
  else if (kind != DOCUMENT_PLAY)
    add_setup_answer(arena, object, trace);
}

static void add_working(cJSON *object, const GameStep *step) {
  const Working *working = &step->working;
  add_string(object, "game", working->game->name);
  add_integer(object, "size", working->size);
  if (step->kind == GAME_STEP_LABEL) {
    add_string(object, "winner", player_name(working->label ? PLAYER_FIRST : PLAYER_SECOND));
    return;
  }
  add_numbers(object, "option_values", working->reached.items, working->reached.count);
  add_integer(object, "value", working->label);
}

static void add_heap_value(cJSON *object, const GameTrace *trace, HeapValue value) {
  add_integer(object, "heap", value.heap + 1);
  add_integer(object, "like", value.like);
  add_string(object, "winner", player_name(value.label ? PLAYER_FIRST : PLAYER_SECOND));
  if (trace->setup.position.rule == RULE_NORMAL)
    add_integer(object, "value", trace->values.heaps[value.heap]);
}

static void add_change(cJSON *object, const GameTrace *trace, Move change) {
  add_integer(object, "heap", change.heap + 1);
  if (trace->values.count)
    add_integer(object, "value", trace->values.heaps[change.heap]);
  add_integer(object, "wanted", change.to);
}

static void add_exchange(cJSON *object, const Exchange *exchange) {
  add_value(object, "move", heap_move_json(exchange->move));
  add_heaps(object, "heaps_after", exchange->after.position);
  add_value(object, "reply",
            exchange->reply ? heap_move_json(*exchange->reply) : cJSON_CreateNull());
}

static void add_game_claim(cJSON *object, const GameClaim *claim) {
  add_string(object, "about", claim_name(claim->kind));
  if (claim->kind == CLAIM_MOVE)
    add_heaps(object, "heaps_after", claim->after.position);
  else
    add_string(object, "winner", player_name(claim->winner));
}

void add_game_facts(Arena *arena, cJSON *object, const GameTrace *trace, const GameStep *step) {
  switch (step->kind) {
  case GAME_STEP_ARGUMENT: add_string(object, "name", step->argument); break;
  case GAME_STEP_CLAIM: add_game_claim(object, step->claim); break;
  case GAME_STEP_ILLEGAL_MOVE:
    add_string(object, "fault",
               step->breach.fault == FAULT_NONE ? "not_allowed" : fault_name(step->breach.fault));
    break;
  case GAME_STEP_REFUTATION:
  case GAME_STEP_REPLY: add_exchange(object, step->exchange); break;
  case GAME_STEP_LABEL:
  case GAME_STEP_MEX: add_working(object, step); break;
  case GAME_STEP_PERIOD:
    add_string(object, "game", step->period.game->name);
    add_period(object, &step->period);
    add_integer(object, "compared", step->period.compared);
    break;
  case GAME_STEP_HEAP_VALUE: add_heap_value(object, trace, step->heap_value); break;
  case GAME_STEP_AS_HEAPS: add_heaps(object, "heaps", trace->values); break;
  case GAME_STEP_NIM: add_nim_facts(arena, object, trace->nim, step->nim); break;
  case GAME_STEP_TARGET:
    add_change(object, trace, step->target.change);
    add_integer(object, "moves", step->target.moves);
    break;
  case GAME_STEP_BOARD_TARGET:
    add_change(object, trace, step->board_target.change);
    add_bool(object, "legal", step->board_target.move);
    break;
  case GAME_STEP_GAME_MOVE:
    add_bool(with_turn(object, step->turn), "given", step->turn->given);
    add_bool(object, "wins", step->turn->wins);
    add_moves(object, "missed", step->turn->missed);
    break;
  case GAME_STEP_NODE: add_integer(object, "node", step->node + 1); break;
  case GAME_STEP_MISSING_DIGIT:
    add_integer(object, "column", step->missing.column);
    add_integer(object, "ones", step->missing.ones);
    add_integer(object, "wanted", step->missing.wanted);
    add_integer(object, "digit", step->missing.digit);
    break;
  case GAME_STEP_MISSING_NUMBER: add_integer(object, "value", trace->x); break;
  case GAME_STEP_VERDICT: add_string(object, "winner", player_name(trace->winner)); break;
  }
}
