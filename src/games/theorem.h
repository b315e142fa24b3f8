// A game's own theorem tells the winner of one board in normal play, with no search.
//
// inference   one step of its reasoning about a board. Its words are in the wording, under
//             "classics." and its name, and each of its facts fills the slot of its own name.
#pragma once

#include "games/game.h"

typedef enum {
  FACT_NUMBER,
  FACT_LIST,
  FACT_TERMS,
  FACT_NIM_TERMS,
  FACT_BOARD,
  FACT_JOINTS,
  FACT_EDGES
} FactKind;

typedef struct {
  const char *name;
  FactKind kind;
  Numbers numbers;
} Fact;

typedef struct {
  const char *name; // such as "wythoff.golden"
  LIST(Fact) facts;
} Inference;

typedef struct {
  Arena *arena;
  State board; // which has a move
  Moves winning_moves;
  LIST(Inference) inferences;
} Reasoner;

// For a state with too many moves to list.
typedef struct {
  bool (*is_vast)(State state);
  void (*some_moves)(State state, Visitor *visitor);   // all that win, and a few others
  bool (*hop_to)(State before, State after, Hop *hop); // false if that is no move
} Vastness;

struct Theorem {
  bool (*is_lost)(State state); // right where the theorem covers it, and one move later
  void (*reason)(Reasoner *reasoner);
  // For `theory`: its topic, the parts of its proof as the wording names them, and an example.
  const char *topic, *proof, *illustration;

  bool (*covers)(State state); // NULL if it always does
  const Vastness *vastness;    // or NULL
};

bool is_vast(State state);

#define ONE(name, value) {name, FACT_NUMBER, {(Stones[]){value}, 1}}
#define PAIR(name, first, second) {name, FACT_BOARD, {(Stones[]){first, second}, 2}}
#define BOARD(name, state)                                                                         \
  {                                                                                                \
    name, FACT_BOARD, {                                                                            \
      (Stones *)(state).numbers, (state).count                                                     \
    }                                                                                              \
  }
// INFER(reasoner, "name", ONE("size", 3), {"terms", FACT_TERMS, terms})
#define INFER(reasoner, ...) INFER_WITH(reasoner, __VA_ARGS__, {0})
#define INFER_WITH(reasoner, name, ...) infer(reasoner, name, (const Fact[]){__VA_ARGS__})
void infer(Reasoner *reasoner, const char *name, const Fact *facts);

Numbers fact_of(const Inference *inference, const char *name); // none if it has no such fact
Stones number_of(const Inference *inference, const char *name);
