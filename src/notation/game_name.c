#include "notation/game_name.h"

#include "base/limits.h"
#include "base/path.h"
#include "games/table.h"
#include "notation/network.h"
#include "notation/rulebook.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 32, LONG_NAME = 7 };

const char *game_names(Arena *arena) {
  Buffer names = {.arena = arena};
  for (const Game *const *game = games; *game; game++)
    if ((*game)->parameter.kind != TWO_GAMES)
      put_format(&names, "%s ", (*game)->name);
  return names.data;
}

// NULL if the table has none of that name.
static const Game *const *row_named(const char *name) {
  for (const Game *const *row = games; *row; row++)
    if (same(name, (*row)->name))
      return row;
  return NULL;
}

const char *example_name(Arena *arena, const char *name) {
  const Game *const *row = row_named(name);
  if (!row || !(*row)->parameter.kind)
    return name;
  Parameter parameter = (*row)->parameter;
  return arena_format(arena, "%s%s", parameter.kind == TWO_GAMES ? "" : name, parameter.sample);
}

bool awaits_parameter(Span word) {
  for (const Game *const *row = games; *row; row++)
    if (ends_with((*row)->name, "=") && span_size(word) + 1 == strlen((*row)->name) &&
        strncasecmp(word.at, (*row)->name, span_size(word)) == 0)
      return true;
  return false;
}

const char *game_examples(Arena *arena) {
  Buffer names = {.arena = arena};
  for (const Game *const *game = games; *game; game++)
    put_format(&names, "%s%s", names.size ? ", " : "", example_name(arena, (*game)->name));
  return names.data;
}

const char *name_near(Arena *arena, const char *word, const char *names) {
  size_t slips;
  Word nearest = nearest_word(word, names, &slips);
  return slips <= (strlen(word) < LONG_NAME ? 1U : 2U)
             ? example_name(arena, arena_copy(arena, nearest.at, nearest.size))
             : NULL;
}

static bool is_in_name(Span text, const char *at) {
  return at < text.end && ((*at & 0x80) == 0) &&
         (is_letter((Rune)*at) || (at > text.at && strchr("=-_", *at)));
}

// As "take=" does, in "take=squares".
static bool begins_longer_name(const char *text) {
  for (const Game *const *row = games; *row; row++)
    if (starts_with((*row)->name, text) && !same((*row)->name, text))
      return true;
  return false;
}

// name = letters ["=" [letters {"-" letters}]]
// It is given in lower case, and does not hold a parameter.
static const char *take_name(Arena *arena, Span *text) {
  Buffer name = {.arena = arena};
  Span start = *text;
  while (is_in_name(start, text->at) && name.size < LONGEST_NAME) {
    if (ends_with(buffer_text(&name), "=") &&
        (*text->at == '-' || !begins_longer_name(buffer_text(&name))))
      break;
    if (rule_end(text->at, text->end) && row_named(buffer_text(&name))) // its board follows
      break;
    put_rune(&name, lower_case((Rune)*text->at++));
  }
  return buffer_text(&name);
}

bool starts_with_game(Span text) {
  text = span_trim(text);
  if (!is_in_name(text, text.at))
    return false;
  Arena *scratch = arena_new();
  const char *name = take_name(scratch, &text), *sign = strchr(name, '=');
  const char *near = name_near(scratch, name, game_names(scratch));
  bool is_game = (near && !same(near, nim_rules.name)) ||
                 (sign && awaits_parameter((Span){.at = name, .end = sign}));
  arena_free(scratch);
  return is_game;
}

static bool refuse_set(Span set, const char *reason, Report *report) {
  return REFUSE(report, set, "error.take_set", excerpt(report, set), .reason = reason);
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
    return refuse_set(set, "error.take_set.missing", report);
  if (first == 0 || last == 0)
    return refuse_set(set, "error.take_set.zero", report);
  if (first > MAX_GAME_HEAP || last > MAX_GAME_HEAP)
    return REFUSE(report, set, "error.large_take", decimal(MAX_GAME_HEAP).digits);
  if (last < first)
    return REFUSE(report, set, "error.backwards", decimal(last).digits, decimal(first).digits);
  memset(taken + first, true, last - first + 1);
  return true;
}

