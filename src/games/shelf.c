#include "games/shelf.h"

#include "base/text.h"

#include <string.h>

const Game *shelve(Shelf *shelf, Game game) {
  EACH (known, shelf->games)
    if (same((*known)->name, game.name))
      return *known;
  game.memo = NEW(shelf->arena, Memo, 1);
  game.memo->arena = shelf->arena;
  PUSH(shelf->arena, shelf->games, memcpy(NEW(shelf->arena, Game, 1), &game, sizeof game));
  return LAST(shelf->games);
}
