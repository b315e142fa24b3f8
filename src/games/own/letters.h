// The values that the free letters of a clause can take in one position.
//
// box   a range for each letter. One that is ruled out is dropped, and any other is cut in two,
//       until it is small enough to try every value in it.
#pragma once

#include "games/own/clause.h"
#include "games/own/ranges.h"

// The first member of a struct that wants to try them.
typedef struct Sweep Sweep;
struct Sweep {
  void (*try_values)(Sweep *sweep, const Stones *letters);
  // Whether a box is of no interest if its results lie in these ranges; or NULL.
  bool (*can_skip)(Sweep *sweep, const Range *results);
  State state;
  const Clause *clause;
  size_t operations, most_operations;
  bool is_stopped; // by the caller, or by too many operations
};

// Whether nothing keeps the free letter small.
bool is_endless(Sweep *sweep, size_t letter);
// Tries all values that may give a move, with each free letter from 0 to its `most`.
void sweep_letters(Sweep *sweep, const Stones *most);
// Whether a comparison that lets these values pass is one that bounds the letter from below.
bool has_floor(const Sweep *sweep, const Stones *letters, size_t letter);
