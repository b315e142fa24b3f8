#include "doc/sheets.h"

const char *const ask_names[NUMBER_OF_ASKS] = {"moves", "sum", "count", "find", "mistake"};

const Refutation *mistake_of(const Exercise *exercise) {
  assert(exercise->ask == ASK_MISTAKE);
  return first_step(exercise->trace, STEP_REFUTATION)->refutation;
}
