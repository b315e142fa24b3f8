#include "exercise/draw.h"

#include <stdlib.h>

enum { TRIES = 80, LONGEST_SCAN = 1000, MODELS_TRIED = 12, ENOUGH_PEERS = 16, NEAR_GROUPS = 6 };

// Each is worse than all those before it together.
typedef enum {
  FLAW_EQUAL_HEAPS = 1 << 0,
  FLAW_HEAP_COUNT = 1 << 1,
  FLAW_MIRRORS_NEIGHBOUR = 1 << 2,
  FLAW_UNLIKE_WORK = 1 << 3,
  FLAW_OF_NEAR_GROUP = 1 << 4,
  FLAW_SAME_ANSWER = 1 << 5,
  FLAW_UNLIKE_SIZE = 1 << 6,
  FLAW_OF_NEIGHBOUR = 1 << 7,
  FLAW_TRIVIAL = 1 << 8,
  FLAW_UNAVAILABLE = 1 << 9,
} Flaw;

Position position_of(Drawn drawn) {
  return drawn.pool->positions.items[drawn.index];
}

static uint64_t exact_hash(Position position) {
  return hash_bytes(position.heaps, position.count * sizeof(Stones));
}

static uint64_t orderless_hash(Position position) {
  uint64_t hash = 1;
  for (size_t i = 0; i < position.count; i++)
    hash *= hash_bytes(&position.heaps[i], sizeof(Stones)) * 2 + 1;
  return hash;
}

void note_neighbour(Arena *arena, Numbers *neighbours, Position in_usual_order) {
  PUSH(arena, *neighbours, exact_hash(in_usual_order));
  if (!is_row_of_coins(in_usual_order))
    PUSH(arena, *neighbours, orderless_hash(in_usual_order));
}

static bool is_in(Numbers set, uint64_t hash) {
  return set.count && bsearch(&hash, set.items, set.count, sizeof hash, compare_numbers);
}

// Only a position of the right size is worth a trace.
static unsigned flaws_beside_others(const Wish *wish, Drawn drawn) {
  Position position = position_of(drawn);
  unsigned flaws = 0;
  if (is_in(wish->neighbours, exact_hash(position)))
    flaws |= FLAW_OF_NEIGHBOUR;
  if (is_in(wish->neighbours, orderless_hash(position)))
    flaws |= FLAW_MIRRORS_NEIGHBOUR;
  if (!has_like_size(position, position_of(wish->model)))
    return flaws | FLAW_UNLIKE_SIZE;
  if (!is_like_work(wish->ask, work_at(drawn.pool, drawn.index),
                    work_at(wish->model.pool, wish->model.index)))
    flaws |= FLAW_UNLIKE_WORK;
  if (!wish->former)
    return flaws;
  size_t last_user = drawn.pool->findings[drawn.index].last_user;
  if (last_user && wish->user - last_user < NEAR_GROUPS)
    flaws |= FLAW_OF_NEAR_GROUP;
  if (wish->former->midway && wish->former->midway == midway_hash(position))
    flaws |= FLAW_MIRRORS_NEIGHBOUR;
  if (wish->ask != ASK_FIND && wish->former->answer == answer_hash(wish->ask, position))
    flaws |= FLAW_SAME_ANSWER;
  return flaws;
}

static unsigned flaws_of(const Wish *wish, Drawn drawn) {
  Position position = position_of(drawn);
  if (drawn.pool->findings[drawn.index].last_user == wish->user ||
      !can_be_asked(drawn.pool, drawn.index, wish->ask))
    return FLAW_UNAVAILABLE;
  unsigned flaws = 0;
  if (avoids_trivial(wish->plan) && is_too_easy(drawn.pool, drawn.index, wish->ask))
    flaws |= FLAW_TRIVIAL;
  if (wish->model.pool)
    return flaws | flaws_beside_others(wish, drawn);
  if (position.count != wish->heaps)
    flaws |= FLAW_HEAP_COUNT;
  if (plans_heaps(wish->plan) && has_equal_heaps(position))
    flaws |= FLAW_EQUAL_HEAPS;
  return flaws;
}

// The least flawed of those that follow, whatever its number of heaps.
static Drawn scan_from(const Wish *wish, Drawn drawn) {
  size_t count = drawn.pool->positions.count;
  Drawn best = {0};
  unsigned fewest = FLAW_UNAVAILABLE;
  for (size_t passed = 0; passed < count && fewest && !(best.pool && passed > LONGEST_SCAN);
       passed++) {
    unsigned flaws = flaws_of(wish, drawn) & ~(unsigned)(FLAW_EQUAL_HEAPS | FLAW_HEAP_COUNT);
    if (flaws < fewest) {
      fewest = flaws;
      best = drawn;
    }
    drawn.index = (drawn.index + 1) % count;
  }
  return best;
}

Drawn draw_for(const Wish *wish, Pool *pool, Random *random) {
  Drawn drawn = {pool};
  for (int tries = 0; tries < 2 * TRIES; tries++) {
    drawn.index = random_below(random, pool->positions.count);
    unsigned forgiven = tries < TRIES ? 0 : FLAW_EQUAL_HEAPS;
    if (!(flaws_of(wish, drawn) & ~forgiven))
      return drawn;
  }
  return scan_from(wish, drawn);
}

// Among an even sample of the pool. One that differs only in its work counts a little.
static double count_peers(const Wish *wish, Pool *pool, double enough) {
  size_t stride = 1 + pool->positions.count / LONGEST_SCAN;
  double peers = 0;
  for (size_t i = 0; i < pool->positions.count && peers < enough; i += stride) {
    unsigned flaws = flaws_of(wish, (Drawn){pool, i});
    if (flaws <= FLAW_UNLIKE_WORK)
      peers += flaws ? 1.0 / ENOUGH_PEERS : 1;
  }
  return peers;
}

Drawn draw_model(Wish wish, Pool *pools, Need need, Random *random) {
  const SheetPlan *plan = wish.plan;
  double enough = plan->distinct ? LONGEST_SCAN : ENOUGH_PEERS, most = -1;
  Drawn best = {0};
  for (int tries = 0; tries < 2 * MODELS_TRIED && most < enough; tries++) {
    if (tries >= MODELS_TRIED) // the number of heaps that it should have is too rare
      wish.heaps =
          plan->fewest_heaps + random_below(random, plan->most_heaps - plan->fewest_heaps + 1);
    Wish like = wish;
    like.model = draw_for(&wish, &pools[need.types[tries % 2]], random);
    if (!like.model.pool)
      continue;
    double peers = count_peers(&like, &pools[need.types[0]], enough);
    if (need.types[1] != need.types[0])
      peers = count_peers(&like, &pools[need.types[1]], peers);
    if (peers > most) {
      most = peers;
      best = like.model;
    }
  }
  return best;
}
