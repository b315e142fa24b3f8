// condition  = both {"or" both}
// both       = negation {"and" negation}
// negation   = "not" negation | comparison
// comparison = term {("=" | "!=" | "<" | "<=" | ">" | ">=") term}
// term       = sum {"xor" sum}
// sum        = product {("+" | "-") product}
// product    = signed {("*" | "/" | "div" | "mod" | "%") signed}
// signed     = "-" signed | atom ["^" signed]
// atom       = number | name | "(" condition ")" | function "(" term {"," term} ")"
//
// Numbers and conditions share their brackets, and are told apart once they have been read.
#include "notation/expression.h"

#include <string.h>
#include <strings.h>

#define KEYWORDS "if and or not div mod"

// In additions.
enum { DIVISION_COST = 6, POWER_COST = 24, PRIME_COST = 150 };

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
static const Sign nim_additions[] = {{"xor ⊕", OP_XOR}, {0}};
static const Sign functions[] = {{"min", OP_MIN}, {"max", OP_MAX},     {"gcd", OP_GCD},
                                 {"xor", OP_XOR}, {"prime", OP_PRIME}, {0}};
static const Sign additions[] = {{"+", OP_ADD}, {"- − –", OP_SUBTRACT}, {0}};
static const Sign multiplications[] = {
    {"* · × ⋅", OP_MULTIPLY}, {"/", OP_DIVIDE}, {"div", OP_DIV}, {"mod %", OP_MOD}, {0}};

static size_t name_size(Span text) {
  size_t size = 0;
  while (text.at + size < text.end && !(text.at[size] & 0x80) &&
         (is_letter((Rune)text.at[size]) || (size && is_digit(text.at[size]))))
    size++;
  return size;
}

bool take_sign_among(Parser *parser, const char *spellings) {
  Span rest = parser->rest;
  bool is_word = name_size(rest);
  if (!skip_any(&rest, spellings) || (is_word && is_digit(*rest.at)))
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
  while (signs->spellings && !take_sign_among(parser, signs->spellings))
    signs++;
  return signs->spellings ? signs : NULL;
}

// For what is not where it should be.
void *expect_in_rule(Parser *parser, const char *what) {
  Span rest = parser->rest;
  REFUSE(parser->report, rest, span_size(rest) ? "error.rule.expected" : "error.rule.ended",
         excerpt(parser->report, rest), .reason = what);
  return NULL;
}

const char *take_letter(Parser *parser) {
  const char *name = arena_copy(parser->arena, parser->rest.at, name_size(parser->rest));
  if (!*name || is_among(name, KEYWORDS))
    return NULL;
  PUSH(parser->arena, parser->clause.words, name);
  parser->rest.at += strlen(name);
  skip_spaces(&parser->rest);
  return name;
}

static size_t cost_of(Operation operation) {
  if (operation == OP_PRIME)
    return PRIME_COST;
  if (operation == OP_POWER || operation == OP_GCD)
    return POWER_COST;
  return operation >= OP_DIVIDE && operation <= OP_MOD ? DIVISION_COST : 1;
}

static Expression *made(Parser *parser, Expression expression) {
  parser->clause.cost += cost_of(expression.operation);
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
  Strings *letters = &parser->clause.letters, *all = parser->free_letters;
  for (size_t i = 0; i < parser->numbers; i++)
    if (strcasecmp(name, letters->items[i]) == 0)
      return REFUSE(parser->report, place, "error.rule.other_case", name, letters->items[i]);
  if (!all)
    return REFUSE(parser->report, place, "error.law.letter", name);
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
  const char *name = take_letter(parser);
  if (!name)
    return expect_in_rule(parser, "error.rule.want.term");
  if (name[1] && span_size(parser->rest) && *parser->rest.at == '(') {
    REFUSE(parser->report, place, "error.rule.function", name);
    return NULL;
  }
  const Strings *letters = &parser->clause.letters;
  if (index_of(name, letters->items, letters->count) < 0 && !add_free_letter(parser, name, place))
    return NULL;
  int letter = index_of(name, letters->items, letters->count);
  return made(parser, (Expression){OP_LETTER, .number = (Stones)letter});
}

static const Expression *read_condition(Parser *parser);

static const Expression *joined(Parser *parser, Operation operation, const Expression *left,
                                const Expression *right) {
  return left && right ? made(parser, (Expression){operation, left, right}) : NULL;
}

