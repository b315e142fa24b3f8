// Text as TeX source that pdflatex accepts.
#pragma once

#include "doc/node.h"

typedef struct {
  Buffer out;
  Report *report;
  Span place;        // in the author's file, at or shortly before the current text
  Strings warned_of; // the places, or else the texts, that had missing letters
  bool in_address;   // a printed line may break after a slash
  bool is_exact;     // code or a formula, in which no character may be exchanged for a like one
  bool wraps;        // a space may end the source line
} Tex;

// Any text stays text. A letter that the fonts lack gets its closest form and a warning; a
// sign of mathematics that they lack is an error.
void tex_text(Tex *tex, const char *text);
// Inside $…$. An author's TeX passes as it is, apart from characters that need a command.
void tex_math(Tex *tex, const char *source);
// The other way, roughly: "a \oplus b" gives "a ⊕ b".
void put_tex_as_text(Buffer *out, const char *source);
