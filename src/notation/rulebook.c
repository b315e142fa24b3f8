// rules  = clause {";" clause} [";"]
// clause = name {"," name} "->" (term {"," term} | term {"|" term} | coins) ["if" condition]
// coins  = "none" | run {"|" run}
// run    = term [".." term]
#include "notation/rulebook.h"

#include "games/own/rulebook.h"
#include "notation/expression.h"

#include <string.h>

static bool read_left_side(Parser *parser) {
  Span start = parser->rest;
  if (!read_position_letters(parser))
    return false;
  if (parser->numbers && parser->clause.letters.count != parser->numbers)
    return REFUSE(parser->report, start, "error.rule.other_count",
                  decimal(parser->clause.letters.count).digits, decimal(parser->numbers).digits);
  parser->numbers = parser->clause.letters.count;
  return take_sign_among(parser, "-> --> → ⟶") || expect_in_rule(parser, "error.rule.want.arrow");
}

static bool add_result(Parser *parser) {
  Clause *clause = &parser->clause;
  if (clause->result_count == MAX_PARTS)
    return REFUSE(parser->report, parser->rest, "error.rule.parts", decimal(MAX_PARTS).digits);
  const Expression *result = read_quantity(parser);
  clause->results[clause->result_count++] = result;
  return result;
}

static bool read_numbers(Parser *parser) {
  Span start = parser->rest;
  bool splits = false, has_comma = false;
  for (bool goes_on = true; goes_on;) {
    if (!add_result(parser))
      return false;
    bool is_comma = take_sign_among(parser, ",");
    bool is_bar = !is_comma && take_sign_among(parser, "|");
    has_comma |= is_comma;
    splits |= is_bar;
    goes_on = is_comma || is_bar;
  }
  size_t count = parser->clause.result_count;
  if (splits && (parser->numbers != 1 || has_comma))
    return REFUSE(parser->report, start, "error.rule.parts", decimal(MAX_PARTS).digits);
  return splits || count == parser->numbers ||
         REFUSE(parser->report, start,
                parser->numbers == 1 ? "error.rule.one_result" : "error.rule.other_count",
                decimal(count).digits, decimal(parser->numbers).digits);
}

static bool read_coins(Parser *parser) {
  Clause *clause = &parser->clause;
  if (take_sign_among(parser, "none"))
    return true;
  do {
    if (!add_result(parser))
      return false;
    clause->starts_run[clause->result_count - 1] = take_sign_among(parser, ".. …");
    if (clause->starts_run[clause->result_count - 1] && !add_result(parser))
      return false;
  } while (take_sign_among(parser, "|"));
  return !span_size(parser->rest) || *parser->rest.at != ',' ||
         REFUSE(parser->report, parser->rest, "error.rule.coins");
}

// As when a comma stands for the semicolon.
static bool check_one_arrow(const Parser *parser) {
  Span clause = parser->rest, rest = clause;
  const char *end = memchr(clause.at, ';', span_size(clause));
  rest.end = clause.end = end ? end : clause.end;
  for (size_t arrows = 0; span_size(rest);) {
    Span place = rest;
    if (!skip_any(&rest, "-> →"))
      next_rune(&rest.at);
    else if (arrows++)
      return REFUSE(parser->report, place, "error.rule.semicolon",
                    excerpt(parser->report, span_trim(clause)));
  }
  return true;
}

static bool read_clause(Parser *parser, Rulebook *rulebook, bool turns_coins) {
  Span start = parser->rest;
  parser->clause = (Clause){0};
  if (!check_one_arrow(parser) || !read_left_side(parser))
    return false;
  if (turns_coins && parser->numbers > 1)
    return REFUSE(parser->report, start, "error.rule.coins");
  if (!(turns_coins ? read_coins : read_numbers)(parser))
    return false;
  if (take_sign_among(parser, "if")) {
    parser->clause.condition = read_truth(parser);
    if (!parser->clause.condition)
      return false;
  }
  parser->clause.text = spaced_out(parser->arena, parser->clause.words);
  PUSH(parser->arena, rulebook->clauses, parser->clause);
  bool ends = !span_size(parser->rest) || skip_text(&parser->rest, ";");
  skip_spaces(&parser->rest);
  return ends || expect_in_rule(parser, "error.rule.want.end");
}

bool read_rulebook(Arena *arena, Span text, Game *game, Buffer *tidy, Report *report) {
  Rulebook *rulebook = NEW(arena, Rulebook, 1);
  Parser parser = {arena, report, span_trim(text), &rulebook->free_letters};
  bool turns_coins = game->notation == NOTATION_COINS;
  do {
    if (!read_clause(&parser, rulebook, turns_coins))
      return false;
    game->splits |= !turns_coins && parser.clause.result_count > parser.numbers;
    put(tidy, tidy->size ? "; " : "");
    put(tidy, parser.clause.text);
  } while (span_size(parser.rest));
  game->rulebook = rulebook;
  if (parser.numbers > 1) {
    game->notation = NOTATION_NUMBERS;
    game->numbers = parser.numbers;
    game->usual = (Bounds){parser.numbers, parser.numbers, parser.numbers == 2 ? 9 : 5};
  }
  return true;
}
