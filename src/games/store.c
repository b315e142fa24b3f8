#include "games/store.h"

#include <string.h>

enum { FIRST_BUCKETS = 256, KEY_MORE = 0x80 };

static size_t bytes_for(Stones number) {
  size_t bytes = 1;
  for (; number >= KEY_MORE; number >>= 7)
    bytes++;
  return bytes;
}

static unsigned char *put_key_number(unsigned char *key, Stones number) {
  for (; number >= KEY_MORE; number >>= 7)
    *key++ = (unsigned char)(number % KEY_MORE + KEY_MORE);
  *key = (unsigned char)number;
  return key + 1;
}

static Stones take_key_number(const unsigned char **key) {
  Stones number = 0;
  for (int shift = 0;; shift += 7) {
    number |= (Stones)(**key % KEY_MORE) << shift;
    if (*(*key)++ < KEY_MORE)
      return number;
  }
}

static const unsigned char *new_key(Arena *arena, const Stones *numbers, size_t count) {
  size_t size = bytes_for(count);
  for (size_t i = 0; i < count; i++)
    size += bytes_for(numbers[i]);
  unsigned char *key = NEW(arena, unsigned char, size);
  unsigned char *end = put_key_number(key, count);
  for (size_t i = 0; i < count; i++)
    end = put_key_number(end, numbers[i]);
  return key;
}

size_t entry_size(const Store *store, size_t entry) {
  const unsigned char *key = store->entries.items[entry].key;
  return (size_t)take_key_number(&key);
}

size_t read_entry(const Store *store, size_t entry, Stones *numbers) {
  const unsigned char *key = store->entries.items[entry].key;
  size_t count = (size_t)take_key_number(&key);
  for (size_t i = 0; i < count; i++)
    numbers[i] = take_key_number(&key);
  return count;
}

static bool is_key_of(const unsigned char *key, const Stones *numbers, size_t count) {
  if (take_key_number(&key) != count)
    return false;
  for (size_t i = 0; i < count; i++)
    if (take_key_number(&key) != numbers[i])
      return false;
  return true;
}

static size_t unpack_numbers(uint64_t code, Stones *numbers) {
  size_t count = code & HASHED;
  unsigned width = width_for(count);
  code >>= COUNT_BITS;
  for (size_t i = count; i--; code >>= width)
    numbers[i] = code & (((Stones)1 << width) - 1);
  return count;
}

static Bucket *empty_bucket(const Store *store, uint64_t code) {
  size_t tries = 0;
  while (bucket_at(store, code, tries)->entry)
    tries++;
  return bucket_at(store, code, tries);
}

static void add_buckets(Store *store) {
  const Bucket *old = store->buckets.items;
  size_t old_count = store->buckets.count;
  store->buckets.count = old_count ? 2 * old_count : FIRST_BUCKETS;
  store->buckets.items = NEW(store->arena, Bucket, store->buckets.count);
  for (size_t i = 0; i < old_count; i++)
    if (old[i].entry)
      *empty_bucket(store, old[i].code) = old[i];
}

static uint32_t add_entry(Store *store, uint64_t code, const Stones *numbers, size_t count) {
  if (2 * store->entries.count >= store->buckets.count)
    add_buckets(store);
  StoreEntry entry = {new_key(store->arena, numbers, count), .level = ENTRY_FOUND};
  PUSH(store->arena, store->entries, entry);
  *empty_bucket(store, code) = (Bucket){code, (uint32_t)store->entries.count};
  return (uint32_t)store->entries.count - 1;
}

uint32_t add_code(Store *store, uint64_t code) {
  Stones numbers[PACKED_BITS];
  size_t count = unpack_numbers(code, numbers);
  return add_entry(store, code, numbers, count);
}

uint32_t entry_of(Store *store, const Stones *numbers, size_t count) {
  uint64_t code;
  if (pack_numbers(numbers, count, &code))
    return entry_of_code(store, code);
  for (size_t i = 0; i < count; i++)
    code = (code ^ code >> 29 ^ numbers[i]) * SPREAD;
  code |= HASHED;
  for (size_t tries = 0; store->buckets.count && bucket_at(store, code, tries)->entry; tries++) {
    const Bucket *bucket = bucket_at(store, code, tries);
    if (bucket->code == code &&
        is_key_of(store->entries.items[bucket->entry - 1].key, numbers, count))
      return bucket->entry - 1;
  }
  return add_entry(store, code, numbers, count);
}
