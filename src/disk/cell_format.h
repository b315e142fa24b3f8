// A workbook keeps dates and padded ids as plain numbers; only a cell's format tells them apart.
#pragma once

#include "disk/package.h"

typedef struct {
  bool is_date;
  unsigned char width; // of a format such as "000000"
} CellFormat;

typedef struct {
  LIST(CellFormat) of_style;
  bool counts_from_1904;
} CellFormats;

bool read_cell_formats(const Package *package, const char *part, CellFormats *formats);
// Writes a stored number much as the sheet shows it, but neither rounded nor grouped.
void put_cell_number(Buffer *out, const CellFormats *formats, size_t style, const char *stored);
