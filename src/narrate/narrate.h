// narrate/ says everything and solves nothing: it walks a trace and gives a document.
//
// nim/      the tellers of plain Nim
// any/      those of every other game, which borrow Nim's for the part of the reasoning that is Nim
// chart/    the one teller, table and figure of labelled positions
// games/    the look of each game
// drawing/  what figures are made of
//
// story     how one kind of document tells each kind of step (story.h)
// teller    a function that tells a run of steps of one kind
// opening   the sentences that begin a document: the heaps and the rules
// phrase    a piece of a sentence, such as a move or a formula
// told      the general explanations that a page has given, and so does not repeat
// routine   a walkthrough whose method the reader has seen at work: it gives only the working
// look      all that a reader sees of one game (games/look.h)
#pragma once

#include "narrate/narrator.h"

// A new narrator that takes into account what the reader knows of the trace's method.
Narrator *narrator_of(Arena *arena, const NarratorOptions *options, const Trace *trace);
// `trace` is of the like-named function of engine/engine.h.
Document *narrate(Arena *arena, const NarratorOptions *options, DocumentKind kind,
                  const Trace *trace);
// The task of playing, as the static content of `widget`. Plain Nim has a smaller one of its own.
Document *narrate_play(Arena *arena, const NarratorOptions *options, const Trace *trace,
                       Player student, Node *widget);

// How to move and who wins, unless the page has said so.
void tell_whole_rules(Narrator *n, Position position);
// Of a false claim, only what is wrong with it, so that the reader can try again.
void tell_diagnosis(Narrator *n);
