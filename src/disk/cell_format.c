#include "disk/cell_format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
  FORMAT_IDS = 65536,
  WIDEST = 30,
  DAY = 86400,
  DAYS_TO_1970 = 25569,
  DAYS_TO_1904 = 1462,
  LAST_DAY = 2958465
};

typedef struct {
  Arena *arena;
  CellFormats *formats;
  CellFormat *by_id;
  bool in_cell_styles, in_formats;
} Reader;

static bool is_built_in_date(size_t id) {
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
         (id >= 50 && id <= 58);
}

static CellFormat format_of(const char *code) {
  size_t zeros = strspn(code, "0");
  CellFormat format = {.width = !code[zeros] && zeros <= WIDEST ? (unsigned char)zeros : 0};
  char closing = '\0'; // of a quoted text, or of a colour or a language in brackets
  for (const char *at = code; *at; at++) {
    if (closing)
      closing = (char)(*at == closing ? '\0' : closing);
    else if (*at == '"' || *at == '[')
      closing = *at == '"' ? '"' : ']';
    else if (strchr("\\_*", *at) && at[1])
      at++;
    else if (strchr("dmyhsDMYHS", *at))
      format.is_date = true;
  }
  return format;
}

static size_t format_id(const XmlNode *node) {
  return strtoul(attribute_of(node, "numFmtId"), NULL, 10) % FORMAT_IDS;
}

static bool visit(void *state, const XmlNode *node) {
  Reader *reader = state;
  if (same(node->name, "cellXfs"))
    reader->in_cell_styles = node->event == ELEMENT_OPENS;
  if (same(node->name, "numFmts"))
    reader->in_formats = node->event == ELEMENT_OPENS;
  if (reader->in_formats && opens(node, "numFmt")) {
    size_t id = format_id(node);
    reader->by_id[id] = format_of(attribute_of(node, "formatCode"));
  }
  if (reader->in_cell_styles && opens(node, "xf"))
    PUSH(reader->arena, reader->formats->of_style, reader->by_id[format_id(node)]);
  return true;
}

bool read_cell_formats(const Package *package, const char *part, CellFormats *formats) {
  Reader reader = {package->arena, formats, NEW(package->arena, CellFormat, FORMAT_IDS)};
  for (size_t id = 0; id < FORMAT_IDS; id++)
    reader.by_id[id].is_date = is_built_in_date(id);
  return read_part(package, part, visit, &reader);
}

// With the month in letters, since 2005-11-12 would read as three heaps.
static void put_date(Buffer *out, double days) {
  time_t seconds = ((time_t)days - DAYS_TO_1970) * DAY;
  struct tm date;
  char month[16];
  strftime(month, sizeof month, "%b", gmtime_r(&seconds, &date));
  put_format(out, "%d %s %d", date.tm_mday, month, date.tm_year + 1900);
}

static bool is_all_digits(const char *text) {
  return !text[strspn(text, "0123456789")];
}

static void put_padded(Buffer *out, const char *digits, size_t width) {
  if (width > strlen(digits))
    put_repeated(out, "0", width - strlen(digits));
  put(out, digits);
}

void put_cell_number(Buffer *out, const CellFormats *formats, size_t style, const char *stored) {
  CellFormat format =
      style < formats->of_style.count ? formats->of_style.items[style] : (CellFormat){0};
  char *end;
  double number = strtod(stored, &end);
  if (*end || !*stored) {
    put(out, stored);
  } else if (format.is_date && number >= 0 && number <= LAST_DAY) {
    put_date(out, number + (formats->counts_from_1904 ? DAYS_TO_1904 : 0));
  } else if (is_all_digits(stored)) {
    put_padded(out, stored, format.width);
  } else {
    char shown[32]; // in a spreadsheet's precision: 2.9999999999999996 is 3
    snprintf(shown, sizeof shown, "%.15G", number);
    put_padded(out, shown, is_all_digits(shown) ? format.width : 0);
  }
}
