// The ids of a lesson, and the references to them.
#pragma once

#include "lesson/builder.h"

// Gives the target's node its id.
void add_target(Builder *builder, Target target);
// Lets links lead to an id, which has its prefix.
void add_anchor(Builder *builder, const char *id);
// The node gets its content from `resolve_references`.
Node *reference_node(Builder *builder, const char *text, Span place);

// Once all targets are known. Reports those that share an id.
void sort_targets(Builder *builder);
const Target *find_target(const Builder *builder, const char *id);
// Makes `node` show a text, which may hold the $…$ of an equation's tag, and lead to the target.
void point_at(Builder *builder, Node *node, const Target *target, const char *text);
void resolve_references(Builder *builder);
