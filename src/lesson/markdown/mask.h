// Prepares a lesson's Markdown for cmark-gfm, which would mangle TeX and does not say reliably
// where a piece of the source was. Both are solved with characters from a private-use block.
#pragma once

#include "base/report.h"
#include "doc/node.h"

// A stretch that cmark-gfm passes on as one word, with its place in the source.
typedef enum { TOKEN_MATH, TOKEN_REFERENCE, TOKEN_ATTRIBUTES } TokenKind;

typedef LIST(Span) Spans;

// Masks the punctuation inside tokens, and marks the lines that open and close boxes. Those lines,
// each `marienbad` block or span, each comment and each link's destination are tagged with their
// offset. The `hidden` stretches, which are in order, are left out.
bool mask_source(Arena *arena, Span source, Spans hidden, Buffer *masked, Report *report);

// The text as the author wrote it.
const char *unmask(Arena *arena, const char *text);
// Where in the source the first tag of the text stood, or NULL.
const char *tagged_place(Span source, const char *text);

// The next "<!--" that has a tag, or NULL.
const char *find_comment(const char *text);

// The start of the next token, and the end of the one that is open; or NULL. A token of several
// lines arrives in several pieces.
const char *find_token(const char *text, TokenKind *kind);
const char *find_token_end(const char *text);
Span token_place(Span source, const char *token);

// To cmark-gfm, "b)" is an item "1)" whose text opens with a mark. This consumes the mark, if any.
typedef struct {
  Letters letters;
  int number;
} Lettering;
Lettering read_lettering(const char **text);

// What a marked line says, still masked. NULL for any other raw HTML.
const char *fence_content(const char *text);
// Keeps a masked text such as "1. step" from starting a list or any other block.
const char *as_paragraph(Arena *arena, const char *text);
