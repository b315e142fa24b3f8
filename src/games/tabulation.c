#include "games/tabulation.h"

#include "base/limits.h"
#include "base/random.h"
#include "games/keys.h"
#include "games/moves.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 256, COUNT_BITS = 6, PACKED_BITS = 58, HASHED = 63, MOST_WAITING = 32 };
#define HAS_SECOND_PART 0x80000000U // on an option, whose second part is then the next

// Most states fit into `code` whole, so that finding one touches no other memory.
struct Bucket {
  uint64_t code;
  uint32_t entry; // its index + 1, or 0
};

// Of each number in a packed code. A table is faster than a division.
static unsigned width_for(size_t count) {
  static const unsigned char widths[] = {0, 58, 29, 19, 14, 11, 9, 8, 7, 6, 5, 5, 4, 4, 4};
  return count < COUNT_OF(widths) ? widths[count] : PACKED_BITS / (unsigned)count;
}

static bool is_packed(uint64_t code) {
  return (code & HASHED) != HASHED;
}

static State unpacked(const Tabulation *table, uint64_t code, Stones *numbers) {
  State state = {table->game, numbers, code & HASHED};
  unsigned width = width_for(state.count);
  code >>= COUNT_BITS;
  for (size_t i = state.count; i--; code >>= width)
    numbers[i] = code & (((Stones)1 << width) - 1);
  return state;
}

static size_t write_key(unsigned char *key, State state) {
  unsigned char *end = put_key_number(key, state.count);
  for (size_t i = 0; i < state.count; i++)
    end = put_key_number(end, state.numbers[i]);
  return (size_t)(end - key);
}

State read_tabulated(const Tabulation *table, size_t entry, Stones *numbers) {
  const unsigned char *key = table->entries.items[entry].key;
  State state = {table->game, numbers, (size_t)take_key_number(&key)};
  for (size_t i = 0; i < state.count; i++)
    numbers[i] = take_key_number(&key);
  return state;
}

static State tabulated_state(Arena *arena, const Tabulation *table, size_t entry) {
  Stones numbers[MOST_TABULATED_NUMBERS];
  State state = read_tabulated(table, entry, numbers);
  state.numbers = copy_numbers(arena, state);
  return state;
}

// The numbers side by side above their count; or if they do not fit, their hash above HASHED.
static uint64_t code_of(const Stones *numbers, size_t count) {
  unsigned width = width_for(count);
  uint64_t packed = 0, bits = 0;
  for (size_t i = 0; i < count; i++) {
    packed = packed << width | numbers[i];
    bits |= numbers[i];
  }
  if (width && !(bits >> width))
    return packed << COUNT_BITS | count;
  for (size_t i = 0; i < count; i++)
    packed = (packed ^ packed >> 29 ^ numbers[i]) * SPREAD;
  return packed | HASHED;
}

static bool is_entry_of(const Tabulation *table, size_t entry, State state) {
  Stones numbers[MOST_TABULATED_NUMBERS];
  return is_same_state(read_tabulated(table, entry, numbers), state);
}

static Bucket *bucket_at(const Tabulation *table, uint64_t code, size_t tries) {
  return &table->buckets
              .items[(((code ^ code >> 31) * SPREAD >> 40) + tries) & (table->buckets.count - 1)];
}

// A code that is a hash needs its state, or else gets the first empty bucket.
static inline Bucket *bucket_of(const Tabulation *table, uint64_t code, const State *state) {
  for (size_t tries = 0;; tries++) {
    Bucket *bucket = bucket_at(table, code, tries);
    if (!bucket->entry ||
        (bucket->code == code &&
         (is_packed(code) || (state && is_entry_of(table, bucket->entry - 1, *state)))))
      return bucket;
  }
}

static void add_buckets(Tabulation *table) {
  const Bucket *old = table->buckets.items, *end = old ? old + table->buckets.count : NULL;
  table->buckets.count = old ? 2 * table->buckets.count : FIRST_BUCKETS;
  table->buckets.items = NEW(table->arena, Bucket, table->buckets.count);
  for (; old != end; old++)
    if (old->entry)
      *bucket_of(table, old->code, NULL) = *old;
}

