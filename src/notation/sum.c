#include "notation/sum.h"

#include "base/limits.h"
#include "games/solve.h"

#include <inttypes.h>
#include <string.h>

// Cuts off what precedes the next "+", and returns whether there was one.
static bool take_part(Span *rest, Span *part) {
  const char *plus = memchr(rest->at, '+', span_size(*rest));
  *part = span_part(*rest, rest->at, plus ? plus : rest->end);
  rest->at = plus ? plus + 1 : rest->end;
  return plus;
}

bool names_game(Span text) {
  for (bool more = true; more;) {
    Span part;
    more = take_part(&text, &part);
    if (starts_with_game(part))
      return true;
  }
  return false;
}

// coins = {"H" | "T"}
static bool read_coins(Arena *arena, Span text, Position *row, Report *report) {
  Numbers coins = {0};
  for (skip_spaces(&text); text.at < text.end; skip_spaces(&text)) {
    Span place = text;
    Rune letter = upper_case(next_rune(&text.at));
    if (letter != 'H' && letter != 'T' && letter != ',')
      return REFUSE(report, place, "error.coin");
    if (coins.count == MAX_GAME_HEAP)
      return REFUSE(report, place, "error.many_coins", decimal(MAX_GAME_HEAP).digits);
    if (letter != ',')
      PUSH(arena, coins, letter == 'H');
  }
  *row = (Position){coins.items, coins.count, row->rule};
  if (census_of(*row).ones > MAX_GAME_HEAPS)
    return REFUSE(report, text, "error.many_heads", decimal(MAX_GAME_HEAPS).digits);
  return coins.count || REFUSE(report, text, "error.no_coins");
}

static bool read_numbers(Arena *arena, Span text, const Game *game, Position *numbers,
                         Report *report) {
  if (game->notation == NOTATION_COINS)
    return read_coins(arena, text, numbers, report);
  if (!read_position(arena, text, numbers, report))
    return false;
  if (numbers->count > MAX_GAME_HEAPS)
    return REFUSE(report, span_trim(text), "error.many_game_heaps", decimal(MAX_GAME_HEAPS).digits);
  if (game->numbers && numbers->count != game->numbers)
    return REFUSE(report, span_trim(text), "error.board_size", game->name,
                  decimal(game->numbers).digits);
  Stones largest = numbers->heaps[census_of(*numbers).largest];
  return can_label(game, numbers->rule, largest) ||
         REFUSE(report, span_trim(text), "error.large_game_heap", decimal(largest).digits,
                decimal(MAX_GAME_HEAP).digits);
}

static bool read_states(Arena *arena, Span text, const Game *game, Rule rule, States *states,
                        Report *report) {
  Position numbers = {.rule = rule};
  if (!read_numbers(arena, text, game, &numbers, report))
    return false;
  size_t size = game->notation == NOTATION_HEAPS ? 1 : numbers.count;
  for (size_t i = 0; i < numbers.count; i += size)
    PUSH(arena, *states, (State){game, &numbers.heaps[i], size});
  return states->count <= MAX_GAME_HEAPS ||
         REFUSE(report, span_trim(text), "error.many_game_heaps", decimal(MAX_GAME_HEAPS).digits);
}

// sum = [name] (position | coins) {"+" [name] (position | coins)}
bool read_sum(Shelf *shelf, Span text, Rule rule, Position *position, Report *report) {
  States states = {0};
  for (bool more = true; more;) {
    Span part;
    const Game *game;
    more = take_part(&text, &part);
    if (!read_game_name(shelf, &part, &game, report) ||
        !read_states(shelf->arena, part, game, rule, &states, report))
      return false;
  }
  *position = sum_of(shelf->arena, states, rule);
  return true;
}

bool refuse_search(Span place, Report *report) {
  return REFUSE(report, place, "error.large_search", decimal(MAX_SEARCH_NODES).digits,
                decimal(MAX_SEARCH_MOVES).digits);
}

