// Why a pattern of labels goes on for ever.
#include "narrate/games/tellers.h"

#include <string.h>

enum { SIZES_SHOWN = 120 };

Stones last_size_shown(const Period *period, Stones least) {
  Stones repeated = period->compared > period->period ? period->compared : period->period;
  if (period->game->code)
    repeated = period->period;
  Stones last = period->preperiod + period->period + repeated - 1;
  last = last < SIZES_SHOWN ? last : SIZES_SHOWN - 1;
  return last > least ? last : least;
}

Node *reduction_formula(Narrator *n, Stones size, Stones like, size_t period) {
  return styled(n->arena, STYLE_FORMULA,
                SAY(n, "period.formula", NUMBER("size", size),
                    NUMBER("times", (size - like) / period), NUMBER("period", period),
                    NUMBER("like", like)));
}

const char *period_focus(const Period *period) {
  return period->game->takes.count && !full_range(period->game) ? "compared" : "period";
}

static void tell_why(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  const Game *game = period->game;
  Stones first = period->preperiod, last = first + period->compared - 1;
  if (game->period)
    TELL(n, step, game_key(n, game, "period"));
  else if (full_range(game) > 1)
    TELL(n, step, "period.range", NUMBER("n", full_range(game)), NUMBER("period", period->period));
  else
    TELL(n, step, game->code ? "period.octal" : "period.window", NUMBER("n", period->compared),
         NUMBER("first", first), NUMBER("last", last), NUMBER("again", first + period->period),
         NUMBER("again_last", last + period->period), NUMBER("period", period->period),
         NUMBER("start", first ? first : 1),
         NUMBER("take", game->code ? strlen(game->code) - strlen("0.") : 0));
}

void tell_period_proof(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  bool is_new = is_news(n, arena_format(n->arena, "period of %s by %d", period->game->name,
                                        (int)labelling_in(n->trace)));
  if (is_new)
    tell_why(n, step);
  TELL(n, step,
       !is_new             ? "period.known"
       : period->preperiod ? "period.from"
                           : "period.always",
       NUMBER("period", period->period), NUMBER("first", period->preperiod));
}
