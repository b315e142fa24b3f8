#include "games/labels.h"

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

static void mark(Visitor *visitor, Move move) {
  Marker *marker = (Marker *)visitor;
  marker->seen[marker->labels[move.to]] = true;
}

static void mark_splits(Visitor *visitor, Stones rest, Parting parting) {
  Marker *marker = (Marker *)visitor;
  bool *seen = marker->seen;
  const Splits splits = *splits_of(marker, rest, parting);
  for (size_t value = 0; value < splits.bound; value++)
    seen[value] |= splits.values[value];
}

static uint32_t label_from_options(const bool *seen, Labelling labelling) {
  uint32_t mex = 0;
  while (seen[mex])
    mex++;
  if (labelling == BY_GRUNDY_VALUE)
    return mex;
  bool is_end = !seen[0] && !seen[1];
  return seen[0] || (is_end && labelling == BY_MISERE_WINNER);
}

static void extend(const Game *game, Labelling labelling, size_t count) {
  Labels *labels = &game->memo->labels[labelling];
  Marker marker = {{mark, mark_splits}, arena_new(), .bound = 2};
  marker.seen = NEW(marker.arena, bool, VALUE_ROOM);
  for (size_t size = 0; size < count; size++) {
    if (size == labels->sizes.count) {
      marker.labels = labels->sizes.items;
      memset(marker.seen, 0, marker.bound);
      visit_moves((State){game, &(Stones){size}, 1}, 0, &marker.visitor);
      PUSH(game->memo->arena, labels->sizes, label_from_options(marker.seen, labelling));
    }
    if (labels->sizes.items[size] >= marker.bound)
      marker.bound *= 2;
    assert(marker.bound < VALUE_ROOM);
  }
  arena_free(marker.arena);
}

// A label depends only on as many before it as the largest take, so one repeated window of that
// length repeats for ever. For an octal game, Guy and Smith (1956) showed that a period which holds
// from n to 2n + period + the largest take, for n of at least 1, holds for ever.
size_t proof_length(const Game *game, size_t period, size_t preperiod) {
  if (game->takes.count)
    return LAST(game->takes);
  if (!game->code)
    return 0;
  size_t start = preperiod ? preperiod : 1, largest_take = strlen(game->code) - strlen("0.");
  return 2 * start + period + largest_take - preperiod;
}

static void look_for_period(const Game *game, Labels *labels) {
  const uint32_t *sizes = labels->sizes.items;
  size_t count = labels->sizes.count;
  for (size_t period = 1; period < count && !labels->period; period++) {
    size_t start = count - period;
    while (start && sizes[start - 1] == sizes[start - 1 + period])
      start--;
    size_t needed = proof_length(game, period, start);
    if (needed ? count - period - start >= needed : period == game->period) {
      labels->period = period;
      labels->preperiod = start;
    }
  }
}

static bool can_prove_period(const Game *game) {
  return game->takes.count || game->code || game->period;
}

// Stops early once a period is proved, or the limit is reached.
static const Labels *labels_up_to(const Game *game, Labelling labelling, Stones size) {
  Labels *labels = &game->memo->labels[labelling];
  size_t most = (game->takes.count ? MAX_PERIOD_SEARCH : MAX_GAME_HEAP) + 1U;
  while (size >= labels->sizes.count && labels->sizes.count < most && !labels->period) {
    size_t count = labels->sizes.count ? 2 * labels->sizes.count : FIRST_BATCH;
    extend(game, labelling, count < most ? count : most);
    if (can_prove_period(game))
      look_for_period(game, labels);
  }
  return labels;
}

const Labels *labels_with_period(const Game *game, Labelling labelling) {
  return labels_up_to(game, labelling, can_prove_period(game) ? UINT64_MAX : 0);
}

Stones reduced_size(const Labels *labels, Stones size) {
  if (!labels->period || size < labels->preperiod)
    return size;
  return labels->preperiod + (size - labels->preperiod) % labels->period;
}

Labelling winner_labelling(Rule rule) {
  return rule == RULE_MISERE ? BY_MISERE_WINNER : BY_WINNER;
}

// Where a heap may split, only a search of all its parts tells the winner of misère play.
static bool search_heap(const Game *game, Rule rule, Stones size, Stones *value) {
  return searched_value(state_alone(&(State){game, &size, 1}, rule), value);
}

Stones label_of(const Game *game, Labelling labelling, Stones size) {
  Stones value;
  if (game->notation == NOTATION_TOKENS && labelling == BY_GRUNDY_VALUE)
    return search_heap(game, RULE_NORMAL, size, &value) ? value : 0;
  if (labelling == BY_MISERE_WINNER && !only_takes(game))
    return search_heap(game, RULE_MISERE, size, &value) && value;
  const Labels *labels = labels_up_to(game, labelling, size);
  size = reduced_size(labels, size);
  assert(size < labels->sizes.count);
  return labels->sizes.items[size];
}

Stones label_after(const Game *game, Labelling labelling, Move move) {
  Stones label = label_of(game, labelling, move.to);
  assert(labelling == BY_GRUNDY_VALUE || !move.split);
  return move.split ? label ^ label_of(game, labelling, move.split) : label;
}

bool can_label_all(const Game *game, Rule rule, Stones most) {
  Stones value;
  bool is_searched = is_general(game) || (rule == RULE_MISERE && !only_takes(game));
  for (Stones size = 0; is_searched && size <= most; size++)
    if (!search_heap(game, rule, size, &value))
      return false;
  return true;
}

bool can_label(const Game *game, Rule rule, Stones size) {
  if (size <= MAX_GAME_HEAP || game->is_unbounded)
    return true;
  return game->takes.count && labels_with_period(game, winner_labelling(rule))->period &&
         (rule == RULE_MISERE || labels_with_period(game, BY_GRUNDY_VALUE)->period);
}
