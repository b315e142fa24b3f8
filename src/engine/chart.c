#include "engine/chart.h"

#include "games/moves.h"

bool has_values(const Chart *chart) {
  return chart->labelling == BY_GRUNDY_VALUE;
}

int compare_cells(const void *a, const void *b) {
  State first = ((const Cell *)a)->state, second = ((const Cell *)b)->state;
  for (size_t i = 0; i < first.count && i < second.count; i++)
    if (first.numbers[i] != second.numbers[i])
      return compare_numbers(&first.numbers[i], &second.numbers[i]);
  return (first.count > second.count) - (first.count < second.count);
}

bool is_nearer_end(const Cell *cell, const Cell *other) {
  return cell->level == other->level ? compare_cells(cell, other) < 0 : cell->level < other->level;
}

const Cell *cell_of(const Chart *chart, State state) {
  EACH (cell, chart->cells)
    if (is_same_state(cell->state, state))
      return cell;
  return NULL;
}

Cells needed_cells(const Chart *chart) {
  size_t passed = chart->runs_down ? chart->cells.count - chart->needed : 0;
  return (Cells){chart->cells.items + passed, chart->needed};
}

Stones number_at(const Chart *strip, size_t place) {
  Stones distance = place * strip->stride;
  return strip->runs_down ? strip->first_number - distance : strip->first_number + distance;
}

Stones place_in(const Chart *strip, Stones number) {
  Stones distance = strip->runs_down ? strip->first_number - number : number - strip->first_number;
  return distance / strip->stride;
}

Stones period_of(const Chart *strip) {
  return strip->pattern.period * strip->stride;
}

bool is_proved(const Chart *strip) {
  return strip->pattern.period && (strip->pattern.proof != UNPROVED || strip->runs_down);
}

size_t count_lost(const Chart *chart) {
  size_t count = 0;
  EACH (cell, chart->cells)
    count += !cell->label;
  return count;
}
