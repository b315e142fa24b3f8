// A trace is the engine's reasoning as a list of tagged steps. It holds facts and no words.
#pragma once

#include "engine/pairing.h"

typedef struct Trace Trace;

typedef enum {
  STEP_BINARY_EXPANSION, // these three are about the trace's `pairing`
  STEP_COLUMN_PAIRING,
  STEP_NIM_SUM,
  STEP_EQUAL_HEAPS,
  STEP_MISERE_ENDGAME, // about the trace's `census`
  STEP_HIGHEST_UNPAIRED_BIT,
  STEP_HEAP_TRIAL,
  STEP_HEAP_REDUCTION,
  STEP_BROKEN_PAIRING,
  STEP_REPLY,
  STEP_VERDICT,
  STEP_ARGUMENT,
  STEP_GAME_MOVE,
  STEP_TREE_LEVEL,
  STEP_TREE_FINDING,
  STEP_CLAIM,
  STEP_ILLEGAL_MOVE,
  STEP_REFUTATION,
  STEP_LIKELY_SLIP,
} StepKind;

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
  Stones sum;     // after the move
  bool endgame;   // the move leads into the misère endgame
  Moves answers;  // empty if the move took the last stone
  bool ends_game; // the first answer takes the last stone
} Refutation;

typedef enum {
  REASON_PAIRS,      // restores the sum zero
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
  Stones sum_before, sum_after;
  Moves missed; // for a mistake: what would have won
} GameMove;

typedef struct {
  Position position;
  Stones sum;
  Player winner;
  HeapList children; // indexes of nodes
} TreeNode;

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

typedef enum { CLAIM_MOVE, CLAIM_WINNER, CLAIM_SUM } ClaimKind;

typedef struct {
  ClaimKind kind;
  Position position;
  Position after; // each of these three serves one kind
  Player winner;
  Stones sum;
} Claim;

typedef struct {
  StepKind kind;
  size_t id; // counts from 1
  union {
    Twins twins;
    Trial trial;
    Reduction reduction;
    Reply reply;
    Player winner;
    const char *argument; // its name, such as "lemma.statement"
    const GameMove *game_move;
    TreeLevel level;
    Finding finding;
    const Claim *claim;
    Change change;
    const Refutation *refutation;
    Slip slip;
  };
} Step;

typedef LIST(Step) Steps;

typedef enum { TOPIC_RULES, TOPIC_LEMMA, TOPIC_THEOREM, TOPIC_MISERE } Topic;

struct Trace {
  Position position;
  Census census;
  const Pairing *pairing;
  Player winner; // with best play; for a game, who did win
  Moves winning_moves;
  Steps steps;
  LIST(TreeNode) nodes; // of a tree
  bool holds;           // of a claim
  Topic topic;          // of theory
};

Trace *trace_new(Arena *arena, Position position);
void record(Arena *arena, Trace *trace, Step step);

// Steps of one kind always stand together, as a run. The run of a kind may be empty.
const Step *first_step(const Trace *trace, StepKind kind); // or NULL
#define EACH_STEP(step, trace, kind)                                                               \
  for (const Step *step = first_step(trace, kind); step; step = next_in_run(trace, step))
const Step *next_in_run(const Trace *trace, const Step *step); // or NULL

// Names in JSON, and in the keys of the wording.
const char *step_name(StepKind kind);
const char *slip_name(Slip slip);
const char *reason_name(Reason reason);
const char *finding_name(FindingKind kind);
const char *claim_name(ClaimKind kind);
const char *fault_name(Fault fault);
const char *topic_name(Topic topic);
