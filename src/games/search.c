#include "games/search.h"

#include "base/random.h"
#include "games/keys.h"
#include "games/moves.h"

#include <stdlib.h>
#include <string.h>

// A position's key is its states in order: for each, the place of its game in the search's list,
// a board's count of numbers, and the numbers.

enum { FIRST_BUCKETS = 256 };

static size_t rank_of(Search *search, const Game *game) {
  size_t rank = 0;
  while (rank < search->games.count && search->games.items[rank] != game)
    rank++;
  if (rank == search->games.count)
    PUSH(search->arena, search->games, game);
  return rank;
}

static bool comes_before(Search *search, State a, State b) {
  if (a.game != b.game)
    return rank_of(search, a.game) < rank_of(search, b.game);
  return compare_positions(&(Position){a.numbers, a.count}, &(Position){b.numbers, b.count}) < 0;
}

// `states` has room for it.
static void insert_state(Arena *arena, Search *search, States *states, State state) {
  if (is_empty_heap(state))
    return;
  if (state.game->is_unordered) {
    Numbers sorted = {copy_numbers(arena, state), state.count};
    SORT(sorted, compare_numbers);
    state.numbers = sorted.items;
  }
  size_t place = states->count++;
  for (; place && comes_before(search, state, states->items[place - 1]); place--)
    states->items[place] = states->items[place - 1];
  states->items[place] = state;
}

static uint32_t *bucket_of(const Search *search, const void *key, size_t size) {
  for (size_t i = hash_bytes(key, size) * SPREAD >> 32;; i++) {
    uint32_t *bucket = &search->buckets.items[i & (search->buckets.count - 1)];
    const SearchNode *node = *bucket ? &search->nodes.items[*bucket - 1] : NULL;
    if (!node || (node->key_size == size && memcmp(node->key, key, size) == 0))
      return bucket;
  }
}

static void add_buckets(Search *search) {
  size_t count = search->buckets.count ? 2 * search->buckets.count : FIRST_BUCKETS;
  search->buckets = (Indexes){NEW(search->arena, uint32_t, count), count};
  EACH (node, search->nodes)
    *bucket_of(search, node->key, node->key_size) = (uint32_t)(node - search->nodes.items) + 1;
}

// For the key of the position, or of one with a state more.
static unsigned char *room_for_key(Arena *arena, Position position) {
  return NEW(arena, unsigned char, NUMBER_BYTES *(position.count + 2 * position.states.count + 2));
}

static uint32_t node_of(Search *search, States sorted, unsigned char *key) {
  unsigned char *end = key;
  EACH (state, sorted) {
    end = put_key_number(end, rank_of(search, state->game));
    if (!is_heap(*state))
      end = put_key_number(end, state->count);
    for (size_t i = 0; i < state->count; i++)
      end = put_key_number(end, state->numbers[i]);
  }
  size_t size = (size_t)(end - key);
  search->moves += size / KEY_BYTES_AS_MOVE;
  if (2 * search->nodes.count >= search->buckets.count)
    add_buckets(search);
  uint32_t *bucket = bucket_of(search, key, size);
  if (!*bucket) {
    const void *kept = arena_copy(search->arena, (const char *)key, size);
    PUSH(search->arena, search->nodes, (SearchNode){kept, .key_size = (uint32_t)size});
    *bucket = (uint32_t)search->nodes.count;
  }
  if (search->nodes.count > search->most_nodes || search->moves > search->most_moves)
    search->status = SEARCH_TOO_LARGE;
  return *bucket - 1;
}

uint32_t search_find(Search *search, Position position) {
  Arena *scratch = arena_new();
  States sorted = {NEW(scratch, State, position.states.count)};
  EACH (state, position.states) {
    rank_of(search, state->game);
    insert_state(scratch, search, &sorted, *state);
  }
  uint32_t node = node_of(search, sorted, room_for_key(scratch, position));
  arena_free(scratch);
  return node;
}

Position search_position(Arena *arena, const Search *search, uint32_t node) {
  const SearchNode *known = &search->nodes.items[node];
  Stones *numbers = NEW(arena, Stones, known->key_size);
  Position position = {numbers, .rule = search->rule};
  for (const unsigned char *at = known->key; at < known->key + known->key_size;) {
    State state = {search->games.items[take_key_number(&at)], numbers + position.count, 1};
    if (!is_heap(state))
      state.count = (size_t)take_key_number(&at);
    for (size_t i = 0; i < state.count; i++)
      numbers[position.count++] = take_key_number(&at);
    PUSH(arena, position.states, state);
  }
  return position;
}

