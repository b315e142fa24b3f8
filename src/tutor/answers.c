#include "tutor/answers.h"

#include <string.h>

enum { MOST_BITS = 53 };

static Span after_last(Span text, const char *signs) {
  Span last = text;
  for (Span rest = text; rest.at < rest.end;)
    if (skip_any(&rest, signs))
      last = rest;
    else
      next_rune(&rest.at);
  return span_trim(last);
}

// "the nim-sum is 6", "3 moves"; but "0b11", "12x" and "1 or 2" stay as they are.
static Span without_words(Span text) {
  Span number = text;
  number.at += strcspn(text.at, "0123456789-−(");
  if (number.at >= text.end || (number.at > text.at && number.at[-1] != ' ' && *number.at != '-'))
    return text;
  if (*number.at == '-' && number.at > text.at &&
      is_letter((unsigned char)number.at[-1])) // "nim-sum"
    return without_words(span_part(text, number.at + 1, text.end));
  const char *gap = number.at + strspn(number.at, "0123456789");
  if (gap > number.at && *gap == ' ' && !strpbrk(gap, "0123456789₂"))
    number.end = gap;
  return number;
}

Span bare_answer(Arena *arena, const char *text, bool wants_move) {
  Span answer = span_trim(span_of(NULL, text));
  answer.end -= span_size(answer) && answer.end[-1] == '.';
  answer = after_last(answer, wants_move ? "--> -> => → ⇒" : "= :");
  answer = span_of(NULL, span_copy(arena, answer));
  return wants_move ? answer : span_of(NULL, span_copy(arena, without_words(answer)));
}

bool says_none(Span answer) {
  return skip_any(&answer, "none no žádný žádné zadny zadne není neni neexistuje nula zero") &&
         !strpbrk(answer.at, "0123456789");
}

bool read_as_binary(Span answer, uint64_t *value) {
  size_t digits = 0;
  for (*value = 0; answer.at < answer.end && strchr("01 ", *answer.at); answer.at++)
    if (*answer.at != ' ' && digits++ < MOST_BITS)
      *value = *value * 2 + (uint64_t)(*answer.at - '0');
  return answer.at == answer.end && digits > 1 && digits <= MOST_BITS;
}
