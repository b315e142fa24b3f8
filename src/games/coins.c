#include "games/coins.h"

#include "base/limits.h"
#include "games/moves.h"

enum { HEADS_WORKED = 4, TURNS_WORKED = 6 };

Numbers heads_in(Arena *arena, State row) {
  Numbers places = {0};
  for (size_t place = 1; place <= row.count; place++)
    if (row.numbers[place - 1])
      PUSH(arena, places, place);
  return places;
}

Numbers coins_turned(Arena *arena, State row, Move move) {
  const Stones *after = left_by(move).numbers;
  Numbers places = {0};
  for (size_t place = 1; place <= row.count; place++)
    if (row.numbers[place - 1] != after[place - 1])
      PUSH(arena, places, place);
  return places;
}

State single_head(Arena *arena, const Game *game, Stones place) {
  size_t count = place ? (size_t)place : 1;
  Stones *coins = NEW(arena, Stones, count);
  coins[count - 1] = place != 0;
  return (State){game, coins, count};
}

static Numbers values_at(Arena *arena, const Game *game, Numbers places) {
  Numbers values = {0};
  EACH (place, places)
    PUSH(arena, values, game->head_value(game, *place));
  return values;
}

Position values_of_heads(Arena *arena, State row) {
  Numbers values = values_at(arena, row.game, heads_in(arena, row));
  return (Position){values.items, values.count};
}

static Stones value_of_row(State row) {
  Stones sum = 0;
  for (size_t place = 1; place <= row.count; place++)
    if (row.numbers[place - 1])
      sum ^= row.game->head_value(row.game, place);
  return sum;
}

bool has_value_zero(State row) {
  return !value_of_row(row);
}

Breach breach_of_row(Arena *arena, State row, Move attempt) {
  if (left_by(attempt).count != row.count)
    return broken(arena, "breach.row_length", row.count, 0);
  Numbers turned = coins_turned(arena, row, attempt);
  assert(turned.count);
  if (!row.numbers[LAST(turned) - 1])
    return broken(arena, "breach.rightmost", LAST(turned), 0);
  return (Breach){0};
}

const char *settle_row(Arena *arena, State *row, const State *before) {
  return row->count > MAX_COINS_IN_ROW ? "error.long_row" : NULL;
}

static void work_head(Reasoner *r, Stones place) {
  const Game *game = r->board.game;
  Moves moves = moves_from(r->arena, single_head(r->arena, game, place), 0);
  Numbers by_move = {0};
  EACH (move, moves)
    PUSH(r->arena, by_move, value_of_row(left_by(*move)));
  INFER(r, "coins.head", ONE("place", place), ONE("value", game->head_value(game, place)),
        {"option_values", FACT_LIST, as_set(r->arena, by_move)}, {"by_move", FACT_LIST, by_move});
}

static void add_up_coins(Reasoner *r, const char *name, Numbers places) {
  INFER(r, name, ONE("n", places.count), {"places", FACT_LIST, places},
        {"values", FACT_NIM_TERMS, values_at(r->arena, r->board.game, places)});
}

void reason_by_heads(Reasoner *r, const char *rule) {
  State row = r->board;
  Moves moves = r->winning_moves;
  Numbers places = {0};
  while (places.count < row.count)
    PUSH(r->arena, places, places.count + 1);
  INFER(r, "coins.parts");
  for (size_t place = 1; place <= row.count && place <= HEADS_WORKED; place++)
    work_head(r, place);
  INFER(r, rule, {"values", FACT_LIST, values_at(r->arena, row.game, places)});
  add_up_coins(r, "coins.sum", heads_in(r->arena, row));
  INFER(r, moves.count ? "coins.won" : "coins.lost", ONE("sum", value_of_row(row)));
  for (size_t i = 0; i < moves.count && i < TURNS_WORKED; i++)
    add_up_coins(r, "coins.turn", coins_turned(r->arena, row, moves.items[i]));
  if (moves.count > TURNS_WORKED)
    INFER(r, "coins.more");
}
