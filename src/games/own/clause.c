#include "games/own/clause.h"

#include "base/text.h"

bool is_spaced(const char *word, const char *next) {
  if (same(next, "(") && is_among(word, "min max gcd prime P N g"))
    return false;
  return !is_among(word, "( * ^ ..") && !is_among(next, ") , * ^ ..");
}
