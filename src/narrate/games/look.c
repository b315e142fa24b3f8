#include "narrate/games/look.h"

const Telling no_theorem[] = {{0}};

Node *no_detail(Narrator *n, const Game *game) {
  return text_node(n->arena, "");
}

void tell_plain_rule(Narrator *n, const Game *game, const char *key) {
  TELL(n, NULL, key);
}

Node *just_position(Narrator *n, const Game *game, size_t place) {
  return SAY(n, "table.position");
}

const char *voiced(Narrator *n, const char *key, Voice voice) {
  static const char *const parts[] = {"move", "theirs", "infinitive", "infinitive"};
  return key_of(n, key, parts[voice]);
}

Picks add_pick(Arena *arena, Picks picks, const Stones *spots, size_t count) {
  Pick pick = {0};
  for (size_t i = 0; i < count; i++)
    PUSH(arena, pick, spots[i]);
  PUSH(arena, picks, pick);
  return picks;
}

State our_board(const Narrator *n) {
  return *n->trace->position.states.items;
}
