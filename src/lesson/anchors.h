// In Markdown output each tool makes the ids of headings in its own way. Where they differ and a
// link relies on ours, the heading gets an anchor.
#pragma once

#include "lesson/builder.h"

// Adds to the course's `linked_ids`, which the caller sorts.
void collect_linked_ids(Course *course, const Lesson *lesson);
// `places` are where the words of the author's headings start. A generated heading keeps its id
// only if it needs an anchor.
void anchor_linked_headings(Builder *builder, Nodes authors, Strings places, Nodes generated);
