// The classics, each by its own reasoning. All of it is about one board, in normal play.
#include "base/text.h"
#include "engine/parts.h"
#include "games/classics/chomp.h"
#include "games/classics/zeckendorf.h"

enum { FEWEST_PAIRS = 5, MOST_PAIRS = 10, HEADS_WORKED = 4, TURNS_WORKED = 6 };

typedef struct {
  Arena *arena;
  Trace *trace;
  State board;
} Reasoner;

#define ONE(name, value) {name, FACT_NUMBER, {(Stones[]){value}, 1}}
#define PAIR(name, first, second) {name, FACT_BOARD, {(Stones[]){first, second}, 2}}
#define INFER(reasoner, ...) INFER_WITH(reasoner, __VA_ARGS__, {0})
#define INFER_WITH(reasoner, name, ...) infer(reasoner, name, (const Fact[]){__VA_ARGS__})

static void infer(const Reasoner *r, const char *name, const Fact *facts) {
  Inference inference = {name};
  for (; facts->name; facts++) {
    Numbers kept = {0};
    EACH (number, facts->numbers)
      PUSH(r->arena, kept, *number);
    PUSH(r->arena, inference.facts, (Fact){facts->name, facts->kind, kept});
  }
  record_step(r->arena, r->trace, (Step){STEP_INFERENCE, .inference = inference});
}

// Where the queen would have to go if one heap stayed as it is.
static void keep_heap(const Reasoner *r, size_t kept) {
  Stones size = r->board.numbers[kept], partner = partner_of(size);
  INFER(r, partner < r->board.numbers[!kept] ? "wythoff.keep_wins" : "wythoff.keep_fails",
        ONE("heap", kept + 1), ONE("size", size), ONE("partner", partner),
        ONE("index", size < partner ? partner - size : size - partner),
        ONE("other", r->board.numbers[!kept]),
        PAIR("target", kept ? partner : size, kept ? size : partner));
}

static void reason_wythoff(const Reasoner *r) {
  Stones a = r->board.numbers[0], b = r->board.numbers[1], least = a < b ? a : b;
  Stones difference = a + b - 2 * least, lower = lower_of_pair(difference);
  Numbers lowers = {0};
  while (lowers.count < MOST_PAIRS && (lowers.count < FEWEST_PAIRS || lowers.count <= difference ||
                                       LAST(lowers) < least + difference))
    PUSH(r->arena, lowers, lower_of_pair(lowers.count));
  INFER(r, "wythoff.corner");
  INFER(r, "wythoff.greedy", {"lower", FACT_LIST, lowers});
  INFER(r, "wythoff.golden");
  INFER(r, lower == least ? "wythoff.lost" : "wythoff.won", ONE("difference", difference),
        PAIR("pair", lower, lower + difference));
  if (lower == least)
    return;
  keep_heap(r, 0);
  keep_heap(r, 1);
  INFER(r, lower < least ? "wythoff.both_wins" : "wythoff.both_fails",
        ONE("difference", difference), ONE("lower", lower), ONE("least", least),
        PAIR("target", a + lower - least, b + lower - least));
}

static void reason_fibonacci(const Reasoner *r) {
  Stones heap = r->board.numbers[0], most = r->board.numbers[1], take = 0;
  Numbers terms = terms_of(r->arena, heap);
  INFER(r, terms.count > 1 ? "fibonacci.sum" : "fibonacci.single", ONE("size", heap),
        {"terms", FACT_TERMS, terms});
  INFER(r, "fibonacci.theorem");
  INFER(r, LAST(terms) <= most ? "fibonacci.won" : "fibonacci.lost", ONE("term", LAST(terms)),
        ONE("most", most));
  for (size_t kept = terms.count; kept--;) {
    take += terms.items[kept];
    if (take > most)
      break;
    Stones next = kept ? terms.items[kept - 1] : 0;
    INFER(r,
          !kept             ? "fibonacci.take_all"
          : next > 2 * take ? "fibonacci.take_wins"
                            : "fibonacci.take_fails",
          ONE("take", take), ONE("next", next), ONE("reach", 2 * take),
          {"terms", FACT_TERMS, {terms.items + kept, terms.count - kept}});
  }
}

static Numbers ones_in_columns(Arena *arena, State heaps, size_t width) {
  const Pairing *pairing = pair_columns(arena, (Position){heaps.numbers, heaps.count}, width);
  Numbers ones = {0};
  EACH (column, pairing->columns)
    PUSH(arena, ones, column->ones.count);
  return ones;
}

