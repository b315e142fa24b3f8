// What a search has found: rows of numbers, each with its label, in a hash table.
#pragma once

#include "games/position.h"

enum { ENTRY_FOUND = INT32_MAX, ENTRY_OPEN = ENTRY_FOUND - 1 }; // the level until it is labelled

typedef struct {
  const unsigned char *key; // the count of its numbers and those, seven bits to a byte
  uint32_t value;           // by mex, but 1 for an end of misère play; so 0 marks a P-position
  uint32_t level;           // the most moves that the game can still last, in its longest part
} StoreEntry;

typedef struct {
  uint64_t code;
  uint32_t entry; // its index + 1, or 0
} Bucket;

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
// What follows is inline, as a search does it for every move.

// A code has the numbers side by side above their count; or if they do not fit, their hash above
// HASHED, which is no count.
enum { COUNT_BITS = 6, PACKED_BITS = 58, HASHED = 63 };
#define SPREAD 0x9E3779B97F4A7C15U // over the high bits, which small numbers hardly touch

// Of each number in a code. A table is faster than a division.
static inline unsigned width_for(size_t count) {
  static const unsigned char widths[] = {0, 58, 29, 19, 14, 11, 9, 8, 7, 6, 5, 5, 4, 4, 4};
  return count < COUNT_OF(widths) ? widths[count] : PACKED_BITS / (unsigned)count;
}

// False if they do not fit.
static inline bool pack_numbers(const Stones *numbers, size_t count, uint64_t *code) {
  unsigned width = width_for(count);
  uint64_t packed = 0, bits = 0;
  for (size_t i = 0; i < count; i++) {
    packed = packed << width | numbers[i];
    bits |= numbers[i];
  }
  *code = packed << COUNT_BITS | count;
  return width && !(bits >> width);
}

static inline Bucket *bucket_at(const Store *store, uint64_t code, size_t tries) {
  size_t home = (size_t)((code ^ code >> 31) * SPREAD >> 40);
  return &store->buckets.items[(home + tries) & (store->buckets.count - 1)];
}

static inline void prefetch_code(const Store *store, uint64_t code) {
  __builtin_prefetch(bucket_at(store, code, 0));
}

uint32_t add_code(Store *store, uint64_t code); // that it lacks

static inline uint32_t entry_of_code(Store *store, uint64_t code) {
  for (size_t tries = 0; store->buckets.count; tries++) {
    const Bucket *bucket = bucket_at(store, code, tries);
    if (!bucket->entry)
      break;
    if (bucket->code == code)
      return bucket->entry - 1;
  }
  return add_code(store, code);
}
