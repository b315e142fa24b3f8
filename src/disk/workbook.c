#include "disk/workbook.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/path.h"
#include "disk/cell_format.h"

#include <stdlib.h>
#include <string.h>

enum { LETTERS = 26, SHEET_ROWS = 1048576, SHEET_COLUMNS = 16384, SHEETS_TRIED = 100 };

typedef struct {
  const char *id, *name;
  const char *part; // NULL for a chart
} Sheet;

typedef struct {
  size_t column, style;
  const char *type;
  bool has_formula, has_value;
} SheetCell;

typedef struct {
  Package package;
  const char *folder; // of the part whose links are being read
  const char *book_part, *strings_part, *styles_part;
  LIST(Sheet) sheets; // the visible ones
  CellFormats formats;
  Strings strings;

  Buffer value, string, shown; // of the current cell: its <v>, its <t>s, and what the sheet shows
  bool in_value, in_string, in_phonetics;
  bool hidden_columns[SHEET_COLUMNS + 1], hidden_row;
  size_t row;
  SheetCell cell;

  Buffer out;
  size_t lines, tabs, cells; // in `out`; the tabs of its last line
} Workbook;

static const char *kept(const Workbook *book, const char *text) {
  return arena_copy(book->package.arena, text, strlen(text));
}

static const char *target_of(const Workbook *book, const XmlNode *node) {
  Arena *arena = book->package.arena;
  const char *target = attribute_of(node, "Target");
  const char *part =
      path_tidy(arena, *target == '/' ? target + 1 : path_join(arena, book->folder, target));
  return part ? part : "";
}

static bool visit_link(void *state, const XmlNode *node) {
  Workbook *book = state;
  if (!opens(node, "Relationship"))
    return true;
  const char **part = NULL;
  EACH (sheet, book->sheets)
    if (same(attribute_of(node, "Id"), sheet->id) &&
        ends_with(attribute_of(node, "Type"), "/worksheet"))
      part = &sheet->part;
  if (ends_with(attribute_of(node, "Type"), "/officeDocument"))
    part = &book->book_part;
  else if (ends_with(attribute_of(node, "Type"), "/sharedStrings"))
    part = &book->strings_part;
  else if (ends_with(attribute_of(node, "Type"), "/styles"))
    part = &book->styles_part;
  if (part && !*part)
    *part = target_of(book, node);
  return true;
}

// The links of the package itself are those of the part "".
static bool read_links(Workbook *book, const char *part) {
  Arena *arena = book->package.arena;
  book->folder = path_folder(arena, part);
  const char *links =
      path_join(arena, book->folder, arena_format(arena, "_rels/%s.rels", path_name(part)));
  return !has_part(&book->package, links) || read_part(&book->package, links, visit_link, book);
}

static bool visit_book(void *state, const XmlNode *node) {
  Workbook *book = state;
  if (opens(node, "workbookPr"))
    book->formats.counts_from_1904 |= is_among(attribute_of(node, "date1904"), "1 true");
  if (opens(node, "sheet") && !is_among(attribute_of(node, "state"), "hidden veryHidden") &&
      book->sheets.count < SHEETS_TRIED) {
    Sheet sheet = {kept(book, attribute_of(node, "id"))};
    sheet.name = kept(book, attribute_of(node, "name"));
    PUSH(book->package.arena, book->sheets, sheet);
  }
  return true;
}

static bool find_parts(Workbook *book) {
  Package *package = &book->package;
  if (!read_links(book, ""))
    return false;
  if (book->book_part && ends_with(book->book_part, ".xml") &&
      !(read_part(package, book->book_part, visit_book, book) && read_links(book, book->book_part)))
    return false;
  return book->sheets.count || fail(package->report, (Span){.file = package->file},
                                    "this is an office file or an archive, but no .xlsx workbook; "
                                    "save it as CSV or as .xlsx");
}

// A string may come in several runs, and with a guide to its pronunciation.
static void collect_value(Workbook *book, const XmlNode *node) {
  if (node->event == TEXT_FOLLOWS && (book->in_value || book->in_string) && !book->in_phonetics)
    put(book->in_value ? &book->value : &book->string, node->text);
  else if (same(node->name, "v"))
    book->in_value = node->event == ELEMENT_OPENS;
  else if (same(node->name, "t"))
    book->in_string = node->event == ELEMENT_OPENS;
  else if (same(node->name, "rPh"))
    book->in_phonetics = node->event == ELEMENT_OPENS;
}

