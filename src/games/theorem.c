#include "games/theorem.h"

#include "base/text.h"

bool is_vast(State state) {
  const Theorem *theorem = state.game->theorem;
  return theorem && theorem->vastness && theorem->vastness->is_vast(state);
}

void infer(Reasoner *reasoner, const char *name, const Fact *facts) {
  Arena *arena = reasoner->arena;
  Inference inference = {name};
  for (; facts->name; facts++) {
    Numbers kept = {0};
    EACH (number, facts->numbers)
      PUSH(arena, kept, *number);
    PUSH(arena, inference.facts, (Fact){facts->name, facts->kind, kept});
  }
  PUSH(arena, reasoner->inferences, inference);
}

Numbers fact_of(const Inference *inference, const char *name) {
  EACH (fact, inference->facts)
    if (same(fact->name, name))
      return fact->numbers;
  return (Numbers){0};
}

Stones number_of(const Inference *inference, const char *name) {
  Numbers numbers = fact_of(inference, name);
  assert(numbers.count == 1);
  return *numbers.items;
}
