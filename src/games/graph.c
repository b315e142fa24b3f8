// The graph of moves: every position that can arise, labelled backwards from the end. It uses no
// theorem, and so serves misère sums too.
#include "base/limits.h"
#include "base/random.h"
#include "games/games.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 1 << 15, GAME_SHIFT = 56 };

// A position as sorted numbers, each a heap's size with its game's rank in the high bits.
typedef Numbers Key;

typedef struct {
  Arena *arena;
  GameTrace *trace;
  LIST(Key) keys;    // of the nodes
  uint32_t *buckets; // a node's index + 1, or 0
  size_t moves;
} Search;

static Stones size_in(Stones entry) {
  return entry & MAX_STONES;
}

static void insert(Key *key, Stones rank, Stones size) {
  if (!size)
    return;
  size_t place = key->count++;
  for (; place && key->items[place - 1] < (rank | size); place--)
    key->items[place] = key->items[place - 1];
  key->items[place] = rank | size;
}

static void add_node(Search *search, Key key) {
  Arena *arena = search->arena;
  const Setup *start = &search->trace->setup;
  Stones *entries = NEW(arena, Stones, key.count), *heaps = NEW(arena, Stones, key.count);
  GraphNode node = {{{heaps, key.count, start->position.rule}, NEW(arena, HeapGame *, key.count)}};
  for (size_t i = 0; i < key.count; i++) {
    entries[i] = key.items[i];
    heaps[i] = size_in(entries[i]);
    node.setup.games[i] = start->games[MAX_GAME_HEAPS - (entries[i] >> GAME_SHIFT)];
  }
  PUSH(arena, search->keys, (Key){entries, key.count});
  PUSH(arena, search->trace->nodes, node);
}

static uint32_t node_of(Search *search, Key key) {
  size_t bytes = key.count * sizeof *key.items, bucket = hash_bytes(key.items, bytes) % BUCKETS;
  for (; search->buckets[bucket]; bucket = (bucket + 1) % BUCKETS) {
    Key known = search->keys.items[search->buckets[bucket] - 1];
    if (known.count == key.count && memcmp(known.items, key.items, bytes) == 0)
      return search->buckets[bucket] - 1;
  }
  add_node(search, key);
  search->buckets[bucket] = (uint32_t)search->keys.count;
  return search->buckets[bucket] - 1;
}

static bool is_within_limits(const Search *search) {
  return search->keys.count <= MAX_GRAPH_NODES && search->moves <= MAX_GRAPH_MOVES;
}

static void add_children(Search *search, size_t parent) {
  assert(search->keys.items);
  Arena *scratch = arena_new();
  Key key = search->keys.items[parent], child = {NEW(scratch, Stones, key.count + 1), 0};
  HeapGame **games = search->trace->nodes.items[parent].setup.games;
  for (size_t heap = 0; heap < key.count; heap++) {
    if (heap && key.items[heap] == key.items[heap - 1])
      continue;
    Stones size = size_in(key.items[heap]), rank = key.items[heap] - size;
    HeapMoves moves = moves_from(scratch, games[heap], heap, size);
    for (size_t i = 0; i < moves.count && is_within_limits(search); i++, search->moves++) {
      child.count = 0;
      for (size_t other = 0; other < key.count; other++)
        if (other != heap)
          child.items[child.count++] = key.items[other];
      insert(&child, rank, moves.items[i].leaves[0]);
      insert(&child, rank, moves.items[i].leaves[1]);
      uint32_t index = node_of(search, child); // may move the nodes
      PUSH(search->arena, search->trace->nodes.items[parent].children, index);
    }
  }
  arena_free(scratch);
}

typedef struct {
  Stones first, second; // to sort by
  size_t node;
} Ranked;

static int by_rank(const void *a, const void *b) {
  const Ranked *x = a, *y = b;
  if (x->first != y->first)
    return x->first < y->first ? -1 : 1;
  if (x->second != y->second)
    return x->second < y->second ? -1 : 1;
  return x->node < y->node ? -1 : 1;
}

// `marks` has room for every value, and holds no `stamp` yet.
static void label_node(GameTrace *trace, GraphNode *node, size_t *marks, size_t stamp) {
  EACH (index, node->children) {
    const GraphNode *child = &trace->nodes.items[*index];
    marks[child->value] = stamp;
    node->level = child->level >= node->level ? child->level + 1 : node->level;
  }
  while (marks[node->value] == stamp)
    node->value++;
  if (!node->children.count && trace->setup.position.rule == RULE_MISERE)
    node->value = 1;
  for (size_t heap = 0; heap < node->setup.position.count; heap++)
    node->nim_sum ^=
        label_of(node->setup.games[heap], BY_GRUNDY_VALUE, node->setup.position.heaps[heap]);
}

// A move takes stones or else makes more heaps, so in this order children precede their parents.
static void label_backwards(Arena *arena, GameTrace *trace) {
  LIST(Ranked) order = {0};
  EACH (node, trace->nodes)
    PUSH(arena, order,
         (Ranked){census_of(node->setup.position).stones, SIZE_MAX - node->setup.position.count,
                  order.count});
  SORT(order, by_rank);
  size_t *marks = NEW(arena, size_t, order.count + 2);
  EACH (entry, order) {
    GraphNode *node = &trace->nodes.items[entry->node];
    label_node(trace, node, marks, entry->node + 1);
    *entry = (Ranked){node->level, 0, entry->node};
  }
  SORT(order, by_rank);
  EACH (entry, order)
    record_game_step(arena, trace, (GameStep){GAME_STEP_NODE, .node = entry->node});
}

const GameTrace *trace_graph(Arena *arena, const Setup *setup) {
  GameTrace *trace = NEW(arena, GameTrace, 1);
  trace->setup = *setup;
  Search search = {arena, trace, .buckets = NEW(arena, uint32_t, BUCKETS)};
  Key start = {NEW(arena, Stones, setup->position.count), 0};
  for (size_t heap = 0; heap < setup->position.count; heap++) {
    Stones rank = MAX_GAME_HEAPS - first_heap_of(setup, setup->games[heap]);
    insert(&start, rank << GAME_SHIFT, setup->position.heaps[heap]);
  }
  node_of(&search, start);
  for (size_t parent = 0; parent < trace->nodes.count && is_within_limits(&search); parent++)
    add_children(&search, parent);
  if (!is_within_limits(&search))
    return NULL;
  label_backwards(arena, trace);
  trace->winner = trace->nodes.items[0].value ? PLAYER_FIRST : PLAYER_SECOND;
  record_game_step(arena, trace, (GameStep){.kind = GAME_STEP_VERDICT});
  return trace;
}
