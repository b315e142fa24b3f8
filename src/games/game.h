// A game is a row of the table in table.c, and a function that offers its moves. All that a verb
// asks of a position follows from those: see moves.h and solve.h.
#pragma once

#include "games/position.h"

// How the numbers after a game's name are read.
typedef enum {
  NOTATION_HEAPS,   // each is a state of its own
  NOTATION_NUMBERS, // together they are one board
  NOTATION_COINS,   // the same, with H for 1 and T for 0
} Notation;

// How the stones that a move does not take are parted.
typedef enum { IN_TWO_HEAPS, IN_UNEQUAL_HEAPS } Parting;

// The first member of a struct that wants to hear of the moves from one state.
typedef struct Visitor Visitor;
struct Visitor {
  void (*visit)(Visitor *visitor, Move move); // which lasts only for the call
  void (*visit_splits)(Visitor *visitor, Stones rest, Parting parting); // all at once; or NULL
  Arena *arena;
  size_t heap;
  State state;
};

// What a move on a board is called by. A game without words for its moves leaves it all 0.
typedef struct {
  Stones from, to, pieces;
  size_t nim_heap;
} Hop;

// How many numbers a position has, and the largest of them.
typedef struct {
  size_t fewest, most;
  Stones max;
} Bounds;

typedef struct Memo Memo;

struct Game {
  const char *name; // as it is typed; in the table, a final "=" awaits a set or a code
  const char *key;  // starts those of its sentences in the wording
  // Offers each move once, and those that take least first. Every game must come to an end.
  void (*each_move)(State state, Visitor *visitor);
  Notation notation;

  // The rest may be left out.
  size_t numbers;    // that a board must have, if not any will do
  bool is_unordered; // a board whose numbers mean the same in any order
  Bounds usual;      // of an exercise
  const char *code;  // of an octal game, such as "0.137"
  Numbers takes;     // of a subtraction game, ascending
  size_t period;     // of the labels, if an argument in the wording proves one
  bool has_formula;  // for its Grundy values, which the wording gives and proves
  // For a board that is Nim in disguise: the heaps, and the move that changes one of them so, which
  // may be upwards. False if there is none.
  Position (*as_heaps)(Arena *arena, State state);
  bool (*as_move)(Arena *arena, State state, Move change, Move *move);

  Memo *memo; // what has been worked out; a game has one once it is on a shelf
};

// For `each_move` to call.
void offer_heap(Visitor *visitor, Stones rest);
void offer_splits(Visitor *visitor, Stones rest, Parting parting);
void offer_board(Visitor *visitor, const Stones *after, Hop hop); // of as many numbers as before
Stones largest_smaller_part(Stones rest, Parting parting);

Stones *copy_numbers(Arena *arena, State state);
// For `as_move`.
Move board_move(Arena *arena, State before, const Stones *after, Hop hop);

extern const Game nim;

bool is_nim(const Game *game);
bool is_heap(State state);
bool is_empty_heap(State state);
bool only_takes(const Game *game); // stones, from a heap that never splits
// The largest take, if the set is 1 to that number; otherwise 0.
Stones full_range(const Game *game);
bool has_formula(const Game *game);

State state_at(Position position, size_t heap);
// Each of the numbers as a heap of the game.
Position heaps_of(Arena *arena, const Game *game, Position numbers);
// The game of all states, or NULL if they are of several.
const Game *sole_game(Position position);
size_t first_heap_of(Position position, const Game *game);
Stones largest_heap_of(Position position, const Game *game); // its size
bool takes_only(Position position);
bool has_board(Position position);
bool is_lone_board(Position position);
bool is_row_of_coins(Position position);
