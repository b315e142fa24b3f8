// A game's rules are a row of the table in table.h. All that a verb asks of a position follows from
// its moves: see moves.h and solve.h. How it is shown is its other row, in narrate/games/look.h.
#pragma once

#include "base/random.h"
#include "games/position.h"

// How the numbers after a game's name are read.
typedef enum {
  NOTATION_HEAPS,   // each is a state of its own
  NOTATION_NUMBERS, // together they are one board
  NOTATION_COINS,   // the same, with H for 1, T for 0, and / for END_OF_ROW
  NOTATION_EDGES,   // the same, as the edges of a picture; see hackenbush/picture.h
  NOTATION_TOKENS,  // each is a board of its own
} Notation;

enum { END_OF_ROW = 2 };

// What follows the "=" of a game's name; or the games on both sides of it.
typedef enum {
  NO_PARAMETER,
  A_SET,
  A_CODE,
  A_NUMBER,
  A_RULEBOOK,
  A_NETWORK,
  TWO_GAMES
} ParameterKind;

typedef struct {
  ParameterKind kind;
  const char *sample; // as it is typed
} Parameter;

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
  // Short cuts for a search, or NULL: a move that leaves one state, and all ways to split a heap.
  void (*visit_numbers)(Visitor *visitor, const Stones *after, size_t count);
  void (*visit_splits)(Visitor *visitor, Stones rest, Parting parting);
  Arena *arena;
  size_t heap;
  State state;
  // From a user's rule, for a search: what its arithmetic has cost, in moves, and why it gave up.
  size_t effort;
  SearchStatus trouble;
};

// The like-named fields of a move on a board.
typedef struct {
  Stones from, to;
  size_t nim_heap;
  Stones pieces;
} Hop;

// The rule that an illegal move breaks: the key of a clause in the wording, and its slots.
typedef struct {
  const char *key, *c, *d;
} Breach;

// How many numbers a position has, and the largest of them.
typedef struct {
  size_t fewest, most;
  Stones max;
} Bounds;

typedef struct Memo Memo;
typedef struct Rulebook Rulebook;
typedef struct Network Network;
typedef struct Theorem Theorem;

struct Game {
  // Every game has these.
  const char *name;    // as it is typed; in the table, a final "=" awaits its parameter
  const char *example; // what follows the name in a position that the first player wins
  Notation notation;
  // Offers each move once, and those that take least first. Every game must come to an end.
  void (*each_move)(State state, Visitor *visitor);
  // Of a change that is none of those moves. It has one part, unless the game splits or is on
  // heaps.
  Breach (*breach)(Arena *arena, State before, Move attempt);
  Bounds usual; // of an exercise

  // How it is written, where the notation does not say all.
  Parameter parameter;
  size_t numbers; // that a board must have, if not any will do
  // Completes a board as it was typed, or gives the key of what is wrong with it. `before` is the
  // board that a move is to reach it from, or NULL.
  const char *(*settle)(Arena *arena, State *board, const State *before);
  // A board for an exercise, of about that many pieces, where numbers by chance would make none.
  State (*invent)(Arena *arena, const Game *game, size_t size, Random *random);
  bool is_unordered;  // a board's numbers mean the same in any order
  bool is_descending; // they stand largest first
  bool is_unbounded;  // they may pass MAX_GAME_HEAP
  bool splits;        // a move may leave several parts

  // Any theory, which spares a search.
  bool takes_any;   // as in Nim, so that a heap's value is its size
  bool has_formula; // for its Grundy values, which the wording gives and proves
  size_t period;    // of the labels, if an argument in the wording proves one
  bool is_rising;   // by that formula, a period adds a constant to its values
  // For a board that is Nim in disguise: the heaps, and the move that changes one of them so, which
  // may be upwards. False if there is none. Without `as_move` the heaps only give its value.
  Position (*as_heaps)(Arena *arena, State state);
  bool (*as_move)(Arena *arena, State state, Move change, Move *move);
  Stones (*head_value)(const Game *game, Stones place); // of a row of coins with one head
  const Theorem *theorem;

  // What reading its name fills in: its place in the table, and its parameter.
  size_t row;
  Numbers takes;    // ascending
  const char *code; // such as "0.137"
  size_t reach;     // how many heaps a move may change
  const Rulebook *rulebook;
  const Network *network;
  const Game *factors[2];   // of a product: along a row, and down a column
  const char *title, *text; // that a user has given to a game and to its rule
  Memo *memo;               // what has been worked out; see shelf.h
};

// For `each_move` to call.
void offer_parts(Visitor *visitor, const Stones *sizes, size_t count); // the smallest first
void offer_splits(Visitor *visitor, Stones rest, Parting parting);
Stones largest_smaller_part(Stones rest, Parting parting);

// These three are inline, as a search calls them millions of times.
static inline void offer_state(Visitor *visitor, const Stones *after, size_t count, Hop hop) {
  if (visitor->visit_numbers) {
    visitor->visit_numbers(visitor, after, count);
    return;
  }
  State part = {visitor->state.game, after, count};
  visitor->visit(visitor,
                 (Move){visitor->heap, hop.from, hop.to, {&part, 1}, hop.nim_heap, hop.pieces});
}

// Of as many numbers as before.
static inline void offer_board(Visitor *visitor, const Stones *after, Hop hop) {
  offer_state(visitor, after, visitor->state.count, hop);
}

static inline void offer_heap(Visitor *visitor, Stones rest) {
  offer_state(visitor, &rest, 1, (Hop){*visitor->state.numbers, rest});
}

Stones *copy_numbers(Arena *arena, State state);
Move board_move(Arena *arena, State before, const Stones *after, Hop hop); // for `as_move`
Breach broken(Arena *arena, const char *key, Stones c, Stones d);          // for `breach`

State left_by(Move move);   // its last part, which on a board is the only one
Stones taken_by(Move move); // from a heap; 0 on a board

extern const Game nim_rules;

bool is_heap(State state);
bool is_empty_heap(State state);
bool is_token(State state);
bool stands_apart(const Game *game); // each number after its name, as a state of its own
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
bool is_row_of_coins(Position position); // or several rows, of one board
bool is_picture(State state);
