#include "games/game.h"

#include "base/limits.h"
#include "base/text.h"

#include <string.h>

void offer_parts(Visitor *visitor, const Stones *sizes, size_t count) {
  State parts[MAX_PARTS];
  for (size_t i = 0; i < count; i++)
    parts[i] = (State){visitor->state.game, &sizes[i], 1};
  Move move = {visitor->heap, .parts = {parts, count}};
  if (is_heap(visitor->state)) {
    move.from = *visitor->state.numbers;
    move.to = sizes[count - 1];
  }
  visitor->visit(visitor, move);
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
    offer_parts(visitor, (Stones[]){smaller, rest - smaller}, 2);
}

Stones *copy_numbers(Arena *arena, State state) {
  return memcpy(NEW(arena, Stones, state.count), state.numbers, state.count * sizeof(Stones));
}

Move board_move(Arena *arena, State before, const Stones *after, Hop hop) {
  Move move = {0, hop.from, hop.to, .nim_heap = hop.nim_heap, hop.pieces};
  PUSH(arena, move.parts, (State){before.game, after, before.count});
  return move;
}

Breach broken(Arena *arena, const char *key, Stones c, Stones d) {
  return (Breach){key, arena_format(arena, "%s", decimal(c).digits),
                  arena_format(arena, "%s", decimal(d).digits)};
}

State left_by(Move move) {
  assert(move.parts.count);
  return LAST(move.parts);
}

Stones taken_by(Move move) {
  if (!move.parts.count)
    return move.from - move.to;
  if (!is_heap(left_by(move)))
    return 0;
  Stones taken = move.from;
  EACH (part, move.parts)
    taken -= *part->numbers;
  return taken;
}

static void take_any(State heap, Visitor *visitor) {
  for (Stones rest = *heap.numbers; rest--;)
    offer_heap(visitor, rest);
}

static Breach breach_of_nim(Arena *arena, State heap, Move attempt) {
  return (Breach){"breach.split"};
}

const Game nim_rules = {
    "nim",      "1 5 7",           NOTATION_HEAPS,      take_any,         breach_of_nim,
    {1, 3, 30}, .takes_any = true, .has_formula = true, .is_rising = true};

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
  return game->notation == NOTATION_HEAPS && !game->splits;
}

Stones full_range(const Game *game) {
  return game->takes.count && LAST(game->takes) == game->takes.count ? game->takes.count : 0;
}

bool has_formula(const Game *game) {
  return game->has_formula || full_range(game);
}

State state_at(Position position, size_t heap) {
  return is_plain_nim(position) ? (State){&nim_rules, &position.heaps[heap], 1}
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
  return is_plain_nim(position) ? &nim_rules : position.states.items->game;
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

bool is_picture(State state) {
  return state.game->notation == NOTATION_EDGES;
}
