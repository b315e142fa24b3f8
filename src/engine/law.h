// A claim about every position, and how far it has been found to hold. Facts only, as in a trace.
//
// law     "P(n) iff …", "N(n) iff …" or "g(n) = …", perhaps limited by an "if"
// audit   trying it on every position whose numbers are at most some bound
#pragma once

#include "games/game.h"
#include "games/own/clause.h"

typedef enum { LAW_OF_P, LAW_OF_N, LAW_OF_VALUE } LawKind;

// Of a game of coins, the one letter is the place of a single head.
typedef struct {
  const Game *game;
  size_t letters;
} Summand;

typedef struct {
  LawKind kind;
  Rule rule;
  LIST(Summand) summands;
  Clause clause; // its one result is the right side, and its condition the limit
} Law;

typedef enum { ONLY_CHECKED, PROVED_BY_PERIOD, PROVED_BY_ALL_CASES } LawProof;

typedef enum {
  AUDIT_DONE,
  AUDIT_NO_VALUE, // of the law's own formulas
  AUDIT_UNSOLVED, // a position
  AUDIT_TOO_LARGE,
  AUDIT_EMPTY, // no position is within its limit
} AuditStatus;

typedef struct Audit {
  Law law;
  AuditStatus status;
  Stones checked_up_to;
  size_t positions; // that it has been tried on
  LawProof proof;
  Stones period; // of that proof
  bool holds;
  // The least counterexample, or the position that stopped the audit.
  Numbers letters;
  Position position;
  Quantity claimed;
  Stones label;
} Audit;

typedef enum { CASE_ENDS, CASE_FROM_P, CASE_FROM_N, CASE_MEX, CASE_OUTSIDE } CaseKind;

// One part of a proof, shown on an example.
typedef struct LawCase {
  CaseKind kind;
  Position position; // it has no states if there is no example
  Stones label;
  Positions others; // where its moves lead, or the end positions
  Numbers labels;   // of those
  size_t count;     // of the end positions, of which only the first are given
} LawCase;
