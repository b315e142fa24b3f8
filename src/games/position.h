// games/ knows the rules of every game and who wins, but gives no reasons. game.h is its table.
//
// state      one heap, or one board: the numbers of one game in which a single move is made
// board      a state that is no heap, such as a staircase or a row of coins
// token      a board of one number, which may grow: a heap of a user's rule, or a piece on a graph
// position   a sum of states under one rule; a move changes one of them
// plain Nim  a position that names no game; also the Grundy values that another comes down to
// part       one of the states that a move leaves of a state
// label      what a state is worth: its Grundy value, or just P or N
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Stones;
typedef LIST(Stones) Numbers;
typedef LIST(size_t) HeapList;
typedef LIST(uint32_t) Indexes;
typedef enum { RULE_NORMAL, RULE_MISERE } Rule;
typedef enum { PLAYER_FIRST, PLAYER_SECOND } Player; // the first is the one to move
typedef struct Game Game;

typedef struct {
  const Game *game;
  const Stones *numbers;
  size_t count;
} State;
typedef LIST(State) States;

typedef struct {
  const Stones *heaps; // the numbers of all its states
  size_t count;
  Rule rule;
  States states; // none in plain Nim, where each number is one
} Position;
typedef LIST(Position) Positions;

// Plain Nim has no states, and so its moves have only the first three fields.
typedef struct {
  size_t heap;      // the state; counts from 0 here, and from 1 in all output
  Stones from, to;  // a heap's size and that of its largest part; on a board, two places or 0
  States parts;     // what it leaves of the state: one or more, the smallest first
  size_t nim_heap;  // that changes, if the board hides heaps of Nim
  Stones pieces;    // that are moved there; in a picture, the place of the edge
  bool is_mirrored; // a student has made it from the other end of its row
} Move;
typedef LIST(Move) Moves;

typedef struct {
  size_t ones, large; // heaps of exactly one stone, and of more
  size_t largest;     // the first of the largest heaps
  Stones stones;
} Census;

const char *rule_name(Rule rule);
const char *player_name(Player player);
Player opponent_of(Player player);

Position sum_of(Arena *arena, States states, Rule rule);
bool is_plain_nim(Position position);
size_t state_count(Position position);
// The parts take the place of their state, even if that is an emptied heap.
Position after_move(Arena *arena, Position position, Move move);
Position under_other_rule(Position position);
Move keep_move(Arena *arena, Move move); // with a copy of its parts
// The move that leaves one heap with `to` stones, whether its game allows that or not.
Move reduce_heap(Arena *arena, Position position, size_t heap, Stones to);

// These look only at the numbers.
Census census_of(Position position);
Stones nim_sum(Position position);
// As plain Nim, with the heaps largest first and no empty ones.
Position sorted_position(Arena *arena, Position position);
int compare_positions(const void *a, const void *b);
int compare_numbers(const void *a, const void *b);
Numbers as_set(Arena *arena, Numbers numbers); // ascending, and each once
