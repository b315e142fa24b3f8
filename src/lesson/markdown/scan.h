// Where each piece of our syntax ends, before Markdown is parsed. All return NULL if `at` does
// not start one.
#pragma once

#include "base/span.h"

#define PUNCTUATION "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
#define CONTAINER_SIGNS " \t>-+*.)0123456789" // what quotes and lists put before a line's content

#define SPAN_MARKER "{marienbad}"

// Whether the word after a fence makes it a block of commands.
bool is_marker(const char *language);
// Whether cmark-gfm must look for bare addresses. It then makes a node at every "w" and colon.
bool may_hold_address(const char *text);
bool is_blank(char character);

// The end of the backticks alone if nothing closes them.
const char *code_span_end(const char *at);
// $…$, $$…$$, \(…\), \[…\], \eqref{…} or an environment; where it opens a line, also a definition.
const char *math_end(const char *at, bool opens_line);
// @thm-x or [any words @thm-x]. `before` is the character ahead of it.
const char *reference_end(const char *at, char before);
// {#id}, {.class} or {key=value}, on one line.
const char *attributes_end(const char *at);
// Whether a line's content opens or closes a box: ":::", or a tag of <details>.
bool is_fence(const char *content);
// Whether it is "\newpage" or "{{< pagebreak >}}", and nothing else.
bool is_page_break(const char *content);
// Whether, after any spaces, there stands "a) " or "(a) " with that letter.
bool is_item_marker(const char *at, char letter);
