// What holds beyond a chart: a formula, or a pattern, and why it goes on for ever.
#include "narrate/any/phrases.h"
#include "narrate/chart/mex.h"
#include "narrate/chart/tellers.h"

enum { PERIOD_LISTED = 40 };

static bool is_asked(const Narrator *n) {
  return n->document->kind == DOCUMENT_VALUES;
}

static void state_formula(Narrator *n, const Step *step) {
  const char *key = game_key(n, step->chart->game, "formula");
  TELL(n, step, key);
  note_told(n->options.told, key);
}

static void tell_reason(Narrator *n, const Step *step) {
  if (!is_brief(n))
    TELL(n, step, game_key(n, step->chart->game, "reason"));
}

// Such games share their formula, and so its heading.
static bool has_other_range(const Narrator *n, const Game *game) {
  EACH (state, n->trace->position.states)
    if (state->game != game && full_range(state->game))
      return true;
  return false;
}

// In `values` it is the answer, and stands with the pattern.
void tell_formula(Narrator *n, const Step *step) {
  const Game *game = step->chart->game;
  bool is_known = knows_game(n, game) || knows(n, game_key(n, game, "formula"));
  if (is_asked(n) || (full_range(game) && is_known))
    return;
  if (full_range(game) && !is_detailed(n))
    begin_values(n, has_other_range(n, game) ? NULL : game);
  else
    begin_slide(n, "");
  show_exhibit(n, NULL);
  state_formula(n, step);
  if (is_known)
    return;
  if (!full_range(game))
    begin_slide(n, "");
  tell_reason(n, step);
}

static const char *window_key(Narrator *n, const Pattern *pattern) {
  bool is_new = pattern->compared == 1 || is_news(n, "period.window");
  return is_new ? "period.window" : "period.window.again";
}

static void tell_why(Narrator *n, const Step *step) {
  const Game *game = step->chart->game;
  const Pattern *pattern = &step->chart->pattern;
  Stones first = pattern->preperiod, last = first + pattern->compared - 1;
  Slot period = NUMBER("period", pattern->period);
  if (pattern->proof == BY_ARGUMENT)
    TELL(n, step, game_key(n, game, "period"));
  else if (full_range(game) > 1)
    TELL(n, step, "period.range", NUMBER("n", full_range(game)), period);
  else
    TELL(n, step, pattern->proof == BY_GUY_SMITH ? "period.octal" : window_key(n, pattern),
         NUMBER("n", pattern->compared), NUMBER("first", first), NUMBER("last", last),
         NUMBER("again", first + pattern->period), NUMBER("again_last", last + pattern->period),
         period, NUMBER("start", first ? first : 1), NUMBER("take", pattern->largest_take));
}

static void tell_proof(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  const char *key = chart->pattern.preperiod ? "period.from" : "period.always";
  if (is_news(n, arena_format(n->arena, "period of %s by %d", chart->game->name,
                              (int)chart->labelling)))
    tell_why(n, step);
  else
    key = "period.known";
  TELL(n, step, key, NUMBER("period", chart->pattern.period),
       NUMBER("first", chart->pattern.preperiod));
}

// Those of the P-positions, on division by the period.
static Numbers lost_remainders(Narrator *n, const Chart *chart) {
  Numbers remainders = {0};
  for (size_t i = 0; i < chart->cycle.count && !chart->pattern.saltus; i++)
    if (!chart->cycle.items[i])
      PUSH(n->arena, remainders, number_at(chart, chart->pattern.preperiod + i) % period_of(chart));
  return as_set(n->arena, remainders);
}

static void tell_remainders(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  size_t period = chart->pattern.period, preperiod = chart->pattern.preperiod;
  Numbers remainders = lost_remainders(n, chart);
  TELL(n, step, preperiod ? "labels.remainders_from" : "labels.remainders",
       NUMBER("first", preperiod), NUMBER("period", period),
       CONTENT("remainders", numbers_listed(n, remainders, "list.or")));
  if (full_range(chart->game) > 1 && is_news(n, key_of(n, "completing in", chart->game->name)))
    TELL(n, step, "labels.complete", NUMBER("total", period));
}

static void tell_proved(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  tell_proof(n, step);
  if (has_values(chart)) {
    if (chart->cycle.count <= PERIOD_LISTED)
      ASIDE(n, step, "period.values", NUMBER("n", chart->cycle.count),
            CONTENT("values", numbers_listed(n, chart->cycle, "list.comma")));
    if (is_asked(n) && chart->cycle.count <= PERIOD_LISTED && chart->cycle.count > 1 &&
        lost_remainders(n, chart).count)
      tell_remainders(n, step);
    return;
  }
  if (!is_asked(n))
    begin_slide(n, "period");
  tell_remainders(n, step);
}