// `state` may be NULL if the code is packed.
static uint32_t entry_of(Tabulation *table, uint64_t code, const State *state) {
  if (2 * table->entries.count >= table->buckets.count)
    add_buckets(table);
  Bucket *bucket = bucket_of(table, code, state);
  if (!bucket->entry) {
    Stones numbers[MOST_TABULATED_NUMBERS];
    unsigned char key[(MOST_TABULATED_NUMBERS + 1) * NUMBER_BYTES];
    const void *kept = arena_copy(table->arena, (const char *)key,
                                  write_key(key, state ? *state : unpacked(table, code, numbers)));
    PUSH(table->arena, table->entries, (TabulatedState){kept, .level = ENTRY_FOUND});
    *bucket = (Bucket){code, (uint32_t)table->entries.count};
  }
  return bucket->entry - 1;
}

// A state on the way down. Its options lie on the walk's stack, from `first` on.
typedef struct {
  uint32_t entry, first, unseen;
} Descent;

typedef struct {
  Visitor visitor;
  Tabulation *table;
  Arena *scratch;
  LIST(Descent) path; // these two are stacks, and only grow
  LIST(uint32_t) options;
  size_t depth, height;
  // Options wait here while their buckets come from memory, which takes longer than all else.
  uint64_t waiting[MOST_WAITING];
  size_t waiting_count;
} Walk;

static void push_option(Walk *walk, uint32_t option) {
  if (walk->height == walk->options.count)
    PUSH(walk->scratch, walk->options, 0);
  walk->options.items[walk->height++] = option;
}

static bool is_within_limits(const Tabulation *table) {
  return table->entries.count <= MAX_SEARCH_NODES && table->moves <= MAX_SEARCH_MOVES;
}

static void admit_waiting(Walk *walk) {
  for (size_t i = 0; i < walk->waiting_count; i++) {
    const Bucket *bucket = bucket_of(walk->table, walk->waiting[i], NULL);
    uint32_t entry =
        bucket->entry ? bucket->entry - 1 : entry_of(walk->table, walk->waiting[i], NULL);
    __builtin_prefetch(&walk->table->entries.items[entry]);
    push_option(walk, entry);
  }
  walk->waiting_count = 0;
}

static void add_board(Visitor *visitor, const Stones *after, size_t count) {
  Walk *walk = (Walk *)visitor;
  Tabulation *table = walk->table;
  if (!is_within_limits(table))
    return;
  uint64_t code = code_of(after, count);
  if (!is_packed(code)) {
    table->moves += 3 + count / 4;
    push_option(walk, entry_of(table, code, &(State){table->game, after, count}));
    return;
  }
  table->moves += 1 + count / 11;
  __builtin_prefetch(bucket_at(table, code, 0));
  walk->waiting[walk->waiting_count++] = code;
  if (walk->waiting_count == MOST_WAITING)
    admit_waiting(walk);
}

static void add_parts(Visitor *visitor, Move move) {
  Walk *walk = (Walk *)visitor;
  State first = move.board->after, second = other_part(move.board);
  if (!is_within_limits(walk->table))
    return;
  walk->table->moves += 2;
  push_option(walk, entry_of(walk->table, code_of(first.numbers, 1), &first) | HAS_SECOND_PART);
  push_option(walk, entry_of(walk->table, code_of(second.numbers, 1), &second));
}

static void descend(Walk *walk, uint32_t entry) {
  Tabulation *table = walk->table;
  Stones numbers[MOST_TABULATED_NUMBERS];
  State state = read_tabulated(table, entry, numbers);
  size_t first = walk->height;
  walk->visitor = (Visitor){add_parts, .visit_board = add_board,
                            .trouble = is_vast(state) ? SEARCH_TOO_LARGE : SEARCH_SOUND};
  if (!walk->visitor.trouble)
    visit_moves(state, 0, &walk->visitor);
  admit_waiting(walk);
  table->moves += walk->visitor.effort;
  table->status = is_within_limits(table) ? walk->visitor.trouble : SEARCH_TOO_LARGE;
  if (table->status > SEARCH_TOO_LARGE)
    PUSH(table->arena, table->culprits, tabulated_state(table->arena, table, entry));
  table->entries.items[entry].level = ENTRY_OPEN;
  if (walk->depth == walk->path.count)
    PUSH(walk->scratch, walk->path, (Descent){0});
  walk->path.items[walk->depth++] = (Descent){entry, (uint32_t)first, (uint32_t)walk->height};
}

