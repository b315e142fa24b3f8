#include "narrate/games/phrases.h"

#include <inttypes.h>

enum { ITEMS_LISTED = 8, TAKES_IN_NAME = 6, COINS_IN_TITLE = 30 };

bool is_brief(const Narrator *n) {
  return n->options.detail == DETAIL_BRIEF;
}

static const char *game_key(Narrator *n, const HeapGame *game, const char *part) {
  return arena_format(n->arena, "games.%s.%s", game->kind->key, part);
}

static size_t end_of_run(Numbers numbers, size_t first) {
  size_t last = first;
  while (last + 1 < numbers.count && numbers.items[last + 1] == numbers.items[last] + 1)
    last++;
  return last;
}

static Node *set_node(Narrator *n, Numbers takes) {
  Buffer text = {.arena = n->arena};
  for (size_t i = 0; i < takes.count; i++) {
    put_format(&text, "%s%" PRIu64, i ? ", " : "{", takes.items[i]);
    size_t last = i < TAKES_IN_NAME ? end_of_run(takes, i) : takes.count - 1;
    if (last > i + 3) {
      put(&text, ", …");
      i = last - 1;
    }
  }
  put_char(&text, '}');
  return text_node(n->arena, text.data);
}

Node *game_name(Narrator *n, const HeapGame *game) {
  Node *detail = game->takes.count ? set_node(n, game->takes)
                                   : text_node(n->arena, game->code ? game->code : "");
  return SAY(n, game_key(n, game, "name"), CONTENT("detail", detail));
}

static bool is_row_of_coins(const Setup *setup) {
  return setup->board && setup->board->kind == BOARD_TURTLES;
}

Node *setup_numbers(Narrator *n, const Setup *setup) {
  if (!is_row_of_coins(setup))
    return position_node(n, setup->position);
  Buffer text = {.arena = n->arena};
  const char *letters = coin_letters(n->arena, setup->position);
  for (size_t i = 0; letters[i]; i++) // in tens if it is long, so that lines can break
    put_format(&text, "%s%c", i && i % 10 == 0 && setup->position.count > 20 ? " " : "",
               letters[i]);
  return text_node(n->arena, text.data);
}

static Node *setup_name(Narrator *n, const Setup *setup) {
  if (setup->board)
    return SAY(n, arena_format(n->arena, "boards.%s.name", setup->board->name));
  return sole_game(setup) ? game_name(n, sole_game(setup)) : SAY(n, "games.sum");
}

Node *setup_phrase(Narrator *n, const char *key, const Setup *setup) {
  return SAY(n, key, CONTENT("game", setup_name(n, setup)),
             CONTENT("position", setup_numbers(n, setup)));
}

Node *setup_title(Narrator *n, const char *key, const Setup *setup) {
  Position position = setup->position;
  position.rule = RULE_NORMAL;
  Node *shown =
      is_row_of_coins(setup) ? setup_numbers(n, setup) : position_title(n, "title.item", position);
  if (is_row_of_coins(setup) && position.count > COINS_IN_TITLE)
    shown = SAY(n, "boards.coins", NUMBER("n", position.count));
  Node *title = SAY(n, key, CONTENT("game", setup_name(n, setup)), CONTENT("position", shown));
  return setup->position.rule == RULE_MISERE ? SAY(n, "title.misere", CONTENT("title", title))
                                             : title;
}

Node *option_node(Narrator *n, HeapMove move) {
  if (!move.leaves[0])
    return number(n, move.leaves[1]);
  const char *text =
      arena_format(n->arena, "%" PRIu64 " + %" PRIu64, move.leaves[0], move.leaves[1]);
  return styled(n->arena, STYLE_FORMULA, text_node(n->arena, text));
}

static size_t items_shown(size_t count) {
  return count <= ITEMS_LISTED + 1 ? count : ITEMS_LISTED;
}

static Node *with_the_rest(Narrator *n, Nodes items, size_t count, const char *conjunction) {
  size_t rest = count - items.count;
  if (rest)
    PUSH(n->arena, items, SAY(n, "list.more", NUMBER("n", rest)));
  return listed(n, items, rest && same(conjunction, "list.comma") ? "list.and" : conjunction);
}

Node *options_listed(Narrator *n, HeapMoves moves, const char *conjunction) {
  Nodes items = {0};
  for (size_t i = 0; i < items_shown(moves.count); i++)
    PUSH(n->arena, items, option_node(n, moves.items[i]));
  return with_the_rest(n, items, moves.count, conjunction);
}

Node *numbers_listed(Narrator *n, Numbers numbers, const char *conjunction) {
  enum { NUMBERS_LISTED = 40 };
  Nodes items = {0};
  for (size_t i = 0; i < numbers.count && i < NUMBERS_LISTED; i++)
    PUSH(n->arena, items, number(n, numbers.items[i]));
  return with_the_rest(n, items, numbers.count, conjunction);
}

