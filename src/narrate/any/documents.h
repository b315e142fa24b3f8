// The documents about a sum of any games. Each gets a new narrator of its trace.
#pragma once

#include "narrate/narrator.h"

Document *tell_game_document(Narrator *n, DocumentKind kind);
void tell_game_example(Narrator *n); // of a theory
Document *open_game_play(Narrator *n, Node *widget);
