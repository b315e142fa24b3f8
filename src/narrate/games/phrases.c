#include "narrate/games/phrases.h"

#include "games/table.h"
#include "narrate/games/rulebook.h"
#include "narrate/opening.h"
#include "notation/sum.h"

#include <inttypes.h>

enum { ITEMS_LISTED = 8, TAKES_IN_NAME = 6, COINS_IN_TITLE = 30 };

const char *game_key(Narrator *n, const Game *game, const char *part) {
  return key_of(n, game->key, part);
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
    put_format(&text, "%s%" PRIu64,
               !i                                                    ? "{"
               : takes.count < TAKES_IN_NAME || i == takes.count - 1 ? "," NBSP
                                                                     : ", ",
               takes.items[i]);
    size_t last = i < TAKES_IN_NAME ? end_of_run(takes, i) : takes.count - 1;
    if (last > i + 3) {
      put(&text, "," NBSP "…");
      i = last - 1;
    }
  }
  put_char(&text, '}');
  return text_node(n->arena, text.data);
}

Node *game_name(Narrator *n, const Game *game) {
  if (game->title)
    return text_node(n->arena, game->title);
  Node *detail = game->takes.count ? set_node(n, game->takes)
                 : game->reach     ? number(n, game->reach)
                                   : text_node(n->arena, !game->code              ? ""
                                                         : same(game->code, "4.") ? "4.0"
                                                                                  : game->code);
  return SAY(n, game_key(n, game, "name"), CONTENT("detail", detail));
}

static Node *with_game(Narrator *n, const char *key, Position position, Node *shown) {
  Node *name = sole_game(position) ? game_name(n, sole_game(position)) : SAY(n, "games.sum");
  return SAY(n, key, CONTENT("game", name), CONTENT("position", shown));
}

Node *game_phrase(Narrator *n, const char *key, Position position) {
  return with_game(n, key, position, position_node(n, position));
}

Node *game_title(Narrator *n, const char *key, Position position) {
  Position normal = position;
  normal.rule = RULE_NORMAL;
  Node *shown = !is_row_of_coins(position) ? position_title(n, "title.item", normal)
                : position.count > COINS_IN_TITLE
                    ? SAY(n, "boards.coins", NUMBER("n", position.count))
                    : position_node(n, position);
  Node *title = with_game(n, key, position, shown);
  return position.rule == RULE_MISERE ? SAY(n, "title.misere", CONTENT("title", title)) : title;
}

Node *state_node(Narrator *n, State state) {
  if (is_heap(state))
    return number(n, *state.numbers);
  if (state.game->network)
    return text_node(n->arena, state_text(n->arena, state, true));
  if (is_general(state.game) && !is_token(state) && is_lone_board(n->trace->position))
    return position_node(n, state_alone(&state, RULE_NORMAL));
  Node *text = text_node(n->arena, state_text(n->arena, state, true));
  return state.game->notation == NOTATION_COINS ? text : styled(n->arena, STYLE_FORMULA, text);
}

