#include "games/game.h"

#include "base/text.h"

#include <string.h>

void offer_heap(Visitor *visitor, Stones rest) {
  visitor->visit(visitor, (Move){visitor->heap, *visitor->state.numbers, rest});
}

Stones largest_smaller_part(Stones rest, Parting parting) {
  return parting == IN_UNEQUAL_HEAPS && rest ? (rest - 1) / 2 : rest / 2;
}

void offer_splits(Visitor *visitor, Stones rest, Parting parting) {
  if (visitor->visit_splits) {
    visitor->visit_splits(visitor, rest, parting);
    return;
  }
  for (Stones smaller = 1; smaller <= largest_smaller_part(rest, parting); smaller++)
    visitor->visit(visitor,
                   (Move){visitor->heap, *visitor->state.numbers, rest - smaller, smaller});
}

void offer_parts(Visitor *visitor, Stones smaller, Stones larger) {
  BoardMove board = {{visitor->state.game, &smaller, 1}, .other = &larger};
  visitor->visit(visitor, (Move){visitor->heap, .board = &board});
}

Stones *copy_numbers(Arena *arena, State state) {
  return memcpy(NEW(arena, Stones, state.count), state.numbers, state.count * sizeof(Stones));
}

Move board_move(Arena *arena, State before, const Stones *after, Hop hop) {
  BoardMove *board = NEW(arena, BoardMove, 1);
  *board = (BoardMove){{before.game, after, before.count}, hop.pieces, hop.nim_heap};
  return (Move){0, hop.from, hop.to, .board = board};
}

static void take_any(State heap, Visitor *visitor) {
  for (Stones rest = *heap.numbers; rest--;)
    offer_heap(visitor, rest);
}

const Game nim = {"nim", "games.nim", take_any};

bool is_nim(const Game *game) {
  return game->each_move == take_any;
}

bool is_heap(State state) {
  return state.game->notation == NOTATION_HEAPS;
}

bool is_empty_heap(State state) {
  return is_heap(state) && !*state.numbers;
}

bool is_token(State state) {
  return state.game->notation == NOTATION_TOKENS;
}

bool stands_apart(const Game *game) {
  return game->notation == NOTATION_HEAPS || game->notation == NOTATION_TOKENS;
}

bool is_vast(State state) {
  const Theorem *theorem = state.game->theorem;
  return theorem && theorem->is_vast && theorem->is_vast(state);
}

bool is_general(const Game *game) {
  return game->notation != NOTATION_HEAPS && !game->as_move;
}

bool has_general_game(Position position) {
  EACH (state, position.states)
    if (is_general(state->game))
      return true;
  return false;
}

Position state_alone(const State *state, Rule rule) {
  return (Position){state->numbers, state->count, rule, {(State *)state, 1}};
}

bool only_takes(const Game *game) {
  return is_nim(game) || starts_with(game->name, "take=");
}

Stones full_range(const Game *game) {
  return game->takes.count && LAST(game->takes) == game->takes.count ? game->takes.count : 0;
}

bool has_formula(const Game *game) {
  return game->has_formula || full_range(game) || is_nim(game);
}

State state_at(Position position, size_t heap) {
  return is_plain_nim(position) ? (State){&nim, &position.heaps[heap], 1}
                                : position.states.items[heap];
}

Position heaps_of(Arena *arena, const Game *game, Position numbers) {
  numbers.states = (States){NEW(arena, State, numbers.count), numbers.count};
  for (size_t heap = 0; heap < numbers.count; heap++)
    numbers.states.items[heap] = (State){game, &numbers.heaps[heap], 1};
  return numbers;
}

const Game *sole_game(Position position) {
  EACH (state, position.states)
    if (state->game != position.states.items->game)
      return NULL;
  return is_plain_nim(position) ? &nim : position.states.items->game;
}

size_t first_heap_of(Position position, const Game *game) {
  size_t heap = 0;
  while (heap < state_count(position) && state_at(position, heap).game != game)
    heap++;
  return heap;
}

Stones largest_heap_of(Position position, const Game *game) {
  Stones largest = 0;
  EACH (state, position.states)
    if (state->game == game && *state->numbers > largest)
      largest = *state->numbers;
  return largest;
}

bool takes_only(Position position) {
  EACH (state, position.states)
    if (!only_takes(state->game))
      return false;
  return true;
}

bool has_board(Position position) {
  EACH (state, position.states)
    if (!is_heap(*state))
      return true;
  return false;
}

bool is_lone_board(Position position) {
  return position.states.count == 1 && has_board(position);
}

bool is_row_of_coins(Position position) {
  return position.states.count == 1 && position.states.items->game->notation == NOTATION_COINS;
}
