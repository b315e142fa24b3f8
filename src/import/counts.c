#include "import/counts.h"

#include "notation/position.h"

#include <string.h>

// From 0 or 1, fewer rows show a numbering than from any other number.
enum { LONGEST_COUNT_LINE = 3, FEWEST_ROWS_FROM_ONE = 3, FEWEST_ROWS = 5 };

// Brackets, a game's name or a label in front show that a position was meant.
static bool is_bare(const Entry *entry) {
  Span place = entry->place;
  bool after_label = entry->label && place.at > place.text && strchr(":.)", place.at[-1]);
  return is_plain_nim(entry->position) && !after_label && !strchr("([{", *span_trim(place).at);
}

static bool is_count_line(const Entry *entry, size_t width) {
  return is_bare(entry) && !entry->label && entry->position.count == width;
}

static bool is_number(const Entry *entry, size_t number) {
  return is_count_line(entry, 1) && entry->position.heaps[0] == number;
}

// A case is "3" over "1 5 7", or with a parameter or two, as in "3 2". Returns the first count, if
// the lines from `start` on are such cases.
static const Entry *find_cases(const PositionList *list, size_t start, size_t width) {
  const Entry *first = list->entries.items, *end = first + list->entries.count, *found = NULL;
  size_t cases = 0, longer = 0, others = 0;
  for (const Entry *entry = first + start; entry < end; entry++) {
    if (entry + 1 < end && is_count_line(entry, width) &&
        entry->position.heaps[0] == entry[1].position.count) {
      found = found ? found : entry;
      cases++;
      longer += (++entry)->position.count > width;
    } else {
      others += entry + 1 < end || entry->position.heaps[0]; // a zero may end the input
    }
  }
  if (start && !others && is_number(first, cases))
    return found;
  bool fits = width == 1 ? others < cases : !others && cases > 1;
  return longer && fits ? found : NULL;
}

static bool refuse_line(const PositionList *list, const Entry *entry, const char *counted) {
  const char *position = position_text(list->arena, entry->position);
  return fail(list->report, entry->place,
              "is this the position %s, or the number of %s, as in a contest's input? Write "
              "positions in brackets, as in %s, or remove the lines that count",
              position, counted, position);
}

static bool check_count_lines(const PositionList *list) {
  const Entry *first = list->entries.items;
  for (size_t width = 1; width <= LONGEST_COUNT_LINE; width++)
    for (size_t start = 0; start <= is_count_line(first, 1); start++) {
      const Entry *count = find_cases(list, start, width);
      if (count)
        return refuse_line(list, count, "heaps on the next line");
    }
  return !is_number(first, list->entries.count - 1) || refuse_line(list, first, "positions below");
}

static Stones first_heap(const Entry *entry) {
  return entry->position.heaps[0];
}

static Stones last_heap(const Entry *entry) {
  return entry->position.heaps[entry->position.count - 1];
}

// Nobody counts single heaps, so "1 1" over "1 2" is clear.
static bool starts_with_counts(const PositionList *list) {
  bool several = false;
  EACH (entry, list->entries) {
    if (first_heap(entry) != entry->position.count - 1)
      return false;
    several |= first_heap(entry) > 1;
  }
  return several;
}

// In "1 1", "2 2", "3 3" or "1 5", "2 5", "3 5" each heap goes in even steps.
static bool is_family(const PositionList *list) {
  for (size_t row = 2; row < list->entries.count; row++) {
    const Entry *entry = &list->entries.items[row];
    Position a = entry[-2].position, b = entry[-1].position, c = entry->position;
    if (a.count != b.count || b.count != c.count)
      return false;
    for (size_t heap = 0; heap < c.count; heap++)
      if (a.heaps[heap] + c.heaps[heap] != 2 * b.heaps[heap])
        return false;
  }
  return true;
}

static bool numbers_rows(const PositionList *list, Stones (*number_of)(const Entry *)) {
  Stones next = number_of(list->entries.items);
  if (list->entries.count < (next <= 1 ? FEWEST_ROWS_FROM_ONE : FEWEST_ROWS))
    return false;
  EACH (entry, list->entries)
    if (entry->position.count == 1 || number_of(entry) != next++)
      return false;
  return !is_family(list);
}

// `skipped` is 1 if the doubtful number stands first, and 0 if last.
static bool refuse_column(const PositionList *list, size_t skipped, const char *role) {
  const Entry *entry = list->entries.items;
  Position rest = {entry->position.heaps + skipped, entry->position.count - 1};
  return fail(list->report, entry->place,
              "is this the position %s, or %s %s? Write positions in brackets, or choose the heaps "
              "by letter, as in --columns %s",
              position_text(list->arena, entry->position), position_text(list->arena, rest), role,
              skipped ? "B,C,D" : "A,B,C");
}

bool check_counts(const PositionList *list) {
  if (list->entries.count < 2)
    return true;
  if (!check_count_lines(list))
    return false;
  EACH (entry, list->entries)
    if (!is_bare(entry))
      return true;
  if (starts_with_counts(list))
    return refuse_column(list, 1, "after the number of its heaps");
  if (numbers_rows(list, first_heap))
    return refuse_column(list, 1, "after the number of its row");
  return !numbers_rows(list, last_heap) || refuse_column(list, 0, "before the number of its row");
}
