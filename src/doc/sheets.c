#include "doc/sheets.h"

const char *const ask_names[NUMBER_OF_ASKS] = {"moves", "sum",     "count",
                                               "find",  "mistake", "values"};

Ask ask_at(Asks asks, size_t place) {
  return asks.count ? asks.items[place % asks.count] : ASK_MOVES;
}

const Pattern *asked_period(const Trace *values) {
  const Pattern *pattern = &values->chart->pattern;
  bool is_shown_twice = pattern->preperiod + 2 * pattern->period <= values->values.count;
  return pattern->proof != UNPROVED && is_shown_twice ? pattern : NULL;
}
