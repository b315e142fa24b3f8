// A course as one LaTeX document.
#pragma once

#include "render/render.h"

typedef struct {
  const Document *document;
  const Catalog *catalog; // of its language
} Chapter;

// No two chapters share an id.
typedef struct {
  Document document; // what stands before the contents
  LIST(Chapter) chapters;
} Book;

// `document` is that of a Book.
const char *render_book(const Document *document, const Rendering *rendering);
