// Letters reduced to ASCII, for file names, loose matching and fonts that lack them.
#pragma once

#include "base/text.h"

// Writes a non-ASCII letter's closest form. False, with nothing written, if it has none.
bool put_closest_ascii(Buffer *buffer, Rune rune);

// "Osobní číslo" gives "osobni-cislo".
const char *slug_of(Arena *arena, const char *text);
