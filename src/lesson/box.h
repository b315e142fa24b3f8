// The kinds of box, their numbers and their titles.
#pragma once

#include "lesson/builder.h"
#include "narrate/boxes.h"

// Both give NUMBER_OF_BOX_KINDS for none. "thm-x" is the id of a theorem; "proof" and
// "callout-note" are classes.
BoxKind box_kind_of_id(const char *id);
BoxKind box_kind_of_class(const char *class);

// Gives a box of a numbered kind the next number, and tells `target` what to call it.
Box *new_box(Builder *builder, BoxKind kind, Target *target);
// `name` may be NULL.
Node *box_title(Builder *builder, const Box *box, Node *name);
Narrator *narrator_in(const Builder *builder);
