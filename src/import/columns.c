#include "import/columns.h"

#include "base/letters.h"
#include "base/limits.h"
#include "import/headers.h"
#include "notation/position.h"

#include <stdlib.h>
#include <string.h>

enum { LETTERS = 26 };

bool holds_position(Cell cell) {
  // A lone "1." is the number of an exercise.
  bool ordinal = is_digit(*cell.text) && same(cell.text + strspn(cell.text, "0123456789"), ".");
  return !ordinal && looks_like_entry(cell.span);
}

bool is_whole_position(Cell cell) {
  return strpbrk(cell.text, "([{,; -") || is_written_as_sum(cell.span);
}

static const char *header_of(const Layout *layout, size_t column) {
  return layout->header ? cell_at(layout->header, column).text : "";
}

// Under "game" there may also be whole positions, or the numbers of the games. Under a label's
// header, names of games are in doubt, which `check_label` reports.
static bool holds_games(const Layout *layout, size_t column) {
  Arena *arena = layout->list->arena;
  bool headed = term_named(arena, header_of(layout, column)) == TERM_GAME, found = false;
  EACH (row, layout->data) {
    Cell cell = cell_at(row, column);
    if (!*cell.text)
      continue;
    if (!headed && !is_game_name(cell.span))
      return false;
    found |= !holds_position(cell) || is_game_name(cell.span);
  }
  return found && !is_label_header(arena, header_of(layout, column));
}

static Use use_by_header(const Layout *layout, size_t column, bool heaps_are_named) {
  Arena *arena = layout->list->arena;
  const char *header = header_of(layout, column);
  if (is_label_header(arena, header) || (column == 0 && !*header))
    return FOR_LABEL;
  return names_answer(arena, header) || (heaps_are_named && *header && !names_heaps(arena, header))
             ? FOR_NOTHING
             : FOR_HEAPS;
}

static Use use_of(const Layout *layout, size_t column, bool heaps_are_named) {
  Term term = term_named(layout->list->arena, header_of(layout, column));
  switch (term) {
  case TERM_RULE: return FOR_RULE;
  case TERM_MISERE: return FOR_MISERE;
  case TERM_LAST_WINS: return FOR_LAST_WINS;
  case TERM_GAME:
  case NO_TERM: break;
  }
  if (holds_games(layout, column))
    return FOR_GAME;
  size_t positions = 0, words = 0;
  EACH (row, layout->data)
    if (*cell_at(row, column).text) {
      if (!positions && !words && is_rule(layout->list->arena, cell_at(row, column).text))
        return FOR_RULE;
      *(holds_position(cell_at(row, column)) ? &positions : &words) += 1;
    }
  Use use = layout->header ? use_by_header(layout, column, heaps_are_named) : FOR_HEAPS;
  bool headed = layout->header && *cell_at(layout->header, column).text;
  bool named = headed && names_heaps(layout->list->arena, cell_at(layout->header, column).text);
  // A single word among the heaps, as in "1,5,x", is a typing error and no label.
  bool labels = !positions && !named && (words > 1 || (words && (column == 0 || headed)));
  if (labels && (use == FOR_HEAPS || (use == FOR_NOTHING && column == 0)))
    return FOR_LABEL;
  return use;
}

// In "position;a;b;c" over "1;1;5;7", the position could be the first number or the other three.
static bool check_lone_heap_column(const Layout *layout) {
  const Row *row = layout->data.items;
  size_t heaps = 0, skipped = 0, lone = 0;
  for (size_t column = 0; column < layout->columns; column++) {
    if (layout->uses[column] == FOR_HEAPS && heaps++ == 0)
      lone = column;
    skipped += layout->uses[column] == FOR_NOTHING && holds_position(cell_at(row, column));
  }
  if (heaps != 1 || skipped < 2 || is_whole_position(cell_at(row, lone)))
    return true;
  return fail(layout->list->report, cell_at(row, lone).span,
              "a position of one heap, or the number of the position beside it? Head this column "
              "'id', or choose the heaps with --columns");
}

// The number in a header such as "heap 2", or 0.
static unsigned long heap_number(const Layout *layout, size_t column) {
  const char *digits =
      layout->header ? strpbrk(cell_at(layout->header, column).text, "0123456789") : NULL;
  return digits ? strtoul(digits, NULL, 10) : 0;
}

// Heaps whose headers have numbers are read in the order of those, wherever their columns stand.
static void order_heaps(Layout *layout) {
  size_t *order = layout->heaps.items;
  for (size_t i = 0; i < layout->heaps.count && i <= MAX_TABLE_COLUMNS; i++)
    for (size_t j = 0; j < i; j++)
      if (heap_number(layout, order[i]) &&
          heap_number(layout, order[i]) < heap_number(layout, order[j])) {
        size_t moved = order[i];
        order[i] = order[j];
        order[j] = moved;
      }
}

