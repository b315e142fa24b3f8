// Errors, warnings and notes, collected for the caller to show. The library never prints.
#pragma once

#include "base/span.h"

typedef struct {
  Buffer text;  // "FILE:LINE:COLUMN: cause", then the line with a caret under the place
  Span context; // the place of messages that have none in a file: a lesson's current line
  size_t messages, errors, warnings, false_claims;
  const char *first_cause;
  const char *first_key, *first_format; // of that cause, if it came from `fail_as`
  size_t first_column; // counts characters from 1; 0 when the first error has no place
} Report;

Report report_new(Arena *arena);

// These return false, so that a caller can `return fail(...)`.
bool fail(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);
bool fail_claim(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);
// For a mistake that a student can make on a page. `key` names its translation in the wording,
// whose slots {a}, {b} and so on get the format's values in order.
bool fail_as(Report *report, const char *key, Span place, const char *format, ...) PRINTF_LIKE(4);
void warn(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);
void note(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);

// Appends the messages of a report that was kept apart.
void merge_report(Report *report, const Report *other);

// The span, shortened to fit in a message.
const char *quoted(Report *report, Span span);
