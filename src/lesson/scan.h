// Where each piece of our syntax ends, before Markdown is parsed. All return NULL if `at` does
// not start one.
#pragma once

#include "base/span.h"

#define PUNCTUATION "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
#define CONTAINER_SIGNS " \t>-+*.)0123456789" // what quotes and lists put before a line's content

bool is_blank(char character);

// The end of the backticks alone if nothing closes them.
const char *code_span_end(const char *at);
// $…$, $$…$$, \(…\), \eqref{…} or an environment; where it opens a line, also \[…\] or a
// definition.
const char *math_end(const char *at, bool opens_line);
// @thm-x or [any words @thm-x]. `before` is the character ahead of it.
const char *reference_end(const char *at, char before);
// {#id}, {.class} or {key=value}, on one line.
const char *attributes_end(const char *at);
// Whether a line's content opens or closes a box: ":::", or a tag of <details>.
bool is_fence(const char *content);
