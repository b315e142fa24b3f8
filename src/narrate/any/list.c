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
