// The moves of any game, in the order in which it offers them.
#pragma once

#include "games/game.h"

// `heap` is the state's place in its position. Plain Nim has too many for these, and of a vast
// state they give only some.
void visit_moves(State state, size_t heap, Visitor *visitor);
void visit_moves_in(Arena *arena, State state, size_t heap, Visitor *visitor); // for its scratch
Moves moves_from(Arena *arena, State state, size_t heap);
Moves moves_between(Arena *arena, State state, size_t heap, size_t first, size_t end);
size_t count_moves(State state);
// Its place among them, or SIZE_MAX.
size_t place_of_move(State state, Move move);

// Of a board with `as_heaps`: the moves that add `sum` to its value, without carries.
Moves moves_adding(Arena *arena, State board, size_t heap, Stones sum);
// The move that leaves the same parts as the attempt, or NULL.
const Move *move_like(Arena *arena, State state, Move attempt);

// At most `count`, those that take most first.
Moves last_moves(Arena *arena, Position position, size_t heap, size_t count);
bool is_legal(Position position, Move move);
bool can_move(Position position);
bool is_same_state(State a, State b);
bool has_move(Moves moves, Move move);
