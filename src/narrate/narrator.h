// The state of one narration, and how it lays sentences into paragraphs and slides.
#pragma once

#include "doc/document.h"
#include "wording/sentence.h"

// The general explanations that the reader of this page has already had.
typedef struct {
  Strings keys;
  const char *ending; // the key of the rule that was last stated, or NULL
  bool everything;    // an introduction has covered the rules and the method
  Arena *arena;       // of `keys`
} Told;

typedef struct {
  const Catalog *catalog;
  Detail detail;
  int level;             // of the title's heading
  const char *title;     // in place of the usual one, or NULL
  const char *id_prefix; // keeps ids apart when several documents share a page
  Told *told;
  bool is_example; // one of a handout's many: no figure is drawn for its slides alone
  bool compact;    // one of many solutions: no slides, and figures only in full detail
} NarratorOptions;

// For a page of its own, whose reader has been told nothing.
NarratorOptions usual_options(Arena *arena, const Catalog *catalog);
Told *told_nothing(Arena *arena);
Told *told_everything(Arena *arena);

typedef struct {
  Arena *arena;
  NarratorOptions options;
  const Trace *trace; // may be NULL

  // Where the next sentence goes. `block` and `paragraph` are NULL until they have content.
  Node *section, *block, *paragraph;
  const char *focus;
  size_t slides;
  Node *slide;   // the current one, once it has content
  Node *exhibit; // of the slides from here on
  int exhibits;
  // Exhibits to come back to: the position, its binary table, and the winning move made.
  Node *start, *table, *outcome;
} Narrator;

// Lives in `arena`, and starts with an empty section.
Narrator *narrator_new(Arena *arena, const NarratorOptions *options, const Trace *trace);

// SAY(n, key, slots...) gives a sentence. TELL adds it to the paragraph, as told of a step.
#define SAY(n, ...) SAY_WITH(n, __VA_ARGS__, {0})
#define SAY_WITH(n, key, ...)                                                                      \
  compose((n)->arena, (n)->options.catalog, key, (const Slot[]){__VA_ARGS__})
#define TELL(n, step, ...) tell(n, step, SAY(n, __VA_ARGS__))

const char *key_of(Narrator *n, const char *stem, const char *variant);
const char *key_for_rule(Narrator *n, const char *stem);

// Makes the narrator's section the body of a document, and opens it with `title`.
Document *begin_document(Narrator *n, DocumentKind kind, Role role, Node *title);

// What follows is revealed together, and lights up the parts named by `focus`.
void begin_slide(Narrator *n, const char *focus);
// Makes a node the exhibit of the current slide and of those after it. NULL changes nothing.
void show_exhibit(Narrator *n, Node *exhibit);
// The same, for a new exhibit: after the paragraph, or where only slides show it. Both return it.
Node *add_exhibit(Narrator *n, Node *exhibit);
Node *stage_exhibit(Narrator *n, Node *exhibit);
bool is_brief(const Narrator *n);
bool has_slides(const Narrator *n);
// Starts an item of a list, which is a slide of its own unless `focus` is NULL.
void begin_item(Narrator *n, Node *list, const char *focus);
// Returns the parent for a table, a list or a figure that follows the paragraph.
Node *end_paragraph(Narrator *n);
// The following sentences go into `parent`, until the next slide.
void continue_in(Narrator *n, Node *parent);
void begin_result(Narrator *n);
// Left out where the walkthrough is too short to need headings.
void subheading(Narrator *n, const char *key);
void heading(Narrator *n, Node *text);

// `step` may be NULL. An empty sentence, which a user's wording may fill, is passed over.
void tell(Narrator *n, const Step *step, Node *sentence);
// Tells a general explanation unless the reader has had it, and returns whether it did.
bool tell_once(Narrator *n, const Step *step, const char *key);

// Notes a key as told, and returns whether it was not before.
bool is_news(Narrator *n, const char *key);

// The sentences under the given key prefixes as JSON, for a script on the page.
const char *script_words(Narrator *n, const char *prefixes);