static bool visit_string(void *state, const XmlNode *node) {
  Workbook *book = state;
  collect_value(book, node);
  if (!closes(node, "si"))
    return true;
  if (book->strings.count == MAX_TABLE_CELLS)
    return fail(book->package.report, (Span){.file = book->package.file},
                "over the limit of %d texts in a workbook; copy the table into a new one",
                MAX_TABLE_CELLS);
  PUSH(book->package.arena, book->strings, kept(book, buffer_text(&book->string)));
  buffer_cut(&book->string, 0);
  return true;
}

static bool refuse_cell(const Workbook *book, const char *cause) {
  Buffer letters = {.arena = book->package.arena};
  for (size_t column = book->cell.column; column; column = (column - 1) / LETTERS)
    put_in_front(&letters, (char[]){(char)('A' + (column - 1) % LETTERS), '\0'});
  return fail(book->package.report, (Span){.file = book->package.file}, "row %zu, cell %s%zu: %s",
              book->row, buffer_text(&letters), book->row, cause);
}

// "_x010C_" stands for one unit of UTF-16.
static bool take_escape(const char **text, Rune *unit) {
  const char *at = *text;
  if (!starts_with(at, "_x") || strspn(at + 2, "0123456789ABCDEFabcdef") != 4 || at[6] != '_')
    return false;
  *unit = (Rune)strtoul(at + 2, NULL, 16);
  *text += strlen("_x010C_");
  return true;
}

static Rune next_unescaped(const char **text) {
  enum { HIGH_HALVES = 0xD800, LOW_HALVES = 0xDC00, HALVES = 0x400, REPLACEMENT = 0xFFFD };
  Rune first, second;
  if (!take_escape(text, &first))
    return next_rune(text);
  if (first < HIGH_HALVES || first >= LOW_HALVES + HALVES)
    return first;
  const char *rest = *text;
  if (first >= LOW_HALVES || !take_escape(&rest, &second) || second < LOW_HALVES ||
      second >= LOW_HALVES + HALVES)
    return REPLACEMENT;
  *text = rest;
  return 0x10000 + (first - HIGH_HALVES) * HALVES + (second - LOW_HALVES);
}

// Undoes the escapes, and keeps the text on one line.
static void put_string(Buffer *out, const char *text) {
  while (*text) {
    Rune rune = next_unescaped(&text);
    put_rune(out, rune < ' ' ? ' ' : rune);
  }
}

static bool show_value(Workbook *book) {
  // Of a cell that has both a value and a string, the type says which one counts.
  bool is_inline = book->string.size && (same(book->cell.type, "inlineStr") || !book->value.size);
  const char *value = buffer_text(is_inline ? &book->string : &book->value);
  const char *type = is_inline ? "inlineStr" : book->cell.type;
  buffer_cut(&book->shown, 0);
  if (book->cell.has_formula && !*value && !(book->cell.has_value && same(type, "str")))
    return refuse_cell(
        book, "the formula has no saved value; open the workbook in a spreadsheet and save it");
  if (!*value)
    return true;
  if (same(type, "s")) {
    char *end;
    size_t index = strtoul(value, &end, 10);
    if (*end || index >= book->strings.count)
      return refuse_cell(book, "its text is missing from the workbook; save that again");
    put_string(&book->shown, book->strings.items[index]);
  } else if (same(type, "b")) {
    put(&book->shown, same(value, "0") ? "FALSE" : "TRUE");
  } else if (same(type, "d")) {
    put(&book->shown, "date "); // or 2005-11-12 would read as three heaps
    put_string(&book->shown, value);
  } else if (same(type, "n") && !strpbrk(value, "\t\n\r")) {
    put_cell_number(&book->shown, &book->formats, book->cell.style, value);
  } else {
    put_string(&book->shown, value);
  }
  return true;
}

static void put_cell_text(Buffer *out, const char *text) {
  bool quotes = strpbrk(text, "\"([");
  put(out, quotes ? "\"" : "");
  for (; *text; text++)
    put_repeated(out, (char[]){*text, '\0'}, *text == '"' ? 2 : 1);
  put(out, quotes ? "\"\t" : "\t");
}