typedef struct {
  Visitor visitor;
  Search *search;
  States parent, child;
  unsigned char *key;
  Arena *arena; // of the children
  Indexes children;
} Expander;

static void add_child(Visitor *visitor, Move move) {
  Expander *expander = (Expander *)visitor;
  Search *search = expander->search;
  States *child = &expander->child;
  if (search->status != SEARCH_SOUND)
    return;
  child->count = 0;
  for (size_t other = 0; other < expander->parent.count; other++)
    if (other != move.heap)
      child->items[child->count++] = expander->parent.items[other];
  const Game *game = visitor->state.game;
  insert_state(visitor->arena, search, child,
               move.board ? move.board->after : (State){game, &move.to, 1});
  if (move.split)
    insert_state(visitor->arena, search, child, (State){game, &move.split, 1});
  if (move.board && move.board->other)
    insert_state(visitor->arena, search, child, other_part(move.board));
  search->moves++;
  uint32_t node = node_of(search, *child, expander->key);
  PUSH(expander->arena, expander->children, node);
}

void search_expand(Search *search, uint32_t node) {
  Arena *scratch = arena_new();
  Position position = search_position(scratch, search, node);
  States states = position.states;
  Expander expander = {{add_child},
                       search,
                       states,
                       {NEW(scratch, State, states.count + 1)},
                       room_for_key(scratch, position),
                       scratch};
  for (size_t heap = 0; heap < states.count; heap++)
    if (is_vast(states.items[heap]))
      search->status = SEARCH_TOO_LARGE;
    else if (!heap || !is_same_state(states.items[heap], states.items[heap - 1]))
      visit_moves(states.items[heap], heap, &expander.visitor);
  search->moves += expander.visitor.effort;
  if (expander.visitor.trouble || search->moves > search->most_moves)
    search->status = SEARCH_TOO_LARGE;
  SearchNode *parent = &search->nodes.items[node];
  parent->children.items = NEW(search->arena, uint32_t, expander.children.count);
  EACH (child, expander.children)
    parent->children.items[parent->children.count++] = *child;
  parent->progress = EXPANDED;
  arena_free(scratch);
}

static void label_from_children(const Search *search, SearchNode *node) {
  bool *is_reached = or_out_of_memory(calloc(node->children.count + 1, sizeof *is_reached));
  EACH (index, node->children) {
    const SearchNode *child = &search->nodes.items[*index];
    if (child->value < node->children.count)
      is_reached[child->value] = true;
    node->level = child->level >= node->level ? child->level + 1 : node->level;
  }
  while (is_reached[node->value])
    node->value++;
  free(is_reached);
  if (!node->children.count && search->rule == RULE_MISERE)
    node->value = 1;
  node->progress = LABELLED;
}

// Depth first, with a stack of its own: a game may last a million moves.
bool search_label(Search *search, uint32_t start) {
  typedef struct {
    uint32_t node, children_done;
  } Visit;
  Arena *scratch = arena_new();
  LIST(Visit) path = {0};
  size_t depth = 0;
  PUSH(scratch, path, (Visit){start});
  while (search->status == SEARCH_SOUND && search->nodes.items[start].progress != LABELLED) {
    Visit *visit = &path.items[depth];
    if (search->nodes.items[visit->node].progress == FOUND)
      search_expand(search, visit->node);
    if (search->status != SEARCH_SOUND)
      break;
    SearchNode *node = &search->nodes.items[visit->node];
    node->progress = BEING_LABELLED;
    if (visit->children_done == node->children.count) {
      label_from_children(search, node);
      depth--;
      continue;
    }
    uint32_t child = node->children.items[visit->children_done++];
    if (search->nodes.items[child].progress == BEING_LABELLED)
      search->status = SEARCH_IN_CIRCLE;
    if (search->nodes.items[child].progress == LABELLED)
      continue;
    if (++depth == path.count)
      PUSH(scratch, path, (Visit){0});
    path.items[depth] = (Visit){child};
  }
  arena_free(scratch);
  return search->nodes.items[start].progress == LABELLED;
}
