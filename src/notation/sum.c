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
  return !has_board(*position) || states.count == 1 || REFUSE(report, text, "error.board_in_sum");
}

bool check_solvable(Position position, Span place, Report *report) {
  return position.rule == RULE_NORMAL || method_of(position) == METHOD_LABELS ||
         REFUSE(report, place, "error.misere_sum");
}

bool read_any_position(Shelf *shelf, Span text, Rule rule, Position *position, Report *report) {
  position->rule = rule;
  return names_game(text) ? read_sum(shelf, text, rule, position, report) &&
                                check_solvable(*position, text, report)
                          : read_position(shelf->arena, text, position, report);
}

bool read_after(Shelf *shelf, Span text, Position before, Position *after, Report *report) {
  after->rule = before.rule;
  if (has_board(before))
    return REFUSE(report, text, "error.board_claim");
  if (!is_plain_nim(before) && names_game(text))
    return read_sum(shelf, text, before.rule, after, report);
  if (!read_position(shelf->arena, text, after, report))
    return false;
  if (is_plain_nim(before))
    return true;
  if (!sole_game(before) && after->count != before.count)
    return REFUSE(report, span_trim(text), "error.name_again");
  *after = heaps_of(shelf->arena, sole_game(before), *after);
  for (size_t heap = 0; !sole_game(before) && heap < before.count; heap++)
    after->states.items[heap].game = before.states.items[heap].game;
  return true;
}

const char *coin_letters(Arena *arena, State row) {
  char *letters = NEW(arena, char, row.count + 1);
  for (size_t place = 0; place < row.count; place++)
    letters[place] = row.numbers[place] ? 'H' : 'T';
  return letters;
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
