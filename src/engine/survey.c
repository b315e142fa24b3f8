#include "engine/survey.h"

#include "base/limits.h"
#include "games/own/arithmetic.h"

#include <stdlib.h>
#include <string.h>

enum {
  ENDS_NAMED = 8,
  ENDS_WORKED = 3, // more are named together
  CELLS_WORKED = 7,
  CELLS_TO_FIRST_P = 60,
  LARGEST_MODULUS = 6,
  FEWEST_ALIKE = 3, // positions with each pair of remainders
  VERTICES_WORKED = 12,
  CELLS_IN_STRIP = 36,
  CELLS_IN_LIST = 120,
  GRID_SIDE = 12,
  FEWEST_PLACES = 12, // of a strip with a pattern
  USUAL_PLACES = 60,
  MOST_PLACES = 120,
  SPARSEST_STRIP = 4, // places for each position, in which a pattern still means something
};

typedef struct {
  Stones numbers[MAX_BOARD_NUMBERS];
} Room;

static Cell cell_at(const Chart *chart, const Search *search, size_t entry, Room *room) {
  const StoreEntry *found = &search->store.entries.items[entry];
  State state = {chart->game, room->numbers, read_entry(&search->store, entry, room->numbers)};
  return (Cell){state, has_values(chart) ? found->value : found->value != 0, found->level};
}

static void add_cell(Arena *arena, Cells *cells, Cell cell) {
  cell.state.numbers = copy_numbers(arena, cell.state);
  PUSH(arena, *cells, cell);
}

// Keeps the `most` cells that lie nearest the end, in that order.
static void keep_nearest(Arena *arena, Cells *cells, size_t most, Cell cell) {
  if (cells->count == most && !is_nearer_end(&cell, &LAST(*cells)))
    return;
  cell.state.numbers = copy_numbers(arena, cell.state);
  if (cells->count < most)
    PUSH(arena, *cells, cell);
  size_t place = cells->count - 1;
  for (; place && is_nearer_end(&cell, &cells->items[place - 1]); place--)
    cells->items[place] = cells->items[place - 1];
  cells->items[place] = cell;
}

static Cells nearest_cells(Arena *arena, const Chart *chart, const Search *search, size_t most,
                           size_t least_level) {
  Cells cells = {0};
  Room room;
  for (size_t entry = search->store.entries.count; entry--;) { // the last tend to be the nearest
    size_t level = search->store.entries.items[entry].level;
    if (level >= least_level && (cells.count < most || level <= LAST(cells).level))
      keep_nearest(arena, &cells, most, cell_at(chart, search, entry, &room));
  }
  return cells;
}

// The idea shows in the first P-position that has a move, and in the N-position after it.
static size_t cells_with_idea(const Chart *chart, Cells nearest) {
  for (size_t i = 0; i < nearest.count && !has_values(chart); i++)
    if (!nearest.items[i].label && nearest.items[i].level)
      return i + 2 > CELLS_WORKED ? i + 2 : CELLS_WORKED;
  return CELLS_WORKED;
}

void survey_beginning(Arena *arena, Chart *chart, const Search *search) {
  chart->positions = search->store.entries.count;
  EACH (entry, search->store.entries)
    chart->end_positions += !entry->level;
  size_t ends = chart->end_positions;
  chart->ends = nearest_cells(arena, chart, search, ends < ENDS_NAMED ? ends : ENDS_NAMED, 0);
  bool is_whole = chart->shape == CHART_GRAPH && chart->positions <= VERTICES_WORKED;
  Cells nearest = nearest_cells(arena, chart, search, CELLS_TO_FIRST_P, ends > ENDS_WORKED);
  size_t worked = is_whole ? VERTICES_WORKED : cells_with_idea(chart, nearest);
  chart->worked = (Cells){nearest.items, worked < nearest.count ? worked : nearest.count};
}

// Returns how many places the strip has.
static Stones find_places(Chart *chart, const Search *search) {
  Room room;
  Cell first = cell_at(chart, search, 0, &room);
  Stones start = *first.state.numbers, lowest = start, highest = start, stride = 0;
  size_t lowest_level = first.level, highest_level = first.level;
  for (size_t entry = 1; entry < search->store.entries.count; entry++) {
    Cell cell = cell_at(chart, search, entry, &room);
    Stones number = *cell.state.numbers;
    stride = common_divisor(number > start ? number - start : start - number, stride);
    if (number < lowest) {
      lowest = number;
      lowest_level = cell.level;
    }
    if (number > highest) {
      highest = number;
      highest_level = cell.level;
    }
  }
  chart->runs_down = lowest_level && !highest_level;
  chart->first_number = chart->runs_down ? highest : lowest;
  chart->stride = stride ? stride : 1;
  return (highest - lowest) / chart->stride + 1;
}