// A column of single heaps, and the series that its header belongs to.
typedef struct {
  const char *series;
  Cell header;
  size_t peers; // in the series, itself included
} Heading;

typedef LIST(Heading) Headings;

static bool holds_single_heaps(const Layout *layout, size_t column) {
  EACH (row, layout->data)
    if (*cell_at(row, column).text)
      return holds_position(cell_at(row, column)) && !is_whole_position(cell_at(row, column));
  return false;
}

static Headings headings_of_heaps(const Layout *layout) {
  Arena *arena = layout->list->arena;
  Headings headings = {0};
  EACH (column, layout->heaps) {
    if (*column > MAX_TABLE_COLUMNS || !holds_single_heaps(layout, *column))
      continue;
    Heading heading = {series_of(arena, layout->header, *column), cell_at(layout->header, *column)};
    // One header may span the blank ones after it, but a series names each of its columns.
    bool spanned = !*heading.header.text && headings.count &&
                   (headings.count == 1 || !*LAST(headings).header.text);
    if (spanned)
      heading.series = LAST(headings).series;
    PUSH(arena, headings, heading);
  }
  EACH (heading, headings)
    EACH (other, headings)
      heading->peers += same(heading->series, other->series);
  return headings;
}

// The headers as --columns takes them: those of one series, or all if that is NULL.
static const char *listed(Arena *arena, Headings headings, const char *series) {
  Buffer names = {.arena = arena};
  EACH (heading, headings)
    if (*heading->header.text && (!series || same(heading->series, series)))
      put_format(&names, "%s%s", names.size ? "," : "", heading->header.text);
  return buffer_text(&names);
}

// In "a;b;c;body", the last column is not like the others. In "red;green;blue" none is.
static bool check_headers_agree(const Layout *layout) {
  Arena *arena = layout->list->arena;
  Report *report = layout->list->report;
  Headings headings = headings_of_heaps(layout);
  const Heading *usual = headings.items;
  size_t named = 0;
  EACH (heading, headings) {
    usual = heading->peers > usual->peers ? heading : usual;
    named += names_heaps(arena, heading->header.text);
  }
  if (!usual || usual->peers == headings.count)
    return true;
  bool has_series = usual->peers > 1 && *usual->header.text;
  EACH (heading, headings) {
    if (has_series && !same(heading->series, usual->series))
      return fail(
          report, heading->header.span,
          "does the column %s hold heaps, like '%s'? Name those that do, as in --columns '%s'",
          *heading->header.text ? quoted(report, heading->header.span) : "with no header",
          usual->header.text, listed(arena, headings, usual->series));
    if (!has_series && names_other_number(arena, heading->header.text))
      return fail(report, heading->header.span,
                  "does the column %s hold heaps? Name those of '%s' that do with --columns",
                  quoted(report, heading->header.span), listed(arena, headings, NULL));
  }
  return named == headings.count ||
         fail(report, usual->header.span,
              "do all of these columns hold heaps, or do some hold other numbers? Name those that "
              "do, as in --columns '%s'",
              listed(arena, headings, NULL));
}

static bool is_filled(const Layout *layout, size_t column, bool (*with)(Cell)) {
  EACH (row, layout->data)
    if (with(cell_at(row, column)))
      return true;
  return false;
}

static bool holds_anything(Cell cell) {
  return *cell.text;
}

// The "c" of "a;b;c" over "1;5;x", or the "third" of "heap 1;heap 2;third".
static bool may_hold_heaps(const Layout *layout, size_t column) {
  Arena *arena = layout->list->arena;
  const char *header = header_of(layout, column);
  const char *series = series_of(arena, layout->header, column);
  if (!*header || is_label_header(arena, header) || names_answer(arena, header) ||
      names_other_number(arena, header))
    return false;
  if (layout->uses[column] == FOR_NOTHING)
    return ends_with(series, "#") && is_filled(layout, column, holds_position);
  return layout->heaps.count &&
         same(series, series_of(arena, layout->header, layout->heaps.items[0]));
}

// Labels and skipped columns do not reach the answer, so none may look as if it should.
static bool check_unused_columns(const Layout *layout) {
  Report *report = layout->list->report;
  for (size_t column = 0; column < layout->header->cells.count && column <= MAX_TABLE_COLUMNS;
       column++) {
    Cell header = cell_at(layout->header, column);
    if ((layout->uses[column] != FOR_LABEL && layout->uses[column] != FOR_NOTHING) ||
        !is_filled(layout, column, holds_anything))
      continue;
    if (names_other_terms(layout->list->arena, header.text))
      return fail(report, header.span,
                  "does the column %s change the game, or is it a remark? Give the game in a "
                  "column 'game' and the rule in 'rule', or name the heaps with --columns to leave "
                  "it out",
                  quoted(report, header.span));
    if (may_hold_heaps(layout, column))
      return fail(report, header.span,
                  "does the column %s hold heaps, or remarks? Name those with heaps in --columns",
                  quoted(report, header.span));
  }
  return true;
}

