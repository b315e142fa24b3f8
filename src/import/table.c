#include "import/table.h"

#include "base/files.h"
#include "base/limits.h"

#include <string.h>

// What a spreadsheet shows for a formula that has failed, in English and in Czech.
#define ERROR_VALUES                                                                               \
  "#N/A #REF! #VALUE! #DIV/0! #NAME? #NUM! #NULL! #SPILL! #CALC! #ERROR! #FIELD! #BLOCKED! "       \
  "#CONNECT! #BUSY! #UNKNOWN! #GETTING_DATA #NENÍ_K_DISPOZICI #ODKAZ! #HODNOTA! #DĚLENÍ_NULOU! "   \
  "#NÁZEV? #ČÍSLO! #PŘESAH!"

enum { LETTERS = 26 };

typedef struct {
  Arena *arena;
  Report *report;
  Span rest;
  char delimiter;
} Reader;

// How a text uses a character outside quotes and brackets.
typedef struct {
  size_t lines;
  Span first_line;
  size_t in_first_line;
} Usage;

static Usage usage_of(Span text, char delimiter) {
  Usage usage = {0};
  size_t found = 0;
  bool quoted = false, bracketed = false;
  for (const char *at = text.at, *start = at; at <= text.end; at++) {
    if (at == text.end || (*at == '\n' && !quoted)) {
      if (found && !usage.lines++)
        usage = (Usage){1, span_part(text, start, at), found};
      found = bracketed = false;
      start = at + 1;
    } else if (*at == '"') {
      quoted = !quoted;
    } else if (strchr("()[]", *at)) {
      bracketed = *at == '(' || *at == '[';
    } else if (*at == delimiter && !quoted && !bracketed) {
      found++;
    }
  }
  return usage;
}

// As the semicolon in "a,b,tags" over "1,2,x;y". The commas of a title have spaces after them.
static bool stands_in_cells(Usage other, Usage usual, char delimiter) {
  if (!usual.lines || usual.first_line.at >= other.first_line.at)
    return false;
  const char *first = strchr(usual.first_line.at, delimiter);
  return first[1] != ' ' &&
         usage_of(other.first_line, delimiter).in_first_line == usual.in_first_line;
}

// Commas also stand inside names and positions, so they give way to a rarer delimiter.
static char find_delimiter(Span *text) {
  Span rest = *text, line;
  if (take_line(&rest, &line) && skip_text(&line, "sep=") && span_size(line) == 1) {
    *text = rest;
    return *line.at;
  }
  Usage commas = usage_of(*text, ','), semicolons = usage_of(*text, ';');
  for (const char *candidate = "\t;|"; *candidate; candidate++) {
    Usage usage = usage_of(*text, *candidate);
    if (usage.lines && 2 * usage.lines >= commas.lines && !stands_in_cells(usage, commas, ',') &&
        !stands_in_cells(usage, semicolons, ';'))
      return *candidate;
  }
  return ',';
}

static const char *cell_end(const Reader *reader, const char *at) {
  while (at < reader->rest.end && *at != reader->delimiter && *at != '\n')
    at++;
  return at;
}

static bool read_quoted(Reader *reader, Cell *cell) {
  Span *rest = &reader->rest, opening = *rest;
  Buffer text = {.arena = reader->arena};
  for (rest->at++; !skip_text(rest, "\"") || *rest->at == '"'; rest->at++) {
    if (rest->at == rest->end)
      return fail(reader->report, opening, "the quote is not closed; add the closing \"");
    put_char(&text, *rest->at);
  }
  cell->span = span_trim(span_part(opening, opening.at + 1, rest->at - 1));
  cell->text = span_copy(reader->arena, span_trim(span_of(NULL, buffer_text(&text))));
  Span after = span_trim(span_part(*rest, rest->at, cell_end(reader, rest->at)));
  rest->at = cell_end(reader, rest->at);
  return !span_size(after) ||
         fail(reader->report, after, "text after a closing quote; double the quotes inside a cell");
}

static bool read_cell(Reader *reader, Cell *cell) {
  Span *rest = &reader->rest;
  while (*rest->at == ' ')
    rest->at++;
  if (skip_text(rest, IN_HIDDEN_ROW))
    cell->hiding = ROW_HIDDEN;
  else if (skip_text(rest, IN_HIDDEN_COLUMN))
    cell->hiding = COLUMN_HIDDEN;
  if (*rest->at == '"')
    return read_quoted(reader, cell);
  // "(1,5,7)" typed by hand is one cell even without quotes.
  const char *close = rest->at;
  if (*close == '(' || *close == '[')
    close += 1 + strcspn(close + 1, "()[]\n");
  const char *end = cell_end(reader, *close == ')' || *close == ']' ? close : rest->at);
  cell->span = span_trim(span_part(*rest, rest->at, end));
  cell->text = span_size(cell->span) ? span_copy(reader->arena, cell->span) : "";
  rest->at = end;
  return true;
}

