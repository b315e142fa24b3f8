// A trace is the engine's reasoning as a list of tagged steps. It holds facts and no words.
#pragma once

#include "engine/change.h"
#include "engine/chart.h"
#include "engine/pairing.h"
#include "engine/product.h"
#include "games/theorem.h"

typedef struct Trace Trace;
typedef struct Audit Audit; // these two are in law.h
typedef struct LawCase LawCase;

typedef enum {
  // Of every game.
  STEP_BINARY_EXPANSION, // these four are about the trace's `pairing`
  STEP_COLUMN_PAIRING,
  STEP_NIM_SUM,
  STEP_HIGHEST_UNPAIRED_BIT,
  STEP_VERDICT,
  STEP_ARGUMENT,
  STEP_GAME_MOVE,
  STEP_CLAIM,
  STEP_ILLEGAL_MOVE,
  STEP_REFUTATION,
  STEP_NODE_LABEL,
  // Of plain Nim.
  STEP_EQUAL_HEAPS,
  STEP_MISERE_ENDGAME, // about the trace's `census`
  STEP_HEAP_TRIAL,
  STEP_HEAP_REDUCTION,
  STEP_BROKEN_PAIRING,
  STEP_REPLY,
  STEP_LIKELY_SLIP,
  STEP_TREE_LEVEL,
  STEP_TREE_FINDING,
  STEP_MISSING_DIGIT,
  STEP_MISSING_NUMBER,
  // Of the games that come down to it.
  STEP_ENDS,    // the positions with no move; this and the next four are about a chart
  STEP_WORKING, // P or N, or the Grundy value, of one position
  STEP_CHART,
  STEP_FORMULA, // that gives every value of a game
  STEP_PATTERN, // of the chart, which may have none
  STEP_HEAP_VALUE,
  STEP_AS_HEAPS,
  STEP_TARGET,
  STEP_BOARD_TARGET,
  STEP_OPENING_REPLY,
  STEP_BOARD_VALUE, // of a board in a sum
  STEP_SEARCH,      // no theorem serves
  STEP_OPTION,      // one of the moves, and who wins after it
  STEP_INFERENCE,   // by a game's own theorem
  STEP_SEQUEL,      // a reply to the winning move, and the next one
  STEP_REMAINDERS,  // that tell the P-positions of a grid
  STEP_TALLY,       // of the P and N in a chart
  // Of a claim about every position, and of a nim product.
  STEP_LAW,
  STEP_LAW_CASE,
  STEP_PRODUCT,
  STEP_MULTIPLICATION,
  NUMBER_OF_STEP_KINDS,
} StepKind;

// Equal heaps matched two by two. Empty heaps are in neither list.
typedef struct {
  HeapList paired; // each two in a row are equal
  HeapList rest;
} Twins;

// The size that a heap would need for all ones to pair off.
typedef struct {
  Move move;
  bool legal;
} Trial;

typedef struct {
  Move move;
  Stones sum_after;
  size_t same_as;     // the first heap of the same size
  bool leaves_twins;  // only pairs of equal heaps remain
  bool splits_bundle; // the heap gains a one in a lower column
} Reduction;

typedef struct {
  Move opening;
  Stones sum; // after the opening
  Moves answers;
  bool endgame;        // the opening leads into the misère endgame
  bool sampled;        // there are too many openings to list them all
  const Trace *worked; // for one reply: the position after the opening, explained
} Reply;

typedef enum {
  SLIP_NONE,
  SLIP_OTHER_RULE,
  SLIP_TOOK_WHAT_SHOULD_STAY,
  SLIP_LARGEST_HEAP,
  SLIP_TOOK_THE_SUM,
  SLIP_GREW_HEAP,
  SLIP_CARRIES,
} Slip;

// Why a move loses.
typedef struct {
  Move move;
  Position after;
  Stones sum;                          // of the values after it
  Moves answers;                       // empty if it was the last move
  const Move *reply;                   // the answer that is easiest to see, or NULL
  Position values, values_after_reply; // where the method has them
} Refutation;

typedef enum {
  REASON_PAIRS,      // restores the sum zero, or in any other way leaves a lost position
  REASON_COPIES,     // repeats the opponent's move on an equal heap
  REASON_ODD_ONES,   // leaves an odd number of ones in the misère endgame
  REASON_LAST_STONE, // ends the game
  REASON_NO_HOPE,    // every move loses
  REASON_MISTAKE,    // throws the win away
} Reason;

typedef struct {
  Player player;
  Move move;
  Reason reason;
  bool given; // by the user, and not chosen by the engine
  Position before, after;
  Moves missed; // for a mistake: what would have won
} GameMove;

