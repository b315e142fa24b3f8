#include "doc/sheets.h"

const char *const ask_names[NUMBER_OF_ASKS] = {"moves", "sum",     "count",
                                               "find",  "mistake", "values"};

Ask ask_at(Asks asks, size_t place) {
  return asks.count ? asks.items[place % asks.count] : ASK_MOVES;
}

const Period *asked_period(const Trace *values) {
  const Period *period = &first_step(values, STEP_PERIOD)->period;
  return period->period && period->preperiod + 2 * period->period <= values->values.count ? period
                                                                                          : NULL;
}
