#pragma once

#include "doc/document.h"
#include "wording/catalog.h"

// Follows the name of a deck, without its extension. deck.js opens the page of that name.
#define NOTES_SUFFIX "-notes.html"

bool has_speaker_notes(const Node *node);
// The speaker's notes under the numbers and titles of their frames; NULL if the talk has none.
const Document *speaker_notes(Arena *arena, const Catalog *catalog, const Document *talk);
