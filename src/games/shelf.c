#include "games/shelf.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

const Game *shelve(Shelf *shelf, Game game) {
  EACH (known, shelf->games)
    if (same((*known)->name, game.name))
      return *known;
  if (!shelf->searches) {
    shelf->searches = NEW(shelf->arena, Search, 2);
    for (Rule rule = RULE_NORMAL; rule <= RULE_MISERE; rule++)
      shelf->searches[rule] = (Search){shelf->arena, rule, MAX_SEARCH_NODES, MAX_WHOLE_MOVES};
  }
  game.memo = NEW(shelf->arena, Memo, 1);
  *game.memo = (Memo){shelf->arena, .searches = shelf->searches};
  PUSH(shelf->arena, shelf->games, memcpy(NEW(shelf->arena, Game, 1), &game, sizeof game));
  for (Rule rule = RULE_NORMAL; rule <= RULE_MISERE; rule++)
    game.memo->tabulations[rule] =
        (Tabulation){arena_branch(shelf->arena), LAST(shelf->games), rule};
  return LAST(shelf->games);
}

Shelf shelf_of(Arena *arena, Position position) {
  Shelf shelf = {arena};
  EACH (state, position.states)
    PUSH(arena, shelf.games, state->game);
  return shelf;
}

Search *search_for(Position position) {
  return &position.states.items->game->memo->searches[position.rule];
}

Tabulation *tabulation_of(const Game *game, Rule rule) {
  return &game->memo->tabulations[rule];
}

size_t positions_searched(Position position) {
  size_t count = search_for(position)->nodes.count;
  for (size_t heap = 0; heap < position.states.count; heap++)
    if (first_heap_of(position, state_at(position, heap).game) == heap)
      count += tabulation_of(state_at(position, heap).game, position.rule)->entries.count;
  return count;
}

bool searched_value(Position position, Stones *value) {
  const State *first = position.states.items;
  if (position.states.count == 1 && is_general(first->game) &&
      (position.rule == RULE_NORMAL || !first->game->splits))
    return tabulate(tabulation_of(first->game, position.rule), *first, value);
  Search *search = search_for(position);
  uint32_t node = search_find(search, position);
  bool is_labelled = search_label(search, node);
  *value = search->nodes.items[node].value;
  return is_labelled;
}
