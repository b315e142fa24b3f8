// CSV and TSV as spreadsheets and study systems save them, read a row at a time.
#pragma once

#include "base/report.h"

typedef enum { SHOWN, ROW_HIDDEN, COLUMN_HIDDEN } Hiding;

typedef struct {
  Span span;        // trimmed, inside any quotes
  const char *text; // with doubled quotes undone
  Hiding hiding;    // only a workbook hides cells
} Cell;

typedef struct {
  Span line;
  LIST(Cell) cells; // without trailing empty ones; never none
} Row;

typedef LIST(Row) Rows;

typedef struct {
  char delimiter;
  Rows rows;           // without blank ones and comments
  LIST(Span) comments; // the first MAX_MESSAGES
} Table;

// Finds the delimiter, unless the table has one already.
bool read_table(Arena *arena, Span text, Table *table, Report *report);

// An empty cell past the end of a row.
Cell cell_at(const Row *row, size_t column);
bool same_cells(const Row *a, const Row *b);
// For a cell that is about to be read: the user may or may not mean a hidden one.
bool check_shown(Cell cell, Report *report);
// Such as "#N/A" or "#REF!".
bool is_error_value(Span text);
bool check_has_value(Span cell, Report *report);
