#include "base/report.h"

#include "base/embedded.h"
#include "base/limits.h"

#include <string.h>

enum { EXCERPT_REACH = 60, LONGEST_QUOTE = 40 };

Report report_new(Arena *arena) {
  return (Report){.text = {.arena = arena}};
}

static const char *line_start(Span place) {
  const char *start = place.at;
  while (start > place.text && start[-1] != '\n')
    start--;
  return start;
}

static size_t column_of(Span place) {
  size_t column = 1;
  for (const char *at = line_start(place); at < place.at; at++)
    column += (*at & 0xC0) != 0x80;
  return column;
}

// Steps over at most `count` characters of a line.
static const char *advance(const char *at, size_t count) {
  while (count-- && *at && *at != '\n')
    next_rune(&at);
  return at;
}

static const char *shown(Arena *arena, const char *at, const char *end) {
  return printable(arena, arena_copy(arena, at, (size_t)(end - at)), false);
}

static void put_excerpt(Buffer *out, Span place) {
  size_t column = column_of(place), hidden = column > EXCERPT_REACH ? column - EXCERPT_REACH : 0;
  const char *start = advance(line_start(place), hidden), *end = advance(place.at, EXCERPT_REACH);
  const char *before = shown(out->arena, start, place.at);
  put_format(out, "  %s%s%s%s\n  ", hidden ? "…" : "", before, shown(out->arena, place.at, end),
             *end && *end != '\n' ? "…" : "");
  put_repeated(out, " ", text_width(before) + (hidden > 0));
  put(out, "^\n");
}

__attribute__((format(printf, 4, 0))) static const char *
add(Report *report, const char *label, Span place, const char *format, va_list arguments) {
  Buffer *out = &report->text;
  if (report->messages++ == MAX_MESSAGES)
    put(out, "marienbad: further messages are not shown\n");
  if (report->messages > MAX_MESSAGES)
    return "";
  const char *cause = printable(out->arena, arena_vformat(out->arena, format, arguments), false);
  Span origin = !place.file && report->context.file ? report->context : place;
  const char *file = origin.file ? printable(out->arena, origin.file, false) : NULL;
  if (origin.text)
    put_format(out, "%s:%zu:%zu", file ? file : "<command line>", span_line(origin),
               column_of(origin));
  else
    put(out, file ? file : "marienbad");
  put_format(out, ": %s%s\n", label, cause);
  if (!*label && origin.text)
    put_excerpt(out, place.text ? place : origin);
  return cause;
}

bool fail(Report *report, Span place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *cause = add(report, "", place, format, arguments);
  va_end(arguments);
  if (report->errors++ == 0) {
    report->first_cause = cause;
    report->first_column = place.text ? column_of(place) : 0;
  }
  return false;
}

// Each such sentence stands on one line of the file, with no escapes. The browser has no built-in
// files, and no use for the result.
const char *in_english(Arena *arena, Refusal refusal) {
  const char *wording = built_in_template("wording/en.json").at;
  const char *start = arena_format(arena, "\"%s\": \"", refusal.key);
  if (!wording)
    return refusal.key;
  const char *at = strstr(wording, start);
  assert(at && "the code names a key that the wording lacks");
  Refusal reason = {refusal.reason, .c = refusal.c, refusal.d};
  const char *values[] = {refusal.a, refusal.reason ? in_english(arena, reason) : refusal.b,
                          refusal.c, refusal.d};
  Buffer text = {.arena = arena};
  for (at += strlen(start); *at != '"' && !starts_with(at, ".\"");) {
    Rune rune = next_rune(&at);
    if (rune == '{') {
      put(&text, values[*at - 'a']);
      at += strlen("a}");
    } else {
      put_rune(&text, rune == U'‘' || rune == U'’' ? '\'' : text.size ? rune : lower_case(rune));
    }
  }
  return text.data;
}

bool refuse(Report *report, Span place, Refusal refusal) {
  Arena *arena = report->text.arena;
  const char **values[] = {&refusal.a, &refusal.b, &refusal.c, &refusal.d};
  for (size_t i = 0; i < COUNT_OF(values); i++)
    *values[i] = arena_format(arena, "%s", *values[i] ? *values[i] : "");
  if (!report->errors)
    report->first_refusal = refusal;
  return fail(report, place, "%s%s", in_english(arena, refusal),
              refusal.advice ? refusal.advice : "");
}

bool fail_claim(Report *report, Span place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(report, "", place, format, arguments);
  va_end(arguments);
  report->false_claims++;
  return false;
}

void warn(Report *report, Span place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(report, "warning: ", place, format, arguments);
  va_end(arguments);
  report->warnings++;
}

void note(Report *report, Span place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(report, "note: ", place, format, arguments);
  va_end(arguments);
}

void merge_report(Report *report, const Report *other) {
  put(&report->text, buffer_text(&other->text));
  report->messages += other->messages;
  report->errors += other->errors;
  report->warnings += other->warnings;
  report->false_claims += other->false_claims;
}

const char *excerpt(Report *report, Span span) {
  const char *end = advance(span.at, LONGEST_QUOTE);
  bool cut = end < span.end;
  return arena_format(report->text.arena, "%.*s%s", (int)((cut ? end : span.end) - span.at),
                      span.at, cut ? "…" : "");
}

const char *quoted(Report *report, Span span) {
  return arena_format(report->text.arena, "'%s'", excerpt(report, span));
}
