// What a search has found: rows of numbers, each with its label, in a hash table.
#pragma once

#include "games/position.h"

enum { ENTRY_FOUND = INT32_MAX, ENTRY_OPEN = ENTRY_FOUND - 1 }; // the level until it is labelled

typedef struct {
  const unsigned char *key; // the count of its numbers and those, seven bits to a byte
  uint32_t value;           // by mex, but 1 for an end of misère play; so 0 marks a P-position
  uint32_t level;           // the most moves that the game can still last, in its longest part
} StoreEntry;

typedef struct Bucket Bucket;

// Start it as {arena}.
typedef struct {
  Arena *arena;
  LIST(StoreEntry) entries; // in the order in which they were found
  LIST(Bucket) buckets;
} Store;

// Its index. An entry that is new is added.
uint32_t entry_of(Store *store, const Stones *numbers, size_t count);
size_t entry_size(const Store *store, size_t entry);
// Into `numbers`, which has room for them. Returns their count.
size_t read_entry(const Store *store, size_t entry, Stones *numbers);

// Most rows fit into one word, their code, so that finding them touches only their bucket. That
// still takes longer than all else, so a search asks for many buckets before it needs the first.
bool pack_numbers(const Stones *numbers, size_t count, uint64_t *code); // false if they do not fit
void prefetch_code(const Store *store, uint64_t code);
uint32_t entry_of_code(Store *store, uint64_t code);
