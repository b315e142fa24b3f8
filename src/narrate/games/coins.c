// The games of turning coins. A coin's place is its spot, and it is the part "coin-N".
#include "games/coins.h"
#include "games/own/rulebook.h"
#include "narrate/chart/table.h"
#include "narrate/drawing/row.h"
#include "narrate/expressions.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum {
  ROW_AFTER = 52,
  COINS_IN_LINE = 12,
};

static Node *coin_heading(Narrator *n, const Game *game, size_t place) {
  return SAY(n, "table.coin");
}

static Node *coins_in_words(Narrator *n, Voice voice, State row, Move move, Slot name) {
  Numbers turned = coins_turned(n->arena, row, move);
  return SAY(n, voiced(n, "boards.turning", voice), NUMBER("n", turned.count),
             CONTENT("places", places_listed(n, turned)));
}

// A move shows the row again below, and a long row goes on in further lines.
static bool draw_coins(Canvas *canvas, const Scene *scene) {
  Narrator *n = canvas->n;
  State row = *scene->states.items;
  const Stones *after = after_in(scene);
  size_t in_line =
      canvas->touch ? in_even_lines(canvas->touch, row.count, COIN_ROOM) : COINS_IN_LINE;
  int height = HEADER_HEIGHT + 2 * COIN_RADIUS + 4 + (after ? ROW_AFTER : 0);
  if (row.count > 3 * (size_t)COINS_IN_LINE || canvas->is_small)
    return false;
  for (size_t i = 0; i < row.count; i++) {
    int left = (int)(i % in_line) * COIN_ROOM + 2, top = (int)(i / in_line) * height;
    int x = left + COIN_ROOM / 2, y = top + HEADER_HEIGHT + COIN_RADIUS;
    bool is_turned = after && after[i] != row.numbers[i];
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, top + HEADER_HEIGHT / 2, number(n, i + 1));
    draw_coin(canvas, x, y, row.numbers[i]);
    mark_spot(canvas, i + 1, left, top, left + COIN_ROOM, top + height);
    const char *part =
        arena_format(n->arena, "coin-%zu%s", i + 1, row.numbers[i] ? " heaps why" : "");
    draw_band(canvas, with_move_part(n, part, is_turned), left, top, left + COIN_ROOM,
              top + height);
    if (after)
      draw_coin(canvas, x, y + ROW_AFTER, after[i]);
    if (is_turned)
      draw_arrow(
          canvas,
          (Shape){.ink = INK_CROSS, x, y + COIN_RADIUS + 3, x, y + ROW_AFTER - COIN_RADIUS - 3});
    extend_to(canvas, left + COIN_ROOM + 2, top + height);
  }
  if (after)
    canvas->legend = "picture.turned";
  return true;
}

static Picks pick_coins(Arena *arena, State row, Move move) {
  Numbers turned = coins_turned(arena, row, move);
  return add_pick(arena, (Picks){0}, turned.items, turned.count);
}

static Picks pick_ends_of_run(Arena *arena, State row, Move move) {
  Numbers turned = coins_turned(arena, row, move);
  return turned.count > 1 ? PICK(arena, *turned.items, LAST(turned)) : PICK(arena, *turned.items);
}

static Sight light_heads(Narrator *n, const Inference *inference) {
  return (Sight){n->start, "heaps"};
}

static Sight light_coins(Narrator *n, const Inference *inference) {
  return (Sight){n->start, parts_named(n, "coin", fact_of(inference, "places"))};
}

static Sight head_figure(Narrator *n, const Inference *inference) {
  State row = single_head(n->arena, our_board(n).game, number_of(inference, "place"));
  Canvas canvas = new_canvas(n);
  if (!wants_figures(n) || !draw_coins(&canvas, &(Scene){{&row, 1}}))
    return (Sight){NULL, ""};
  return (Sight){finish_figure(&canvas, state_node(n, row), NULL), "heaps"};
}

// A row with one head, and where each of its moves leads.
static Slot moves_of_head(Narrator *n, const Inference *inference) {
  State row = single_head(n->arena, our_board(n).game, number_of(inference, "place"));
  Moves moves = moves_from(n->arena, row, 0);
  Nodes options = {0};
  for (size_t i = 0; i < moves.count; i++)
    PUSH(n->arena, options,
         SAY(n, "classics.coins.option", CONTENT("row", option_node(n, moves.items[i])),
             NUMBER("value", fact_of(inference, "by_move").items[i])));
  return (Slot)CONTENT("moves", SAY(n, "classics.coins.moves", CONTENT("row", state_node(n, row)),
                                    NUMBER("n", moves.count),
                                    CONTENT("options", listed(n, options, "list.and"))));
}

static Sight head_table(Narrator *n, const Inference *inference) {
  Numbers values = fact_of(inference, "values");
  Chart chart = {our_board(n).game, BY_GRUNDY_VALUE, CHART_STRIP, .stride = 1};
  Stones *places = NEW(n->arena, Stones, values.count);
  for (size_t i = 0; i < values.count; i++) {
    places[i] = i + 1;
    PUSH(n->arena, chart.cells, (Cell){{chart.game, &places[i], 1}, values.items[i]});
  }
  return (Sight){strip_table(n, &chart, chart.cells, SAY(n, "table.coin")), ""};
}

static const Telling tellings[] = {
    {"coins.parts", light_heads, IS_IDEA, "heading.heads"},
    {"coins.head", head_figure, IS_ITEM | IS_IDEA, .slot = moves_of_head},
    {"mock_turtles.values ruler.values coins.values", head_table, ON_PAPER},
    {"coins.sum", light_heads, 0, "heading.our_position"},
    {"coins.won coins.lost coins.more", light_heads},
    {"coins.turn", light_coins, IS_ITEM},
    {0},
};

static Node *turning_node(Narrator *n, const Clause *clause) {
  Strings words = clause->words;
  Slot head = CONTENT("head", take_formula(n, &words, "->"));
  Nodes coins = {0};
  for (size_t i = 0; i < clause->result_count; i += 1 + clause->starts_run[i]) {
    Node *first = take_formula(n, &words, "| .. if");
    PUSH(n->arena, coins,
         clause->starts_run[i] ? SAY(n, "games.range", CONTENT("first", first),
                                     CONTENT("last", take_formula(n, &words, "| if")))
                               : first);
  }
  if (!coins.count)
    take_formula(n, &words, "if");
  Node *move = SAY(n, "rulebook.turning", NUMBER("n", clause->result_count), head,
                   CONTENT("coins", listed(n, coins, "list.and")));
  return with_condition(n, move, words);
}

static void tell_turnings(Narrator *n, const Game *game, const char *key) {
  tell_clauses(n, game->rulebook, key, turning_node);
  TELL(n, NULL, "rulebook.before");
}

#define OF_COINS(key, tell_rule, picks, tellings)                                                  \
  {key,        "summand", no_detail,    tell_rule, coin_heading, coins_in_words,                   \
   draw_coins, picks,     key ".point", tellings}

const Look turtles_look = OF_COINS("boards.turtles", tell_plain_rule, pick_coins, no_theorem);
const Look mock_turtles_look =
    OF_COINS("boards.mock_turtles", tell_plain_rule, pick_coins, tellings);
const Look ruler_look = OF_COINS("boards.ruler", tell_plain_rule, pick_ends_of_run, tellings);
const Look own_coins_look = OF_COINS("boards.own_coins", tell_turnings, pick_coins, tellings);
