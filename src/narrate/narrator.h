// The state of one narration, and how it lays sentences into paragraphs, slides and cues.
#pragma once

#include "doc/document.h"
#include "narrate/told.h"
#include "wording/sentence.h"

typedef struct {
  const Catalog *catalog;
  Detail detail;
  int level;             // of the title's heading
  const char *title;     // in place of the usual one, or NULL
  const char *id_prefix; // keeps ids apart when several documents share a page
  Told *told;            // NULL if each narration stands on its own
  Known known;
  bool is_example;       // one of a handout's many: no figure is drawn for its slides alone
  bool compact;          // one of many solutions: no slides, and figures only in full detail
  bool follows_task;     // which has given the position and the rules
  bool asks_sum;         // the position was written as a nim-sum, and that is the question
  bool is_known_mistake; // the move that is checked: nobody claims that it wins
  bool is_blank;         // what is to be worked out stays empty
  bool is_plain;         // a chart is asked for by itself: all its labels show, and no pattern
  bool is_in_theorem, is_in_proof; // of the author's, which label a lone statement or proof
  bool is_numbered;                // a lesson will put a theory's statement into a box with a title
} NarratorOptions;

// For a page of its own, whose reader has been told nothing.
NarratorOptions usual_options(Arena *arena, const Catalog *catalog);

// Where the next sentence goes. Each is NULL until it has content.
typedef struct {
  Node *block, *paragraph;
} Pen;

typedef struct {
  Arena *arena;
  NarratorOptions options;
  const Trace *trace; // may be NULL
  Document *document;
  bool is_routine; // the reader has seen its method at work, and gets only the working

  Node *section;
  Pen pen, cue_pen;
  const char *focus;
  size_t slides;
  Node *slide; // the current one and its cue, once they have content
  Cue *cue;
  const Node *cue_title;
  Node *exhibit; // of the slides from here on
  int exhibits;
  bool has_begun_sum, has_begun_values; // and so has had their headings
  bool is_unlabelled;                   // its one piece stands in a box of the author's
  const Chart *worked;                  // the last whose first labels it has told
  // Exhibits to come back to: the position, its binary table, and the winning move made.
  Node *start, *table, *outcome;
} Narrator;

// Lives in `arena`, and starts with an empty section.
Narrator *narrator_new(Arena *arena, const NarratorOptions *options, const Trace *trace);

// SAY(n, key, slots...) gives a sentence. TELL adds it to the paragraph, as told of a step, and to
// the cue, there in the words of KEY.slide if the wording has that. ASIDE adds it only to the
// paragraph, and CUE only to the cue.
#define SAY(n, ...) SAY_WITH(n, __VA_ARGS__, {0})
#define SAY_WITH(n, key, ...)                                                                      \
  compose((n)->arena, (n)->options.catalog, key, (const Slot[]){__VA_ARGS__})
#define TELL(n, step, ...) TELL_WITH(n, step, __VA_ARGS__, {0})
#define TELL_WITH(n, step, key, ...) tell_sentence(n, step, key, (const Slot[]){__VA_ARGS__})
#define ASIDE(n, step, ...) tell_aside(n, step, SAY(n, __VA_ARGS__))
#define CUE(n, ...) (has_slides(n) ? add_to_cue(n, SAY(n, __VA_ARGS__)) : (void)0)

const char *key_of(Narrator *n, const char *stem, const char *variant);
const char *key_for_rule(Narrator *n, const char *stem);
bool has_sentence(Narrator *n, const char *key);

// Makes the narrator's section the body of a document, and opens it with `title`.
Document *begin_document(Narrator *n, DocumentKind kind, Role role, Node *title);

// What follows is revealed together, and lights up the parts named by `focus`.
void begin_slide(Narrator *n, const char *focus);
void light(Narrator *n, const char *parts); // these too
// Whether an exhibit, which may be NULL, has such a part.
bool exhibit_has_part(const Node *exhibit, const char *part);
// Drops from each focus what its exhibit lacks, as one that is too large to draw lacks all. Returns
// the document.
Document *end_document(Narrator *n);
// Makes a node the exhibit of the current slide and of those after it. NULL leaves them none.
void show_exhibit(Narrator *n, Node *exhibit);
// The same, for a new exhibit: after the paragraph, or where only slides show it. Both return it,
// and do nothing with NULL.
Node *add_exhibit(Narrator *n, Node *exhibit);
Node *stage_exhibit(Narrator *n, Node *exhibit);
bool is_brief(const Narrator *n);
bool is_detailed(const Narrator *n);
bool has_slides(const Narrator *n);
// Starts an item of a list, which is a slide of its own unless `focus` is NULL.
void begin_item(Narrator *n, Node *list, const char *focus);
// Makes a row of a table a slide, which has no sentences but those of its cue.
void begin_row(Narrator *n, Node *row, const char *focus);
// Returns the parent for a table, a list or a figure that follows the paragraph.
Node *end_paragraph(Narrator *n);
// The following sentences go into `parent`, until the next slide.
void continue_in(Narrator *n, Node *parent);
// The same, for a new section that is set apart. Returns it.
Node *begin_section(Narrator *n, Role role);
// Left out where the walkthrough is too short to need headings; its cues still have it.
void subheading(Narrator *n, const char *key);
void heading(Narrator *n, Node *text);
void name_cues(Narrator *n, const char *key); // with no heading in the text

// `step` may be NULL. An empty sentence, which a user's wording may fill, is passed over.
void tell(Narrator *n, const Step *step, Node *sentence);
void tell_sentence(Narrator *n, const Step *step, const char *key, const Slot *slots);
void tell_aside(Narrator *n, const Step *step, Node *sentence);
void add_to_cue(Narrator *n, Node *sentence);
// Tells a general explanation unless the reader has had it, and returns whether it did. The cue
// gets only KEY.slide.
bool tell_once(Narrator *n, const Step *step, const char *key);
#define TELL_ONCE(n, step, key, ...) tell_once_with(n, step, key, (const Slot[]){__VA_ARGS__, {0}})
bool tell_once_with(Narrator *n, const Step *step, const char *key, const Slot *slots);

// TELL does this for its sentence: it gives what that needs and the reader lacks; see told.c.
void meet_needs(Narrator *n, const char *key);
bool knows(const Narrator *n, const char *key);
bool knows_game(const Narrator *n, const Game *game); // its method
// Notes a key as told, and returns whether the reader did not know it.
bool is_news(Narrator *n, const char *key);

// A cell with something that the reader could work out.
Node *add_result(Narrator *n, Node *row, Node *content);
