// A claim about any game, and the judgement on it.
#pragma once

#include "narrate/narrator.h"

void tell_claim(Narrator *n, const Step *step);
