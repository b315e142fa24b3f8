// The ways through a website: its lists of lessons, and the links above, beside and below a page.
#pragma once

#include "lesson/site/folder.h"

#define SLIDES_SUFFIX "-slides.html"

// The name of another file of the lesson, such as its PDF.
const char *sibling_of(Arena *arena, const Lesson *lesson, const char *suffix);
Node *link_to_page(Arena *arena, const char *from, const char *page, Node *text);

// `index` is the lesson's place in the order.
Node *top_bar(const Site *site, Narrator *n, size_t index);
Node *pager(const Site *site, Narrator *n, size_t index); // NULL for a lone lesson
// With the sections of `outline`. The front page's index is SIZE_MAX.
Node *sidebar(const Site *site, Narrator *n, size_t index, Nodes outline);
// Appends the front page's lists, a language at a time.
// Right under the title of the front page, if there are several.
void offer_languages(const Site *site, Narrator *n, Node *body);
void list_lessons(const Site *site, Arena *arena, Node *body);
