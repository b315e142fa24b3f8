// rules      = clause {";" clause} [";"]
// clause     = name {"," name} "->" sum ({"," sum} | {"|" sum}) ["if" condition]
// condition  = both {"or" both}
// both       = negation {"and" negation}
// negation   = "not" negation | comparison
// comparison = sum {("=" | "!=" | "<" | "<=" | ">" | ">=") sum}
// sum        = product {("+" | "-") product}
// product    = signed {("*" | "/" | "div" | "mod" | "%") signed}
// signed     = "-" signed | atom ["^" signed]
// atom       = number | name | "(" condition ")"
//
// Numbers and conditions share their brackets, and are told apart once they have been read.
#include "notation/rulebook.h"

#include "games/own/rulebook.h"

#include <string.h>
#include <strings.h>

#define KEYWORDS "if and or not div mod"

enum { DIVISION_COST = 6, POWER_COST = 24 };

typedef struct {
  Arena *arena;
  Report *report;
  Span rest;
  Rulebook *rulebook;
  Clause clause;
  size_t numbers; // of the clause's letters, that name the position
  int depth;
} Parser;

typedef struct {
  const char *spellings; // the first is the usual one
  Operation operation;
} Sign;

static const Sign disjunctions[] = {{"or", OP_OR}, {0}}, conjunctions[] = {{"and", OP_AND}, {0}};
static const Sign comparisons[] = {{"<= ≤", OP_AT_MOST},
                                   {">= ≥", OP_AT_LEAST},
                                   {"!= <> ≠", OP_UNEQUAL},
                                   {"<", OP_LESS},
                                   {">", OP_GREATER},
                                   {"= ==", OP_EQUAL},
                                   {0}};
static const Sign additions[] = {{"+", OP_ADD}, {"- − –", OP_SUBTRACT}, {0}};
static const Sign multiplications[] = {
    {"* · × ⋅", OP_MULTIPLY}, {"/", OP_DIVIDE}, {"div", OP_DIV}, {"mod %", OP_MOD}, {0}};

static bool take(Parser *parser, const char *spellings) {
  Span rest = parser->rest;
  if (!skip_any(&rest, spellings) || (is_letter((Rune)*spellings) && is_digit(*rest.at)))
    return false;
  if (*spellings == '=')
    skip_text(&rest, "=");
  PUSH(parser->arena, parser->clause.words,
       arena_copy(parser->arena, spellings, strcspn(spellings, " ")));
  skip_spaces(&rest);
  parser->rest = rest;
  return true;
}

static const Sign *take_sign(Parser *parser, const Sign *signs) {
  while (signs->spellings && !take(parser, signs->spellings))
    signs++;
  return signs->spellings ? signs : NULL;
}

// For what is not where it should be.
static void *expect(Parser *parser, const char *what) {
  Span rest = parser->rest;
  REFUSE(parser->report, rest, span_size(rest) ? "error.rule.expected" : "error.rule.ended",
         excerpt(parser->report, rest), .reason = what);
  return NULL;
}

static size_t name_size(Span text) {
  size_t size = 0;
  while (text.at + size < text.end && !(text.at[size] & 0x80) &&
         (is_letter((Rune)text.at[size]) || (size && is_digit(text.at[size]))))
    size++;
  return size;
}

static const char *take_name(Parser *parser) {
  const char *name = arena_copy(parser->arena, parser->rest.at, name_size(parser->rest));
  if (!*name || is_among(name, KEYWORDS))
    return NULL;
  PUSH(parser->arena, parser->clause.words, name);
  parser->rest.at += strlen(name);
  skip_spaces(&parser->rest);
  return name;
}

static Expression *made(Parser *parser, Expression expression) {
  parser->clause.cost += expression.operation == OP_POWER ? POWER_COST
                         : expression.operation >= OP_DIVIDE && expression.operation <= OP_MOD
                             ? DIVISION_COST
                             : 1;
  return memcpy(NEW(parser->arena, Expression, 1), &expression, sizeof expression);
}

// NULL, with the reason, unless it is a condition just if one is wanted.
static const Expression *as_kind(Parser *parser, const Expression *expression, bool as_condition,
                                 Span start) {
  if (!expression || is_condition(expression) == as_condition)
    return expression;
  Span written = span_trim(span_part(start, start.at, parser->rest.at));
  REFUSE(parser->report, written, as_condition ? "error.rule.no_condition" : "error.rule.no_number",
         excerpt(parser->report, written));
  return NULL;
}

typedef const Expression *(*Reader)(Parser *parser);