static bool write_cell(Workbook *book) {
  size_t column = book->cell.column;
  if (!book->shown.size)
    return true;
  if (book->row > book->lines + 1 && book->row <= SHEET_ROWS) {
    put_repeated(&book->out, "\n", book->row - 1 - book->lines);
    book->lines = book->row - 1;
    book->tabs = 0;
  }
  if (book->row != book->lines + 1 || column <= book->tabs || column > SHEET_COLUMNS)
    return refuse_cell(book, "this cell is out of place; save the workbook again");
  put_repeated(&book->out, "\t", column - 1 - book->tabs);
  if (book->hidden_row || book->hidden_columns[column])
    put(&book->out, book->hidden_row ? IN_HIDDEN_ROW : IN_HIDDEN_COLUMN);
  put_cell_text(&book->out, book->shown.data);
  book->cells += column - book->tabs;
  book->tabs = column;
  return (book->cells <= MAX_TABLE_CELLS && book->out.size <= (size_t)MAX_FILE_MIB << 20) ||
         refuse_cell(
             book,
             arena_format(book->package.arena,
                          "over the limit of %d cells or %d MiB of text in a table; split the file",
                          MAX_TABLE_CELLS, MAX_FILE_MIB));
}

// A row or a cell that does not name its place follows the one before.
static void open_cell(Workbook *book, const XmlNode *node) {
  static const char *const types[] = {"n", "s", "b", "d", "str", "inlineStr", "e"};
  size_t column = 0;
  for (const char *at = attribute_of(node, "r");
       *at >= 'A' && *at <= 'Z' && column <= SHEET_COLUMNS; at++)
    column = column * LETTERS + (size_t)(*at - 'A') + 1;
  int type = index_of(attribute_of(node, "t"), types, COUNT_OF(types));
  book->cell = (SheetCell){column ? column : book->cell.column + 1,
                           strtoul(attribute_of(node, "s"), NULL, 10), types[type < 0 ? 0 : type]};
  buffer_cut(&book->value, 0);
  buffer_cut(&book->string, 0);
}

// A row or a column is also hidden by dragging its size to nothing.
static bool is_hidden(const XmlNode *node, const char *size) {
  return is_among(attribute_of(node, "hidden"), "1 true") ||
         is_among(attribute_of(node, size), "0 0.0");
}

static void hide_columns(Workbook *book, const XmlNode *node) {
  size_t first = strtoul(attribute_of(node, "min"), NULL, 10);
  size_t last = strtoul(attribute_of(node, "max"), NULL, 10);
  for (size_t column = first; column <= last && column <= SHEET_COLUMNS; column++)
    book->hidden_columns[column] = true;
}

static bool visit_sheet(void *state, const XmlNode *node) {
  Workbook *book = state;
  collect_value(book, node);
  if (opens(node, "row")) {
    size_t row = strtoul(attribute_of(node, "r"), NULL, 10);
    book->row = row ? row : book->row + 1;
    book->cell.column = 0;
    book->hidden_row = is_hidden(node, "ht");
  }
  if (opens(node, "col") && is_hidden(node, "width"))
    hide_columns(book, node);
  if (opens(node, "c"))
    open_cell(book, node);
  book->cell.has_formula |= opens(node, "f");
  book->cell.has_value |= opens(node, "v");
  return !closes(node, "c") || (show_value(book) && write_cell(book));
}

static bool read_first_filled_sheet(Workbook *book) {
  const Sheet *read = NULL;
  size_t unread = 0;
  EACH (sheet, book->sheets) {
    unread += sheet->part && book->cells;
    if (!sheet->part || book->cells)
      continue;
    read = sheet;
    book->row = 0;
    memset(book->hidden_columns, false, sizeof book->hidden_columns);
    if (!read_part(&book->package, sheet->part, visit_sheet, book))
      return false;
  }
  Span whole = {.file = book->package.file};
  if (read && unread)
    note(book->package.report, whole, "read only the sheet '%s', and not the %zu after it",
         read->name, unread);
  return book->cells || fail(book->package.report, whole,
                             "no visible sheet holds a cell; fill one in, or unhide it");
}

bool is_zip(const Buffer *bytes) {
  return starts_with(buffer_text(bytes), "PK\3\4");
}

bool read_workbook(const Buffer *bytes, const char *file, Span *text, Report *report) {
  Arena *scratch = arena_new();
  Workbook book = {{scratch, report, file}, .value.arena = scratch, .string.arena = scratch,
                   .shown.arena = scratch,  .cell.type = "n",       .out.arena = bytes->arena};
  Package *package = &book.package;
  bool done = open_package(package, bytes) && find_parts(&book) &&
              (!book.strings_part || read_part(package, book.strings_part, visit_string, &book)) &&
              (!book.styles_part || read_cell_formats(package, book.styles_part, &book.formats)) &&
              read_first_filled_sheet(&book);
  close_package(package);
  arena_free(scratch);
  *text = span_of(file, buffer_text(&book.out));
  return done;
}
