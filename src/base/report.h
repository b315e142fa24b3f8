// Errors, warnings and notes, collected for the caller to show. The library never prints.
#pragma once

#include "base/span.h"

// A mistake that a student can make on a page, and that is therefore told in any language.
typedef struct {
  const char *key;           // of its sentence in the wording
  const char *a, *b, *c, *d; // fill that sentence's slots
  const char *reason;        // the key of a phrase for {b}, which may use {c} and {d}; or NULL
  const char *advice;        // about files and options, which a page has none of; or NULL
} Refusal;

typedef struct {
  Buffer text;  // "FILE:LINE:COLUMN: cause", then the line with a caret under the place
  Span context; // the place of messages that have none in a file: a lesson's current line
  size_t messages, errors, warnings, false_claims;
  const char *first_cause;
  Refusal first_refusal; // behind that cause; without a key if there is none
  size_t first_column;   // counts characters from 1; 0 when the first error has no place
} Report;

Report report_new(Arena *arena);

// These return false, so that a caller can `return fail(...)`.
bool fail(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);
bool fail_claim(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);
// Its message is the sentence of the built-in English wording.
bool refuse(Report *report, Span place, Refusal refusal);
#define REFUSE(report, place, ...) refuse(report, place, (Refusal){__VA_ARGS__})
void warn(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);
void note(Report *report, Span place, const char *format, ...) PRINTF_LIKE(3);

// Appends the messages of a report that was kept apart.
void merge_report(Report *report, const Report *other);

const char *in_english(Arena *arena, Refusal refusal);
// The span, shortened to fit in a message; and the same in quotes.
const char *excerpt(Report *report, Span span);
const char *quoted(Report *report, Span span);
