#include "notation/game_name.h"

#include "base/limits.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 32, LONG_NAME = 7 };

const char *game_names(Arena *arena) {
  Buffer names = {.arena = arena};
  for (const GameKind *kind = game_kinds; kind->name; kind++)
    put_format(&names, "%s ", kind->name);
  for (size_t i = 0; i < NUMBER_OF_BOARDS; i++)
    put_format(&names, "%s ", boards[i].name);
  return names.data;
}

static bool is_in_name(Span text, const char *at) {
  return at < text.end && ((*at & 0x80) == 0) &&
         (is_letter((Rune)*at) || (at > text.at && strchr("=-_", *at)));
}

// name = letters ["=" [letters {"-" letters}]]
// It is given in lower case, and does not hold a set or a code.
static const char *take_name(Arena *arena, Span *text) {
  Buffer name = {.arena = arena};
  Span start = *text;
  while (is_in_name(start, text->at) && name.size < LONGEST_NAME &&
         !(ends_with(buffer_text(&name), "=") && *text->at == '-'))
    put_rune(&name, lower_case((Rune)*text->at++));
  return buffer_text(&name);
}

bool starts_with_game(Span text) {
  text = span_trim(text);
  if (!is_in_name(text, text.at))
    return false;
  Arena *scratch = arena_new();
  const char *name = take_name(scratch, &text);
  size_t slips;
  Word nearest = nearest_word(name, game_names(scratch), &slips);
  bool is_near = slips <= (strlen(name) < LONG_NAME ? 1U : 2U) && !starts_with(nearest.at, "nim ");
  bool is_game = is_near || starts_with(name, "take=") || starts_with(name, "octal=");
  arena_free(scratch);
  return is_game;
}

static bool refuse_set(Span set, const char *cause, Report *report) {
  return fail_as(report, "error.take_set", set,
                 "%s is no set of takes: %s; write it without spaces, as in take=1-3 or take=1,3,4",
                 quoted(report, set), cause);
}

static bool take_count(Span *text, Stones *count) {
  *count = 0;
  const char *start = text->at;
  for (; text->at < text->end && is_digit(*text->at); text->at++)
    *count = *count > MAX_GAME_HEAP ? *count : *count * 10 + (Stones)(*text->at - '0');
  return text->at > start;
}

// range = number [("-" | "..") number]
static bool read_range(Span *text, Span set, bool *taken, Report *report) {
  Stones first, last;
  bool valid = take_count(text, &first);
  last = first;
  if (valid && skip_any(text, "- – .."))
    valid = take_count(text, &last);
  if (!valid)
    return refuse_set(set, "a number is missing", report);
  if (first == 0 || last == 0)
    return refuse_set(set, "a move takes at least one stone", report);
  if (first > MAX_GAME_HEAP || last > MAX_GAME_HEAP)
    return fail_as(report, "error.large_take", set, "a take is over the limit of %d",
                   MAX_GAME_HEAP);
  if (last < first)
    return fail_as(report, "error.backwards", set,
                   "this range runs backwards; write take=%" PRIu64 "-%" PRIu64, last, first);
  memset(taken + first, true, last - first + 1);
  return true;
}

// Runs of three and more are written as ranges.
static const char *name_of_set(Arena *arena, Numbers takes) {
  Buffer name = {.arena = arena};
  for (size_t first = 0, last; first < takes.count; first = last + 1) {
    for (last = first; last + 1 < takes.count && takes.items[last + 1] == takes.items[last] + 1;)
      last++;
    last = last == first + 1 && takes.count > 2 ? first : last;
    put_format(&name, "%s%" PRIu64, first ? "," : "take=", takes.items[first]);
    if (last > first)
      put_format(&name, "-%" PRIu64, takes.items[last]);
  }
  return name.data;
}

