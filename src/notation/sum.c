#include "notation/sum.h"

#include "base/limits.h"
#include "games/own/network.h"
#include "games/own/rulebook.h"
#include "games/sizes.h"
#include "games/solve.h"
#include "notation/network.h"
#include "notation/picture.h"

#include <inttypes.h>
#include <string.h>

// Cuts off what precedes the next "+", and returns whether there was one.
static bool take_part(Span *rest, Span *part) {
  const char *plus = rest->at;
  while (plus < rest->end && *plus != '+')
    plus = rule_end(plus, rest->end) ? rule_end(plus, rest->end) : plus + 1;
  plus = plus < rest->end ? plus : NULL;
  *part = span_part(*rest, rest->at, plus ? plus : rest->end);
  rest->at = plus ? plus + 1 : rest->end;
  return plus;
}

bool names_game(Span text) {
  for (bool more = true, is_sum = false; more;) {
    Span part;
    more = take_part(&text, &part);
    is_sum |= more;
    if (starts_with_game(part) || (is_sum && starts_with(span_trim(part).at, nim_rules.name)))
      return true;
  }
  return false;
}

// coins = {"H" | "T" | "/"}
static bool read_coins(Arena *arena, Span text, const Game *game, Position *row, Report *report) {
  bool has_rows = *game->factors;
  Numbers coins = {0};
  for (skip_spaces(&text); text.at < text.end; skip_spaces(&text)) {
    Span place = text;
    Rune letter = upper_case(next_rune(&text.at));
    if (letter != 'H' && letter != 'T' && letter != ',' && !(letter == '/' && has_rows))
      return REFUSE(report, place, "error.coin");
    if (coins.count == MAX_GAME_HEAP)
      return REFUSE(report, place, "error.many_coins", decimal(MAX_GAME_HEAP).digits);
    if (letter != ',')
      PUSH(arena, coins, letter == '/' ? END_OF_ROW : letter == 'H');
  }
  *row = (Position){coins.items, coins.count, row->rule};
  if (!has_rows && census_of(*row).ones > MAX_GAME_HEAPS)
    return REFUSE(report, text, "error.many_heads", decimal(MAX_GAME_HEAPS).digits);
  return coins.count || REFUSE(report, text, "error.no_coins");
}

bool settle_board(Arena *arena, State *board, const State *before, Span place, Report *report) {
  const char *fault = board->game->settle ? board->game->settle(arena, board, before) : NULL;
  return !fault || REFUSE(report, place, fault, decimal(MAX_STATE_MOVES).digits,
                          decimal(MAX_COINS_IN_ROW).digits, decimal(MAX_TURNINGS).digits,
                          decimal(MAX_COIN_SIDE).digits);
}

static bool read_numbers(Arena *arena, Span text, const Game *game, Position *numbers,
                         Report *report) {
  if (game->notation == NOTATION_COINS)
    return read_coins(arena, text, game, numbers, report);
  if (game->notation == NOTATION_EDGES)
    return read_picture(arena, text, game, numbers, report);
  if (game->network)
    return read_vertices(arena, text, game->network, numbers, report);
  if (!read_position(arena, text, numbers, report))
    return false;
  if (numbers->count > MAX_GAME_HEAPS)
    return REFUSE(report, span_trim(text), "error.many_game_heaps", decimal(MAX_GAME_HEAPS).digits);
  if (game->numbers && !game->settle && numbers->count != game->numbers)
    return REFUSE(report, span_trim(text), "error.board_size", game->name,
                  decimal(game->numbers).digits);
  Stones largest = numbers->heaps[census_of(*numbers).largest];
  return is_size_within_limit(game, numbers->rule, largest) ||
         REFUSE(report, span_trim(text), "error.large_game_heap", decimal(largest).digits,
                decimal(MAX_GAME_HEAP).digits);
}

// `before` is the board that a move starts from, or NULL.
static bool read_states(Arena *arena, Span text, const Game *game, Rule rule, const State *before,
                        States *states, Report *report) {
  Position numbers = {.rule = rule};
  if (!read_numbers(arena, text, game, &numbers, report))
    return false;
  assert(numbers.count);
  size_t size = stands_apart(game) ? 1 : numbers.count;
  for (size_t i = 0; i < numbers.count; i += size)
    PUSH(arena, *states, (State){game, &numbers.heaps[i], size});
  if (!settle_board(arena, &LAST(*states), before, span_trim(text), report))
    return false;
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
        !read_states(shelf->arena, part, game, rule, NULL, &states, report))
      return false;
  }
  *position = sum_of(shelf->arena, states, rule);
  return true;
}

static const char *cycle_text(Arena *arena, States cycle) {
  enum { STATES_NAMED = 8 };
  Buffer text = {.arena = arena};
  for (size_t i = 0; i <= cycle.count; i++) {
    State state = cycle.items[i % cycle.count];
    if (i < STATES_NAMED || i == cycle.count)
      put_format(&text, state.count > 1 ? "%s(%s)" : "%s%s", i ? " → " : "",
                 state_text(arena, state, false));
    else if (i == STATES_NAMED)
      put(&text, " → …");
  }
  return text.data;
}

static bool refuse_doubt(State state, Span place, Report *report) {
  static const char *const keys[] = {[DOUBT_ZERO] = "error.rule.zero",
                                     [DOUBT_LARGE] = "error.rule.large",
                                     [DOUBT_ENDLESS] = "error.rule.endless",
                                     [DOUBT_DIVISION] = "error.rule.division",
                                     [DOUBT_ROOT] = "error.rule.root"};
  Arena *arena = report->text.arena;
  Doubt doubt = doubt_at(state);
  const Clause *clause = doubt.clause;
  Buffer move = {.arena = arena};
  put_format(&move, "%s → ", state_text(arena, state, false));
  const char *between = clause->result_count > state.count ? " | " : ", ";
  for (size_t i = 0; i < clause->result_count; i++)
    put_format(&move, "%s%" PRIu64, i ? between : "", doubt.results[i]);
  size_t largest = census_of(state_alone(&state, RULE_NORMAL)).largest;
  return REFUSE(report, place, keys[doubt.kind], clause->letters.items[doubt.letter], move.data,
                clause->text, clause->letters.items[largest]);
}

