// How much a task asks of a student, so that all groups get about the same.
#pragma once

#include "doc/sheets.h"

// What its trace goes through.
typedef struct {
  size_t columns; // of the binary table
  size_t rows;    // the positions that are labelled
  size_t moves;   // that win
} Work;

Work work_of(Position position);
bool is_like_work(Ask ask, Work work, Work model);
// It has as many heaps, and any two that are like one model have sizes within a factor of two.
bool has_like_size(Position position, Position model);

// Whether it is solved at a glance, or by a wrong method. Heaps of one game are sorted.
bool is_trivial(Position position);
// Of a lost position of Nim: whichever heap is left out, adding or subtracting finds it.
bool falls_to_arithmetic(Position sorted);
bool has_equal_heaps(Position sorted);

// Equal for tasks that a student could answer alike, whatever the order of their heaps.
uint64_t answer_hash(Ask ask, Position position);
// The same for those with one nim-sum, or that come down to one position of Nim; 0 for others.
uint64_t midway_hash(Position position);
