#include "notation/roster.h"

#include "base/letters.h"
#include "base/limits.h"
#include "notation/table.h"

#include <stdlib.h>
#include <string.h>

enum { NO_COLUMN = -1 };

// Headers as slugs, the most trustworthy first.
static const char *const id_headers[] = {
    "uco",
    "osobni-cislo os-cislo oscislo os-c",
    "student-id id-number id-studenta identifikacni-cislo",
    "id",
    "login username user-name uzivatelske-jmeno",
    "e-mail email mail email-address e-mail-address e-mailova-adresa"};
#define FULL_NAME                                                                                  \
  "cele-jmeno cely-nazev full-name jmeno-a-prijmeni prijmeni-a-jmeno prijmeni-jmeno student "      \
  "studujici"
#define GIVEN_NAME "jmeno meno name krestni-jmeno first-name firstname given-name"
#define FAMILY_NAME "prijmeni priezvisko surname last-name lastname family-name"

static int find_column(Arena *arena, const Row *header, const char *slugs) {
  for (size_t i = 0; i < header->cells.count; i++) {
    const char *text = header->cells.items[i].text;
    if (*text && (same(text, slugs) || is_among(slug_of(arena, text), slugs)))
      return (int)i;
  }
  return NO_COLUMN;
}

static const char *text_at(const Row *row, int column) {
  return column == NO_COLUMN ? "" : cell_at(row, (size_t)column).text;
}

// Moodle exports an id column even when nobody has an id, so an empty column is passed over.
static int find_id_column(Arena *arena, const Row *header, const Row *end, const char *named) {
  if (named)
    return find_column(arena, header, *slug_of(arena, named) ? slug_of(arena, named) : named);
  int first = NO_COLUMN;
  for (size_t i = 0; i < COUNT_OF(id_headers); i++) {
    int column = find_column(arena, header, id_headers[i]);
    for (const Row *row = header + 1; row < end; row++)
      if (*text_at(row, column))
        return column;
    first = first == NO_COLUMN ? column : first;
  }
  return first;
}

static bool is_footer(Arena *arena, const Row *row) {
  const char *slug = slug_of(arena, row->cells.items[0].text);
  return is_among(arena_copy(arena, slug, strcspn(slug, "-")), "celkem total pocet");
}

static int by_id_then_line(const void *a, const void *b) {
  const Student *first = a, *second = b;
  int order = compare_strings(a, b);
  return order ? order : first->line.at < second->line.at ? -1 : 1;
}

static bool check_unique(Arena *arena, Roster roster, Report *report) {
  Roster sorted = {0};
  EACH (student, roster) {
    Buffer folded = {.arena = arena};
    for (const char *at = student->id; *at;)
      put_rune(&folded, lower_case(next_rune(&at)));
    PUSH(arena, sorted, (Student){buffer_text(&folded), student->name, student->line});
  }
  SORT(sorted, by_id_then_line);
  for (size_t i = 1; i < sorted.count; i++) {
    const Student *first = &sorted.items[i - 1], *second = &sorted.items[i];
    if (same(first->id, second->id))
      return fail(report, second->line, "the id '%s' is on both line %zu and line %zu; keep one",
                  first->id, span_line(first->line), span_line(second->line));
  }
  return true;
}

// A sheet depends on the exact id, so one that a spreadsheet has reformatted must not pass.
static bool read_id(Arena *arena, Cell cell, const char **id, Report *report) {
  Span rest = span_of(NULL, *id = cell.text);
  size_t digits = strspn(cell.text, "0123456789");
  rest.at += digits;
  if (digits && same(rest.at, ".0")) {
    *id = arena_copy(arena, cell.text, digits);
    return true;
  }
  bool grouped = digits && digits <= 3 &&
                 (skip_any(&rest, ", . " NBSP " \u202f") || skip_text(&rest, " ")) &&
                 strspn(rest.at, "0123456789") == 3 &&
                 !rest.at[strspn(rest.at, "0123456789,. " NBSP "\u202f")];
  if (grouped || (digits == 1 && strstr(cell.text, "E+")))
    return fail(
        report, cell.span,
        "the id %s looks reformatted by a spreadsheet; format the column as text and save again",
        quoted(report, cell.span));
  const char *slug = slug_of(arena, cell.text);
  return (*slug && *cell.text != '#' && !is_among(slug, "n-a nan null")) ||
         fail(report, cell.span, "%s is no id; fill it in, or name another column with --id-column",
              quoted(report, cell.span));
}

static bool read_students(Arena *arena, const Row *header, const Row *end, int id, Roster *roster,
                          Report *report) {
  int full = find_column(arena, header, FULL_NAME);
  int given = full != NO_COLUMN ? full : find_column(arena, header, GIVEN_NAME);
  int family = full != NO_COLUMN ? NO_COLUMN : find_column(arena, header, FAMILY_NAME);
  for (const Row *row = header + 1; row < end; row++) {
    if (same_cells(row, header))
      continue;
    if (row + 1 == end && is_footer(arena, row)) {
      note(report, row->line, "skipped the totals %s", quoted(report, row->line));
      continue;
    }
    if (row->cells.count > header->cells.count)
      return fail(report, row->line,
                  "this row has more cells than the header; put a name with a comma in quotes");
    Student student = {.line = row->line};
    if (!read_id(arena, cell_at(row, (size_t)id), &student.id, report))
      return false;
    const char *first = text_at(row, given), *last = text_at(row, family);
    student.name = arena_format(arena, "%s%s%s", first, *first && *last ? " " : "", last);
    PUSH(arena, *roster, student);
  }
  if (!roster->count)
    return fail(report, header->line, "no student follows the header");
  return check_unique(arena, *roster, report);
}

bool read_roster(Arena *arena, Span text, const char *id_column, Roster *roster, Report *report) {
  Rows rows = {0};
  if (!read_table(arena, text, &rows, report))
    return false;
  for (size_t i = 0; i < rows.count && i < MAX_ROWS_ABOVE_ROSTER; i++) {
    int id = find_id_column(arena, &rows.items[i], rows.items + rows.count, id_column);
    if (id == NO_COLUMN)
      continue;
    for (const Row *title = rows.items; title < &rows.items[i]; title++)
      note(report, title->line, "skipped the title %s", quoted(report, title->line));
    return read_students(arena, &rows.items[i], rows.items + rows.count, id, roster, report);
  }
  if (id_column)
    return fail(report, text, "no column is headed '%s'; check --id-column", id_column);
  return fail(report, text,
              "no column is headed id, UČO, login, e-mail or osobní číslo; add a header row, or "
              "name the column with --id-column");
}
