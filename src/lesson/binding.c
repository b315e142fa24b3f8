#include "lesson/binding.h"

#include <string.h>

enum { LONGEST_SHORT_WORD = 3 }; // in bytes

typedef struct {
  Arena *arena;
  const char *short_words;
  Buffer word; // so far; it may go on in the next node
} Binder;

static bool is_before_word(const char *at) {
  Span text = {.at = at, .end = at + strnlen(at, strlen("„"))};
  return skip_any(&text, "( [ \" „ ‚ “ » – — " NBSP);
}

static bool ends_short_word(const Binder *binder) {
  const Buffer *word = &binder->word;
  return word->size && word->size <= LONGEST_SHORT_WORD &&
         is_among(word->data, binder->short_words);
}

// `goes_on` says whether the line has more after this text.
static const char *bound_text(Binder *binder, const char *text, bool goes_on) {
  Buffer bound = {.arena = binder->arena};
  for (const char *at = text; *at;) {
    const char *start = at;
    size_t spaces = strspn(at, " \n");
    if (spaces)
      at += spaces;
    else
      next_rune(&at);
    if (spaces && (*at || goes_on) && ends_short_word(binder))
      put(&bound, NBSP);
    else
      put_bytes(&bound, start, (size_t)(at - start));
    if (spaces || is_before_word(start))
      binder->word.size = 0;
    else
      put_bytes(&binder->word, start, (size_t)(at - start));
  }
  return buffer_text(&bound);
}

static bool stays_in_line(const Node *node) {
  bool is_display = node->kind == NODE_MATH && node->math.display;
  return is_inline(node) && node->kind != NODE_BREAK && !is_display;
}

// Only its own texts: emphasis and links are listed apart, and code and formulas are not listed.
static void bind_run(Binder *binder, const Node *run) {
  binder->word.size = 0;
  EACH (child, run->children) {
    Node *node = *child;
    bool goes_on = child != &LAST(run->children) && stays_in_line(child[1]);
    if (node->kind == NODE_TEXT)
      node->text = bound_text(binder, node->text, goes_on);
    else if (stays_in_line(node))
      put(&binder->word, "…"); // a letter right after it is an ending, and no word
    else
      binder->word.size = 0;
  }
}

void bind_short_words(Builder *builder) {
  const char *words = catalog_word(builder->setting.narration.catalog, "language.bound_words");
  if (!*words || builder->medium.keeps_source)
    return;
  Binder binder = {builder->arena, words, {.arena = builder->arena}};
  EACH (run, builder->prose)
    bind_run(&binder, *run);
}
