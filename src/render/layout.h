// What the renderers that count characters have in common.
#pragma once

#include "doc/node.h"

enum { LINE_PIXELS = 20 }; // of room to write

// The widest cell of each of a table's columns, in characters.
size_t *column_widths(Arena *arena, const Node *table);
// Narrows the widest columns until all add up to `room`. Returns whether any was narrowed.
bool fit_columns(size_t *widths, size_t count, size_t room);

// Writes the lines of `text`, with `first` before the first and `rest` before the others.
void put_indented(Buffer *out, const char *text, const char *first, const char *rest);
// Ends what is there with an empty line.
void separate_block(Buffer *out);

// Whether every item is one paragraph, so that the list needs no space between them.
bool is_tight(const Node *list, bool with_figures);

// The last block within lists and plain sections; the node itself if it is neither.
const Node *last_block(const Node *node);
// The paragraph that carries the square of a proof that ends in a list, or NULL.
const Node *end_of_listed_proof(const Node *box);

// The drawing whose legend joins the caption of a numbered figure, or NULL.
const Node *figure_with_legend(const Node *box);
// The box's title, and after it the legend of `figure`, which may be NULL.
Node *whole_caption(Arena *arena, const Node *box, const Node *figure);
