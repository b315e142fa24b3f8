#include "games/tartan.h"

#include "base/limits.h"
#include "games/moves.h"
#include "games/nimber.h"
#include "games/shelf.h"

enum { HEADS_WORKED = 12, TURNS_WORKED = 4, MOST_MOVES = MAX_STATE_MOVES / 25 };

Coin last_coin(State board) {
  size_t width = 0;
  while (width < board.count && board.numbers[width] != END_OF_ROW)
    width++;
  return (Coin){width, (board.count + 1) / (width + 1)};
}

size_t index_of_coin(State board, Coin coin) {
  return (size_t)((coin.row - 1) * (last_coin(board).column + 1) + coin.column - 1);
}

static Coin coin_at(Coin last, size_t index) {
  return (Coin){index % (last.column + 1) + 1, index / (last.column + 1) + 1};
}

static Stones *all_tails(Arena *arena, Coin last, size_t *count) {
  *count = (size_t)((last.column + 1) * last.row - 1);
  Stones *coins = NEW(arena, Stones, *count);
  for (size_t i = (size_t)last.column; i < *count; i += (size_t)last.column + 1)
    coins[i] = END_OF_ROW;
  return coins;
}

State board_with_head(Arena *arena, const Game *game, Coin head) {
  size_t count;
  Stones *coins = all_tails(arena, head, &count);
  coins[count - 1] = 1;
  return (State){game, coins, count};
}

// The last head stands in the last corner, so that no row or column is idle.
static State scatter_heads(Arena *arena, const Game *game, size_t size, Random *random) {
  Stones side = size < 2 ? 2 : size < MAX_COIN_SIDE ? size : MAX_COIN_SIDE;
  State board = board_with_head(arena, game, (Coin){side, side - random_below(random, 2)});
  for (int heads = 0; heads < 3; heads++) {
    Stones *coin = (Stones *)&board.numbers[random_below(random, board.count)];
    *coin = *coin == END_OF_ROW ? END_OF_ROW : 1;
  }
  return board;
}

static Stones as_bits(Numbers places) {
  Stones bits = 0;
  EACH (place, places)
    bits |= (Stones)1 << (*place - 1);
  return bits;
}

static Numbers turnings_at(const Game *game, size_t axis, Stones place) {
  Turnings *known = &game->memo->turnings[axis];
  while (known->count < place) {
    Arena *scratch = arena_new();
    State row = single_head(scratch, game->factors[axis], known->count + 1);
    Moves moves = moves_from(scratch, row, 0);
    Numbers sets = {0};
    EACH (move, moves)
      PUSH(game->memo->arena, sets, as_bits(coins_turned(scratch, row, *move)));
    PUSH(game->memo->arena, *known, sets);
    arena_free(scratch);
  }
  return known->items[place - 1];
}

static void turn_crossings(Stones *coins, size_t pitch, Stones columns, Stones rows) {
  for (; rows; rows &= rows - 1)
    for (Stones rest = columns; rest; rest &= rest - 1)
      coins[(size_t)__builtin_ctzll(rows) * pitch + (size_t)__builtin_ctzll(rest)] ^= 1;
}

static void turn_tartan(State board, Visitor *visitor) {
  Stones *after = copy_numbers(visitor->arena, board);
  Coin last = last_coin(board);
  for (size_t i = 0; i < board.count; i++) {
    if (board.numbers[i] != 1)
      continue;
    Coin head = coin_at(last, i);
    Numbers across = turnings_at(board.game, 0, head.column);
    Numbers down = turnings_at(board.game, 1, head.row);
    EACH (columns, across)
      EACH (rows, down) {
        turn_crossings(after, (size_t)last.column + 1, *columns, *rows);
        offer_board(visitor, after, (Hop){head.column, head.row});
        turn_crossings(after, (size_t)last.column + 1, *columns, *rows);
      }
  }
}

static size_t most_turnings(const Game *game, size_t axis, Stones side) {
  size_t most = 0;
  for (Stones place = 1; place <= side; place++)
    if (turnings_at(game, axis, place).count > most)
      most = turnings_at(game, axis, place).count;
  return most;
}

static const char *settle_rectangle(Arena *arena, State *board, const State *before) {
  const Game *game = board->game;
  Coin last = last_coin(*board);
  bool is_rectangle = last.column && (board->count + 1) % (last.column + 1) == 0;
  for (size_t i = 0; is_rectangle && i < board->count; i++)
    is_rectangle = (board->numbers[i] == END_OF_ROW) == (coin_at(last, i).column > last.column);
  if (!is_rectangle)
    return "error.uneven_rows";
  if (last.column > MAX_COIN_SIDE || last.row > MAX_COIN_SIDE)
    return "error.large_product";
  for (size_t axis = 0; axis < 2; axis++) {
    State line = single_head(arena, game->factors[axis], axis ? last.row : last.column);
    const char *fault = line.game->settle ? line.game->settle(arena, &line, NULL) : NULL;
    if (fault)
      return fault;
  }
  size_t moves = most_turnings(game, 0, last.column) * most_turnings(game, 1, last.row);
  return moves > MOST_MOVES ? "error.product_moves" : NULL;
}

static Stones value_in_line(const Game *game, size_t axis, Stones place) {
  return game->factors[axis]->head_value(game->factors[axis], place);
}

static Stones value_at(const Game *game, Coin coin) {
  return nim_product(value_in_line(game, 0, coin.column), value_in_line(game, 1, coin.row));
}

