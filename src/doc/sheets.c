#include "doc/sheets.h"

const char *const ask_names[NUMBER_OF_ASKS] = {"moves", "sum",     "count",
                                               "find",  "mistake", "values"};

Ask ask_at(Asks asks, size_t place) {
  return asks.count ? asks.items[place % asks.count] : ASK_MOVES;
}

const Period *asked_period(const Trace *values) {
  const Step *step = first_step(values, STEP_PERIOD);
  const Period *period = step ? &step->period : NULL;
  return period && period->period && period->preperiod + 2 * period->period <= values->values.count
             ? period
             : NULL;
}
