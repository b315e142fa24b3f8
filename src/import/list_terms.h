// The terms of play that a file gives beside the heaps of a position: its rule and its game.
#pragma once

#include "import/entries.h"

typedef enum { TERM_RULE, TERM_MISERE, TERM_LAST_WINS, TERM_GAME, NO_TERM } Term;

typedef struct {
  bool has_rule;
  Rule rule;
  Span game; // empty if none is named
} Terms;

// The term that a header or a key names.
Term term_named(Arena *arena, const char *name);
bool is_rule(Arena *arena, const char *text);
bool is_misere_rule(Arena *arena, const char *text);
bool is_yes_or_no(Arena *arena, const char *text);
// "nim", or another game's name, even a mistyped one, with no heaps after it.
bool is_game_name(Span text);

// Refuses a value that is unclear, or that contradicts an earlier one.
bool read_term(PositionList *list, Term term, Span value, Terms *terms);
bool add_heaps_on_terms(PositionList *list, Span place, const char *label, Position heaps,
                        Terms terms);
bool add_written_on_terms(PositionList *list, Span text, const char *label, Terms terms);

// Refuse words that are read as no terms, but name another game or rule than the one in use: a
// label of the last entry, or a title above all entries.
bool check_label(PositionList *list, Span label, Terms terms);
bool check_title(PositionList *list, Span title);
