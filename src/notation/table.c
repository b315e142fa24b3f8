#include "notation/table.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
  Arena *arena;
  Report *report;
  Span rest;
  char delimiter;
} Reader;

static size_t lines_with(Span text, char delimiter) {
  size_t lines = 0;
  bool quoted = false, bracketed = false, found = false;
  for (const char *at = text.at; at <= text.end; at++) {
    if (at == text.end || (*at == '\n' && !quoted)) {
      lines += found;
      found = bracketed = false;
    } else if (*at == '"') {
      quoted = !quoted;
    } else if (strchr("()[]", *at)) {
      bracketed = *at == '(' || *at == '[';
    } else if (*at == delimiter && !quoted && !bracketed) {
      found = true;
    }
  }
  return lines;
}

// Commas also stand inside names and positions, so they give way to a rarer delimiter.
static char find_delimiter(Span *text) {
  Span rest = *text, line;
  if (take_line(&rest, &line) && skip_text(&line, "sep=") && span_size(line) == 1) {
    *text = rest;
    return *line.at;
  }
  size_t commas = lines_with(*text, ',');
  for (const char *candidate = "\t;|"; *candidate; candidate++) {
    size_t lines = lines_with(*text, *candidate);
    if (lines && 2 * lines >= commas)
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

// "#" followed by the delimiter heads a column, and "#1" or "#N/A" is the first cell of a row.
static bool at_comment(const Reader *reader) {
  Span line = reader->rest;
  line.at += strspn(line.at, " ");
  if (!skip_text(&line, "#"))
    return false;
  bool has_cells = *cell_end(reader, line.at) == reader->delimiter;
  return !has_cells || (*line.at == ' ' && line.at[strspn(line.at, " ")] != reader->delimiter);
}

static bool read_row(Reader *reader, Row *row) {
  size_t filled = 0;
  row->line = reader->rest;
  do {
    Cell cell = {.text = ""};
    if (!read_cell(reader, &cell))
      return false;
    if (row->cells.count == MAX_TABLE_CELLS)
      return fail(reader->report, cell.span, "over the limit of %d cells in a table",
                  MAX_TABLE_CELLS);
    PUSH(reader->arena, row->cells, cell);
    filled = *cell.text ? row->cells.count : filled;
  } while (skip_text(&reader->rest, (char[]){reader->delimiter, '\0'}));
  row->line.end = reader->rest.at;
  row->cells.count = filled;
  skip_text(&reader->rest, "\n");
  return true;
}

bool read_table(Arena *arena, Span text, Rows *rows, Report *report) {
  char delimiter = find_delimiter(&text);
  Reader reader = {arena, report, text, delimiter};
  for (size_t cells = 0; reader.rest.at < text.end;) {
    Row row = {0};
    const char *content = reader.rest.at + strspn(reader.rest.at, (char[]){delimiter, ' ', '\0'});
    if (*content == '\n' || !*content || at_comment(&reader)) {
      take_line(&reader.rest, &row.line);
      continue;
    }
    if (!read_row(&reader, &row))
      return false;
    if (row.cells.count)
      PUSH(arena, *rows, row);
    cells += row.cells.count + 1;
    if (rows->count > MAX_TABLE_ROWS || cells > MAX_TABLE_CELLS)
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
