#include "render/json/positions.h"

#include "notation/write.h"

const char *kind_of_position(Position position) {
  return is_plain_nim(position)       ? "explain"
         : has_general_game(position) ? "position"
         : is_lone_board(position)    ? "board"
                                      : "sum";
}

static void add_board(cJSON *object, const char *key, State board) {
  Arena *scratch = arena_new();
  if (board.game->notation == NOTATION_COINS)
    add_string(object, key, coin_letters(scratch, board));
  else
    add_numbers(object, key, board.numbers, board.count);
  arena_free(scratch);
}

static void add_games(cJSON *object, Position position) {
  cJSON *games = add_array(object, "games");
  EACH (state, position.states)
    push_value(games, cJSON_CreateString(state->game->name));
}

void add_reached(cJSON *object, const char *key, const char *board_key, Position position) {
  Arena *scratch = arena_new();
  if (has_board(position))
    add_string(object, board_key, typed_position(scratch, position));
  else
    add_heaps(object, key, position);
  arena_free(scratch);
}

void add_position(cJSON *object, Position position) {
  Arena *scratch = arena_new();
  if (is_lone_board(position) && !has_general_game(position)) {
    add_string(object, "game", sole_game(position)->name);
    add_board(object, "board", state_at(position, 0));
  }
  add_string(object, "rule", rule_name(position.rule));
  if (method_of(position) == METHOD_DISGUISE)
    add_heaps(object, "heaps", sole_game(position)->as_heaps(scratch, state_at(position, 0)));
  else if (!has_board(position))
    add_heaps(object, "heaps", position);
  if (!is_plain_nim(position) && (!is_lone_board(position) || has_general_game(position)))
    add_games(object, position);
  arena_free(scratch);
}

Position as_played(Position position) {
  if (takes_only(position))
    position.states = (States){0};
  return position;
}

cJSON *with_move(cJSON *object, Position position, Move move) {
  if (has_general_game(position)) {
    Arena *scratch = arena_new();
    add_integer(object, "heap", move.heap + 1);
    add_string(object, "after", typed_position(scratch, after_move(scratch, position, move)));
    arena_free(scratch);
    return object;
  }
  add_integer(object, "heap",
              (method_of(position) == METHOD_DISGUISE ? move.nim_heap : move.heap) + 1);
  add_integer(object, "from", move.from);
  bool is_on_board = !is_heap(state_at(position, move.heap));
  if (is_on_board || is_plain_nim(position))
    add_integer(object, "to", move.to);
  if (is_on_board) {
    add_integer(object, "coins", move.pieces);
    add_board(object, "after", left_by(move));
    return object;
  }
  add_integer(object, "take", taken_by(move));
  if (is_plain_nim(position))
    return object;
  cJSON *leaves = add_array(object, "leaves");
  EACH (part, move.parts)
    if (*part->numbers)
      push_value(leaves, json_integer(*part->numbers));
  return object;
}

cJSON *move_json(Position position, Move move) {
  return with_move(cJSON_CreateObject(), position, move);
}

void add_moves(cJSON *object, const char *key, Position position, Moves moves) {
  cJSON *array = add_array(object, key);
  EACH (move, moves)
    push_value(array, as_text(move_json(position, *move)));
}

cJSON *with_turn(cJSON *object, const GameMove *turn) {
  with_move(object, as_played(turn->before), turn->move);
  add_string(object, "player", player_name(turn->player));
  return object;
}

void add_answer(cJSON *object, const Trace *trace) {
  bool is_normal = trace->position.rule == RULE_NORMAL,
       is_general = has_general_game(trace->position);
  if (is_normal && trace->method != METHOD_NIM && trace->method != METHOD_DISGUISE &&
      trace->method != METHOD_THEOREM)
    add_heaps(object, "values", trace->values);
  if (is_general)
    add_value(object, "value", trace->has_value ? json_integer(trace->value) : cJSON_CreateNull());
  else if (is_normal || trace->method == METHOD_NIM)
    add_integer(object, "nim_sum", trace->pairing->sum);
  add_string(object, "winner", player_name(trace->winner));
  add_moves(object, "winning_moves", trace->position, trace->winning_moves);
}

void add_nodes(cJSON *object, const Trace *trace) {
  cJSON *nodes = add_array(object, "nodes");
  EACH (node, trace->nodes) {
    Arena *scratch = arena_new();
    Numbers children = {0};
    EACH (child, node->children)
      PUSH(scratch, children, *child + 1U);
    cJSON *entry = cJSON_CreateObject();
    add_integer(entry, "id", (size_t)(node - trace->nodes.items) + 1);
    add_reached(entry, "heaps", "position", node->position);
    if (!sole_game(trace->position))
      add_games(entry, node->position);
    add_integer(entry, "nim_sum", node->sum);
    if (trace->method != METHOD_NIM)
      add_integer(entry, "value", node->value);
    add_string(entry, "winner", player_name(node->winner));
    add_numbers(entry, "children", children.items, children.count);
    push_value(nodes, as_text(entry));
    arena_free(scratch);
  }
}
