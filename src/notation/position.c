// A recursive-descent reader. The rule that a function reads stands above it: [x] is optional and
// {x} is repeated. Blanks may stand between any two parts of a list.
//
// The numbers are collected first and valued last, because a base may follow the bracket.
#include "notation/position.h"

#include "base/letters.h"
#include "base/limits.h"

#include <inttypes.h>
#include <string.h>

#define XOR_SIGNS "⊕ ⨁ ⊻ Å xor \\oplus"
#define MINUS_SIGNS "- − – ‑"

typedef struct {
  Span digits;
  unsigned base; // 0 when the number does not say
} Number;

typedef enum { BY_SPACE, BY_BARE_COMMA, BY_COMMA, BY_SEMICOLON, BY_DASH, BY_WORD } Separator;

typedef struct {
  Arena *arena;
  Report *report;
  Span rest;
  LIST(Number) numbers;
  Span first_use[BY_WORD + 1]; // of each separator: from it to the end of the next number
} Reader;

// blank = white space | "\," | "\;" | "\ " | "~" | "\left" | "\right"
// Returns whether there was any.
static bool skip_blanks(Span *text) {
  const char *start = text->at;
  do
    skip_spaces(text);
  while (skip_any(text, "\\, \\; \\left \\right ~") || skip_text(text, "\\ "));
  return text->at != start;
}

static Span take_digits(Span *text) {
  Span digits = *text;
  while (text->at < text->end && is_digit(*text->at))
    text->at++;
  digits.end = text->at;
  return digits;
}

static bool at_digit(Span text) {
  return text.at < text.end && is_digit(*text.at);
}

static Span word_at(Span text) {
  const char *end = text.at;
  next_rune(&end);
  while (end < text.end && !strchr(" \t\n,;()[]{}", *end))
    end++;
  return span_part(text, text.at, end);
}

// base = "₂" | "_2" | "_{2}" | "₁₀" | "_10" | "_{10}"
static unsigned read_base(Span *text) {
  if (skip_any(text, "₂ _2 _{2}"))
    return 2;
  return skip_any(text, "₁₀ _10 _{10}") ? 10 : 0;
}

static const char *const brackets[][2] = {
    {"(", ")"}, {"[", "]"}, {"{", "}"}, {"⟨", "⟩"}, {"\\{", "\\}"}};

// Returns the bracket that closes it, or NULL if there is none.
static const char *read_opening_bracket(Span *text) {
  for (size_t i = 0; i < COUNT_OF(brackets); i++)
    if (skip_text(text, brackets[i][0]))
      return brackets[i][1];
  return NULL;
}

static unsigned read_base_after_bracket(Span *text) {
  return skip_text(text, "10") ? 10 : skip_text(text, "2") ? 2 : read_base(text);
}

// numeral = opening-bracket digits closing-bracket ("2" | "10" | base)
// Consumes nothing unless it is one.
static bool read_numeral(Span *text, Number *number) {
  Span rest = *text;
  const char *closing = read_opening_bracket(&rest);
  skip_blanks(&rest);
  number->digits = take_digits(&rest);
  skip_blanks(&rest);
  if (!closing || !span_size(number->digits) || !skip_text(&rest, closing))
    return false;
  number->base = read_base_after_bracket(&rest);
  if (!number->base || at_digit(rest))
    return false;
  *text = rest;
  return true;
}

static bool add_number(Reader *reader, Span start, Number number) {
  if (reader->numbers.count == MAX_HEAPS)
    return REFUSE(reader->report, start, "error.many_heaps", decimal(MAX_HEAPS).digits);
  PUSH(reader->arena, reader->numbers, number);
  return true;
}

// After a number, a word may be a slip for one of those that make a claim.
static bool refuse_word(Reader *reader, Span at) {
  const char *word = slug_of(reader->arena, excerpt(reader->report, word_at(at)));
  size_t slips;
  Word nearest = nearest_word(word, "to first second prvni druhy xor", &slips);
  if (reader->numbers.count &&
      (*at.at == '>' || (strlen(word) > 1 && slips && 3 * slips <= strlen(word) + 1)))
    return REFUSE(reader->report, at, "error.near_claim", excerpt(reader->report, word_at(at)),
                  *at.at == '>' ? "->" : arena_copy(reader->arena, nearest.at, nearest.size));
  return REFUSE(reader->report, at, "error.not_number", excerpt(reader->report, word_at(at)));
}

// fraction = ".0" | ".00"
// A spreadsheet's "3.0" is whole; "1.000" may be a thousand.
static bool read_fraction(Reader *reader, Span start) {
  Span after = reader->rest;
  if (!skip_text(&after, ".") || !at_digit(after))
    return true;
  Span fraction = take_digits(&after);
  reader->rest = after;
  if (span_size(fraction) < 3 && strspn(fraction.at, "0") >= span_size(fraction))
    return true;
  return REFUSE(reader->report, start, "error.not_whole",
                excerpt(reader->report, span_part(start, start.at, fraction.end)));
}

