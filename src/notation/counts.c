#include "notation/counts.h"

#include <string.h>

enum { LONGEST_CASE_LINE = 3, FEWEST_NUMBERED_ROWS = 3, LINES_NAMED = 5 };

// Brackets or a game's name show that a position was meant.
static bool is_bare(const Entry *entry) {
  return !entry->setup && !strchr("([{", *span_trim(entry->place).at);
}

static bool is_number(const Entry *entry, size_t number) {
  return is_bare(entry) && !entry->label && entry->position.count == 1 &&
         entry->position.heaps[0] == number;
}

// "3" over "1 5 7"; a contest may add a parameter or two, as in "3 2".
static bool counts_next_line(const Entry *entry) {
  return is_bare(entry) && !entry->label && entry->position.count <= LONGEST_CASE_LINE &&
         entry->position.heaps[0] == entry[1].position.count;
}

static bool warn_of_count_lines(const PositionList *list) {
  const Entry *first = list->entries.items, *end = first + list->entries.count;
  LIST(const Entry *) counts = {0};
  size_t shorter = 0; // than the line that they count
  for (const Entry *entry = first; entry + 1 < end; entry++) {
    // In "2", "2", "6 6" and in "1", "1", "5" the first line counts the cases.
    bool counts_cases = entry == first && is_number(entry, (list->entries.count - 1) / 2) &&
                        list->entries.count % 2 && counts_next_line(entry + 1);
    if (!counts_cases && !counts_next_line(entry))
      continue;
    PUSH(list->arena, counts, entry);
    shorter += entry->position.count < entry[1].position.count;
    entry += !counts_cases;
  }
  bool lone = counts.count == 1 && counts.items[0]->position.count > 1;
  if (!shorter || lone || 3 * counts.count < list->entries.count)
    return false;
  Buffer lines = {.arena = list->arena};
  for (size_t i = 0; i < counts.count && i < LINES_NAMED; i++)
    put_format(&lines, "%s%zu", i ? ", " : "", span_line(counts.items[i]->place));
  warn(list->report, counts.items[0]->place,
       "%s %s%s may only count what follows, as in a contest's input, but every line was read as "
       "a position; remove the count lines, or write positions in brackets, as in (3)",
       counts.count > 1 ? "lines" : "line", lines.data, counts.count > LINES_NAMED ? ", …" : "");
  return true;
}

static bool starts_with_count(const Entry *entry, size_t row) {
  return entry->position.heaps[0] == entry->position.count - 1;
}

static bool starts_with_row_number(const Entry *entry, size_t row) {
  return entry->position.count > 1 &&
         entry->position.heaps[0] - row == (entry - row)->position.heaps[0];
}

static bool ends_with_row_number(const Entry *entry, size_t row) {
  return entry->position.count > 1 && entry->position.heaps[entry->position.count - 1] == row + 1;
}

static bool all_rows(const Entry *first, const Entry *end, bool (*fits)(const Entry *, size_t)) {
  for (const Entry *entry = first; entry < end; entry++)
    if (!is_bare(entry) || !fits(entry, (size_t)(entry - first)))
      return false;
  return true;
}

static void warn_of_column(const PositionList *list, const Entry *first, const char *doubt) {
  warn(list->report, first->place,
       "%s, but was read as a heap; remove it, choose a table's heaps with --columns, or write "
       "positions in brackets",
       doubt);
}

void warn_of_counts(const PositionList *list) {
  if (list->entries.count < 2 || warn_of_count_lines(list))
    return;
  const Entry *first = list->entries.items, *end = first + list->entries.count;
  if (is_number(first, list->entries.count - 1)) {
    warn(list->report, first->place,
         "this line may only count the positions, as in a contest's input, but was read as one; "
         "remove the count line, or write the position in brackets, as in (3)");
    first++;
  }
  bool numbered = end - first >= FEWEST_NUMBERED_ROWS;
  if (all_rows(first, end, starts_with_count))
    warn_of_column(list, first, "the first number of each line may only count the others");
  else if (numbered && first->position.heaps[0] <= 1 &&
           all_rows(first, end, starts_with_row_number))
    warn_of_column(list, first, "the first number of each line may only number the lines");
  else if (numbered && all_rows(first, end, ends_with_row_number))
    warn_of_column(list, first, "the last number of each line may only number the lines");
}