static void label_and_return(Walk *walk) {
  TabulatedState *entries = walk->table->entries.items;
  Descent last = walk->path.items[--walk->depth];
  size_t count = walk->height - last.first;
  bool *is_reached = or_out_of_memory(calloc(count + 1, sizeof *is_reached));
  TabulatedState *entry = &entries[last.entry];
  uint32_t level = 0;
  for (size_t i = last.first; i < walk->height; i++) {
    uint32_t option = walk->options.items[i];
    TabulatedState below = entries[option & ~HAS_SECOND_PART];
    if (option & HAS_SECOND_PART) {
      TabulatedState other = entries[walk->options.items[++i]];
      below.value ^= other.value;
      below.level = other.level > below.level ? other.level : below.level;
    }
    level = below.level >= level ? below.level + 1 : level;
    if (below.value < count)
      is_reached[below.value] = true;
  }
  entry->level = level;
  entry->value = !count && walk->table->rule == RULE_MISERE;
  while (count && is_reached[entry->value])
    entry->value++;
  free(is_reached);
  walk->height = last.first;
}

static void note_cycle(Walk *walk, uint32_t entry) {
  enum { LONGEST_NAMED = 1000 };
  Tabulation *table = walk->table;
  size_t start = 0;
  while (walk->path.items[start].entry != entry)
    start++;
  for (size_t i = start; i < walk->depth && i - start < LONGEST_NAMED; i++)
    PUSH(table->arena, table->culprits,
         tabulated_state(table->arena, table, walk->path.items[i].entry));
  table->status = SEARCH_IN_CIRCLE;
}

// Depth first, with a stack of its own: a game may last a million moves. The options that take most
// come first, which keeps the stack low.
static void walk_from(Tabulation *table, uint32_t start) {
  Walk walk = {.table = table, .scratch = arena_new()};
  PUSH(table->arena, table->roots, start);
  descend(&walk, start);
  while (walk.depth && table->status == SEARCH_SOUND) {
    Descent *last = &walk.path.items[walk.depth - 1];
    if (last->unseen == last->first) {
      label_and_return(&walk);
      continue;
    }
    uint32_t option = walk.options.items[--last->unseen] & ~HAS_SECOND_PART;
    if (table->entries.items[option].level == ENTRY_FOUND)
      descend(&walk, option);
    else if (table->entries.items[option].level == ENTRY_OPEN)
      note_cycle(&walk, option);
  }
  arena_free(walk.scratch);
}

static void start_afresh(Tabulation *table) {
  arena_clear(table->arena);
  *table = (Tabulation){table->arena, table->game, table->rule};
}

bool tabulate(Tabulation *table, State state, Stones *value) {
  if (table->status != SEARCH_SOUND)
    start_afresh(table);
  bool was_empty = !table->entries.count;
  uint32_t entry = entry_of(table, code_of(state.numbers, state.count), &state);
  if (table->entries.items[entry].level == ENTRY_FOUND)
    walk_from(table, entry);
  if (table->status == SEARCH_TOO_LARGE && !was_empty) // others may have used up the limit
    return tabulate(table, state, value);
  *value = table->entries.items[entry].value;
  return table->status == SEARCH_SOUND;
}

bool is_tabulation_of(Tabulation *table, States states) {
  EACH (root, table->roots) {
    bool is_asked = false;
    EACH (state, states)
      is_asked |= is_entry_of(table, *root, *state);
    if (!is_asked)
      return false;
  }
  return table->status == SEARCH_SOUND;
}
