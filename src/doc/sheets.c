#include "doc/sheets.h"

const char *const ask_names[NUMBER_OF_ASKS] = {"moves", "sum", "count", "find", "mistake"};

Ask ask_at(Asks asks, size_t place) {
  return asks.count ? asks.items[place % asks.count] : ASK_MOVES;
}