static const Expression *read_nested(Parser *parser, Reader read) {
  const Expression *expression = NULL;
  if (++parser->depth > MAX_RULE_DEPTH)
    REFUSE(parser->report, parser->rest, "error.rule.deep", decimal(MAX_RULE_DEPTH).digits);
  else
    expression = read(parser);
  parser->depth--;
  return expression;
}

static const Expression *read_as(Parser *parser, Reader read, bool as_condition) {
  Span start = parser->rest;
  return as_kind(parser, read_nested(parser, read), as_condition, start);
}

static const Expression *read_number(Parser *parser) {
  Span start = parser->rest;
  Stones number = 0;
  for (; parser->rest.at < parser->rest.end && is_digit(*parser->rest.at); parser->rest.at++)
    number = number > MAX_STONES ? number : number * 10 + (Stones)(*parser->rest.at - '0');
  if (number > MAX_STONES) {
    REFUSE(parser->report, start, "error.rule.large_number", decimal(MAX_STONES).digits);
    return NULL;
  }
  PUSH(parser->arena, parser->clause.words,
       arena_format(parser->arena, "%s", decimal(number).digits));
  skip_spaces(&parser->rest);
  return made(parser, (Expression){OP_NUMBER, .number = number});
}

static bool add_free_letter(Parser *parser, const char *name, Span place) {
  Strings *letters = &parser->clause.letters, *all = &parser->rulebook->free_letters;
  for (size_t i = 0; i < parser->numbers; i++)
    if (strcasecmp(name, letters->items[i]) == 0)
      return REFUSE(parser->report, place, "error.rule.other_case", name, letters->items[i]);
  if (name[1])
    return REFUSE(parser->report, place, "error.rule.long_letter", name);
  if (letters->count == parser->numbers + MAX_RULE_LETTERS)
    return REFUSE(parser->report, place, "error.rule.many_letters", name,
                  decimal(MAX_RULE_LETTERS).digits);
  PUSH(parser->arena, *letters, name);
  if (index_of(name, all->items, all->count) < 0)
    PUSH(parser->arena, *all, name);
  return true;
}

static const Expression *read_letter(Parser *parser) {
  Span place = parser->rest;
  const char *name = take_name(parser);
  if (!name)
    return expect(parser, "error.rule.want.term");
  const Strings *letters = &parser->clause.letters;
  if (index_of(name, letters->items, letters->count) < 0 && !add_free_letter(parser, name, place))
    return NULL;
  int letter = index_of(name, letters->items, letters->count);
  return made(parser, (Expression){OP_LETTER, .number = (Stones)letter});
}

static const Expression *read_condition(Parser *parser);

static const Expression *read_bracket(Parser *parser) {
  const Expression *inner = read_nested(parser, read_condition);
  return !inner || take(parser, ")") ? inner : expect(parser, "error.rule.want.bracket");
}

static const Expression *read_atom(Parser *parser) {
  const Expression *atom = take(parser, "(") ? read_bracket(parser)
                           : span_size(parser->rest) && is_digit(*parser->rest.at)
                               ? read_number(parser)
                               : read_letter(parser);
  const char *next = arena_copy(parser->arena, parser->rest.at, name_size(parser->rest));
  if (atom && (strlen(next) == 1 || (span_size(parser->rest) && *parser->rest.at == '('))) {
    REFUSE(parser->report, parser->rest, "error.rule.times");
    return NULL;
  }
  return atom;
}

static const Expression *joined(Parser *parser, Operation operation, const Expression *left,
                                const Expression *right) {
  return left && right ? made(parser, (Expression){operation, left, right}) : NULL;
}

static const Expression *read_signed(Parser *parser) {
  Span start = parser->rest;
  if (take(parser, additions[1].spellings)) {
    const Expression *operand = read_as(parser, read_signed, false);
    return operand ? made(parser, (Expression){OP_NEGATE, operand}) : NULL;
  }
  const Expression *base = read_atom(parser);
  if (!base || !starts_with(parser->rest.at, "^"))
    return base;
  base = as_kind(parser, base, false, start);
  take(parser, "^");
  return base ? joined(parser, OP_POWER, base, read_as(parser, read_signed, false)) : NULL;
}

// operand {sign operand}. "1 < k < 5" compares k twice.
static const Expression *read_series(Parser *parser, Reader read, const Sign *signs) {
  bool of_conditions = signs->operation >= OP_AND;
  Span start = parser->rest;
  const Expression *all = read(parser), *last = NULL;
  while (all) {
    Parser before = *parser;
    const Sign *sign = take_sign(parser, signs);
    if (!sign)
      break;
    if (!last && !as_kind(&before, all, of_conditions, start))
      return NULL;
    const Expression *next = read_as(parser, read, of_conditions);
    all = last && signs == comparisons
              ? joined(parser, OP_AND, all, joined(parser, sign->operation, last, next))
              : joined(parser, sign->operation, all, next);
    last = next;
  }
  return all;
}

