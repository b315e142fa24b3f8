#include "games/own/clause.h"

#include "base/text.h"

bool is_spaced(const char *word, const char *next) {
  return !is_among(word, "( * ^") && !is_among(next, ") , * ^");
}
