#include "games/search.h"

#include "base/limits.h"
#include "games/moves.h"
#include "games/theorem.h"

#include <stdlib.h>
#include <string.h>

#define HAS_NEXT_PART 0x80000000U // on an option's entry
enum { MOST_WAITING = 32 };

// What finding an entry costs, measured in lookups of a short row: packing takes one more for every
// so many numbers, and a row that must be hashed and compared is dearer still. The limits of sums
// are lower, and allow for that.
enum { NUMBERS_PACKED_AS_MOVE = 11, HASHING_AS_MOVES = 3, NUMBERS_HASHED_AS_MOVE = 4 };
enum { NUMBERS_OF_SUM_AS_MOVE = 32 };

// A position on the way down. Its options lie on the walk's stack, from `first` on.
typedef struct {
  uint32_t entry, first, unseen;
} Descent;

typedef struct {
  Visitor visitor;
  Search *search;
  Arena *scratch;
  LIST(Descent) path; // these two are stacks, and only grow
  Indexes options;
  size_t depth, height;
  uint64_t waiting[MOST_WAITING]; // codes whose buckets are on their way from memory
  size_t waiting_count;
  // In a search of sums: the position whose moves are visited, and room for what one leaves.
  States sum, rest;
  Stones *row;
} Walk;

Search new_search(Arena *arena, Rule rule, const Game *game) {
  return (Search){{arena}, rule, game, MAX_SEARCH_NODES, game ? MAX_SEARCH_MOVES : MAX_WHOLE_MOVES};
}

void start_afresh(Search *search) {
  arena_clear(search->store.arena);
  *search = (Search){{search->store.arena}, search->rule,       search->game,
                     search->most_entries,  search->most_moves, .has_been_full = true};
}

uint32_t mex_of_marks(const bool *is_marked) {
  uint32_t mex = 0;
  while (is_marked[mex])
    mex++;
  return mex;
}

static bool is_within_limits(const Search *search) {
  return search->store.entries.count <= search->most_entries && search->moves <= search->most_moves;
}

// A sum's row has, for each state in order: the rank of its game, a board's count of numbers, and
// the numbers.

static size_t rank_of(Search *search, const Game *game) {
  size_t rank = 0;
  while (rank < search->games.count && search->games.items[rank] != game)
    rank++;
  if (rank == search->games.count)
    PUSH(search->store.arena, search->games, game);
  return rank;
}

static bool comes_before(Search *search, State a, State b) {
  if (a.game != b.game)
    return rank_of(search, a.game) < rank_of(search, b.game);
  return compare_positions(&(Position){a.numbers, a.count}, &(Position){b.numbers, b.count}) < 0;
}

// `sorted` has room for it.
static void insert_state(Arena *arena, Search *search, States *sorted, State state) {
  if (is_empty_heap(state))
    return;
  if (state.game->is_unordered) {
    Numbers numbers = {copy_numbers(arena, state), state.count};
    SORT(numbers, compare_numbers);
    state.numbers = numbers.items;
  }
  size_t place = sorted->count++;
  for (; place && comes_before(search, state, sorted->items[place - 1]); place--)
    sorted->items[place] = sorted->items[place - 1];
  sorted->items[place] = state;
}

// For the position, or for what a move leaves of it.
static Stones *room_for_row(Arena *arena, Position position) {
  return NEW(arena, Stones, position.count + 2 * position.states.count + 3 * (size_t)MAX_PARTS);
}

static uint32_t entry_of_sum(Search *search, States sorted, Stones *row) {
  size_t count = 0;
  EACH (state, sorted) {
    row[count++] = rank_of(search, state->game);
    if (!is_heap(*state))
      row[count++] = state->count;
    for (size_t i = 0; i < state->count; i++)
      row[count++] = state->numbers[i];
  }
  search->moves += count / NUMBERS_OF_SUM_AS_MOVE;
  return entry_of(&search->store, row, count);
}

static uint32_t find_entry(Search *search, Position position) {
  if (search->game)
    return entry_of(&search->store, position.heaps, position.count);
  Arena *scratch = arena_new();
  States sorted = {NEW(scratch, State, position.states.count)};
  EACH (state, position.states) {
    rank_of(search, state->game);
    insert_state(scratch, search, &sorted, *state);
  }
  uint32_t entry = entry_of_sum(search, sorted, room_for_row(scratch, position));
  arena_free(scratch);
  return entry;
}

