#include "notation/setup.h"

#include "base/limits.h"
#include "notation/claim.h"
#include "notation/position.h"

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
      return fail_as(report, "error.coin", place, "a coin is H or T, as in: turtles THTTH");
    if (coins.count == MAX_GAME_HEAP)
      return fail_as(report, "error.many_coins", place, "over the limit of %d coins",
                     MAX_GAME_HEAP);
    if (letter != ',')
      PUSH(arena, coins, letter == 'H');
  }
  *row = (Position){coins.items, coins.count, row->rule};
  if (census_of(*row).ones > MAX_GAME_HEAPS)
    return fail_as(report, "error.many_heads", text, "over the limit of %d coins that show H",
                   MAX_GAME_HEAPS);
  return coins.count ||
         fail_as(report, "error.no_coins", text, "the coins are missing, as in: turtles THTTH");
}

static bool read_heaps(Arena *arena, Span text, HeapGame *game, Position *heaps, Report *report) {
  if (!read_position(arena, text, heaps, report))
    return false;
  if (heaps->count > MAX_GAME_HEAPS)
    return fail_as(report, "error.many_game_heaps", span_trim(text),
                   "over the limit of %d heaps for this game", MAX_GAME_HEAPS);
  Stones largest = heaps->heaps[census_of(*heaps).largest];
  if (game ? is_solvable(game, heaps->rule, largest) : largest <= MAX_GAME_HEAP)
    return true;
  return fail_as(
      report, "error.large_game_heap", span_trim(text),
      "%" PRIu64
      " is over the limit of %d; only a finite take= set whose period is proved allows more",
      largest, MAX_GAME_HEAP);
}

// setup = board-name (position | coins) | [name] position {"+" [name] position}
bool read_setup(GameShelf *shelf, Span text, Rule rule, Setup *setup, Report *report) {
  Arena *arena = shelf->arena;
  Numbers heaps = {0};
  LIST(HeapGame *) games = {0};
  for (bool more = true; more;) {
    Span part, rest = text;
    HeapGame *game;
    *setup = (Setup){.position.rule = rule};
    more = take_part(&text, &part);
    if (!read_game_name(shelf, &part, &game, &setup->board, report))
      return false;
    if (setup->board && (more || heaps.count))
      return fail_as(report, "error.board_in_sum", span_trim(rest),
                     "a board cannot be joined to other games with +");
    if (setup->board && setup->board->kind == BOARD_TURTLES)
      return read_coins(arena, part, &setup->position, report);
    if (!read_heaps(arena, part, game, &setup->position, report))
      return false;
    if (setup->board)
      return true;
    for (size_t heap = 0; heap < setup->position.count; heap++) {
      PUSH(arena, heaps, setup->position.heaps[heap]);
      PUSH(arena, games, game);
    }
    if (heaps.count > MAX_GAME_HEAPS)
      return fail_as(report, "error.many_game_heaps", span_trim(rest),
                     "over the limit of %d heaps for these games", MAX_GAME_HEAPS);
  }
  *setup = (Setup){{heaps.items, heaps.count, rule}, games.items, NULL};
  return true;
}

bool suits_rule(const Setup *setup, Span place, Report *report) {
  if (setup->position.rule == RULE_NORMAL || is_one_heap(setup))
    return true;
  return fail_as(
      report, "error.misere_sum", place,
      "in misère play this game cannot be solved through Nim heaps or Grundy values, which "
      "hold only when the last move wins; --misere works for one heap of a take= game, and "
      "for 'graph'");
}

// After a move the names may be left out: the heaps are then those of the same games.
static bool read_after(GameShelf *shelf, Span text, const Setup *before, Setup *after,
                       Report *report) {
  Position heaps = {.rule = before->position.rule};
  if (names_game(text))
    return read_setup(shelf, text, heaps.rule, after, report) &&
           (!after->board || fail_as(report, "error.into_board", span_trim(text),
                                     "a move cannot turn heaps into a board"));
  if (!read_position(shelf->arena, text, &heaps, report))
    return false;
  *after = sole_game(before) ? setup_of(shelf->arena, sole_game(before), heaps)
                             : (Setup){heaps, before->games, NULL};
  return sole_game(before) || heaps.count == before->position.count ||
         fail_as(report, "error.name_again", span_trim(text),
                 "the number of heaps changes, so name their games again");
}

// claim = setup arrow (setup | position) | setup winner
bool read_game_claim(GameShelf *shelf, Span text, Rule rule, GameClaim *claim, Report *report) {
  Span rest = text, before;
  *claim = (GameClaim){split_at_arrow(&rest, &before) ? CLAIM_MOVE : CLAIM_WINNER};
  if (claim->kind == CLAIM_WINNER && !read_winner(text, &before, &claim->winner, report))
    return false;
  if (!read_setup(shelf, before, rule, &claim->setup, report) ||
      !suits_rule(&claim->setup, text, report))
    return false;
  if (claim->kind == CLAIM_WINNER)
    return true;
  if (claim->setup.board)
    return fail_as(report, "error.board_claim", text,
                   "on a board only the winner can be checked, as in 'nimble 1 2 first'");
  return read_after(shelf, rest, &claim->setup, &claim->after, report);
}