bool is_error_value(Span text) {
  text = span_trim(text);
  if (skip_text(&text, "Err:") || skip_text(&text, "Chyba:")) // LibreOffice's, with a number
    return span_size(text) == 3 && is_digit(*text.at);
  return skip_any(&text, ERROR_VALUES) && !span_size(text);
}

// "#" followed by the delimiter heads a column, and "#1" or "#N/A" is the first cell of a row.
static bool at_comment(const Reader *reader) {
  Span line = reader->rest;
  line.at += strspn(line.at, " ");
  if (is_error_value(span_part(line, line.at, cell_end(reader, line.at))) || !skip_text(&line, "#"))
    return false;
  bool has_cells = *cell_end(reader, line.at) == reader->delimiter;
  return !has_cells || (*line.at == ' ' && line.at[strspn(line.at, " ")] != reader->delimiter);
}

// Empty cells are kept only once a filled one follows, so that padding takes no memory.
static bool read_row(Reader *reader, Row *row) {
  Span gap = row->line = reader->rest;
  size_t column = 0;
  do {
    Cell cell = {.text = ""};
    if (!read_cell(reader, &cell))
      return false;
    if (column++ == MAX_TABLE_CELLS)
      return fail(reader->report, cell.span, "over the limit of %d cells in a table",
                  MAX_TABLE_CELLS);
    if (!*cell.text)
      continue;
    for (; row->cells.count + 1 < column; gap.at++)
      PUSH(reader->arena, row->cells, (Cell){span_part(gap, gap.at, gap.at), ""});
    PUSH(reader->arena, row->cells, cell);
    gap.at = reader->rest.at + 1;
  } while (skip_text(&reader->rest, (char[]){reader->delimiter, '\0'}));
  row->line.end = reader->rest.at;
  row->line.end = span_trim(row->line).end;
  skip_text(&reader->rest, "\n");
  return true;
}

bool read_table(Arena *arena, Span text, Table *table, Report *report) {
  if (!table->delimiter)
    table->delimiter = find_delimiter(&text);
  Reader reader = {arena, report, text, table->delimiter};
  const char padding[] = {table->delimiter, ' ', '\0'};
  for (size_t cells = 0; reader.rest.at < text.end;) {
    Row row = {0};
    const char *content = reader.rest.at + strspn(reader.rest.at, padding);
    if (*content == '\n' || !*content || at_comment(&reader)) {
      take_line(&reader.rest, &row.line);
      if (*content == '#' && table->comments.count < MAX_MESSAGES)
        PUSH(arena, table->comments, span_trim(row.line));
      continue;
    }
    if (!read_row(&reader, &row))
      return false;
    if (row.cells.count)
      PUSH(arena, table->rows, row);
    cells += row.cells.count + 1;
    if (table->rows.count > MAX_TABLE_ROWS || cells > MAX_TABLE_CELLS)
      return fail(report, row.line,
                  "over the limit of %d rows or %d cells in a table; split the file",
                  MAX_DOCUMENT_POSITIONS, MAX_TABLE_CELLS);
  }
  return true;
}

Cell cell_at(const Row *row, size_t column) {
  if (column < row->cells.count)
    return row->cells.items[column];
  return (Cell){span_part(row->line, row->line.end, row->line.end), ""};
}

bool same_cells(const Row *a, const Row *b) {
  for (size_t i = 0; i < a->cells.count; i++)
    if (!same(a->cells.items[i].text, cell_at(b, i).text))
      return false;
  return a->cells.count == b->cells.count;
}

static const char *column_letters(Arena *arena, Span cell) {
  size_t column = 1;
  for (const char *at = cell.at; at > cell.text && at[-1] != '\n'; at--)
    column += at[-1] == '\t';
  Buffer letters = {.arena = arena};
  for (; column; column = (column - 1) / LETTERS)
    put_in_front(&letters, (char[]){(char)('A' + (column - 1) % LETTERS), '\0'});
  return buffer_text(&letters);
}

bool check_shown(Cell cell, Report *report) {
  if (cell.hiding == SHOWN)
    return true;
  bool in_row = cell.hiding == ROW_HIDDEN;
  return fail(report, (Span){.file = cell.span.file},
              "%s %s is hidden, and holds %s; unhide what is to be read, and delete what is not",
              in_row ? "row" : "column",
              in_row ? decimal(span_line(cell.span)).digits
                     : column_letters(report->text.arena, cell.span),
              quoted(report, cell.span));
}

bool check_has_value(Span cell, Report *report) {
  return !is_error_value(cell) ||
         fail(report, cell, "%s is a spreadsheet's error; mend the formula, or delete the cell",
              quoted(report, cell));
}
