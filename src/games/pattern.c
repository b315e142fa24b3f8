#include "games/pattern.h"

#include <string.h>

// A pattern that is only seen is worth a word if a table can show it twice, and if it has come
// often enough to be no chance.
enum { LONGEST_SEEN = 60, FEWEST_SEEN = 12, REPEATS_SEEN = 3 };

bool can_prove_period(const Game *game) {
  return game->takes.count || game->code || game->period;
}

static bool comes_again(const uint32_t *labels, size_t count, size_t place, Pattern pattern) {
  if (labels[place] == NO_LABEL)
    return true;
  size_t later = place + pattern.period;
  while (later < count && labels[later] == NO_LABEL)
    later += pattern.period;
  return later >= count ||
         labels[later] == labels[place] + (later - place) / pattern.period * pattern.saltus;
}

static Pattern with_least_preperiod(const uint32_t *labels, size_t count, Pattern pattern) {
  pattern.preperiod = count - pattern.period;
  while (pattern.preperiod && comes_again(labels, count, pattern.preperiod - 1, pattern))
    pattern.preperiod--;
  return pattern;
}

// A label depends only on as many before it as the largest take, so one repeated window of that
// length repeats for ever. For an octal game, Guy and Smith (1956) showed that a period which holds
// from n to 2n + period + the largest take, for n of at least 1, holds for ever.
static Pattern with_proof(const Game *game, Pattern pattern) {
  if (game->takes.count) {
    pattern.proof = BY_WINDOW;
    pattern.compared = pattern.largest_take = LAST(game->takes);
  } else if (game->code) {
    size_t start = pattern.preperiod ? pattern.preperiod : 1;
    pattern.proof = BY_GUY_SMITH;
    pattern.largest_take = strlen(game->code) - strlen("0.");
    pattern.compared = 2 * start + pattern.period + pattern.largest_take - pattern.preperiod;
  } else if (game->period) {
    pattern.proof = BY_ARGUMENT;
  }
  return pattern;
}

static bool is_established(const Game *game, Pattern pattern, size_t count) {
  size_t repeating = count - pattern.preperiod;
  switch (pattern.proof) {
  case BY_WINDOW:
  case BY_GUY_SMITH: return repeating - pattern.period >= pattern.compared;
  case BY_ARGUMENT: return pattern.period == game->period;
  case UNPROVED: break;
  }
  return count >= FEWEST_SEEN && repeating >= pattern.preperiod &&
         repeating >= REPEATS_SEEN * pattern.period &&
         pattern.preperiod + 2 * pattern.period <= LONGEST_SEEN;
}

Pattern find_pattern(const Game *game, const uint32_t *labels, size_t count) {
  size_t longest = can_prove_period(game) ? count : LONGEST_SEEN;
  for (size_t period = 1; period < count && period < longest; period++) {
    Pattern pattern = with_proof(game, with_least_preperiod(labels, count, (Pattern){period}));
    if (is_established(game, pattern, count))
      return pattern;
  }
  return (Pattern){0};
}

Pattern find_rising_pattern(const Game *game, const uint32_t *labels, size_t count) {
  for (size_t period = 1; period < count && period < LONGEST_SEEN; period++) {
    uint32_t last = labels[count - 1], earlier = labels[count - 1 - period];
    if (last == NO_LABEL || earlier >= last)
      continue;
    Pattern pattern =
        with_least_preperiod(labels, count, (Pattern){period, .saltus = last - earlier});
    if (!is_established(game, pattern, count))
      continue;
    pattern.proof = game->is_rising ? BY_ARGUMENT : UNPROVED;
    return pattern;
  }
  return (Pattern){0};
}

Stones reduced_place(const Pattern *pattern, Stones place) {
  if (!pattern->period || place < pattern->preperiod)
    return place;
  return pattern->preperiod + (place - pattern->preperiod) % pattern->period;
}