Position position_at(Arena *arena, const Search *search, uint32_t entry) {
  Stones *row = NEW(arena, Stones, entry_size(&search->store, entry));
  size_t count = read_entry(&search->store, entry, row);
  Position position = {row, .rule = search->rule};
  if (search->game) {
    position.count = count;
    PUSH(arena, position.states, (State){search->game, row, count});
    return position;
  }
  for (size_t next = 0; next < count;) { // the numbers move up over the ranks and the counts
    State state = {search->games.items[row[next++]], row + position.count, 1};
    if (!is_heap(state))
      state.count = (size_t)row[next++];
    for (size_t i = 0; i < state.count; i++)
      row[position.count++] = row[next++];
    PUSH(arena, position.states, state);
  }
  return position;
}

static void push_option(Walk *walk, uint32_t option) {
  if (walk->height == walk->options.count)
    PUSH(walk->scratch, walk->options, 0);
  walk->options.items[walk->height++] = option;
}

static void add_sum(Visitor *visitor, Move move) {
  Walk *walk = (Walk *)visitor;
  if (!is_within_limits(walk->search))
    return;
  walk->rest.count = 0;
  for (size_t other = 0; other < walk->sum.count; other++)
    if (other != move.heap)
      walk->rest.items[walk->rest.count++] = walk->sum.items[other];
  EACH (part, move.parts)
    insert_state(visitor->arena, walk->search, &walk->rest, *part);
  walk->search->moves++;
  push_option(walk, entry_of_sum(walk->search, walk->rest, walk->row));
}

static void add_parts(Visitor *visitor, Move move) {
  Walk *walk = (Walk *)visitor;
  if (!is_within_limits(walk->search))
    return;
  walk->search->moves += move.parts.count;
  EACH (part, move.parts) {
    uint32_t entry = entry_of(&walk->search->store, part->numbers, part->count);
    push_option(walk, part == &LAST(move.parts) ? entry : entry | HAS_NEXT_PART);
  }
}

static void admit_waiting(Walk *walk) {
  Store *store = &walk->search->store;
  for (size_t i = 0; i < walk->waiting_count; i++) {
    uint32_t entry = entry_of_code(store, walk->waiting[i]);
    __builtin_prefetch(&store->entries.items[entry]);
    push_option(walk, entry);
  }
  walk->waiting_count = 0;
}

static void add_numbers(Visitor *visitor, const Stones *after, size_t count) {
  Walk *walk = (Walk *)visitor;
  Search *search = walk->search;
  uint64_t code;
  if (!is_within_limits(search))
    return;
  if (!pack_numbers(after, count, &code)) {
    search->moves += HASHING_AS_MOVES + count / NUMBERS_HASHED_AS_MOVE;
    push_option(walk, entry_of(&search->store, after, count));
    return;
  }
  search->moves += 1 + count / NUMBERS_PACKED_AS_MOVE;
  prefetch_code(&search->store, code);
  walk->waiting[walk->waiting_count++] = code;
  if (walk->waiting_count == MOST_WAITING)
    admit_waiting(walk);
}

static void blame(Search *search, uint32_t entry, size_t heap) {
  Arena *arena = search->store.arena;
  State state = state_at(position_at(arena, search, entry), heap);
  PUSH(arena, search->culprits, state);
}

// Pushes the options of the entry. Equal states of a sum have the same ones.
static void expand(Walk *walk, uint32_t entry, Arena *arena) {
  Search *search = walk->search;
  Position position = position_at(arena, search, entry);
  States states = walk->sum = position.states;
  walk->visitor = (Visitor){add_parts, add_numbers};
  if (!search->game) {
    walk->visitor = (Visitor){add_sum};
    walk->rest.items = NEW(arena, State, states.count + MAX_PARTS);
    walk->row = room_for_row(arena, position);
  }
  for (size_t heap = 0; heap < states.count && !walk->visitor.trouble; heap++) {
    if (is_vast(states.items[heap]))
      walk->visitor.trouble = SEARCH_TOO_LARGE;
    else if (!heap || !is_same_state(states.items[heap], states.items[heap - 1]))
      visit_moves_in(arena, states.items[heap], heap, &walk->visitor);
    if (walk->visitor.trouble > SEARCH_TOO_LARGE)
      blame(search, entry, heap);
  }
  admit_waiting(walk);
  search->moves += walk->visitor.effort;
  search->status = is_within_limits(search) ? walk->visitor.trouble : SEARCH_TOO_LARGE;
}