bool check_solvable(Position position, Span place, Report *report) {
  if (can_solve(position))
    return true;
  return search_for(position)->status == SEARCH_IN_CIRCLE
             ? fail(report, place, "this game can go on for ever, so it need have no winner")
             : refuse_search(place, report);
}

bool read_any_position(Shelf *shelf, Span text, Rule rule, Position *position, Report *report) {
  position->rule = rule;
  return names_game(text) ? read_sum(shelf, text, rule, position, report) &&
                                check_solvable(*position, text, report)
                          : read_position(shelf->arena, text, position, report);
}

// All numbers of a text in the manner of `shown_numbers`, with H as 1 and T as 0.
static bool read_flat(Arena *arena, Span text, Position *numbers, Report *report) {
  Buffer flat = {.arena = arena};
  for (const char *at = text.at; at < text.end; at++)
    if (strchr("HhTt", *at))
      put(&flat, strchr("Hh", *at) ? " 1 " : " 0 ");
    else
      put_bytes(&flat, strchr("()[],;+", *at) ? " " : at, 1);
  return read_position(arena, span_of(NULL, buffer_text(&flat)), numbers, report);
}

static size_t offset_of(Position position, size_t heap) {
  return (size_t)(position.states.items[heap].numbers - position.states.items->numbers);
}

// With one number more, the heap that has split is the first that differs.
static bool give_games(Arena *arena, Position before, Position *after) {
  size_t added = after->count - before.count, grown = 0;
  States states = {0};
  EACH (state, before.states) {
    const Stones *numbers = after->heaps + offset_of(before, (size_t)(state - before.states.items));
    if (added == 1 && !grown && is_heap(*state) && *numbers != *state->numbers)
      PUSH(arena, states, (State){state->game, numbers + grown++, 1});
    if (added <= 1)
      PUSH(arena, states, (State){state->game, numbers + grown, state->count});
  }
  *after = sum_of(arena, states, before.rule);
  return added == grown;
}

bool read_after(Arena *arena, Span text, Position before, Position *after, Report *report) {
  Shelf shelf = shelf_of(arena, before);
  const Game *game = sole_game(before);
  States states = {0};
  *after = (Position){.rule = before.rule};
  if (is_plain_nim(before))
    return read_position(arena, text, after, report);
  Span start = span_trim(text);
  if (names_game(text) || skip_any(&start, nim.name))
    return read_sum(&shelf, text, before.rule, after, report);
  if (is_lone_board(before)) {
    if (!read_states(arena, text, game, before.rule, &states, report))
      return false;
    *after = sum_of(arena, states, before.rule);
    return true;
  }
  if (!(has_board(before) ? read_flat : read_position)(arena, text, after, report))
    return false;
  if (!game || has_board(before))
    return give_games(arena, before, after) || REFUSE(report, span_trim(text), "error.name_again");
  *after = heaps_of(arena, game, *after);
  return true;
}

const char *coin_letters(Arena *arena, State row) {
  char *letters = NEW(arena, char, row.count + 1);
  for (size_t place = 0; place < row.count; place++)
    letters[place] = row.numbers[place] ? 'H' : 'T';
  return letters;
}

const char *state_text(Arena *arena, State state, bool is_part) {
  if (state.game->notation == NOTATION_COINS)
    return coin_letters(arena, state);
  const char *text = position_text(arena, (Position){state.numbers, state.count});
  return arena_format(arena, is_part && !is_heap(state) ? "[%.*s]" : "%.*s", (int)strlen(text) - 2,
                      text + 1);
}

const char *shown_numbers(Arena *arena, Position position) {
  if (is_row_of_coins(position))
    return coin_letters(arena, state_at(position, 0));
  if (!has_board(position) || is_lone_board(position))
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
    if (!text.size || state->game != state[-1].game || !is_heap(*state))
      put_format(&text, "%s%s", text.size ? " + " : "", state->game->name);
    if (state->game->notation == NOTATION_COINS)
      put_format(&text, " %s", coin_letters(arena, *state));
    else
      for (size_t i = 0; i < state->count; i++)
        put_format(&text, " %" PRIu64, state->numbers[i]);
  }
  return text.data;
}
