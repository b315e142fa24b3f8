#include "exercise/plan.h"

bool plans_heaps(const SheetPlan *plan) {
  return !plan->games.count ||
         (plan->games.count == 1 && plan->games.items[0]->notation == NOTATION_HEAPS);
}

// Misère play outside Nim is worked by a search, which a student can do only on a small position.
Bounds usual_bounds(const Game *game, Rule rule) {
  Bounds usual = game->usual;
  if (rule == RULE_MISERE && only_takes(game))
    usual.most = 1;
  else if (rule == RULE_MISERE)
    usual = (Bounds){(usual.fewest + 1) / 2, usual.most / 2 + 1, (usual.max + 1) / 2};
  if (game->network)
    usual.max = game->usual.max;
  if (game->numbers && !game->settle)
    usual.fewest = usual.most = game->numbers;
  return usual;
}
