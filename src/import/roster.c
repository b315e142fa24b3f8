#include "import/roster.h"

#include "base/letters.h"
#include "base/limits.h"
#include "import/table.h"

#include <stdlib.h>
#include <string.h>

enum { NO_COLUMN = -1 };

// Headers as slugs, the most trustworthy first. A sheet depends on its id, so a new header goes
// last: a roster that has one of the others keeps its sheets.
static const char *const id_headers[] = {
    "uco",
    "osobni-cislo os-cislo oscislo os-c",
    "student-id id-number id-studenta identifikacni-cislo",
    "id",
    "login username user-name uzivatelske-jmeno",
    "e-mail email mail email-address e-mail-address e-mailova-adresa",
    "ukco cislo-osoby sis-user-id orgdefinedid org-defined-id studentid idnumber sid",
    "sis-login-id login-id userprincipalname user-principal-name prihlasovaci-jmeno"};
#define FULL_NAME                                                                                  \
  "cele-jmeno cely-nazev full-name jmeno-a-prijmeni prijmeni-a-jmeno prijmeni-jmeno student "      \
  "studujici"
#define GIVEN_NAME "jmeno meno name krestni-jmeno first-name firstname given-name givenname"
#define FAMILY_NAME "prijmeni priezvisko surname last-name lastname family-name familyname"
#define SHOWN_NAME "displayname display-name zobrazovane-jmeno zobrazovany-nazev fullname"
#define NO_STUDENT                                                                                 \
  "points-possible possible-points points max-points maximum-points max maximum max-bodu "         \
  "maximum-bodu body date datum due-date average class-average overall-average mean median "       \
  "prumer celkovy-prumer weight vaha"

typedef struct {
  Arena *arena;
  Report *report;
  const Row *header, *end;
  LIST(int) ids; // the column of ids, then those that stand in for a blank one
  int given, family;
} Reader;

static int find_column(const Row *header, const char *slugs) {
  Arena *scratch = arena_new();
  int found = NO_COLUMN;
  for (size_t i = 0; i < header->cells.count && found == NO_COLUMN; i++) {
    const char *text = header->cells.items[i].text;
    if (*text && (same(text, slugs) || is_among(slug_of(scratch, text), slugs)))
      found = (int)i;
  }
  arena_free(scratch);
  return found;
}

static const char *text_at(const Row *row, int column) {
  return column == NO_COLUMN ? "" : cell_at(row, (size_t)column).text;
}

static bool is_filled(const Reader *reader, int column) {
  for (const Row *row = reader->header + 1; row < reader->end; row++)
    if (*text_at(row, column))
      return true;
  return false;
}

// Moodle exports an id column even when nobody has an id, so an empty column is passed over.
static void find_id_columns(Reader *reader, const char *named) {
  Arena *arena = reader->arena;
  int empty = NO_COLUMN;
  if (named && *slug_of(arena, named))
    named = slug_of(arena, named);
  for (size_t i = 0; i < (named ? 1 : COUNT_OF(id_headers)); i++) {
    int column = find_column(reader->header, named ? named : id_headers[i]);
    if (is_filled(reader, column))
      PUSH(arena, reader->ids, column);
    else if (empty == NO_COLUMN)
      empty = column;
  }
  if (!reader->ids.count && empty != NO_COLUMN)
    PUSH(arena, reader->ids, empty);
}

static void find_name_columns(Reader *reader) {
  int full = find_column(reader->header, FULL_NAME),
      given = find_column(reader->header, GIVEN_NAME);
  if (full == NO_COLUMN && !is_filled(reader, given))
    full = find_column(reader->header, SHOWN_NAME);
  reader->given = full != NO_COLUMN ? full : given;
  reader->family = full != NO_COLUMN ? NO_COLUMN : find_column(reader->header, FAMILY_NAME);
}

static bool find_header(Reader *reader, Rows rows, const char *id_column) {
  for (size_t i = 0; i < rows.count && i < MAX_ROWS_ABOVE_HEADER && !reader->ids.count; i++) {
    reader->header = &rows.items[i];
    reader->end = rows.items + rows.count;
    find_id_columns(reader, id_column);
  }
  return reader->ids.count;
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
  return (*slug && *cell.text != '#' && !is_error_value(cell.span) &&
          !is_among(slug, "n-a nan inf null")) ||
         fail(report, cell.span,
              "%s is no id; fill it in, remove the row, or name another column with --id-column",
              quoted(report, cell.span));
}

// The first of the columns of ids that the row has filled in, or else the first.
static int id_column_of(const Reader *reader, const Row *row) {
  EACH (column, reader->ids)
    if (*text_at(row, *column))
      return *column;
  return reader->ids.items[0];
}

// Gradebooks put such rows as "Points Possible" above the students, and averages below them.
static bool skip_other_row(const Reader *reader, const Row *row, bool is_above) {
  Arena *arena = reader->arena;
  Report *report = reader->report;
  const char *id = text_at(row, id_column_of(reader, row)), *first = text_at(row, reader->given),
             *last = text_at(row, reader->family);
  const Cell *opening = row->cells.items;
  while (!*opening->text)
    opening++;
  bool has_id = *id && !(id == opening->text && strchr(id, ' '));
  bool person = (*first && *last) || same(first, "Max");
  bool known = !has_id && !person && is_among(slug_of(arena, opening->text), NO_STUDENT);
  bool unnamed = is_above && !*id && !*first && !*last && reader->given != NO_COLUMN;
  int enrolled = is_among(slug_of(arena, first), "student-test test-student")
                     ? find_column(reader->header, "sis-user-id")
                     : NO_COLUMN;
  bool canvas_dummy = enrolled != NO_COLUMN && !*text_at(row, enrolled);
  if (!known && !unnamed && !canvas_dummy)
    return false;
  note(report, row->line, "skipped the row %s, which is no student", quoted(report, row->line));
  return true;
}