void survey_pattern(Arena *arena, Chart *chart, const Search *search) {
  Stones places = find_places(chart, search);
  if (places > SPARSEST_STRIP * search->store.entries.count)
    return;
  uint32_t *labels = or_out_of_memory(malloc(places * sizeof *labels));
  for (size_t place = 0; place < places; place++)
    labels[place] = NO_LABEL;
  Room room;
  for (size_t entry = 0; entry < search->store.entries.count; entry++) {
    Cell cell = cell_at(chart, search, entry, &room);
    labels[place_in(chart, *cell.state.numbers)] = (uint32_t)cell.label;
  }
  chart->pattern = find_pattern(chart->game, labels, places);
  if (!chart->pattern.period && has_values(chart) && !chart->runs_down)
    chart->pattern = find_rising_pattern(chart->game, labels, places);
  for (size_t i = 0; i < chart->pattern.period; i++)
    PUSH(arena, chart->cycle, labels[chart->pattern.preperiod + i]);
  free(labels);
}

static bool is_told_by(Arena *arena, const Chart *chart, const Search *search,
                       Remainders *remainders) {
  Stones modulus = remainders->modulus;
  size_t seen[LARGEST_MODULUS][LARGEST_MODULUS][2] = {0}; // the P and the N
  Room room;
  for (size_t entry = 0; entry < search->store.entries.count; entry++) {
    bool is_won = cell_at(chart, search, entry, &room).label;
    Stones a = room.numbers[0], b = room.numbers[1];
    if (a < remainders->from || b < remainders->from)
      continue;
    if (seen[a % modulus][b % modulus][!is_won])
      return false;
    seen[a % modulus][b % modulus][is_won]++;
  }
  for (Stones a = 0; a < modulus; a++)
    for (Stones b = 0; b < modulus; b++) {
      if (seen[a][b][0] + seen[a][b][1] < FEWEST_ALIKE)
        return false;
      for (size_t i = 0; i < 2 && seen[a][b][0]; i++)
        PUSH(arena, remainders->lost, i ? b : a);
    }
  return remainders->lost.count && remainders->lost.count < 2 * modulus * modulus;
}

void survey_remainders(Arena *arena, Chart *chart, const Search *search) {
  Stones least = 1; // what is said of no position with a 0 would be a guess
  Room room;
  for (size_t entry = 0; entry < search->store.entries.count && least; entry++) {
    cell_at(chart, search, entry, &room);
    least = room.numbers[0] && room.numbers[1];
  }
  for (Stones modulus = 2; modulus <= LARGEST_MODULUS; modulus++)
    for (Stones from = least; from <= 1; from++) {
      Remainders remainders = {modulus, from};
      if (!is_told_by(arena, chart, search, &remainders))
        continue;
      chart->remainders = remainders;
      return;
    }
}

size_t places_showing(const Pattern *pattern) {
  size_t repeated = pattern->period;
  if (pattern->proof == BY_WINDOW && pattern->compared > repeated)
    repeated = pattern->compared;
  size_t places = pattern->preperiod + pattern->period + repeated;
  if (places < FEWEST_PLACES)
    return FEWEST_PLACES;
  return places < MOST_PLACES ? places : MOST_PLACES;
}

static void fill_patterned_strip(Arena *arena, Chart *chart, const Search *search) {
  Room room;
  for (size_t entry = 0; entry < search->store.entries.count; entry++) {
    Cell cell = cell_at(chart, search, entry, &room);
    Stones place = place_in(chart, *cell.state.numbers);
    if (place < USUAL_PLACES)
      add_cell(arena, &chart->cells, cell);
    chart->needed += place < places_showing(&chart->pattern);
  }
}

// It starts at the corner, unless the game ends far from there.
static void fill_grid(Arena *arena, Chart *chart, const Search *search) {
  Room room;
  for (size_t axis = 0; axis < 2; axis++) {
    Stones end = chart->ends.items->state.numbers[axis];
    chart->origin[axis] = end < GRID_SIDE ? 0 : end + 1 - GRID_SIDE;
  }
  for (size_t entry = 0; entry < search->store.entries.count; entry++) {
    Cell cell = cell_at(chart, search, entry, &room);
    Stones place[] = {room.numbers[0] - chart->origin[0], room.numbers[1] - chart->origin[1]};
    if (place[0] >= GRID_SIDE || place[1] >= GRID_SIDE)
      continue;
    add_cell(arena, &chart->cells, cell);
    for (size_t axis = 0; axis < 2; axis++)
      if (place[axis] >= chart->extent[axis])
        chart->extent[axis] = place[axis] + 1;
  }
}

void survey_cells(Arena *arena, Chart *chart, const Search *search) {
  if (chart->pattern.period)
    fill_patterned_strip(arena, chart, search);
  else if (chart->shape == CHART_GRID)
    fill_grid(arena, chart, search);
  else
    chart->cells = nearest_cells(arena, chart, search,
                                 chart->shape == CHART_STRIP ? CELLS_IN_STRIP : CELLS_IN_LIST, 0);
  if (!chart->pattern.period)
    chart->needed = chart->cells.count;
  if (chart->shape != CHART_LIST)
    SORT(chart->cells, compare_cells);
}