// set = ["{"] range {("," | ";") range} ["}"]
static bool read_set(HeapGame *game, Span set, Report *report) {
  bool taken[MAX_GAME_HEAP + 1] = {false};
  Span rest = set;
  bool braced = skip_text(&rest, "{");
  do {
    skip_spaces(&rest);
    if (!read_range(&rest, set, taken, report))
      return false;
  } while (skip_any(&rest, ", ;"));
  if ((braced && !skip_text(&rest, "}")) || rest.at != rest.end)
    return refuse_set(set, "it holds more than whole numbers", report);
  for (Stones stones = 1; stones <= MAX_GAME_HEAP; stones++)
    if (taken[stones])
      PUSH(game->arena, game->takes, stones);
  game->name = name_of_set(game->arena, game->takes);
  return game->takes.count <= MAX_TAKES ||
         fail_as(report, "error.many_takes", set, "this set is over the limit of %d takes",
                 MAX_TAKES);
}

// code = ["0" | "4"] ("." | ",") digits
static bool read_code(HeapGame *game, Span code, Report *report) {
  Span digits = code;
  char first = skip_text(&digits, "4") ? '4' : '0';
  if (first == '0')
    skip_text(&digits, "0");
  if (!skip_any(&digits, ". , ·"))
    return fail_as(report, "error.octal_start", code,
                   "%s is no octal code, which starts with 0. or 4.; write octal=0.%.*s",
                   quoted(report, code), (int)strspn(code.at, "01234567"), code.at);
  for (const char *at = digits.at; at < digits.end; at++)
    if (!strchr("01234567", *at))
      return fail_as(report, "error.octal_digit", span_part(digits, at, digits.end),
                     "an octal code has only the digits 0 to 7, as in octal=0.137");
  while (digits.end > digits.at && digits.end[-1] == '0')
    digits.end--;
  if (!span_size(digits) && first == '0')
    return fail_as(report, "error.octal_empty", code,
                   "this code allows no move; give a digit from 1 to 7, as in octal=0.07");
  if (span_size(digits) > MAX_OCTAL_DIGITS)
    return fail_as(report, "error.octal_long", code, "this code is over the limit of %d digits",
                   MAX_OCTAL_DIGITS);
  game->code = arena_format(game->arena, "%c.%.*s", first, (int)span_size(digits), digits.at);
  game->name = arena_format(game->arena, "octal=%s", game->code);
  return true;
}

// What follows "=", up to a space; or a whole set in braces.
static Span take_parameter(Span *text) {
  Span parameter = *text;
  const char *brace = *text->at == '{' ? memchr(text->at, '}', span_size(*text)) : NULL;
  for (const char *next = text->at;
       next < text->end && *next != '(' && !is_space(next_rune(&next));)
    text->at = next;
  parameter.end = text->at = brace ? brace + 1 : text->at;
  return parameter;
}

static HeapGame *shelved(GameShelf *shelf, HeapGame *game) {
  EACH (known, shelf->games)
    if (same((*known)->name, game->name))
      return *known;
  PUSH(shelf->arena, shelf->games, game);
  return game;
}

static bool refuse_name(Arena *arena, const char *name, Span place, Report *report) {
  size_t slips;
  Word nearest = nearest_word(name, game_names(arena), &slips);
  const char *example = starts_with(nearest.at, "take= ")    ? "1-3"
                        : starts_with(nearest.at, "octal= ") ? "0.07"
                                                             : "";
  return fail_as(report, "error.no_game", place, "there is no game '%s'; did you mean %.*s%s?",
                 name, (int)nearest.size, nearest.at, example);
}

bool read_game_name(GameShelf *shelf, Span *text, HeapGame **game, const Board **board,
                    Report *report) {
  *text = span_trim(*text);
  Span place = *text;
  const char *name = take_name(shelf->arena, text);
  *game = NULL;
  for (*board = boards; *board < boards + NUMBER_OF_BOARDS; ++*board)
    if (same(name, (*board)->name))
      return true;
  *board = NULL;
  const GameKind *kind = game_kinds;
  while (*name && kind->name && !same(name, kind->name))
    kind++;
  if (!kind->name)
    return refuse_name(shelf->arena, name, place, report);
  HeapGame *read = heap_game_new(shelf->arena, kind);
  if (same(name, "take=") && !read_set(read, take_parameter(text), report))
    return false;
  if (same(name, "octal=") && !read_code(read, take_parameter(text), report))
    return false;
  *game = shelved(shelf, read);
  return true;
}