static bool check_student_shown(const Reader *reader, const Row *row) {
  const int columns[] = {id_column_of(reader, row), reader->given, reader->family};
  for (size_t i = 0; i < COUNT_OF(columns); i++)
    if (columns[i] != NO_COLUMN && !check_shown(cell_at(row, (size_t)columns[i]), reader->report))
      return false;
  return true;
}

// Brightspace writes "#" before every id. Before only some, it could also strike a student out.
static bool marks_all_ids(const Reader *reader, int column) {
  for (const Row *row = reader->header + 1; row < reader->end; row++) {
    const char *id = text_at(row, column);
    if (*id && *id != '#')
      return false;
  }
  return true;
}

static bool read_student(const Reader *reader, const Row *row, bool marked, Student *student) {
  Report *report = reader->report;
  if (row->cells.count > reader->header->cells.count)
    return fail(report, row->line,
                "this row has more cells than the header; put a name with a comma in quotes");
  int column = id_column_of(reader, row);
  Cell id = cell_at(row, (size_t)column);
  bool is_error = is_error_value(id.span) || (*id.text == '#' && strpbrk(id.text, "/!?"));
  if (*id.text == '#' && !is_error && !marked)
    return fail(report, id.span,
                "is %s an id, or a student who is struck out? Remove the # or the row",
                quoted(report, id.span));
  id.text += *id.text == '#' && !is_error;
  if (!read_id(reader->arena, id, &student->id, report))
    return false;
  if (column != reader->ids.items[0])
    note(report, id.span, "this row has no '%s', so its sheet is keyed by its %s, '%s'",
         text_at(reader->header, reader->ids.items[0]), text_at(reader->header, column),
         student->id);
  const int names[] = {reader->given, reader->family};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (names[i] != NO_COLUMN && !check_has_value(cell_at(row, (size_t)names[i]).span, report))
      return false;
  const char *first = text_at(row, reader->given), *last = text_at(row, reader->family);
  student->name = arena_format(reader->arena, "%s%s%s", first, *first && *last ? " " : "", last);
  student->line = row->line;
  return true;
}

static bool read_students(const Reader *reader, Roster *roster) {
  Report *report = reader->report;
  bool marked = marks_all_ids(reader, reader->ids.items[0]);
  for (const Row *row = reader->header + 1; row < reader->end; row++) {
    Student student;
    if (row + 1 == reader->end && is_footer(reader->arena, row)) {
      note(report, row->line, "skipped the totals %s", quoted(report, row->line));
    } else if (!same_cells(row, reader->header) && !skip_other_row(reader, row, !roster->count)) {
      if (!check_student_shown(reader, row) || !read_student(reader, row, marked, &student))
        return false;
      PUSH(reader->arena, *roster, student);
    }
  }
  if (!roster->count)
    return fail(report, reader->header->line, "no student follows the header");
  return check_unique(reader->arena, *roster, report);
}

// It has the cells of one; in a roster of ids alone, it is one word.
static bool looks_like_student(const Reader *reader, Span comment, char delimiter) {
  size_t cells = 1;
  while (comment.end[-1] == delimiter) // a spreadsheet pads a comment too
    comment.end--;
  for (const char *at = comment.at; at < comment.end; at++)
    cells += *at == delimiter;
  if (reader->header->cells.count > 1)
    return cells >= reader->header->cells.count;
  skip_text(&comment, "#");
  comment = span_trim(comment);
  return span_size(comment) && !memchr(comment.at, ' ', span_size(comment));
}

static bool check_skipped(const Reader *reader, const Table *table) {
  Report *report = reader->report;
  for (const Row *title = table->rows.items; title < reader->header; title++)
    note(report, title->line, "skipped the title %s", quoted(report, title->line));
  EACH (comment, table->comments) {
    if (comment->at < reader->header->line.at)
      continue;
    if (looks_like_student(reader, *comment, table->delimiter))
      return fail(report, *comment, "is %s a comment, or a student? Remove the line, or the #",
                  quoted(report, *comment));
    note(report, *comment, "skipped the comment %s", quoted(report, *comment));
  }
  return true;
}

static bool shows_header(Span text, char delimiter, const char *id_column) {
  Arena *scratch = arena_new();
  Report unheard = report_new(scratch);
  Table table = {delimiter};
  read_table(scratch, text, &table, &unheard); // the rows before an error are enough
  bool found = find_header(&(Reader){scratch, &unheard}, table.rows, id_column);
  arena_free(scratch);
  return found;
}

bool read_roster(Arena *arena, Span text, const char *id_column, Roster *roster, Report *report) {
  Reader reader = {arena, report};
  Table table = {0};
  // Cells may hold more semicolons than there are commas between them; the header settles it.
  if (!shows_header(text, 0, id_column) && shows_header(text, ',', id_column))
    table.delimiter = ',';
  if (!read_table(arena, text, &table, report))
    return false;
  if (find_header(&reader, table.rows, id_column)) {
    find_name_columns(&reader);
    return check_skipped(&reader, &table) && read_students(&reader, roster);
  }
  if (id_column)
    return fail(report, text, "no column is headed '%s'; check --id-column", id_column);
  return fail(report, text,
              "no column is headed id, UČO, login, e-mail or osobní číslo; add a header row, or "
              "name the column with --id-column");
}