// Runs of three and more are written as ranges.
static const char *name_of_set(Arena *arena, const char *stem, Numbers takes) {
  Buffer name = {.arena = arena};
  for (size_t first = 0, last; first < takes.count; first = last + 1) {
    for (last = first; last + 1 < takes.count && takes.items[last + 1] == takes.items[last] + 1;)
      last++;
    last = last == first + 1 && takes.count > 2 ? first : last;
    put_format(&name, "%s%" PRIu64, first ? "," : stem, takes.items[first]);
    if (last > first)
      put_format(&name, "-%" PRIu64, takes.items[last]);
  }
  return name.data;
}

// set = ["{"] range {("," | ";") range} ["}"]
static bool read_set(Arena *arena, Game *game, Span set, Report *report) {
  bool taken[MAX_GAME_HEAP + 1] = {false};
  Span rest = set;
  bool braced = skip_text(&rest, "{");
  do {
    skip_spaces(&rest);
    if (!read_range(&rest, set, taken, report))
      return false;
  } while (skip_any(&rest, ", ;"));
  if ((braced && !skip_text(&rest, "}")) || rest.at != rest.end)
    return refuse_set(set, "error.take_set.other", report);
  for (Stones stones = 1; stones <= MAX_GAME_HEAP; stones++)
    if (taken[stones])
      PUSH(arena, game->takes, stones);
  game->name = name_of_set(arena, game->name, game->takes);
  return game->takes.count <= MAX_TAKES ||
         REFUSE(report, set, "error.many_takes", decimal(MAX_TAKES).digits);
}

