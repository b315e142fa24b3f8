#include "exercise/plan.h"

enum { SMALL_MAX = 5 }; // halving it would leave only trivial positions

const char *const type_names[TYPE_COUNT] = {"zero", "single", "several", "trap", "endgame"};

size_t times_asked(const SheetPlan *plan, Ask ask) {
  size_t times = 0;
  for (size_t i = 0; i < plan->count; i++)
    times += ask_at(plan->asks, i) == ask;
  return times;
}

bool can_swap(Ask a, Ask b) {
  return a == b || (a != ASK_FIND && a != ASK_MISTAKE && b != ASK_FIND && b != ASK_MISTAKE);
}

bool avoids_trivial(const SheetPlan *plan) {
  bool asks_more = plan->is_for_own_task;
  EACH (ask, plan->asks)
    asks_more |= *ask != ASK_MOVES;
  return plan->has_groups || plan->games.count || asks_more;
}

bool plans_heaps(const SheetPlan *plan) {
  return !plan->games.count ||
         (plan->games.count == 1 && plan->games.items[0]->notation == NOTATION_HEAPS);
}

// Misère play outside Nim is worked by a search, which a student can do only on a small position.
Bounds usual_bounds(const Game *game, Rule rule) {
  Bounds usual = game->usual;
  if (rule == RULE_MISERE && only_takes(game))
    usual.most = 1;
  else if (rule == RULE_MISERE && (usual.max > SMALL_MAX || !takes_sizes(game)))
    usual = (Bounds){(usual.fewest + 1) / 2, usual.most / 2 + 1, (usual.max + 1) / 2};
  if (game->network)
    usual.max = game->usual.max;
  if (game->numbers && !game->settle)
    usual.fewest = usual.most = game->numbers;
  return usual;
}

bool takes_sizes(const Game *game) {
  return game->notation != NOTATION_COINS && game->notation != NOTATION_EDGES && !game->network;
}
