// Chooses the reader for a list of positions, and reads the plain text form.
#include "import/list.h"

#include "base/files.h"
#include "base/letters.h"
#include "base/limits.h"
#include "base/path.h"
#include "import/counts.h"
#include "import/list_json.h"
#include "import/list_table.h"
#include "import/list_terms.h"
#include "import/table.h"
#include "notation/game_name.h"

#include <string.h>

// A label may itself hold colons and "#".
static Span without_label_or_comment(Span line, Span *label) {
  *label = span_part(line, line.at, line.at);
  size_t marker = strcspn(line.at, " \t\n(");
  if (marker >= 2 && marker <= 5 && strchr(".)", line.at[marker - 1]) && marker < span_size(line) &&
      looks_like_entry(span_part(line, line.at + marker, line.end)))
    line.at = label->end = line.at + marker; // the item of a list: "1." or "a)"
  for (const char *at = line.at; at < line.end; at++) {
    if (rule_end(at, line.end)) {
      at = rule_end(at, line.end) - 1;
      continue;
    }
    bool comment = *at == '#' && at > line.at && strchr(" \t", at[-1]);
    if (comment && looks_like_entry(span_part(line, line.at, at)))
      return span_part(line, line.at, at);
    if (*at == ':') {
      label->end = at;
      line.at = at + 1;
    }
  }
  return line;
}

// "Example 1 5 7", but not "Week 1".
static bool ends_with_heaps(Span line) {
  const char *at = line.end;
  while (at > line.at && (is_digit(at[-1]) || at[-1] == ' '))
    at--;
  Span numbers = span_trim(span_part(line, at, line.end));
  return *at == ' ' && memchr(numbers.at, ' ', span_size(numbers));
}

static bool skip_title(PositionList *list, Span line) {
  const char *first_word = arena_copy(list->arena, line.at, strcspn(line.at, " \n"));
  if (strcspn(line.at, "\t;,|\n") < span_size(line) ||
      (strlen(first_word) < span_size(line) &&
       is_among(slug_of(list->arena, first_word), "id c cislo")))
    return fail(
        list->report, line,
        "neither a position nor a plain title; start a comment with #, or save a table as CSV");
  if (ends_with_heaps(line))
    return fail(list->report, line,
                "a title, or a position after a label? Start a title with #, or end a label with a "
                "colon");
  note(list->report, line, "skipped the title %s", quoted(list->report, line));
  return true;
}

static Span first_cell(Span line) {
  const char *end = line.at + strcspn(line.at, "\t;,|\n");
  return span_part(line, line.at, end < line.end ? end : line.end);
}

static bool read_text_list(Span text, PositionList *list) {
  size_t errors = 0;
  bool started = false;
  Terms terms = {.rule = list->rule};
  LIST(Span) titles = {0};
  for (Span line, label; errors < MAX_ERRORS_IN_LIST && take_line(&text, &line);) {
    line = span_trim(line);
    if (!check_has_value(first_cell(line), list->report)) // or "#N/A" would pass for a comment
      return false;
    if (!span_size(line) || *line.at == '#')
      continue;
    Span position = without_label_or_comment(line, &label);
    bool labelled = span_size(label) && span_size(span_trim(position));
    started = started || labelled || looks_like_entry(position);
    if (!started && !skip_title(list, line))
      return false;
    label = span_trim(label);
    if (started)
      errors += !add_written_entry(list, position, span_copy(list->arena, label), list->rule) ||
                !check_label(list, label, terms);
    else if (titles.count < MAX_ROWS_ABOVE_HEADER)
      PUSH(list->arena, titles, line);
    if (list->heaps > MAX_DOCUMENT_HEAPS ||
        (errors && list->entries.count == MAX_DOCUMENT_POSITIONS))
      break;
  }
  EACH (title, titles)
    errors += !errors && !check_title(list, *title);
  return errors == 0;
}

// Several lines such as "[1, 5, 7]" are text, and so is "{1, 5, 7}".
static bool looks_like_json(Span text) {
  text = span_trim(text);
  bool object = skip_text(&text, "{");
  if (!object && !skip_text(&text, "["))
    return false;
  skip_spaces(&text);
  if (object || strchr("[{\"", *text.at))
    return strchr("[{\"}", *text.at) != NULL;
  return strchr(text.at, ']') == text.end - 1 && memchr(text.at, '\n', span_size(text));
}

// How many errors a reader meets in the text, without reporting them.
static size_t rehearse(bool (*read)(Span, PositionList *), Span text, size_t *positions) {
  Arena *arena = arena_new();
  Report report = report_new(arena);
  PositionList list = {.arena = arena, .report = &report};
  read(text, &list);
  *positions = list.entries.count;
  arena_free(arena);
  return report.errors;
}

static bool looks_like_table(Span text) {
  size_t as_text, as_table;
  if (!strpbrk(text.at, "\t;,|") || !rehearse(read_text_list, text, &as_text))
    return false;
  bool clean = !rehearse(read_table_list, text, &as_table);
  return clean ? as_table && as_table >= as_text : as_table > as_text || !as_text;
}

bool read_position_list(Span text, PositionList *list) {
  const char *extension = path_extension(list->arena, text.file);
  bool done, is_table = is_among(extension, "csv tsv xlsx xlsm") ||
                        strpbrk(text.at, IN_HIDDEN_ROW IN_HIDDEN_COLUMN);
  if (same(extension, "json") || (!is_table && looks_like_json(text)))
    done = list->columns ? fail(list->report, (Span){.file = text.file},
                                "--columns is for tables, and this is JSON")
                         : read_json_list(text, list);
  else if (is_table || list->columns || looks_like_table(text))
    done = read_table_list(text, list);
  else
    done = read_text_list(text, list) && check_counts(list);
  return done && (list->entries.count ||
                  fail(list->report, (Span){.file = text.file},
                       "the file holds no position; write one a line, such as 1 5 7"));
}
