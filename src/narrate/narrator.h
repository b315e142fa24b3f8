// The narrator says everything and decides nothing: it turns a trace's steps into a document.
// This is its state, and how it lays sentences into paragraphs and steps.
#pragma once

#include "doc/document.h"
#include "wording/sentence.h"

typedef enum { DETAIL_BRIEF, DETAIL_NORMAL, DETAIL_FULL } Detail;

// The general explanations that the reader of this page has already had.
typedef struct {
  Strings keys;
  bool everything; // an introduction has covered the rules and the method
} Told;

typedef struct {
  Arena *arena;
  const Catalog *catalog;
  Detail detail;
  int level;             // of the title's heading
  const char *title;     // in place of the usual one, or NULL
  const char *id_prefix; // keeps ids apart when several documents share a page
  Told *told;
  bool compact; // one of many solutions: no stepping, and figures only in full detail

  // Where the next sentence goes.
  const Trace *trace;
  Node *section, *block, *paragraph;
  const char *focus;
  size_t steps;
} Narrator;

// SAY(n, key, slots...) gives a sentence. TELL adds it to the paragraph, as told of a step.
#define SAY(n, ...) SAY_WITH(n, __VA_ARGS__, {0})
#define SAY_WITH(n, key, ...) compose((n)->arena, (n)->catalog, key, (const Slot[]){__VA_ARGS__})
#define TELL(n, step, ...) tell(n, step, SAY(n, __VA_ARGS__))

const char *key_of(Narrator *n, const char *stem, const char *variant);
const char *key_for_rule(Narrator *n, const char *stem);

// Starts a document whose body is one section under `title`. `trace` may be NULL.
Document *begin_document(Narrator *n, DocumentKind kind, const Trace *trace, Role role,
                         Node *title);

// What follows is revealed together, and lights up the parts named by `focus`.
void begin_step(Narrator *n, const char *focus);
// Starts an item of a list, which is a step of its own unless `focus` is NULL.
void begin_item(Narrator *n, Node *list, const char *focus);
// Ends the paragraph, and returns the parent for a table, a list or a figure.
Node *blocks(Narrator *n);
// The following sentences go into `parent`, until the next step.
void continue_in(Narrator *n, Node *parent);
void begin_result(Narrator *n);
// Left out where the walkthrough is too short to need headings.
void subheading(Narrator *n, const char *key);
void heading(Narrator *n, Node *text);

// `step` may be NULL.
void tell(Narrator *n, const Step *step, Node *sentence);
// Tells a general explanation unless the reader has had it, and returns whether it did.
bool tell_once(Narrator *n, const Step *step, const char *key);

// The sentences under the given key prefixes as JSON, for a script on the page.
const char *script_words(Narrator *n, const char *prefixes);
