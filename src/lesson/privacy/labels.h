// Solutions that are in no box, but under a heading or after a label: "**Řešení:** …". A false
// alarm costs a rewording, and a miss costs the exam.
#pragma once

#include "lesson/builder.h"

// For a heading, or the name of a box.
void refuse_solution_name(Builder *builder, const Node *name, Span place);
// For all that the author wrote in the finished document.
void refuse_solution_labels(Builder *builder);
