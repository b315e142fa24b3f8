#include "doc/length.h"

#include "base/span.h"

#include <string.h>

enum { LONGEST = 10000, MOST_ROOM = 908 };

// Not strtod, which would follow the locale.
static double take_decimal(const char **text) {
  double number = 0, place = 1;
  for (; is_digit(**text); ++*text)
    number = number * 10 + (**text - '0');
  if (**text == '.' || **text == ',')
    for (++*text; is_digit(**text); ++*text)
      number += (**text - '0') * (place /= 10);
  return number;
}

Length read_length(const char *text) {
  static const char *const units[] = {"%", "", "px", "pt", "mm", "cm", "in", "em"};
  static const double pixels[] = {1, 1, 1, 96 / 72.0, 96 / 25.4, 96 / 2.54, 96, 16};
  double amount = take_decimal(&text);
  int unit = index_of(text + (*text == ' '), units, COUNT_OF(units));
  amount = unit < 0 ? 0 : amount * pixels[unit] + 0.5;
  if (amount < 1 || amount > LONGEST)
    return (Length){0};
  return (Length){unit == 0 && amount > 100 ? 100 : (unsigned)amount, unit == 0};
}

bool read_room(const char *text, unsigned *pixels) {
  Length length = read_length(text);
  *pixels = length.amount;
  return length.amount && length.amount <= MOST_ROOM && !length.is_percent &&
         !is_digit(text[strlen(text) - 1]);
}
