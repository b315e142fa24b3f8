#include "narrate/any/phrases.h"

#include "narrate/opening.h"

enum { COINS_IN_TITLE = 30 };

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
  Node *shown = position_title(n, "title.item", normal);
  State first = state_at(position, 0);
  if (is_row_of_coins(position) && position.count > COINS_IN_TITLE)
    shown = SAY(n, "boards.coins", NUMBER("n", position.count - census_of(position).large));
  else if (is_row_of_coins(position))
    shown = position_node(n, position);
  else if (is_lone_board(position) && is_picture(first) && !fits_in_title(n, position))
    shown = SAY(n, "boards.hackenbush.size", NUMBER("n", first.count));
  Node *title = with_game(n, key, position, shown);
  return position.rule == RULE_MISERE ? SAY(n, "title.misere", CONTENT("title", title)) : title;
}

// In a sum of unlike games, the move is put as in its game alone, and then placed.
Node *move_words(Narrator *n, Voice voice, Position position, Move move) {
  if (is_plain_nim(position) && voice == VOICE_SHORT)
    return move_phrase(n, "move.short", move);
  State state = state_at(position, move.heap);
  Slot heap = heap_slot_in(position, move.heap);
  const Look *look = look_of(state.game);
  if (!same(heap.noun, "summand") || state_count(position) == 1)
    return look->words(n, voice, state, move, heap);
  Node *words =
      look->words(n, voice, state, move, heap_slot_in(state_alone(&state, position.rule), 0));
  return SAY(n, "boards.in_sum", CONTENT("move", words), heap);
}

void tell_game_move(Narrator *n, const Step *step) {
  const GameMove *turn = step->game_move;
  TELL(n, step, has_many_heaps(n) && takes_only(turn->before) ? "game.move_of_many" : "game.move",
       CONTENT("player", SAY(n, key_of(n, "player", player_name(turn->player)))),
       CONTENT("move", move_words(n, VOICE_THEIRS, turn->before, turn->move)),
       NUMBER("from", turn->move.from), NUMBER("to", turn->move.to),
       CONTENT("position", position_node(n, turn->after)));
}

const char *rule_mention(Narrator *n, const Game *game) {
  return key_of(n, "rules of", game->name);
}

static bool are_rules_known(const Narrator *n, const Game *game) {
  Known as_nim = game->takes_any ? KNOWS_NIM_RULES : 0;
  return n->options.known & (KNOWS_GAME_RULES | known_game(game) | as_nim);
}

static bool is_rule_new(Narrator *n, const Game *game) {
  return !are_rules_known(n, game) && is_news(n, rule_mention(n, game));
}

static void tell_game_ending(Narrator *n, Rule rule) {
  const char *ending = rule == RULE_MISERE ? "games.ending.misere" : "games.ending.normal";
  if (is_new_ending(n, ending, rule, KNOWS_GAME_RULES))
    TELL(n, NULL, ending);
}

void introduce_game(Narrator *n, const Game *game) {
  // A theorem holds for any parameter, and so states that rule itself. If the parameter is a rule,
  // the example tells its own.
  if (game->rulebook || *game->factors || !is_rule_new(n, game) || game->parameter.kind)
    return;
  TELL(n, NULL, "games.introduction", CONTENT("game", game_name(n, game)));
  tell_game_rule(n, game);
  tell_game_ending(n, RULE_NORMAL);
}

static void tell_new_rule(Narrator *n, const Game *game) {
  if (is_rule_new(n, game))
    tell_game_rule(n, game);
  const char *notation = game_key(n, game, "notation");
  if (!are_rules_known(n, game) && has_sentence(n, notation) && is_news(n, notation))
    ASIDE(n, NULL, notation);
}

static void tell_games_of_sum(Narrator *n, Position sum) {
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  for (size_t first = 0; first < sum.states.count; first++) {
    const Game *game = state_at(sum, first).game;
    if (first_heap_of(sum, game) != first)
      continue;
    HeapList heaps = {0};
    for (size_t heap = first; heap < sum.states.count; heap++)
      if (state_at(sum, heap).game == game)
        PUSH(n->arena, heaps, heap);
    begin_item(n, list, rows_part(n, heaps));
    TELL(n, NULL, "games.part", CONTENT("heaps", heap_names(n, heaps)),
         CONTENT("game", game_name(n, game)));
    tell_new_rule(n, game);
  }
}

// What holds for all the games comes first, so that their list ends the rules.
void tell_game_rules(Narrator *n, Position position) {
  if (sole_game(position))
    tell_new_rule(n, sole_game(position));
  else
    TELL(n, NULL, "games.mixed");
  const char *noun = noun_of(position);
  bool tells_sum = state_count(position) > 1 && !(n->options.known & KNOWS_GAME_RULES);
  if (tells_sum && !same(noun, "token") && is_news(n, key_of(n, "one move in a", noun)))
    TELL(n, NULL, "games.one_heap", {"noun", .noun = noun});
  tell_game_ending(n, position.rule);
  if (sole_game(position))
    return;
  Node *parent = end_paragraph(n);
  tell_games_of_sum(n, position);
  if (has_slides(n))
    begin_slide(n, "");
  else
    continue_in(n, parent);
}
