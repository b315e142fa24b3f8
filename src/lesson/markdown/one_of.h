// A box of .one-of: exercises of equal points, of which each paper gets one.
#pragma once

#include "lesson/builder.h"

typedef struct {
  size_t chosen; // from 1; or 0 if all are shown
  size_t met;    // so far
  unsigned points;
} OneOf;

OneOf *begin_one_of(Builder *builder, size_t exercises);
// For a box directly within it. Returns whether the paper goes without that box.
bool passes_over(Builder *builder, OneOf *one_of, BoxKind kind, Span place);
void check_points(Builder *builder, OneOf *one_of, const Box *exercise, Span place);
void end_one_of(Builder *builder, const OneOf *one_of, Node *section, Span place);
