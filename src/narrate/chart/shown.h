// Which labels of a game the page has shown, so that it shows none twice.
#pragma once

#include "narrate/narrator.h"

bool has_shown(Narrator *n, const Chart *chart, Cells cells);
void note_shown(Narrator *n, const Chart *chart, Cells cells);
// Whether they are the numbers from 0 up, none missing.
bool count_from_zero(const Chart *chart, Cells cells);
bool has_shown_number(Narrator *n, const Chart *chart, Stones number); // among such