static Strings named_columns(const PositionList *list) {
  Strings names = {0};
  for (const char *at = list->columns; at;) {
    const char *comma = strchr(at, ',');
    Span name = span_of(NULL, at);
    name.end = comma ? comma : name.end;
    PUSH(list->arena, names, span_copy(list->arena, span_trim(name)));
    at = comma ? comma + 1 : NULL;
  }
  return names;
}

// How many columns have this header, exactly or else loosely, and one of them.
static size_t find_header(const Row *header, const char *name, size_t *column) {
  size_t found = 0;
  for (size_t i = 0; header && *name && i < header->cells.count; i++)
    if (same(header->cells.items[i].text, name) && !found++)
      *column = i;
  if (found || !header)
    return found;
  Arena *scratch = arena_new();
  const char *slug = slug_of(scratch, name);
  for (size_t i = 0; *slug && i < header->cells.count; i++)
    if (same(slug_of(scratch, header->cells.items[i].text), slug) && !found++)
      *column = i;
  arena_free(scratch);
  return found;
}

bool has_named_columns(const PositionList *list, const Row *row) {
  Strings names = named_columns(list);
  size_t column;
  EACH (name, names)
    if (!find_header(row, *name, &column))
      return false;
  return names.count;
}

// A spreadsheet's "A" to "ZZ".
static bool find_letter(const Layout *layout, const char *name, size_t *column) {
  size_t size = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), number = 0;
  if (name[size] || size > 2)
    return false;
  for (; *name; name++)
    number = number * LETTERS + (size_t)(*name - 'A') + 1;
  *column = number - 1 - layout->margin;
  return number > layout->margin && *column < layout->columns;
}

// Letters stand for places only if no name is a header, so that "B,C,D" has one reading.
static bool choose_named_columns(Layout *layout) {
  PositionList *list = layout->list;
  Strings names = named_columns(list);
  Span place = (layout->header ? layout->header : layout->data.items)->line;
  size_t column, headed = 0;
  EACH (name, names)
    headed += find_header(layout->header, *name, &column);
  for (column = 0; column < layout->columns; column++)
    if (layout->uses[column] == FOR_HEAPS)
      layout->uses[column] = FOR_NOTHING;
  EACH (name, names) {
    size_t found =
        headed ? find_header(layout->header, *name, &column) : find_letter(layout, *name, &column);
    if (found != 1)
      return fail(list->report, place, "%s column is headed '%s'; check --columns",
                  found ? "more than one" : "no", *name);
    if (layout->uses[column] == FOR_HEAPS)
      return fail(list->report, NOWHERE, "--columns names '%s' twice", *name);
    layout->uses[column] = FOR_HEAPS;
    PUSH(list->arena, layout->heaps, column);
  }
  if (!headed)
    note(list->report, place,
         "no header is named in --columns, so took '%s' as a spreadsheet's letters", list->columns);
  return true;
}

static void note_uses(const Layout *layout) {
  Report *report = layout->list->report;
  for (size_t column = 0; layout->header && column < layout->columns; column++) {
    Span header = cell_at(layout->header, column).span;
    if (layout->uses[column] == FOR_LABEL &&
        (column || holds_position(cell_at(layout->data.items, column))))
      note(report, header, "took the column %s as labels", quoted(report, header));
    else if (layout->uses[column] == FOR_NOTHING && !layout->list->columns)
      note(report, header, "skipped the column %s", quoted(report, header));
  }
}

bool find_uses(Layout *layout) {
  Arena *arena = layout->list->arena;
  bool heaps_are_named = false;
  for (size_t i = 0; layout->header && i < layout->header->cells.count; i++) {
    heaps_are_named |= names_heaps(arena, layout->header->cells.items[i].text);
    layout->columns++;
  }
  EACH (row, layout->data)
    layout->columns = row->cells.count > layout->columns ? row->cells.count : layout->columns;
  layout->uses = NEW(arena, Use, layout->columns);
  for (size_t column = 0; column < layout->columns; column++)
    layout->uses[column] =
        column <= MAX_TABLE_COLUMNS ? use_of(layout, column, heaps_are_named) : FOR_HEAPS;
  if (layout->list->columns && !choose_named_columns(layout))
    return false;
  note_uses(layout);
  if (layout->list->columns)
    return true;
  for (size_t column = 0; column < layout->columns; column++)
    if (layout->uses[column] == FOR_HEAPS)
      PUSH(arena, layout->heaps, column);
  if (!check_lone_heap_column(layout) ||
      (layout->header && !(check_headers_agree(layout) && check_unused_columns(layout))))
    return false;
  order_heaps(layout);
  return true;
}
