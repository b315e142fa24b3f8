// lesson/ builds a lecturer's Markdown, in which the engine supplies every number and example.
//
// block    a ```marienbad fence of command lines
// span     a `{marienbad} …` position, sum or claim within a sentence
// mask     the source with its math hidden from cmark-gfm, and with its places tagged
// token    a formula, a reference or {attributes}, as one word of the mask
// fence    a line that opens or closes a box: ":::", or a tag of <details>
// target   what an id names, and a reference points at
// splice   a stretch of the source, and what replaces it in Markdown output
// course   the lessons that are built together
// site     a course as web pages, with a record of the files that were written
#pragma once

#include "lesson/course.h"

// Reads the file and its front matter.
bool open_lesson(const Course *course, Lesson *lesson);
// "cs" for "cs-CZ"; `usual` if the lesson names none.
const char *language_of(Arena *arena, const Lesson *lesson, const char *usual);
// Reports every mistake that it finds. NULL if it cannot go on; otherwise the report tells
// whether the document is sound.
Document *build_lesson(Course *course, Lesson *lesson, Arena *arena, Original *original);