Node *option_node(Narrator *n, Move move) {
  if (move.board && !move.board->other)
    return state_node(n, move.board->after);
  if (move.board)
    move = (Move){.to = *move.board->other, .split = *move.board->after.numbers};
  else if (!move.split)
    return number(n, move.to);
  const char *text = arena_format(n->arena, "(%" PRIu64 ", %" PRIu64 ")", move.split, move.to);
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

Node *options_listed(Narrator *n, Moves moves, const char *conjunction) {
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

// In a sum, a classic's own words would speak of heaps within a heap.
bool names_position(Narrator *n, Move move) {
  const Game *game = move.board ? move.board->after.game : NULL;
  return game && (!has_sentence(n, game_key(n, game, "move")) ||
                  (game->numbers && !is_lone_board(n->trace->position)));
}

// A game without sentences of its own names the position that the move leaves.
static Node *board_move_words(Narrator *n, const char *voice, Position position, Move move) {
  const char *part = same(voice, "ours") ? "move" : same(voice, "short") ? "infinitive" : voice;
  const char *key = game_key(n, move.board->after.game, part);
  const char *to_zero = arena_format(n->arena, "%s_to_zero", key),
             *longer = arena_format(n->arena, "%s_of_three", key);
  bool is_one_token = is_lone_board(position) && is_token(move.board->after);
  if (names_position(n, move))
    return SAY(n, key_of(n, "boards.any", part),
               CONTENT("position",
                       is_one_token ? option_node(n, move) : position_after(n, position, move)));
  key = move.board->pieces && has_sentence(n, longer) ? longer : key;
  Node *words =
      SAY(n, !move.to && has_sentence(n, to_zero) ? to_zero : key, NUMBER("n", move.board->pieces),
          NUMBER("from", move.from), NUMBER("to", move.to));
  return is_lone_board(position)
             ? words
             : SAY(n, "boards.in_sum", CONTENT("move", words), heap_slot(n, move.heap));
}

Node *move_words(Narrator *n, const char *voice, Position position, Move move) {
  const char *pieces = game_key(n, state_at(position, move.heap).game, "pieces");
  bool are_stones = !has_sentence(n, pieces);
  Narrator among = *n; // a split adds a heap, so the heaps are named as in this position
  among.trace = &(Trace){position, .pairing = n->trace->pairing};
  if (move.board)
    return board_move_words(&among, voice, position, move);
  if (!move.split && (are_stones || !move.to || same(voice, "short")))
    return move_phrase(&among, key_of(n, "move", voice), move);
  const char *form = !taken_by(move) ? "cut" : move.split ? "two" : "one";
  return SAY(n, arena_format(n->arena, "split.%s.%s", voice, form), heap_slot(&among, move.heap),
             CONTENT("taken", SAY(n, are_stones ? "stones" : pieces, NUMBER("n", taken_by(move)))),
             NUMBER("smaller", move.split), NUMBER("larger", move.to));
}

void tell_game_move(Narrator *n, const Step *step) {
  const GameMove *turn = step->game_move;
  TELL(n, step,
       has_many_heaps(n) && takes_only(turn->before) ? "game.move_of_many"
       : names_position(n, turn->move)               ? "game.move_named"
                                                     : "game.move",
       CONTENT("player", SAY(n, key_of(n, "player", player_name(turn->player)))),
       CONTENT("move", move_words(n, "theirs", turn->before, turn->move)),
       NUMBER("from", turn->move.from), NUMBER("to", turn->move.to),
       CONTENT("position", position_node(n, turn->after)));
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

// In a list of games, a cue has already said what a subtraction game takes.
static void tell_game_rule(Narrator *n, const Game *game, bool is_in_list) {
  if (n->options.known & KNOWS_GAME_RULES || !is_news(n, key_of(n, "rules of", game->name)))
    return;
  Slot takes = CONTENT("takes", takes_listed(n, game->takes));
  if (game->text)
    tell(n, NULL, text_node(n->arena, game->text));
  else if (game->rulebook)
    tell_rulebook(n, game);
  else if (game->network)
    tell_arrows(n, game);
  else if (is_in_list && game->takes.count)
    ASIDE(n, NULL, game_key(n, game, "rule"), takes);
  else
    TELL(n, NULL, game_key(n, game, "rule"), takes, NUMBER("n", game->reach));
  const char *notation = game_key(n, game, "notation");
  if (has_sentence(n, notation) && is_news(n, notation))
    ASIDE(n, NULL, notation);
  if (same(game->key, octal.key))
    tell_octal_code(n, game->code);
}

static void tell_games_of_sum(Narrator *n, Position sum) {
  Node *parent = end_paragraph(n), *list = add_list(n->arena, parent, NO_NUMBER);
  for (size_t first = 0; first < sum.states.count; first++) {
    const Game *game = state_at(sum, first).game;
    if (first_heap_of(sum, game) != first)
      continue;
    HeapList heaps = {0};
    for (size_t heap = first; heap < sum.states.count; heap++)
      if (state_at(sum, heap).game == game)
        PUSH(n->arena, heaps, heap);
    Slot names = CONTENT("heaps", heap_names(n, heaps)), name = CONTENT("game", game_name(n, game));
    begin_item(n, list, game->takes.count ? NULL : "");
    ASIDE(n, NULL, "games.part", names, name);
    CUE(n, game->takes.count ? "games.part_takes" : "games.part", names, name,
        CONTENT("takes", takes_listed(n, game->takes)));
    tell_game_rule(n, game, true);
  }
  if (!has_slides(n) || n->slide == parent)
    continue_in(n, parent);
  else
    begin_slide(n, "");
}

void tell_game_rules(Narrator *n, Position position) {
  if (sole_game(position)) {
    tell_game_rule(n, sole_game(position), false);
  } else {
    ASIDE(n, NULL, "games.mixed");
    tell_games_of_sum(n, position);
  }
  bool tells_sum = state_count(position) > 1 && !(n->options.known & KNOWS_GAME_RULES);
  EACH (state, position.states) {
    const char *key = state->game->network ? "boards.token_as_heap" : "boards.as_heap";
    if (tells_sum && (state->game->network || !stands_apart(state->game)) && is_news(n, key))
      TELL(n, NULL, key);
  }
  if (tells_sum && is_news(n, "games.one_heap"))
    TELL(n, NULL, "games.one_heap");
  const char *ending = position.rule == RULE_MISERE ? "games.ending.misere" : "games.ending.normal";
  if (is_new_ending(n, ending, position.rule, KNOWS_GAME_RULES))
    TELL(n, NULL, ending);
}