// Without its bracket, the name may be a letter of the position.
static const Sign *take_function(Parser *parser) {
  Span after = parser->rest;
  after.at += name_size(after);
  skip_spaces(&after);
  return skip_text(&after, "(") ? take_sign(parser, functions) : NULL;
}

static const Expression *read_call(Parser *parser, const Sign *function) {
  take_sign_among(parser, "(");
  const Expression *call = read_quantity(parser);
  if (call && function->operation == OP_PRIME)
    call = made(parser, (Expression){OP_PRIME, call});
  else if (call && *parser->rest.at != ',')
    return expect_in_rule(parser, "error.rule.want.argument");
  while (call && function->operation != OP_PRIME && take_sign_among(parser, ","))
    call = joined(parser, function->operation, call, read_quantity(parser));
  return !call || take_sign_among(parser, ")") ? call
                                               : expect_in_rule(parser, "error.rule.want.bracket");
}

static const Expression *read_bracket(Parser *parser) {
  const Expression *inner = read_nested(parser, read_condition);
  return !inner || take_sign_among(parser, ")") ? inner
                                                : expect_in_rule(parser, "error.rule.want.bracket");
}

static const Expression *read_bare_atom(Parser *parser) {
  if (take_sign_among(parser, "("))
    return read_bracket(parser);
  if (span_size(parser->rest) && is_digit(*parser->rest.at))
    return read_number(parser);
  const Sign *function = take_function(parser);
  return function ? read_call(parser, function) : read_letter(parser);
}

static const Expression *read_atom(Parser *parser) {
  const Expression *atom = read_bare_atom(parser);
  const char *next = arena_copy(parser->arena, parser->rest.at, name_size(parser->rest));
  if (atom && (strlen(next) == 1 || (span_size(parser->rest) && *parser->rest.at == '('))) {
    REFUSE(parser->report, parser->rest, "error.rule.times");
    return NULL;
  }
  return atom;
}

static const Expression *read_signed(Parser *parser) {
  Span start = parser->rest;
  if (take_sign_among(parser, additions[1].spellings)) {
    const Expression *operand = read_as(parser, read_signed, false);
    return operand ? made(parser, (Expression){OP_NEGATE, operand}) : NULL;
  }
  const Expression *base = read_atom(parser);
  if (!base || !starts_with(parser->rest.at, "^"))
    return base;
  base = as_kind(parser, base, false, start);
  take_sign_among(parser, "^");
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

static const Expression *read_factors(Parser *parser) {
  return read_series(parser, read_signed, multiplications);
}

static const Expression *read_addition(Parser *parser) {
  return read_series(parser, read_factors, additions);
}

static const Expression *read_nim_sum(Parser *parser) {
  return read_series(parser, read_addition, nim_additions);
}

static const Expression *read_negation(Parser *parser) {
  if (!take_sign_among(parser, "not"))
    return read_series(parser, read_nim_sum, comparisons);
  const Expression *operand = read_as(parser, read_negation, true);
  return operand ? made(parser, (Expression){OP_NOT, operand}) : NULL;
}

static const Expression *read_both(Parser *parser) {
  return read_series(parser, read_negation, conjunctions);
}

static const Expression *read_condition(Parser *parser) {
  return read_series(parser, read_both, disjunctions);
}

const Expression *read_quantity(Parser *parser) {
  return read_as(parser, read_nim_sum, false);
}

const Expression *read_truth(Parser *parser) {
  return read_as(parser, read_condition, true);
}

bool read_position_letters(Parser *parser) {
  do {
    Span place = parser->rest;
    const char *name = take_letter(parser);
    if (!name)
      return expect_in_rule(parser, "error.rule.want.name");
    if (index_of(name, parser->clause.letters.items, parser->clause.letters.count) >= 0)
      return REFUSE(parser->report, place, "error.rule.name_twice", name);
    if (parser->clause.letters.count == MAX_RULE_NUMBERS)
      return REFUSE(parser->report, place, "error.rule.many_numbers",
                    decimal(MAX_RULE_NUMBERS).digits);
    PUSH(parser->arena, parser->clause.letters, name);
  } while (take_sign_among(parser, ","));
  return true;
}

const char *spaced_out(Arena *arena, Strings words) {
  Buffer text = {.arena = arena};
  EACH (word, words) {
    if (text.size && is_spaced(word[-1], *word))
      put_char(&text, ' ');
    put(&text, *word);
  }
  return text.data;
}
