// A paragraph cut at its punctuation, its line ends and its emphasis: the places where a label can
// start and end.
#pragma once

#include "base/span.h"
#include "doc/node.h"

typedef enum {
  ENDS_NOTHING, // the sentence goes on, or is a question
  ENDS_IN_COLON,
  ENDS_IN_STOP, // or in a dash, a closing bracket or the like
  ENDS_EMPHASIS,
  ENDS_LINE,
} Ending;

typedef struct {
  Span words;
  Ending ending;
  bool is_within_sentence, is_emphasised, opens_line;
  const char *after; // the text from its ending on
  const char *rest;  // the same, from the next word or sign on

  // What the next clause starts from.
  const char *next;
  bool follows_stop, follows_line;
  int emphases;
} Clause;

// A block's words with its lines, with marks around emphasis, and with a sign for each formula,
// picture and piece of code.
const char *marked_text(Arena *arena, const Node *block);

// The text must be marked, or else plain.
Clause before_clauses(const char *text);
bool next_clause(Clause *clause);

// Whether there is more than punctuation, and than TeX that leaves room.
bool has_writing(Span text);
// Whether the first line that is not empty is one to write on, such as "……" or "____".
bool opens_with_blank(const char *text);