static Position values_of_corners(Arena *arena, State board) {
  Coin last = last_coin(board);
  Numbers values = {0};
  for (size_t i = 0; i < board.count; i++)
    if (board.numbers[i] == 1)
      PUSH(arena, values, value_at(board.game, coin_at(last, i)));
  return (Position){values.items, values.count};
}

// A product distributes, so a row's heads are added up before they are multiplied.
static Stones value_of_board(State board) {
  Coin last = last_coin(board);
  Stones value = 0;
  for (Stones row = 1; row <= last.row; row++) {
    const Stones *coins = &board.numbers[(row - 1) * (last.column + 1)];
    Stones sum = 0;
    for (Stones column = 1; column <= last.column; column++)
      sum ^= coins[column - 1] ? value_in_line(board.game, 0, column) : 0;
    value ^= nim_product(sum, value_in_line(board.game, 1, row));
  }
  return value;
}

static bool is_lost(State board) {
  return !value_of_board(board);
}

Numbers lines_turned(Arena *arena, State board, Move move, size_t axis) {
  Numbers turned = coins_turned(arena, board, move);
  EACH (place, turned) {
    Coin coin = coin_at(last_coin(board), (size_t)*place - 1);
    *place = axis ? coin.row : coin.column;
  }
  return as_set(arena, turned);
}

static bool is_turning(const Game *game, size_t axis, Numbers places) {
  Numbers sets = turnings_at(game, axis, LAST(places));
  EACH (set, sets)
    if (*set == as_bits(places))
      return true;
  return false;
}

static Breach no_tartan(Arena *arena, State board, Move attempt) {
  Coin last = last_coin(board), other = last_coin(left_by(attempt));
  if (last.column != other.column || last.row != other.row)
    return broken(arena, "breach.tartan_size", last.column, last.row);
  Numbers columns = lines_turned(arena, board, attempt, 0);
  Numbers rows = lines_turned(arena, board, attempt, 1);
  if (coins_turned(arena, board, attempt).count != columns.count * rows.count)
    return (Breach){"breach.tartan_gap"};
  if (!board.numbers[index_of_coin(board, (Coin){LAST(columns), LAST(rows)})])
    return broken(arena, "breach.tartan_corner", LAST(columns), LAST(rows));
  return (Breach){is_turning(board.game, 0, columns) ? "breach.tartan_rows"
                                                     : "breach.tartan_columns"};
}

static Numbers values_in_line(Arena *arena, const Game *game, size_t axis, Numbers places) {
  Numbers values = {0};
  EACH (place, places)
    PUSH(arena, values, value_in_line(game, axis, *place));
  return values;
}

static Numbers values_up_to(Arena *arena, const Game *game, size_t axis, Stones side) {
  Numbers places = {0};
  while (places.count < side)
    PUSH(arena, places, places.count + 1);
  return values_in_line(arena, game, axis, places);
}

static void infer_turn(Reasoner *r, Move move) {
  Numbers columns = lines_turned(r->arena, r->board, move, 0);
  Numbers rows = lines_turned(r->arena, r->board, move, 1);
  Numbers across = values_in_line(r->arena, r->board.game, 0, columns);
  Numbers down = values_in_line(r->arena, r->board.game, 1, rows);
  Stones first = nim_sum((Position){across.items, across.count});
  Stones second = nim_sum((Position){down.items, down.count});
  INFER(r, "tartan.turn", {"columns", FACT_LIST, columns}, {"rows", FACT_LIST, rows},
        {"across", FACT_NIM_TERMS, across}, {"down", FACT_NIM_TERMS, down}, ONE("first", first),
        ONE("second", second), ONE("value", nim_product(first, second)));
}

static void reason(Reasoner *r) {
  const Game *game = r->board.game;
  Coin last = last_coin(r->board);
  INFER(r, "tartan.theorem");
  INFER(r, "tartan.lines", {"across", FACT_LIST, values_up_to(r->arena, game, 0, last.column)},
        {"down", FACT_LIST, values_up_to(r->arena, game, 1, last.row)});
  for (size_t i = 0, worked = 0; i < r->board.count && worked < HEADS_WORKED; i++) {
    Coin head = coin_at(last, i);
    if (r->board.numbers[i] != 1)
      continue;
    INFER(r, "tartan.head", ONE("column", head.column), ONE("row", head.row),
          ONE("first", value_in_line(game, 0, head.column)),
          ONE("second", value_in_line(game, 1, head.row)), ONE("value", value_at(game, head)));
    worked++;
  }
  Position values = values_of_corners(r->arena, r->board);
  INFER(r, "tartan.sum", ONE("n", values.count),
        {"values", FACT_NIM_TERMS, {(Stones *)values.heaps, values.count}});
  INFER(r, r->winning_moves.count ? "tartan.won" : "coins.lost", ONE("sum", nim_sum(values)));
  for (size_t i = 0; i < r->winning_moves.count && i < TURNS_WORKED; i++)
    infer_turn(r, r->winning_moves.items[i]);
  if (r->winning_moves.count > TURNS_WORKED)
    INFER(r, "coins.more");
}

static const Theorem theorem = {is_lost, reason, "tartan",
                                "game product statement induction move mex remark",
                                "mock-turtles times ruler THTT/TTTH/TTHT"};

const Game tartan_rules = {"times",
                           "THT/TTH",
                           NOTATION_COINS,
                           turn_tartan,
                           no_tartan,
                           {3, 4, 1},
                           {TWO_GAMES, "mock-turtles times ruler"},
                           .settle = settle_rectangle,
                           .invent = scatter_heads,
                           .as_heaps = values_of_corners,
                           .theorem = &theorem};