// A position of a graph, or of a tree of added stones.
typedef struct {
  Position position;
  Stones sum; // of the Grundy values of its states
  Player winner;
  Indexes children;
  Stones value; // these two as in a search
  size_t level;
} GraphNode;
typedef LIST(GraphNode) GraphNodes;

typedef struct {
  Stones stones;
  size_t first, count; // its nodes
  size_t second_wins;
} TreeLevel;

typedef enum {
  FINDING_LOSS_TO_WIN, // a second player's win always turns into a first player's
  FINDING_WIN_TO_LOSS,
  FINDING_WIN_TO_WIN,
} FindingKind;

// An edge of the tree that serves as an example.
typedef struct {
  FindingKind kind;
  size_t parent, child;
} Finding;

typedef enum { CLAIM_MOVE, CLAIM_WINNER, CLAIM_SUM, CLAIM_VALUE, CLAIM_MEX } ClaimKind;

typedef struct {
  ClaimKind kind;
  Position position; // of a mex, the set
  Position after;
  Player winner;
  Stones number; // the nim-sum, the Grundy value or the mex
} Claim;

typedef struct {
  size_t heap;
  Stones like;   // the smaller size that has the same label by the period, or the size itself
  Stones period; // by which it is smaller
  Stones label;
} HeapValue;

typedef struct {
  size_t heap;
  Stones value;
  Position hidden;        // the heaps of Nim in it, if it has `as_heaps`
  const Working *working; // otherwise
} BoardValue;

// The value that a heap would need for the position to be lost, and the moves that give it.
typedef struct {
  Move change;
  Moves moves;
  Numbers reached; // if there is none: the values that the moves do reach, unless they are many
} ValueTarget;

// known ⊕ x = result. A position is lost when the result is 0.
typedef struct {
  Position known;
  size_t place; // of x among them
  Stones result;
  bool is_equation;
  Stones x; // once it is found
} Puzzle;

typedef struct {
  Stones column;
  size_t ones; // among the known numbers
  bool wanted; // the result's digit
  bool digit;  // that of x
} MissingDigit;

typedef struct {
  StepKind kind;
  size_t id; // counts from 1
  union {
    const char *argument; // its name, such as "lemma.statement"
    const GameMove *game_move;
    const Claim *claim;
    const Change *change;
    const Refutation *refutation; // also of an opening's reply, and of a sequel
    size_t node;
    Twins twins;
    Trial trial;
    Reduction reduction;
    Reply reply;
    Slip slip;
    TreeLevel level;
    Finding finding;
    MissingDigit missing;
    const Working *working;
    HeapValue heap_value;
    ValueTarget target;
    BoardValue board_value;
    const Chart *chart;
    Inference inference;
    const LawCase *law_case;
    const Multiplication *multiplication;
    size_t moves; // of the position, before a search
    struct {
      Move move;
      const Refutation *refutation; // NULL if it wins
    } option;
  };
} Step;

typedef enum {
  TOPIC_RULES,
  TOPIC_LEMMA,
  TOPIC_THEOREM,
  TOPIC_MISERE,
  TOPIC_POSITIONS, // these two are about any game
  TOPIC_GRUNDY,
  TOPIC_PERIOD, // of a game with a finite set of takes
  TOPIC_GAME,   // the theorem of the position's own game
} Topic;

struct Trace {
  Position position;
  Method method;
  Position values; // the position of Nim that it comes down to; or a table of a game's values
  Census census;   // these two of the values
  const Pairing *pairing;
  Player winner; // with best play; for a game, who did win
  Moves winning_moves;
  bool has_value; // in normal play; but see `with_value`
  Stones value;
  LIST(Step) steps;

  const Chart *chart;     // of the position's only game, or NULL
  const Working *working; // of its only state by P and N, or NULL
  GraphNodes nodes;       // the first is the start
  bool holds;             // of a claim
  Stones number;          // the right one, if the claim is of a number
  Topic topic;            // of theory
  Puzzle puzzle;
  const Audit *audit;     // of a claim about every position, or NULL
  const Product *product; // or NULL; its position is then just its factors
};

Labelling labelling_in(const Trace *trace);
const char *topic_name(const Trace *trace);

// Steps of one kind that stand together are a run. EACH_STEP walks the first, which may be empty.
const Step *first_step(const Trace *trace, StepKind kind);     // or NULL
const Step *next_in_run(const Trace *trace, const Step *step); // or NULL
#define EACH_STEP(step, trace, kind)                                                               \
  for (const Step *step = first_step(trace, kind); step; step = next_in_run(trace, step))

// Names in JSON, and in the keys of the wording.
extern const char *const topic_names[TOPIC_GAME];
extern const char *const slip_names[], *const reason_names[], *const finding_names[];
extern const char *const claim_names[], *const fault_names[];