bool refuse_game(const Game *game, Span place, Report *report) {
  Arena *arena = report->text.arena;
  const Search *search = failed_search(game);
  SearchStatus status = search ? search->status : SEARCH_TOO_LARGE;
  switch (status) {
  case SEARCH_IN_CIRCLE:
    return REFUSE(report, place, "error.cycle", cycle_text(arena, search->culprits));
  case SEARCH_IN_DOUBT: return refuse_doubt(*search->culprits.items, place, report);
  case SEARCH_OVERFLOW:
    return REFUSE(report, place, "error.overflow",
                  state_text(arena, *search->culprits.items, false), decimal(MAX_STONES).digits);
  case SEARCH_TOO_LARGE:
  case SEARCH_SOUND: break;
  }
  bool is_of_sums = search ? !search->game : game->memo->sums->has_been_full;
  return REFUSE(report, place,
                game->rulebook && !is_of_sums ? "error.large_rule" : "error.large_search",
                decimal(MAX_SEARCH_NODES).digits,
                decimal(is_of_sums ? MAX_WHOLE_MOVES : MAX_SEARCH_MOVES).digits);
}

// A game whose own search has failed knows the cause better than the search of the sum does.
static bool refuse_unsolved(Position position, Span place, Report *report) {
  const Game *culprit = position.states.items->game;
  EACH (state, position.states)
    if (failed_search(state->game) && failed_search(state->game)->game)
      culprit = state->game;
  return refuse_game(culprit, place, report);
}

bool check_solvable(Position position, Span place, Report *report) {
  return can_solve(position) || refuse_unsolved(position, place, report);
}

bool check_playable(Position position, Span place, Report *report) {
  return can_play(position) || refuse_unsolved(position, place, report);
}

bool check_values(Position position, Span place, Report *report) {
  return can_value(position) || refuse_unsolved(position, place, report);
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

// The items of "(2, [1, 3], THT, A)".
typedef LIST(Span) Items;

static Items items_of(Arena *arena, Span text) {
  Items items = {0};
  for (skip_spaces(&text); span_size(text); skip_spaces(&text)) {
    if (skip_any(&text, "( ) , ; +"))
      continue;
    const char *end = text.at + 1;
    bool is_bracketed = *text.at == '[' || *text.at == '{';
    while (end < text.end && (is_bracketed ? !strchr("]}", end[-1]) : !strchr(" ,;+()[{", *end)))
      end++;
    PUSH(arena, items, span_part(text, text.at, end));
    text.at = end;
  }
  return items;
}

static bool is_written_as(Arena *arena, Span item, State state) {
  return same(span_copy(arena, item), state_text(arena, state, true));
}

// A board may change its count of numbers, so it is known by its brackets. With more items, the
// heap that has split is the first that differs.
static bool read_items(Arena *arena, Span text, Position before, Position *after, Report *report) {
  Items items = items_of(arena, text);
  size_t added = items.count - before.states.count, next = 0;
  States states = {0};
  EACH (state, before.states) {
    if (added >= MAX_PARTS || next == items.count)
      break;
    bool splits =
        added && stands_apart(state->game) && !is_written_as(arena, items.items[next], *state);
    size_t parts = splits ? added + 1 : 1;
    for (size_t part = 0; part < parts; part++)
      if (!read_states(arena, items.items[next++], state->game, before.rule, state, &states,
                       report))
        return false;
    added -= parts - 1;
  }
  *after = sum_of(arena, states, before.rule);
  return !added || REFUSE(report, span_trim(text), "error.name_again");
}

// A page shows the parts of a split as in "(9, (1, 2), 3)". Other text stays as it is, with its
// place for a message.
static Span without_inner_brackets(Arena *arena, Span text) {
  char *flat = arena_copy(arena, text.at, span_size(text));
  bool has_inner = false;
  int depth = 0;
  for (char *at = flat; *at; at++) {
    bool is_inner = (*at == '(' && depth++) || (*at == ')' && --depth > 0);
    if (is_inner)
      *at = ' ';
    has_inner |= is_inner;
  }
  return has_inner ? span_of(NULL, flat) : text;
}

bool read_after(Arena *arena, Span text, Position before, Position *after, Report *report) {
  Shelf shelf = shelf_of(arena, before);
  const Game *game = sole_game(before);
  States states = {0};
  *after = (Position){.rule = before.rule};
  if (is_plain_nim(before))
    return read_position(arena, text, after, report);
  Span start = span_trim(text);
  if (names_game(text) || skip_any(&start, nim_rules.name))
    return read_sum(&shelf, text, before.rule, after, report);
  if (is_lone_board(before) || (game && game->notation == NOTATION_TOKENS)) {
    if (!read_states(arena, text, game, before.rule, before.states.items, &states, report))
      return false;
    *after = sum_of(arena, states, before.rule);
    return true;
  }
  if (!game)
    text = without_inner_brackets(arena, text);
  if (has_general_game(before))
    return read_items(arena, text, before, after, report);
  if (!(has_board(before) ? read_flat : read_position)(arena, text, after, report))
    return false;
  if (!game || has_board(before))
    return give_games(arena, before, after) || REFUSE(report, span_trim(text), "error.name_again");
  *after = heaps_of(arena, game, *after);
  return true;
}
