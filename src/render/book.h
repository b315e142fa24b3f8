// A course as one LaTeX document.
#pragma once

#include "render/render.h"

typedef struct {
  const Document *document;
  const Catalog *catalog; // of its language
  const char *id;
} Chapter;

// No two chapters share an id.
typedef struct {
  Document document; // gives the title and the main language
  Chapter front;     // stands before the contents
  LIST(Chapter) chapters;
} Book;

// `document` is that of a Book.
const char *render_book(const Document *document, const Rendering *rendering);