// code = ["0" | "4"] ("." | ",") digits
static bool read_code(Arena *arena, Game *game, Span code, Report *report) {
  Span digits = code;
  char first = skip_text(&digits, "4") ? '4' : '0';
  if (first == '0')
    skip_text(&digits, "0");
  if (!skip_any(&digits, ". , ·"))
    return REFUSE(report, code,
                  first == '4' && !span_size(digits) ? "error.octal_four" : "error.octal_start",
                  excerpt(report, code),
                  arena_copy(arena, digits.at - (first == '4'),
                             strspn(digits.at - (first == '4'), "01234567")));
  for (const char *at = digits.at; at < digits.end; at++)
    if (!strchr("01234567", *at))
      return REFUSE(report, span_part(digits, at, digits.end), "error.octal_digit");
  while (digits.end > digits.at && digits.end[-1] == '0')
    digits.end--;
  if (!span_size(digits) && first == '0')
    return REFUSE(report, code, "error.octal_empty");
  if (span_size(digits) > MAX_OCTAL_DIGITS)
    return REFUSE(report, code, "error.octal_long", decimal(MAX_OCTAL_DIGITS).digits);
  game->code = arena_format(arena, "%c.%.*s", first, (int)span_size(digits), digits.at);
  game->name = arena_format(arena, "%s%s", game->name, game->code);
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

static bool read_reach(Arena *arena, Game *game, Span number, Report *report) {
  Span rest = number;
  Stones reach;
  if (!take_count(&rest, &reach) || span_size(rest) || !reach || reach > MAX_GAME_HEAPS)
    return REFUSE(report, number, "error.moore_reach", decimal(MAX_GAME_HEAPS).digits);
  game->reach = (size_t)reach;
  game->name = arena_format(arena, "%s%zu", game->name, game->reach);
  return true;
}

const char *rule_end(const char *at, const char *end) {
  if (end - at < 2 || at[0] != '=' || at[1] != '{')
    return NULL;
  const char *brace = memchr(at, '}', (size_t)(end - at));
  return brace ? brace + 1 : end;
}

static const char *without_signs(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (; text && *text; text++)
    put_format(&out, strchr("{}#%", *text) ? "%%%X" : "%c", *text);
  return buffer_text(&out);
}

const char *with_title(Arena *arena, const char *name, const char *title, const char *text) {
  if (!title && !text)
    return name;
  int rule = (int)strcspn(name, "#}");
  return arena_format(arena, "%.*s # %s%s%s}", rule - (name[rule] == '#'), name,
                      without_signs(arena, title), text ? " # " : "", without_signs(arena, text));
}

// NULL if there is none, or it is empty.
static const char *take_remark(Arena *arena, Span *rest) {
  if (!skip_text(rest, "#"))
    return NULL;
  const char *sign = memchr(rest->at, '#', span_size(*rest));
  Span remark = span_trim(span_part(*rest, rest->at, sign ? sign : rest->end));
  rest->at = sign ? sign : rest->end;
  const char *text = url_decode(arena, span_copy(arena, remark));
  return *text ? printable(arena, text, false) : NULL;
}

// own = "{" (rules | edges) ["#" title ["#" text]] "}"
static bool read_own(Arena *arena, Game *game, Span braces, Report *report) {
  if (!starts_with(braces.at, "{") || span_size(braces) < 2 || braces.end[-1] != '}')
    return REFUSE(report, braces, "error.rule.braces", example_name(arena, game->name));
  if (span_size(braces) > MAX_RULE_BYTES)
    return REFUSE(report, braces, "error.rule.long", decimal(MAX_RULE_BYTES).digits);
  Span rule = span_part(braces, braces.at + 1, braces.at + strcspn(braces.at, "#}"));
  Span remarks = span_part(braces, rule.end, braces.end - 1);
  Buffer tidy = {.arena = arena};
  bool is_network = game->parameter.kind == A_NETWORK;
  if (!(is_network ? read_network : read_rulebook)(arena, rule, game, &tidy, report))
    return false;
  game->title = take_remark(arena, &remarks);
  game->text = take_remark(arena, &remarks);
  game->name = with_title(arena, arena_format(arena, "%s{%s}", game->name, tidy.data), game->title,
                          game->text);
  return true;
}

static void refuse_name(Arena *arena, const char *name, Span place, Report *report) {
  const char *near = name_near(arena, name, game_names(arena));
  REFUSE(report, place, near ? "error.no_game" : "error.unknown_game", name,
         near ? near : game_examples(arena));
}

static bool read_parameter(Arena *arena, Game *game, Span *text, Report *report) {
  switch (game->parameter.kind) {
  case A_SET: return read_set(arena, game, take_parameter(text), report);
  case A_CODE: return read_code(arena, game, take_parameter(text), report);
  case A_NUMBER: return read_reach(arena, game, take_parameter(text), report);
  case A_RULEBOOK:
  case A_NETWORK: return read_own(arena, game, take_parameter(text), report);
  case TWO_GAMES: return REFUSE(report, *text, "error.factors", game->parameter.sample);
  case NO_PARAMETER: break;
  }
  return true;
}

static bool read_one_name(Shelf *shelf, Span *text, const Game **game, Report *report) {
  Arena *arena = shelf->arena;
  *text = span_trim(*text);
  Span place = *text;
  const char *name = take_name(arena, text);
  const Game *const *row = row_named(*name ? name : nim_rules.name);
  if (!row) {
    refuse_name(arena, name, place, report);
    return false;
  }
  Game read = **row;
  read.row = (size_t)(row - games);
  if (!read_parameter(arena, &read, text, report))
    return false;
  *game = shelve(shelf, read);
  return true;
}

static bool is_factor(const Game *game) {
  return game->head_value;
}

// product = name ("times" | "⊗") name
bool read_game_name(Shelf *shelf, Span *text, const Game **game, Report *report) {
  if (!read_one_name(shelf, text, game, report))
    return false;
  Span sign = span_trim(*text), rest = sign;
  if (!skip_any(&rest, TIMES_SIGNS))
    return true;
  const Game *const *row = games;
  while ((*row)->parameter.kind != TWO_GAMES)
    row++;
  Game product = **row;
  product.row = (size_t)(row - games);
  product.factors[0] = *game;
  if (!read_one_name(shelf, &rest, &product.factors[1], report))
    return false;
  Span more = span_trim(rest);
  if (!is_factor(*game) || !is_factor(product.factors[1]) || skip_any(&more, TIMES_SIGNS))
    return REFUSE(report, sign, "error.factors", product.parameter.sample);
  product.name =
      arena_format(shelf->arena, "%s %s %s", (*game)->name, product.name, product.factors[1]->name);
  *game = shelve(shelf, product);
  *text = rest;
  return true;
}