static void reason_moore(const Reasoner *r) {
  size_t reach = r->board.game->reach, width = binary_width(r->trace->position);
  Numbers ones = ones_in_columns(r->arena, r->board, width), faulty = {0};
  for (size_t column = 0; column < ones.count; column++)
    if (ones.items[column] % (reach + 1))
      PUSH(r->arena, faulty, (Stones)1 << (width - 1 - column));
  Fact modulus = ONE("modulus", reach + 1);
  INFER(r, "moore.columns", {"heaps", FACT_BOARD, {(Stones *)r->board.numbers, r->board.count}},
        {"ones", FACT_LIST, ones}, modulus);
  INFER(r, "moore.theorem", ONE("reach", reach), modulus);
  INFER(r, faulty.count ? "moore.won" : "moore.lost", ONE("n", faulty.count),
        {"columns", FACT_LIST, faulty}, modulus);
  if (!faulty.count)
    return;
  State after = r->trace->winning_moves.items->board->after;
  INFER(r, "moore.method", ONE("reach", reach));
  INFER(r, "moore.after", {"heaps", FACT_BOARD, {(Stones *)after.numbers, after.count}},
        {"ones", FACT_LIST, ones_in_columns(r->arena, after, width)}, modulus);
}

static State single_head(const Reasoner *r, size_t place) {
  Stones *coins = NEW(r->arena, Stones, place);
  coins[place - 1] = 1;
  return (State){r->board.game, coins, place};
}

// Of the coins in which the board differs from `other`; without that, of its heads.
static void infer_from_coins(const Reasoner *r, const char *name, const Stones *other) {
  Numbers places = {0}, values = {0};
  for (size_t place = 1; place <= r->board.count; place++)
    if (r->board.numbers[place - 1] != (other && other[place - 1])) {
      PUSH(r->arena, places, place);
      PUSH(r->arena, values, value_of(single_head(r, place)));
    }
  INFER(r, name, ONE("n", places.count), {"places", FACT_LIST, places},
        {"values", FACT_NIM_TERMS, values});
}

static void reason_coins(const Reasoner *r) {
  Numbers values = {0};
  for (size_t place = 1; place <= r->board.count; place++)
    PUSH(r->arena, values, value_of(single_head(r, place)));
  INFER(r, "coins.parts");
  for (size_t place = 1; place <= r->board.count && place <= HEADS_WORKED; place++)
    INFER(r, "coins.head", ONE("place", place), ONE("value", values.items[place - 1]),
          {"option_values", FACT_LIST,
           labels_reached(r->arena, single_head(r, place), BY_GRUNDY_VALUE)});
  const char *game = r->board.game->key + sizeof "boards";
  INFER(r, arena_format(r->arena, "%s.values", game), {"values", FACT_LIST, values});
  infer_from_coins(r, "coins.sum", NULL);
  Moves moves = r->trace->winning_moves;
  INFER(r, moves.count ? "coins.won" : "coins.lost", ONE("sum", r->trace->pairing->sum));
  for (size_t i = 0; i < moves.count && i < TURNS_WORKED; i++)
    infer_from_coins(r, "coins.turn", moves.items[i].board->after.numbers);
}

static void reason_chomp(const Reasoner *r) {
  const Stones *rows = r->board.numbers;
  bool is_lost = r->trace->winner == PLAYER_SECOND;
  switch (chomp_shape(r->board)) {
  case CHOMP_HOOK:
    INFER(r,
          rows[0] == 1 || r->board.count == 1 ? "chomp.line"
          : is_lost                           ? "chomp.hook_lost"
                                              : "chomp.hook_won",
          ONE("row", rows[0] - 1), ONE("column", r->board.count - 1));
    break;
  case CHOMP_TWO_ROWS:
    INFER(r, "chomp.two_rows");
    INFER(r,
          is_lost              ? "chomp.rows_lost"
          : rows[0] == rows[1] ? "chomp.rows_equal"
                               : "chomp.rows_won",
          ONE("first", rows[0]), ONE("second", rows[1]), ONE("wanted", rows[1] + 1));
    break;
  case CHOMP_SQUARE: INFER(r, "chomp.square", ONE("arm", rows[0] - 1)); break;
  case CHOMP_OTHER:
    if (rows[0] == rows[r->board.count - 1])
      INFER(r, "chomp.stealing");
    break;
  }
}

void record_inferences(Arena *arena, Trace *trace) {
  static const struct {
    const char *key;
    void (*reason)(const Reasoner *r);
  } classics[] = {{"boards.wythoff", reason_wythoff}, {"boards.fibonacci", reason_fibonacci},
                  {"boards.moore", reason_moore},     {"boards.mock_turtles", reason_coins},
                  {"boards.ruler", reason_coins},     {"boards.chomp", reason_chomp}};
  Reasoner reasoner = {arena, trace, *trace->position.states.items};
  if (!is_lone_board(trace->position) || trace->position.rule == RULE_MISERE ||
      trace->method != method_of(trace->position)) // a theory has yet to come to its theorem
    return;
  for (size_t i = 0; i < COUNT_OF(classics); i++)
    if (!same(classics[i].key, reasoner.board.game->key))
      continue;
    else if (can_move(trace->position))
      classics[i].reason(&reasoner);
    else
      INFER(&reasoner, "end");
}
