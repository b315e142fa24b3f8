// Hashing and seeded random numbers that come out the same on every machine.
// Stored exercise seeds and site records depend on these exact algorithms.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint64_t state;
} Random;

uint64_t hash_bytes(const void *bytes, size_t size); // FNV-1a

// One independent sequence for each pair of texts.
Random random_seeded(const char *seed, const char *purpose);
Random random_from_clock(void); // only to choose a seed
uint64_t random_below(Random *random, uint64_t bound);
void shuffle(Random *random, void *items, size_t count, size_t item_size);
