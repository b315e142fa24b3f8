// What a student may see. It is decided here alone, while the lesson is read, so that no format
// ever gets what is private. Where a slip could hide a solution from us, the build stops.
#pragma once

#include "lesson/builder.h"
#include "lesson/markdown/attributes.h"
#include "slides/exhibit.h"

typedef enum {
  PRIVACY_NONE,
  PRIVACY_SOLUTION, // for a key, and for a lesson that shows its solutions
  PRIVACY_ALWAYS,   // .content-hidden and .notes
} Privacy;

// Why a course does not publish the lesson, or NULL.
const char *reason_to_leave_out(const Lesson *lesson);
// `exam` may be NULL.
bool withholds_solutions(const Lesson *lesson, const Exam *exam);

// Takes the classes that say so.
Privacy privacy_of_box(Attributes *attributes, bool is_folded);
// Whether a box of private text is kept for the speaker's own page.
bool is_for_speaker(const Builder *builder, const Attributes *attributes);
bool is_left_out(const Builder *builder, Privacy privacy);

// Whether it gives points, or is meant to. The class .mark is pandoc's highlight.
bool gives_points(Arena *arena, const Attribute *attribute);

// For a box that is malformed or not closed: an error if that could publish something, and
// otherwise a warning.
void report_slip(Builder *builder, Span place, const char *cause);
// The same for attributes that nothing has taken.
void report_untaken(Builder *builder, const Attributes *attributes, bool is_box, Span place);
// For the name of a box that is shown, which may be NULL.
void check_shown_name(Builder *builder, const Node *name, Span place);
// For the word after a fence of code.
void check_code_language(Builder *builder, const char *language, Span place);
// Once the lesson is read: refuses markup that was meant to hide something, but became text;
// and where solutions are withheld, whatever is headed or labelled as one.
void check_shown_text(Builder *builder);