static void tell_seen(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  const char *key = chart->runs_down ? "chart.pattern_down" : "chart.pattern";
  Slot period = NUMBER("period", period_of(chart));
  Numbers remainders = lost_remainders(n, chart);
  TELL(n, step, chart->pattern.saltus ? "chart.rising" : key, period,
       NUMBER("first", number_at(chart, chart->pattern.preperiod)),
       NUMBER("saltus", chart->pattern.saltus));
  if (remainders.count && chart->pattern.period > 1)
    TELL(n, step, is_proved(chart) ? "chart.lost_remainders" : "chart.seen_remainders", period,
         CONTENT("remainders", numbers_listed(n, remainders, "list.or")));
}

static const char *parity_key(Numbers lost) {
  static const char *const keys[] = {[1] = "even", [6] = "unlike", [8] = "odd", [9] = "alike"};
  size_t pairs = 0; // a bit for each
  for (size_t i = 0; i < lost.count; i += 2)
    pairs |= 1U << (2 * lost.items[i] + lost.items[i + 1]);
  return pairs < COUNT_OF(keys) ? keys[pairs] : NULL;
}

static Node *remainders_in_words(Narrator *n, const Remainders *remainders) {
  Numbers lost = remainders->lost;
  Slot modulus = NUMBER("modulus", remainders->modulus);
  if (remainders->modulus == 2 && parity_key(lost))
    return SAY(n, key_of(n, "remainders", parity_key(lost)));
  bool are_equal = lost.count == 2 * remainders->modulus;
  Nodes pairs = {0};
  for (size_t i = 0; i < lost.count; i += 2) {
    are_equal &= lost.items[i] == lost.items[i + 1];
    PUSH(n->arena, pairs, position_node(n, (Position){&lost.items[i], 2}));
  }
  if (are_equal)
    return SAY(n, "remainders.equal", modulus);
  return SAY(n, "remainders.pairs", modulus, CONTENT("pairs", listed(n, pairs, "list.or")));
}

void tell_grid_remainders(Narrator *n, const Step *step) {
  const Remainders *remainders = &step->chart->remainders;
  if (is_brief(n) && !is_asked(n))
    return;
  begin_slide(n, "");
  if (is_asked(n))
    begin_section(n, ROLE_RESULT);
  TELL(n, step, remainders->from ? "remainders.positive" : "remainders.all",
       CONTENT("which", remainders_in_words(n, remainders)));
}

// It ends the answer, or is all of it.
void tell_tally(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  if (step[-1].kind != STEP_PATTERN && step[-1].kind != STEP_REMAINDERS) {
    begin_slide(n, "");
    begin_section(n, ROLE_RESULT);
  }
  TELL(n, step, "chart.tally", NUMBER("n", chart->cells.items->state.count),
       NUMBER("size", *LAST(chart->cells).state.numbers), NUMBER("lost", count_lost(chart)),
       NUMBER("won", chart->cells.count - count_lost(chart)));
}

static void tell_none_found(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  Numbers lost = {0};
  EACH (cell, chart->cells)
    if (!cell->label)
      PUSH(n->arena, lost, *cell->state.numbers);
  if (has_values(chart))
    TELL(n, step, "period.none");
  else
    TELL(n, step, "labels.lost_up_to", NUMBER("n", lost.count),
         NUMBER("size", chart->cells.count - 1),
         CONTENT("sizes", numbers_listed(n, lost, "list.and")));
}

static const char *focus_of(const Chart *chart) {
  return chart->pattern.proof == BY_WINDOW && !full_range(chart->game) ? "compared" : "period";
}

static void tell_answer(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  begin_slide(n, focus_of(chart));
  begin_section(n, ROLE_RESULT);
  if (step[-1].kind == STEP_FORMULA) {
    state_formula(n, step - 1);
    tell_reason(n, step - 1);
    if (chart->pattern.period)
      TELL(n, step, chart->pattern.saltus ? "period.rising" : "period.always",
           NUMBER("period", chart->pattern.period), NUMBER("first", chart->pattern.preperiod),
           NUMBER("saltus", chart->pattern.saltus));
  } else if (!chart->pattern.period) {
    tell_none_found(n, step);
  } else if (chart->pattern.proof == UNPROVED) {
    tell_seen(n, step);
  } else {
    tell_proved(n, step);
  }
}

void tell_pattern(Narrator *n, const Step *step) {
  const Chart *chart = step->chart;
  if (is_asked(n)) {
    tell_answer(n, step);
    return;
  }
  if (step[-1].kind == STEP_FORMULA && !is_detailed(n))
    return;
  if (step[-1].kind == STEP_FORMULA)
    show_exhibit(n, n->table);
  begin_slide(n, focus_of(chart));
  const char *lost = game_key(n, chart->game, "lost");
  if (chart->pattern.proof != UNPROVED)
    tell_proved(n, step);
  else if (chart->pattern.period && !is_brief(n))
    tell_seen(n, step);
  else if (chart->labelling == BY_WINNER && has_sentence(n, lost))
    TELL(n, step, lost);
}
