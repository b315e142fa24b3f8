// Fills a catalog's sentence with numbers and other content, giving inline nodes.
#pragma once

#include "doc/node.h"
#include "wording/catalog.h"

typedef struct {
  const char *name; // the slot "n" also chooses among the sentence's forms
  uint64_t number;
  Node *node;     // shown in place of the number
  bool in_digits; // passes over forms for exact numbers, such as "first" for 1
  // Takes the place of "heap" in the key of its phrase, so that {heap:heap.from} can say "from the
  // second row". NULL for a heap.
  const char *noun;
} Slot;

#define NUMBER(name, value) {name, .number = (value)}
#define CONTENT(name, value) {name, .node = (value)}

const char *key_for_noun(Arena *arena, const char *key, const char *noun); // which may be NULL
// The slots end with a zeroed one.
Node *compose(Arena *arena, const Catalog *catalog, const char *key, const Slot *slots);

// Its digits are never grouped: in a position the gaps would read as more heaps.
Node *number_node(Arena *arena, uint64_t number);
