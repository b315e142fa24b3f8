// The reasoning about another game. Like Nim's trace, it holds facts and no words.
#pragma once

#include "engine/trace.h"
#include "games/setup.h"

typedef enum {
  GAME_STEP_ARGUMENT,
  GAME_STEP_CLAIM,
  GAME_STEP_ILLEGAL_MOVE,
  GAME_STEP_REFUTATION,
  GAME_STEP_LABEL, // P or N, for one size
  GAME_STEP_MEX,   // the Grundy value of one size
  GAME_STEP_PERIOD,
  GAME_STEP_HEAP_VALUE,
  GAME_STEP_AS_HEAPS, // about the trace's `nim`
  GAME_STEP_NIM,      // a step of the trace's `nim`
  GAME_STEP_TARGET,
  GAME_STEP_BOARD_TARGET,
  GAME_STEP_REPLY,
  GAME_STEP_GAME_MOVE,
  GAME_STEP_NODE,
  GAME_STEP_MISSING_DIGIT,
  GAME_STEP_MISSING_NUMBER,
  GAME_STEP_VERDICT,
} GameStepKind;

// How one size gets its label from those of its options.
typedef struct {
  HeapGame *game;
  Stones size, label;
  bool is_heap;    // it is worked for a heap of the position, and not as one of the first sizes
  Numbers reached; // the labels of the options, ascending, each once
} Working;

typedef struct {
  HeapGame *game;
  size_t period, preperiod; // the period is 0 where none is proved
  size_t compared;          // how many sizes from the preperiod on prove it
} Period;

typedef struct {
  size_t heap;
  Stones like; // the smaller size that has the same label by the period, or the size itself
  Stones label;
} HeapValue;

// The label that a heap would need for the sum to be lost, and how many moves give it.
typedef struct {
  Move change; // of the label
  size_t moves;
} LabelTarget;

typedef struct {
  Move change;           // of a Nim heap
  const BoardMove *move; // or NULL
} BoardTarget;

// A move that loses, and a reply that wins.
typedef struct {
  HeapMove move;
  Setup after;
  Stones label;          // of what the move leaves of its heap
  Stones sum;            // of the labels after it
  const HeapMove *reply; // NULL where the move ends a misère game
} Exchange;

typedef struct {
  Player player;
  Move move;
  bool given;
  bool could_win, wins;
  Position before;
  Moves missed; // what would have won
} GameTurn;

typedef struct {
  Setup setup; // without empty heaps, the largest of each game first
  LIST(uint32_t) children;
  Stones nim_sum; // of the Grundy values of its heaps
  Stones value;   // by mex in the graph itself; in misère play an end has 1
  size_t level;   // the most moves that the game can still last
} GraphNode;

// known ⊕ x = result. A position is lost when the result is 0.
typedef struct {
  Position known;
  size_t place; // of x among them
  Stones result;
  bool is_equation;
} Puzzle;

typedef struct {
  Stones column;
  size_t ones; // among the known numbers
  bool wanted; // the result's digit
  bool digit;  // that of x
} MissingDigit;

typedef struct {
  ClaimKind kind; // a move or a winner
  Setup setup, after;
  Player winner;
} GameClaim;

// Why a change of a sum is no move.
typedef struct {
  Fault fault;   // FAULT_NONE where one heap changes, but not as its game allows
  HeapMove move; // then this is that change
} Breach;

typedef struct {
  GameStepKind kind;
  size_t id; // counts from 1
  union {
    const char *argument;
    const GameClaim *claim;
    Breach breach;
    const Exchange *exchange; // of a refutation or a reply
    Working working;
    Period period;
    HeapValue heap_value;
    const Step *nim;
    LabelTarget target;
    BoardTarget board_target;
    const GameTurn *turn;
    size_t node;
    MissingDigit missing;
  };
} GameStep;

typedef enum { TOPIC_POSITIONS, TOPIC_GRUNDY, NUMBER_OF_GAME_TOPICS } GameTopic;

typedef struct {
  Setup setup;
  Player winner;
  Position values; // Grundy values or a board's heaps; none in misère play
  Trace *nim;      // about those, where they are added up
  HeapMoves winning_moves;
  LIST(BoardMove) winning_board_moves;
  LIST(GameStep) steps;

  bool holds;            // of a claim
  GameTopic topic;       // of theory
  LIST(GraphNode) nodes; // of a graph; the first is the start
  Puzzle puzzle;
  Stones x;
} GameTrace;

// With the winner and the winning moves.
GameTrace *game_trace_new(Arena *arena, const Setup *setup);
void record_game_step(Arena *arena, GameTrace *trace, GameStep step);
// Adds up `values` as Nim heaps, and records those steps.
void record_nim_sum(Arena *arena, GameTrace *trace);
void record_working(Arena *arena, GameTrace *trace, HeapGame *game, Labelling labelling,
                    Stones size);
void record_period(Arena *arena, GameTrace *trace, HeapGame *game, Labelling labelling);
const Exchange *exchange_after(Arena *arena, const Setup *sum, HeapMove losing);

const GameStep *next_in_game_run(const GameTrace *trace, const GameStep *step); // or NULL
const char *game_step_name(const GameStep *step);
const char *game_topic_name(GameTopic topic);
