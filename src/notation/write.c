#include "notation/write.h"

#include "games/own/network.h"
#include "notation/picture.h"
#include "notation/position.h"

#include <inttypes.h>
#include <string.h>

const char *coin_letters(Arena *arena, State row) {
  char *letters = NEW(arena, char, row.count + 1);
  for (size_t place = 0; place < row.count; place++)
    letters[place] = "TH/"[row.numbers[place]];
  return letters;
}

const char *state_text(Arena *arena, State state, bool is_part) {
  if (state.game->notation == NOTATION_COINS)
    return coin_letters(arena, state);
  if (is_picture(state))
    return arena_format(arena, "{%s}", edges_text(arena, state, "-"));
  if (state.game->network)
    return state.game->network->vertices.items[*state.numbers].name;
  const char *text = position_text(arena, (Position){state.numbers, state.count});
  return arena_format(arena, is_part && !stands_apart(state.game) ? "[%.*s]" : "%.*s",
                      (int)strlen(text) - 2, text + 1);
}

const char *shown_numbers(Arena *arena, Position position) {
  if (is_row_of_coins(position) || (is_lone_board(position) && is_picture(state_at(position, 0))))
    return state_text(arena, state_at(position, 0), false);
  if (!has_board(position) || (is_lone_board(position) && !is_token(*position.states.items)))
    return position_text(arena, position);
  Buffer text = {.arena = arena};
  EACH (state, position.states)
    put_format(&text, "%s%s", text.size ? ", " : "(", state_text(arena, *state, true));
  put_char(&text, ')');
  return text.data;
}

const char *typed_position(Arena *arena, Position position) {
  if (is_plain_nim(position))
    return position_text(arena, position);
  Buffer text = {.arena = arena};
  EACH (state, position.states) {
    if (!text.size || state->game != state[-1].game || !stands_apart(state->game))
      put_format(&text, "%s%s", text.size ? " + " : "", state->game->name);
    if (is_picture(*state))
      put_format(&text, "=%s", state_text(arena, *state, false));
    else if (state->game->notation == NOTATION_COINS || state->game->network)
      put_format(&text, " %s", state_text(arena, *state, false));
    else
      for (size_t i = 0; i < state->count; i++)
        put_format(&text, " %" PRIu64, state->numbers[i]);
  }
  return text.data;
}
