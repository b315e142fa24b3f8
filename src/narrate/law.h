// A claim about every position: the judgement, and its counterexample or the shape of its proof.
#pragma once

#include "engine/law.h"
#include "narrate/narrator.h"

Document *tell_law(Narrator *n);
Node *law_phrase(Narrator *n, const Law *law); // for a lecturer's sentence
