// Claims about every position as people type them: "take=1,3,4 P(n) iff n mod 7 = 0".
#pragma once

#include "engine/audit.h"
#include "notation/game_name.h"

// Where the "P(n)", "N(n)" or "g(n)" of such a claim stands in the text, or NULL.
const char *law_start(Span text);
// Reads the claim and tries it up to the bound. NULL, with the reason, if that cannot be done.
const Audit *read_audited_law(Shelf *shelf, Span text, Rule rule, Stones bound, Report *report);
const char *law_text(Arena *arena, const Law *law); // as it would be typed
