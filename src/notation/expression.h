// The expressions that rules and claims about every position share.
#pragma once

#include "base/report.h"
#include "games/own/clause.h"

typedef struct {
  Arena *arena;
  Report *report;
  Span rest;
  Strings *free_letters; // of all clauses; NULL where only the position's letters may stand
  Clause clause;         // that is being read
  size_t numbers;        // of the clause's letters, that name the position
  int depth;
} Parser;

// All that is taken joins the clause's words. The first of the spellings is the usual one.
bool take_sign_among(Parser *parser, const char *spellings);
const char *take_letter(Parser *parser); // or NULL
// Refuses what stands where that phrase of the wording should. Returns NULL.
void *expect_in_rule(Parser *parser, const char *what);

// Each is NULL, or false, with the reason in the report.
const Expression *read_quantity(Parser *parser);
const Expression *read_truth(Parser *parser);
bool read_position_letters(Parser *parser); // "a, b"

const char *spaced_out(Arena *arena, Strings words);