static void descend(Walk *walk, uint32_t entry) {
  size_t first = walk->height;
  Arena *arena = arena_new();
  expand(walk, entry, arena);
  arena_free(arena);
  walk->search->store.entries.items[entry].level = ENTRY_OPEN;
  if (walk->depth == walk->path.count)
    PUSH(walk->scratch, walk->path, (Descent){0});
  walk->path.items[walk->depth++] = (Descent){entry, (uint32_t)first, (uint32_t)walk->height};
}

static void label_and_return(Walk *walk) {
  StoreEntry *entries = walk->search->store.entries.items;
  Descent last = walk->path.items[--walk->depth];
  size_t count = walk->height - last.first;
  bool *is_reached = or_out_of_memory(calloc(count + 1, sizeof *is_reached));
  uint32_t level = 0, value = 0;
  for (size_t i = last.first; i < walk->height; i++) {
    uint32_t option = walk->options.items[i];
    StoreEntry part = entries[option & ~HAS_NEXT_PART];
    value ^= part.value;
    if (part.level >= level)
      level = part.level + 1;
    if (option & HAS_NEXT_PART)
      continue;
    if (value < count)
      is_reached[value] = true;
    value = 0;
  }
  bool is_misere_end = !count && walk->search->rule == RULE_MISERE;
  entries[last.entry].value = is_misere_end ? 1 : mex_of_marks(is_reached);
  entries[last.entry].level = level;
  free(is_reached);
  walk->height = last.first;
}

static void note_cycle(Walk *walk, uint32_t entry) {
  enum { LONGEST_NAMED = 1000 };
  size_t start = 0;
  while (walk->path.items[start].entry != entry)
    start++;
  for (size_t i = start; i < walk->depth && i - start < LONGEST_NAMED; i++)
    blame(walk->search, walk->path.items[i].entry, 0);
  walk->search->status = SEARCH_IN_CIRCLE;
}

// Depth first, with a stack of its own: a game may last a million moves. The options that take most
// come first, which keeps the stack low.
static void walk_from(Search *search, uint32_t start) {
  Walk walk = {.search = search, .scratch = arena_new()};
  PUSH(search->store.arena, search->roots, start);
  descend(&walk, start);
  while (walk.depth && search->status == SEARCH_SOUND) {
    Descent *last = &walk.path.items[walk.depth - 1];
    if (last->unseen == last->first) {
      label_and_return(&walk);
      continue;
    }
    uint32_t option = walk.options.items[--last->unseen] & ~HAS_NEXT_PART;
    uint32_t level = search->store.entries.items[option].level;
    if (level == ENTRY_FOUND)
      descend(&walk, option);
    else if (level == ENTRY_OPEN)
      note_cycle(&walk, option);
  }
  arena_free(walk.scratch);
}

bool search_position(Search *search, Position position, uint32_t *entry) {
  if (search->status != SEARCH_SOUND)
    start_afresh(search);
  bool was_empty = !search->store.entries.count;
  size_t moves = search->moves;
  *entry = find_entry(search, position);
  search->moves = moves; // looking a position up brings no limit nearer
  if (search->store.entries.items[*entry].level == ENTRY_FOUND)
    walk_from(search, *entry);
  if (search->status == SEARCH_TOO_LARGE && !was_empty) // others may have used up the limit
    return search_position(search, position, entry);
  return search->status == SEARCH_SOUND;
}

Indexes options_at(Arena *arena, Search *search, uint32_t entry) {
  Walk walk = {.search = search, .scratch = arena};
  size_t moves = search->moves;
  search->moves = 0; // they have been counted
  expand(&walk, entry, arena);
  search->moves = moves;
  return walk.options;
}

bool is_search_of(Search *search, States states) {
  if (search->status != SEARCH_SOUND)
    return false;
  Arena *scratch = arena_new();
  bool all_are_asked = true;
  for (size_t i = 0; all_are_asked && i < search->roots.count; i++) {
    State root = state_at(position_at(scratch, search, search->roots.items[i]), 0);
    all_are_asked = false;
    EACH (state, states)
      all_are_asked |= is_same_state(root, *state);
  }
  arena_free(scratch);
  return all_are_asked;
}
