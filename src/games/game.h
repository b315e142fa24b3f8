// A game is a row of the table in table.c, and a function that offers its moves. All that a verb
// asks of a position follows from those: see moves.h and solve.h.
#pragma once

#include "games/position.h"

// How the numbers after a game's name are read.
typedef enum {
  NOTATION_HEAPS,   // each is a state of its own
  NOTATION_NUMBERS, // together they are one board
  NOTATION_COINS,   // the same, with H for 1 and T for 0
  NOTATION_TOKENS,  // each is a board of its own
} Notation;

// How the stones that a move does not take are parted.
typedef enum { IN_TWO_HEAPS, IN_UNEQUAL_HEAPS } Parting;

typedef enum {
  SEARCH_SOUND,
  SEARCH_TOO_LARGE,
  SEARCH_IN_CIRCLE,
  SEARCH_OVERFLOW,
  SEARCH_IN_DOUBT, // see own/rulebook.h
} SearchStatus;

// The first member of a struct that wants to hear of the moves from one state.
typedef struct Visitor Visitor;
struct Visitor {
  void (*visit)(Visitor *visitor, Move move); // which lasts only for the call
  void (*visit_splits)(Visitor *visitor, Stones rest, Parting parting);     // all at once; or NULL
  void (*visit_board)(Visitor *visitor, const Stones *after, size_t count); // a short cut; or NULL
  Arena *arena;
  size_t heap;
  State state;
  // From a user's rule, for a search: what its arithmetic has cost, in moves, and why it gave up.
  size_t effort;
  SearchStatus trouble;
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
typedef struct Rulebook Rulebook;
typedef struct Network Network;

// What tells the winner of one board in normal play, with no search.
typedef struct {
  bool (*is_lost)(State state); // right where the theorem covers it, and one move later
  bool (*covers)(State state);  // NULL if it always does
  // For a state with too many moves to list. `some_moves` offers all that win, and a few others.
  bool (*is_vast)(State state);
  void (*some_moves)(State state, Visitor *visitor);
  bool (*hop_to)(State before, State after, Hop *hop); // false if that is no move
} Theorem;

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
  // may be upwards. False if there is none. Without `as_move` the heaps only give its value.
  Position (*as_heaps)(Arena *arena, State state);
  bool (*as_move)(Arena *arena, State state, Move change, Move *move);

  const Theorem *theorem;
  // Completes a board as it was typed, or gives the key of what is wrong with it. `before` is the
  // board that a move is to reach it from, or NULL.
  const char *(*settle)(Arena *arena, State *board, const State *before);
  bool is_descending; // its numbers are
  bool is_unbounded;  // they may pass MAX_GAME_HEAP

  size_t reach; // of Moore's Nim: how many heaps a move may change
  const Rulebook *rulebook;
  const Network *network;
  const char *title, *text; // that a user has given to a game and to its rule
  bool splits;              // a token

  Memo *memo; // what has been worked out; a game has one once it is on a shelf
};

// For `each_move` to call.
void offer_heap(Visitor *visitor, Stones rest);
void offer_splits(Visitor *visitor, Stones rest, Parting parting);
void offer_parts(Visitor *visitor, Stones smaller, Stones larger); // of a token
Stones largest_smaller_part(Stones rest, Parting parting);

// These two are inline, as a search calls them millions of times.
static inline void offer_state(Visitor *visitor, const Stones *after, size_t count, Hop hop) {
  BoardMove board = {{visitor->state.game, after, count}, hop.pieces, hop.nim_heap};
  if (visitor->visit_board)
    visitor->visit_board(visitor, after, count);
  else
    visitor->visit(visitor, (Move){visitor->heap, hop.from, hop.to, .board = &board});
}

// Of as many numbers as before.
static inline void offer_board(Visitor *visitor, const Stones *after, Hop hop) {
  offer_state(visitor, after, visitor->state.count, hop);
}

Stones *copy_numbers(Arena *arena, State state);
// For `as_move`.
Move board_move(Arena *arena, State before, const Stones *after, Hop hop);

extern const Game nim;

bool is_nim(const Game *game);
bool is_heap(State state);
bool is_empty_heap(State state);
bool is_token(State state);
bool stands_apart(const Game *game); // each number after its name, as a state of its own
bool is_vast(State state);
// Whether its moves are known only by the boards that they leave: they are not those of heaps, nor
// of Nim in disguise.
bool is_general(const Game *game);
bool has_general_game(Position position);
bool only_takes(const Game *game); // stones, from a heap that never splits
// The largest take, if the set is 1 to that number; otherwise 0.
Stones full_range(const Game *game);
bool has_formula(const Game *game);

State state_at(Position position, size_t heap);
Position state_alone(const State *state, Rule rule); // which lasts as long as the state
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
