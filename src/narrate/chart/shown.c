#include "narrate/chart/shown.h"

#include "base/random.h"

bool count_from_zero(const Chart *chart, Cells cells) {
  if (chart->shape != CHART_STRIP || chart->runs_down)
    return false;
  for (size_t i = 0; i < cells.count; i++)
    if (*cells.items[i].state.numbers != i)
      return false;
  return true;
}

// A longer row from zero up holds every shorter one, so they share a key.
static const char *key_for(Narrator *n, const Chart *chart, Cells cells) {
  uint64_t hash = 0;
  if (!count_from_zero(chart, cells))
    EACH (cell, cells)
      hash += hash_bytes(cell->state.numbers, cell->state.count * sizeof(Stones));
  return arena_format(n->arena, "labels of %s by %d: %s", chart->game->name, (int)chart->labelling,
                      decimal(hash).digits);
}

static size_t labelled_count(const Narrator *n, Cells cells) {
  return cells.count - (cells.count && LAST(cells).is_open && !n->options.is_plain);
}

bool has_shown(Narrator *n, const Chart *chart, Cells cells) {
  return extent_told(n->options.told, key_for(n, chart, cells)) >= labelled_count(n, cells);
}

void note_shown(Narrator *n, const Chart *chart, Cells cells) {
  note_extent(n->options.told, key_for(n, chart, cells), labelled_count(n, cells));
}

bool has_shown_number(Narrator *n, const Chart *chart, Stones number) {
  return extent_told(n->options.told, key_for(n, chart, (Cells){0})) > number;
}
