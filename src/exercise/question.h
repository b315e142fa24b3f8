// What each kind of question says, in no particular format.
#pragma once

#include "exercise/question_kind.h"

const Question *question_of(const Exercise *exercise);
// Turns the narrator to the exercise, and returns it.
Narrator *narrator_for(Narrator *n, const Exercise *exercise);

// The heaps as the student sees them: "(5, 9, x)".
Node *shown_position(Narrator *n, const Exercise *exercise);
// The same for a title, where a long position gives way to its number of heaps.
Node *shown_title(Narrator *n, const Exercise *exercise);
// The sentence, followed by which moves count as different where that is in doubt.
Node *with_counting_rule(Narrator *n, Node *sentence);
// All winning moves in few words, or that there is none.
Node *short_moves(Narrator *n, Position position, Moves moves);
