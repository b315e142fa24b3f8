#include "base/random.h"

#include <string.h>
#include <time.h>

uint64_t hash_bytes(const void *bytes, size_t size) {
  uint64_t hash = 0xCBF29CE484222325U;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
  return hash;
}

// SplitMix64.
static uint64_t next(Random *random) {
  uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

Random random_seeded(const char *seed, const char *purpose) {
  Random random = {hash_bytes(seed, strlen(seed))};
  return (Random){next(&random) ^ hash_bytes(purpose, strlen(purpose))};
}

Random random_from_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  return (Random){(uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec};
}

uint64_t random_below(Random *random, uint64_t bound) {
  if (bound < 2)
    return 0;
  uint64_t bits, unbiased = UINT64_MAX - UINT64_MAX % bound;
  while ((bits = next(random)) >= unbiased) {
  }
  return bits % bound;
}

void shuffle(Random *random, void *items, size_t count, size_t item_size) {
  for (; count > 1; count--) {
    char *last = (char *)items + (count - 1) * item_size;
    char *chosen = (char *)items + random_below(random, count) * item_size;
    for (size_t i = 0; i < item_size; i++) {
      char byte = last[i];
      last[i] = chosen[i];
      chosen[i] = byte;
    }
  }
}