// number = ["*"] (digits [fraction] [base] | "0b" digits | numeral)
static bool read_number(Reader *reader) {
  Span *rest = &reader->rest;
  skip_any(rest, "* ∗ \\ast");
  Span start = *rest, after = start;
  Number number;
  if (read_numeral(rest, &number))
    return add_number(reader, start, number);
  if (skip_any(&after, MINUS_SIGNS) && at_digit(after))
    return REFUSE(reader->report, start, "error.negative");
  if (rest->at == rest->end || strchr(",;)]}", *rest->at))
    return REFUSE(reader->report, start, "error.no_heap");
  if (!at_digit(start))
    return refuse_word(reader, start);
  const char *exponent = start.at + strspn(start.at, "0123456789.");
  if (exponent < start.end && (starts_with(exponent, "E+") || starts_with(exponent, "e+")))
    return REFUSE(reader->report, start, "error.exponent",
                  .advice = " (in a spreadsheet, format the cells as text)");
  number = (Number){.base = skip_text(rest, "0b") || skip_text(rest, "0B") ? 2 : 0};
  number.digits = take_digits(rest);
  if (!read_fraction(reader, start))
    return false;
  number.base = number.base ? number.base : read_base(rest);
  after = *rest;
  bool runs_on = rest->at < rest->end && is_letter(next_rune(&after.at));
  after = *rest;
  if (!span_size(number.digits) || (runs_on && !skip_any(&after, XOR_SIGNS)))
    return refuse_word(reader, start);
  return add_number(reader, start, number);
}

// "12 345" with a no-break or thin space is how typesetting and spreadsheets group thousands.
static bool is_grouping_space(Span text) {
  return skip_any(&text, NBSP " \u202f \u2009 \\,") && span_size(take_digits(&text)) == 3;
}

// separator = blank | "," ["a" | "and"] | ";" | "-" | "^" | "⊕" | "xor" | "+" | "|" | "a" | "and"
static bool read_separator(Reader *reader, Separator *separator) {
  Span *rest = &reader->rest, start = *rest;
  if (is_grouping_space(start))
    return REFUSE(reader->report, start, "error.grouped");
  bool spaced = skip_blanks(rest);
  Span sign = *rest;
  *separator = BY_WORD;
  if (skip_text(rest, ",")) {
    *separator = skip_blanks(rest) || spaced ? BY_COMMA : BY_BARE_COMMA;
    skip_any(rest, "a and");
  } else if (skip_text(rest, ";")) {
    *separator = BY_SEMICOLON;
  } else if (skip_any(rest, MINUS_SIGNS)) {
    *separator = BY_DASH;
    if (spaced && !skip_blanks(rest))
      *rest = sign; // "3 -5": the minus belongs to the number
  } else if (skip_text(rest, "^")) {
    if (!spaced && LAST(reader->numbers).base != 2)
      return REFUSE(reader->report, sign, "error.power");
  } else if (!skip_any(rest, XOR_SIGNS " + | a and")) {
    *separator = BY_SPACE;
    if (!spaced)
      return REFUSE(reader->report, sign, "error.separator",
                    excerpt(reader->report, word_at(sign)));
  }
  skip_blanks(rest);
  return true;
}

static bool at_list_end(Span text) {
  skip_blanks(&text);
  return text.at == text.end || skip_any(&text, ") ] } ⟩ \\}");
}

// numbers = number {separator number}
static bool read_numbers(Reader *reader) {
  skip_blanks(&reader->rest);
  if (!read_number(reader))
    return false;
  while (!at_list_end(reader->rest)) {
    Span start = reader->rest;
    Separator separator = BY_SPACE;
    if (!read_separator(reader, &separator) || !read_number(reader))
      return false;
    if (!reader->first_use[separator].at)
      reader->first_use[separator] = span_part(start, start.at, reader->rest.at);
  }
  skip_blanks(&reader->rest);
  return true;
}

// Where separators are mixed, one of them may be no separator at all.
static bool check_separators(const Reader *reader) {
  const Span *use = reader->first_use;
  Span comma = use[BY_BARE_COMMA];
  if (comma.at &&
      (use[BY_SPACE].at || use[BY_SEMICOLON].at || (use[BY_COMMA].at && span_size(comma) == 4)))
    return REFUSE(reader->report, comma, "error.comma");
  for (Separator other = BY_SPACE; other <= BY_WORD; other++)
    if (use[BY_DASH].at && other != BY_DASH && use[other].at)
      return REFUSE(reader->report, use[BY_DASH], "error.dash");
  return true;
}

