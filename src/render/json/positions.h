// Positions, moves and answers, under the names that each shape of position has always had.
#pragma once

#include "doc/document.h"
#include "render/json/values.h"

// The `kind` of its explanation.
const char *kind_of_position(Position position);

// `rule`, and what says which position it is.
// Under `key` its numbers, or if it has a board, under `board_key` the position as it is typed.
void add_reached(cJSON *object, const char *key, const char *board_key, Position position);
void add_position(cJSON *object, Position position);
// In a playout, a move that only takes is written as one of Nim.
Position as_played(Position position);
cJSON *with_move(cJSON *object, Position position, Move move);
cJSON *move_json(Position position, Move move);
void add_moves(cJSON *object, const char *key, Position position, Moves moves);
// A move of a playout, with its player.
cJSON *with_turn(cJSON *object, const GameMove *turn);
void add_answer(cJSON *object, const Trace *trace);
void add_nodes(cJSON *object, const Trace *trace);