bool read_playout(GameShelf *shelf, Span text, Rule rule, Setup *setup, Moves *moves,
                  Report *report) {
  Span rest = text, part;
  bool more = split_at_arrow(&rest, &part);
  if (!read_setup(shelf, part, rule, setup, report))
    return false;
  if (!takes_only(setup))
    return fail_as(report, "error.not_playable", text,
                   "only Nim and take= games can be played; 'explain' solves this one");
  if (!suits_rule(setup, text, report))
    return false;
  for (Setup before = *setup, after; more; before.position = after.position) {
    more = split_at_arrow(&rest, &part);
    if (!read_after(shelf, part, &before, &after, report))
      return false;
    Change change = compare_heaps(shelf->arena, before.position, after.position);
    if (change.fault != FAULT_NONE)
      return fail_as(report, "error.illegal_move", span_trim(part), "move %zu is illegal: %s",
                     moves->count + 1, fault_message(change.fault));
    if (!is_legal(&before, as_heap_move(change.move)))
      return fail_as(report, "error.illegal_take", span_trim(part),
                     "move %zu is illegal: %s does not allow taking %" PRIu64 " of %" PRIu64,
                     moves->count + 1, before.games[change.move.heap]->name,
                     change.move.from - change.move.to, change.move.from);
    PUSH(shelf->arena, *moves, change.move);
  }
  return true;
}

// The lone "x" or "?" of the text, or NULL if there are none or several.
static const char *find_unknown(Span text) {
  const char *found = NULL;
  for (const char *at = text.at; at < text.end; at++) {
    Span rest = span_part(text, at, text.end);
    if (!skip_any(&rest, "x ?"))
      continue;
    if (found)
      return NULL;
    found = at;
  }
  return found;
}

// puzzle = position ["=" number], where one number of the position is "x"
// The position is read twice, with x as 0 and as 1, which also tells where x stands.
bool read_puzzle(Arena *arena, Span text, Puzzle *puzzle, Report *report) {
  const char *equals = memchr(text.at, '=', span_size(text));
  Span terms = span_part(text, text.at, equals ? equals : text.end);
  const char *unknown = find_unknown(terms);
  if (names_game(text))
    return fail_as(report, "error.find_in_game", text,
                   "'find' works for Nim only; 'values' shows which heap has a wanted value");
  if (!unknown || (unknown > text.at && is_digit(unknown[-1])) || is_digit(unknown[1]))
    return fail_as(
        report, "error.one_x", text,
        "'find' needs one x among the numbers, as in 'find 5 9 x' or 'find 38 xor x = 25'");
  Position with[2], result = {(Stones[]){0}, 1, RULE_NORMAL};
  for (size_t i = 0; i < COUNT_OF(with); i++) {
    char *copy = span_copy(arena, terms);
    copy[unknown - terms.at] = (char)('0' + i);
    if (!read_position(arena, span_of(text.file, copy), &with[i], report))
      return false;
  }
  if (equals && !read_position(arena, span_part(text, equals + 1, text.end), &result, report))
    return false;
  if (equals && memchr(terms.at, '+', span_size(terms)))
    return fail_as(report, "error.plus", terms,
                   "an ordinary sum, or a nim-sum? Join the numbers with ⊕ or xor");
  if (result.count > 1 || with[0].count == 1)
    return fail_as(report, "error.lone_x", text,
                   "'find' needs at least one number beside x, and one after any '='");
  Numbers known = {0};
  *puzzle = (Puzzle){.result = result.heaps[0], .is_equation = equals};
  for (size_t i = 0; i < with[0].count; i++)
    if (with[0].heaps[i] == with[1].heaps[i])
      PUSH(arena, known, with[0].heaps[i]);
    else
      puzzle->place = i;
  puzzle->known = (Position){known.items, known.count, RULE_NORMAL};
  return true;
}

const char *setup_text(Arena *arena, const Setup *setup) {
  if (setup->board && setup->board->kind == BOARD_TURTLES)
    return arena_format(arena, "%s %s", setup->board->name, coin_letters(arena, setup->position));
  Buffer text = {.arena = arena};
  put(&text, setup->board ? setup->board->name : "");
  for (size_t heap = 0; heap < setup->position.count; heap++) {
    if (!setup->board && (!heap || setup->games[heap] != setup->games[heap - 1]))
      put_format(&text, "%s%s", heap ? " + " : "", setup->games[heap]->name);
    put_format(&text, " %" PRIu64, setup->position.heaps[heap]);
  }
  return text.data;
}