static bool read_value(const Reader *reader, Number number, Stones *value) {
  Span digits = number.digits;
  if (!number.base && span_size(digits) > 1 && *digits.at == '0')
    return REFUSE(reader->report, digits, "error.leading_zero", excerpt(reader->report, digits));
  unsigned base = number.base ? number.base : 10;
  for (const char *at = digits.at; at < digits.end; at++) {
    unsigned digit = (unsigned)(*at - '0');
    if (digit >= base)
      return REFUSE(reader->report, span_part(digits, at, digits.end), "error.binary_digit",
                    arena_copy(reader->arena, at, 1));
    *value = *value * base + digit;
    if (*value > MAX_STONES)
      return REFUSE(reader->report, digits, "error.large_heap", decimal(MAX_STONES).digits);
  }
  return true;
}

// position = [quote] {"nim" | "pozice" | "position" | "⊕"} bracketed [quote] ["."]
// Drops what a position gets wrapped in when it is copied from a text.
static Span unwrap(Span text) {
  static const char *const wrappers[][2] = {{"", "."},  {"\"", "\""}, {"'", "'"},
                                            {"„", "“"}, {"“", "”"},   {"`", "`"},
                                            {"$", "$"}, {"$", "$"},   {"\\(", "\\)"}};
  text = span_trim(text);
  for (size_t i = 0; i < COUNT_OF(wrappers); i++) {
    Span inner = text;
    size_t size = strlen(wrappers[i][1]);
    if (skip_text(&inner, wrappers[i][0]) && span_size(inner) > size &&
        starts_with(inner.end - size, wrappers[i][1]))
      text = span_trim(span_part(inner, inner.at, inner.end - size));
  }
  while (skip_any(&text, "nim pozice position " XOR_SIGNS))
    skip_blanks(&text);
  skip_blanks(&text);
  return text;
}

// bracketed = numbers | opening-bracket numbers closing-bracket ["2" | "10" | base]
static bool read_bracketed(Reader *reader, unsigned *base) {
  Span *rest = &reader->rest, opening = *rest, after = *rest;
  const char *closing = read_numeral(&after, &(Number){0}) ? NULL : read_opening_bracket(rest);
  if (!read_numbers(reader))
    return false;
  if (!closing)
    return rest->at == rest->end || REFUSE(reader->report, *rest, "error.unopened");
  if (!skip_text(rest, closing))
    return REFUSE(reader->report, opening, "error.unclosed", closing);
  Span suffix = *rest;
  *base = read_base_after_bracket(rest);
  return rest->at == rest->end || REFUSE(reader->report, span_trim(suffix), "error.after_position",
                                         excerpt(reader->report, span_trim(suffix)));
}

bool read_position(Arena *arena, Span text, Position *position, Report *report) {
  Reader reader = {.arena = arena, .report = report, .rest = unwrap(text)};
  unsigned base = 0;
  if (!read_bracketed(&reader, &base) || !check_separators(&reader))
    return false;
  Stones *heaps = NEW(arena, Stones, reader.numbers.count);
  position->heaps = heaps;
  position->count = reader.numbers.count;
  position->states = (States){0};
  EACH (number, reader.numbers)
    if (!read_value(&reader, (Number){number->digits, number->base ? number->base : base}, heaps++))
      return false;
  return true;
}

bool is_written_as_sum(Span text) {
  for (; text.at < text.end; next_rune(&text.at))
    if (skip_any(&text, XOR_SIGNS " ^"))
      return true;
  return false;
}

bool is_written_in_binary(Span text) {
  for (; text.at < text.end; next_rune(&text.at))
    if (read_base(&(Span){text.file, text.text, text.at, text.end}) == 2 ||
        skip_any(&text, ")2 ]2 }2 ⟩2") || skip_text(&text, "0b") || skip_text(&text, "0B"))
      return true;
  return false;
}

bool looks_like_position(Span text) {
  text = unwrap(text);
  skip_any(&text, "( [ { ⟨ * $ + " MINUS_SIGNS);
  skip_blanks(&text);
  if (!at_digit(text))
    return false;
  if (span_size(text) > MAX_TITLE_BYTES)
    return true;
  for (size_t letters = 0; text.at < text.end;) { // a word makes it a title: "1. cvičení"
    if (letters || !skip_any(&text, XOR_SIGNS " and \\right \\ast"))
      letters = is_letter(next_rune(&text.at)) ? letters + 1 : 0;
    if (letters == 3)
      return false;
  }
  return true;
}

const char *position_text(Arena *arena, Position position) {
  Buffer text = {.arena = arena};
  put_char(&text, '(');
  for (size_t i = 0; i < position.count; i++) {
    put(&text, i ? ", " : "");
    put(&text, decimal(position.heaps[i]).digits);
  }
  put_char(&text, ')');
  return buffer_text(&text);
}
