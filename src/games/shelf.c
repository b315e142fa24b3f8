#include "games/shelf.h"

#include "base/text.h"

#include <string.h>

const Game *shelve(Shelf *shelf, Game game) {
  Arena *arena = shelf->arena;
  EACH (known, shelf->games)
    if (same((*known)->name, game.name))
      return *known;
  if (!shelf->sums) {
    shelf->sums = NEW(arena, Search, 1);
    *shelf->sums = new_search(arena_branch(arena), RULE_MISERE, NULL);
  }
  Game *kept = memcpy(NEW(arena, Game, 1), &game, sizeof game);
  kept->memo = NEW(arena, Memo, 1);
  *kept->memo = (Memo){arena, .sums = shelf->sums};
  for (Rule rule = RULE_NORMAL; rule <= RULE_MISERE; rule++)
    kept->memo->states[rule] = new_search(arena_branch(arena), rule, kept);
  PUSH(arena, shelf->games, kept);
  return kept;
}

Shelf shelf_of(Arena *arena, Position position) {
  Shelf shelf = {arena};
  EACH (state, position.states)
    PUSH(arena, shelf.games, state->game);
  return shelf;
}

Search *search_for(Position position) {
  const Game *game = position.states.items->game;
  bool stays_one_state = position.states.count == 1 && is_general(game) && !game->splits;
  if (position.rule == RULE_MISERE && !stays_one_state)
    return game->memo->sums;
  assert(position.states.count == 1);
  return &game->memo->states[position.rule];
}

bool searched_value(Position position, Stones *value) {
  Search *search = search_for(position);
  uint32_t entry;
  bool is_sound = search_position(search, position, &entry);
  *value = search->store.entries.items[entry].value;
  return is_sound;
}

const Search *failed_search(const Game *game) {
  const Memo *memo = game->memo;
  const Search *searches[] = {&memo->states[RULE_NORMAL], &memo->states[RULE_MISERE], memo->sums};
  for (size_t i = 0; i < COUNT_OF(searches); i++)
    if (searches[i]->status != SEARCH_SOUND)
      return searches[i];
  return NULL;
}

bool has_outgrown_searches(Position position) {
  EACH (state, position.states) {
    const Memo *memo = state->game->memo;
    if (memo->sums->has_been_full || memo->states[position.rule].has_been_full)
      return true;
  }
  return false;
}

size_t positions_searched(Position position) {
  size_t count = position.states.items->game->memo->sums->store.entries.count;
  for (size_t heap = 0; heap < position.states.count; heap++) {
    const Game *game = state_at(position, heap).game;
    if (first_heap_of(position, game) == heap)
      count += game->memo->states[position.rule].store.entries.count;
  }
  return count;
}
