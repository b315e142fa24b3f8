// Positions, moves, and who wins them.
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Stones;
typedef enum { RULE_NORMAL, RULE_MISERE } Rule;
typedef enum { PLAYER_FIRST, PLAYER_SECOND } Player; // the first is the one to move

typedef struct {
  const Stones *heaps;
  size_t count;
  Rule rule;
} Position;

typedef struct {
  size_t heap; // counts from 0 here, and from 1 in all output
  Stones from, to;
} Move;

typedef LIST(Move) Moves;
typedef LIST(size_t) HeapList;
typedef LIST(Position) Positions;

typedef struct {
  size_t ones, large; // heaps of exactly one stone, and of more
  size_t largest;     // the first of the largest heaps
  Stones stones;
} Census;

// Equal heaps matched two by two. Empty heaps are in neither list.
typedef struct {
  HeapList paired; // each two in a row are equal
  HeapList rest;
} Twins;

typedef enum {
  FAULT_NONE,
  FAULT_HEAP_COUNT,
  FAULT_NO_CHANGE,
  FAULT_REORDERED,
  FAULT_SEVERAL_HEAPS,
  FAULT_HEAP_GROWS,
} Fault;

// What differs between two positions, and whether that is a move.
typedef struct {
  Fault fault;
  HeapList heaps;
  Move move; // on the first of those heaps
} Change;

const char *rule_name(Rule rule);
const char *player_name(Player player);
Player opponent_of(Player player);

Census census_of(Position position);
Twins find_twins(Arena *arena, Position position);
Position after_move(Arena *arena, Position position, Move move);
// The same game with the heaps largest first and no empty ones.
Position sorted_position(Arena *arena, Position position);
Position under_other_rule(Position position);
int compare_positions(const void *a, const void *b);
Change compare_heaps(Arena *arena, Position before, Position after);

Stones nim_sum(Position position);
// Misère play with at most one heap above 1, where the sum no longer tells how to play.
bool in_misere_endgame(Position position);
Player winner_of(Position position);
Moves winning_moves(Arena *arena, Position position);
bool has_move(Moves moves, Move move);