static const Expression *read_product(Parser *parser) {
  return read_series(parser, read_signed, multiplications);
}

static const Expression *read_addition(Parser *parser) {
  return read_series(parser, read_product, additions);
}

static const Expression *read_negation(Parser *parser) {
  if (!take(parser, "not"))
    return read_series(parser, read_addition, comparisons);
  const Expression *operand = read_as(parser, read_negation, true);
  return operand ? made(parser, (Expression){OP_NOT, operand}) : NULL;
}

static const Expression *read_both(Parser *parser) {
  return read_series(parser, read_negation, conjunctions);
}

static const Expression *read_condition(Parser *parser) {
  return read_series(parser, read_both, disjunctions);
}

static bool read_left_side(Parser *parser) {
  Span start = parser->rest;
  do {
    Span place = parser->rest;
    const char *name = take_name(parser);
    if (!name)
      return expect(parser, "error.rule.want.name");
    if (index_of(name, parser->clause.letters.items, parser->clause.letters.count) >= 0)
      return REFUSE(parser->report, place, "error.rule.name_twice", name);
    if (parser->clause.letters.count == MAX_RULE_NUMBERS)
      return REFUSE(parser->report, place, "error.rule.many_numbers",
                    decimal(MAX_RULE_NUMBERS).digits);
    PUSH(parser->arena, parser->clause.letters, name);
  } while (take(parser, ","));
  if (parser->numbers && parser->clause.letters.count != parser->numbers)
    return REFUSE(parser->report, start, "error.rule.other_count",
                  decimal(parser->clause.letters.count).digits, decimal(parser->numbers).digits);
  parser->numbers = parser->clause.letters.count;
  return take(parser, "-> --> → ⟶") || expect(parser, "error.rule.want.arrow");
}

static bool read_right_side(Parser *parser) {
  Span start = parser->rest;
  Clause *clause = &parser->clause;
  size_t count = 0;
  bool splits = false, has_comma = false;
  for (bool goes_on = true; goes_on;) {
    const Expression *result = read_as(parser, read_addition, false);
    if (!result)
      return false;
    clause->results[count++ % MAX_RULE_NUMBERS] = result;
    bool is_comma = take(parser, ","), is_bar = !is_comma && take(parser, "|");
    has_comma |= is_comma;
    splits |= is_bar;
    goes_on = is_comma || is_bar;
  }
  clause->result_count = count;
  if (splits && (parser->numbers != 1 || has_comma || count > MAX_PARTS))
    return REFUSE(parser->report, start, "error.rule.parts", decimal(MAX_PARTS).digits);
  return splits || count == parser->numbers ||
         REFUSE(parser->report, start,
                parser->numbers == 1 ? "error.rule.one_result" : "error.rule.other_count",
                decimal(count).digits, decimal(parser->numbers).digits);
}

static const char *spaced_out(Arena *arena, Strings words) {
  Buffer text = {.arena = arena};
  EACH (word, words) {
    if (text.size && is_spaced(word[-1], *word))
      put_char(&text, ' ');
    put(&text, *word);
  }
  return text.data;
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

static bool read_clause(Parser *parser) {
  parser->clause = (Clause){0};
  if (!check_one_arrow(parser) || !read_left_side(parser) || !read_right_side(parser))
    return false;
  if (take(parser, "if")) {
    parser->clause.condition = read_as(parser, read_condition, true);
    if (!parser->clause.condition)
      return false;
  }
  parser->clause.text = spaced_out(parser->arena, parser->clause.words);
  PUSH(parser->arena, parser->rulebook->clauses, parser->clause);
  bool ends = !span_size(parser->rest) || skip_text(&parser->rest, ";");
  skip_spaces(&parser->rest);
  return ends || expect(parser, "error.rule.want.end");
}

bool read_rulebook(Arena *arena, Span text, Game *game, Buffer *tidy, Report *report) {
  Parser parser = {arena, report, span_trim(text), NEW(arena, Rulebook, 1)};
  do {
    if (!read_clause(&parser))
      return false;
    game->splits |= parser.clause.result_count > parser.numbers;
    put(tidy, tidy->size ? "; " : "");
    put(tidy, parser.clause.text);
  } while (span_size(parser.rest));
  game->rulebook = parser.rulebook;
  if (parser.numbers > 1) {
    game->notation = NOTATION_NUMBERS;
    game->numbers = parser.numbers;
    game->usual = (Bounds){parser.numbers, parser.numbers, parser.numbers == 2 ? 9 : 5};
  }
  return true;
}
