#include "games/sizes.h"

#include "base/limits.h"
#include "games/moves.h"

#include <string.h>

enum {
  FIRST_BATCH = 64,
  SPLITS_KEPT = MAX_OCTAL_DIGITS + 1,
  VALUE_ROOM = 1 << 17, // over twice the most moves that a heap within the limits has
};

// The values of every way to split `rest`. An octal game meets each `rest` once for each digit, and
// splitting is nearly all of the work, so the last few are kept.
typedef struct {
  Stones rest;
  size_t bound;
  bool *values;
} Splits;

// Marks the labels of the options of one size.
typedef struct {
  Visitor visitor;
  Arena *arena;
  const uint32_t *labels;
  size_t bound; // a power of two above every label so far, and so above every nim-sum of them
  bool *seen;
  Splits splits[SPLITS_KEPT];
} Marker;

static const Splits *splits_of(Marker *marker, Stones rest, Parting parting) {
  Splits *splits = &marker->splits[rest % SPLITS_KEPT];
  if (splits->values && splits->rest == rest)
    return splits;
  bool *values = splits->values ? splits->values : NEW(marker->arena, bool, VALUE_ROOM);
  const uint32_t *labels = marker->labels;
  memset(values, 0, marker->bound);
  for (Stones smaller = largest_smaller_part(rest, parting); smaller; smaller--)
    values[labels[smaller] ^ labels[rest - smaller]] = true;
  *splits = (Splits){rest, marker->bound, values};
  return splits;
}

static void mark(Visitor *visitor, const Stones *rest, size_t count) {
  Marker *marker = (Marker *)visitor;
  marker->seen[marker->labels[*rest]] = true;
}

static void mark_splits(Visitor *visitor, Stones rest, Parting parting) {
  Marker *marker = (Marker *)visitor;
  bool *seen = marker->seen;
  const Splits splits = *splits_of(marker, rest, parting);
  for (size_t value = 0; value < splits.bound; value++)
    seen[value] |= splits.values[value];
}

static uint32_t label_from_options(const bool *seen, Labelling labelling) {
  if (labelling == BY_GRUNDY_VALUE)
    return mex_of_marks(seen);
  bool is_end = !seen[0] && !seen[1];
  return seen[0] || (is_end && labelling == BY_MISERE_WINNER);
}

static void extend(const Game *game, Labelling labelling, size_t count) {
  Sizes *sizes = &game->memo->sizes[labelling];
  Marker marker = {{NULL, mark, mark_splits}, arena_new(), .bound = 2};
  marker.seen = NEW(marker.arena, bool, VALUE_ROOM);
  for (size_t size = 0; size < count; size++) {
    if (size == sizes->labels.count) {
      marker.labels = sizes->labels.items;
      memset(marker.seen, 0, marker.bound);
      visit_moves_in(marker.arena, (State){game, &(Stones){size}, 1}, 0, &marker.visitor);
      PUSH(game->memo->arena, sizes->labels, label_from_options(marker.seen, labelling));
    }
    if (sizes->labels.items[size] >= marker.bound)
      marker.bound *= 2;
    assert(marker.bound < VALUE_ROOM);
  }
  arena_free(marker.arena);
}

// Stops early once a period is proved, or the limit is reached.
static const Sizes *sizes_up_to(const Game *game, Labelling labelling, Stones size) {
  Sizes *sizes = &game->memo->sizes[labelling];
  size_t most = (game->takes.count ? MAX_PERIOD_SEARCH : MAX_GAME_HEAP) + 1U;
  while (size >= sizes->labels.count && sizes->labels.count < most && !sizes->pattern.period) {
    size_t count = sizes->labels.count ? 2 * sizes->labels.count : FIRST_BATCH;
    extend(game, labelling, count < most ? count : most);
    if (can_prove_period(game))
      sizes->pattern = find_pattern(game, sizes->labels.items, sizes->labels.count);
  }
  return sizes;
}

const Pattern *proved_pattern(const Game *game, Labelling labelling) {
  return &sizes_up_to(game, labelling, can_prove_period(game) ? UINT64_MAX : 0)->pattern;
}

Stones label_of_size(const Game *game, Labelling labelling, Stones size) {
  assert(labelling == BY_GRUNDY_VALUE || !game->splits);
  const Sizes *sizes = sizes_up_to(game, labelling, size);
  size = reduced_place(&sizes->pattern, size);
  assert(size < sizes->labels.count);
  return sizes->labels.items[size];
}

bool is_size_within_limit(const Game *game, Rule rule, Stones size) {
  if (size <= MAX_GAME_HEAP || game->is_unbounded)
    return true;
  return game->takes.count && proved_pattern(game, winner_labelling(rule))->period &&
         (rule == RULE_MISERE || proved_pattern(game, BY_GRUNDY_VALUE)->period);
}