Node *heap_move_phrase(Narrator *n, const char *voice, const Setup *sum, HeapMove move) {
  const char *pieces = game_key(n, sum->games[move.heap], "pieces");
  bool are_stones = !find_message(n->options.catalog, pieces);
  Narrator among = *n; // a split adds a heap, so the heaps are named as in `sum`
  among.trace = &(Trace){.position = sum->position, .pairing = n->trace->pairing};
  if (!move.leaves[0] && (are_stones || !move.leaves[1]))
    return move_phrase(&among, key_of(n, "move", voice), as_move(move));
  const char *form = !taken_by(move) ? "cut" : move.leaves[0] ? "two" : "one";
  return SAY(n, arena_format(n->arena, "split.%s.%s", voice, form), heap_slot(&among, move.heap),
             CONTENT("taken", SAY(n, are_stones ? "stones" : pieces, NUMBER("n", taken_by(move)))),
             NUMBER("smaller", move.leaves[0]), NUMBER("larger", move.leaves[1]));
}

Node *position_after_move(Narrator *n, const Setup *sum, HeapMove move) {
  return position_node(n, after_heap_move(n->arena, sum, move).position);
}

Node *letter_of(Narrator *n, Stones label) {
  return text_node(n->arena, label ? "N" : "P");
}

// "1, 3 nebo 4 kameny", "1 až 3 kameny"
static Node *takes_listed(Narrator *n, Numbers takes) {
  Nodes items = {0};
  for (size_t i = 0; i < takes.count; i++) {
    size_t last = end_of_run(takes, i) > i + 1 ? end_of_run(takes, i) : i;
    Node *end = last + 1 == takes.count ? SAY(n, "stones", NUMBER("n", takes.items[last]))
                                        : number(n, takes.items[last]);
    PUSH(n->arena, items,
         last > i ? SAY(n, "games.range", NUMBER("first", takes.items[i]), CONTENT("last", end))
                  : end);
    i = last;
  }
  return listed(n, items, "list.or");
}

static void tell_octal_code(Narrator *n, const char *code) {
  static const char *const ways[] = {"octal.none", "octal.one", "octal.two"};
  if (*code == '4')
    TELL(n, NULL, "octal.cut");
  const char *digits = code + 2;
  for (size_t i = 0; digits[i]; i++) {
    Nodes allowed = {0};
    for (size_t bit = 0; bit < COUNT_OF(ways); bit++)
      if ((digits[i] - '0') >> bit & 1)
        PUSH(n->arena, allowed, SAY(n, ways[bit]));
    if (allowed.count)
      TELL(n, NULL, "octal.digit", NUMBER("take", i + 1),
           CONTENT("ways", listed(n, allowed, "list.or")));
  }
}

// An introduction to many examples has covered only Nim.
static bool is_new_game(Narrator *n, const char *name) {
  return n->options.told->everything || is_news(n, name);
}

void tell_game_rule(Narrator *n, const HeapGame *game) {
  if (!is_new_game(n, game->name))
    return;
  TELL(n, NULL, game_key(n, game, "rule"), CONTENT("takes", takes_listed(n, game->takes)));
  if (game->code && !game->kind->code)
    tell_octal_code(n, game->code);
}

static void tell_games_of_sum(Narrator *n, const Setup *sum) {
  Node *parent = end_paragraph(n), *list = add_list(n->arena, parent, NO_NUMBER);
  for (size_t first = 0; first < sum->position.count; first++) {
    const HeapGame *game = sum->games[first];
    if (first_heap_of(sum, game) != first)
      continue;
    HeapList heaps = {0};
    for (size_t heap = first; heap < sum->position.count; heap++)
      if (sum->games[heap] == game)
        PUSH(n->arena, heaps, heap);
    begin_item(n, list, NULL);
    TELL(n, NULL, "games.part", CONTENT("heaps", heap_names(n, heaps)),
         CONTENT("game", game_name(n, game)));
    tell_game_rule(n, game);
  }
  continue_in(n, parent);
}

void tell_game_rules(Narrator *n, const Setup *setup) {
  if (setup->board && is_new_game(n, setup->board->name))
    TELL(n, NULL, arena_format(n->arena, "boards.%s.rule", setup->board->name));
  if (!setup->board && sole_game(setup)) {
    tell_game_rule(n, sole_game(setup));
  } else if (!setup->board) {
    TELL(n, NULL, "games.mixed");
    tell_games_of_sum(n, setup);
  }
  if (!setup->board && setup->position.count > 1 && is_news(n, "games.one_heap"))
    TELL(n, NULL, "games.one_heap");
  const char *ending =
      setup->position.rule == RULE_MISERE ? "games.ending.misere" : "games.ending.normal";
  Told *told = n->options.told;
  if (told->everything || !told->ending || !same(told->ending, ending))
    TELL(n, NULL, ending);
  told->ending = ending;
}
