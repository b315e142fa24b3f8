#include "narrate/any/list.h"

#include "doc/plain.h"
#include "narrate/any/phrases.h"
#include "notation/write.h"

static Node *rule_of_game(Narrator *n, const Game *game) {
  Narrator *teller = narrator_new(n->arena, &n->options, NULL);
  tell_game_rule(teller, game);
  return node_new(n->arena, (Node){NODE_SPAN, .children = teller->pen.paragraph->children});
}

Document *narrate_games(Arena *arena, const NarratorOptions *options, Positions examples) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document = begin_document(n, DOCUMENT_GAMES, ROLE_NONE, SAY(n, "title.games"));
  TELL(n, NULL, "games.list");
  Node *list = add_list(arena, end_paragraph(n), NO_NUMBER);
  EACH (example, examples) {
    const Game *game = sole_game(*example);
    Node *name = SAY(n, "games.heading", CONTENT("game", game_name(n, game)));
    Node *rule = rule_of_game(n, game);
    const char *typed = typed_position(arena, *example);
    begin_item(n, list, NULL);
    TELL(n, NULL, "games.entry", CONTENT("game", name), CONTENT("rule", rule),
         CONTENT("example", styled(arena, STYLE_CODE, text_node(arena, typed))));
    PUSH(arena, document->games,
         (ListedGame){game->name, plain_text(arena, name), plain_text(arena, rule), typed});
  }
  return document;
}

void add_commands(Arena *arena, const NarratorOptions *options, Node *into) {
  static const char *const commands[][2] = {
      {"explore.command.sum", "kayles 7 + nim 3"},
      {"explore.command.misere", "3 4 5 misere"},
      {"explore.command.move", "3 3 2 to 2 3 2"},
      {"explore.command.winner", "1 3 5 7 second"},
      {"explore.command.xor", "1 xor 5 xor 7"},
      {"explore.command.find", "5 9 x"},
      {"explore.command.values", "values take=1,3,4"},
      {"explore.command.game", "game 1 3 5 7"},
      {"explore.command.graph", "graph 2 2"},
      {"explore.command.tree", "tree 1 --add 3"},
      {"explore.command.law", "take=1,3,4 P(n) iff n mod 7 = 0"},
      {"explore.command.product", "6 times 21"},
      {"explore.command.theory", "theory theorem"},
  };
  Narrator *n = narrator_new(arena, options, NULL);
  add_heading(arena, into, options->level, SAY(n, "explore.commands"));
  Node *list = add_list(arena, into, NO_NUMBER);
  for (size_t i = 0; i < COUNT_OF(commands); i++)
    add_item(arena, list,
             SAY(n, commands[i][0],
                 CONTENT("example", styled(arena, STYLE_CODE, text_node(arena, commands[i][1])))));
}
