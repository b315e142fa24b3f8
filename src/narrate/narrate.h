// narrate/ says everything and decides nothing: it walks a trace and gives a document.
//
// story     how one kind of document tells each kind of step (story.h)
// teller    a function that tells a run of steps of one kind
// setting   the sentences that open a document: the heaps and the rules
// phrase    a piece of a sentence, such as a move or a formula
// told      the general explanations that a page has given, and so does not repeat
#pragma once

#include "narrate/narrator.h"
#include "notation/entries.h"

Document *narrate_explanation(Arena *arena, const NarratorOptions *options, const Trace *trace);
Document *narrate_theory(Arena *arena, const NarratorOptions *options, const Trace *trace);
Document *narrate_game(Arena *arena, const NarratorOptions *options, const Trace *trace);
Document *narrate_tree(Arena *arena, const NarratorOptions *options, const Trace *trace);
Document *narrate_check(Arena *arena, const NarratorOptions *options, const Trace *trace);
Document *narrate_play(Arena *arena, const NarratorOptions *options, const Trace *trace,
                       Player student);
Document *narrate_collection(Arena *arena, const NarratorOptions *options,
                             const PositionList *list);

// Of a false claim, only what is wrong with it, so that the reader can try again.
void tell_diagnosis(Narrator *n);
