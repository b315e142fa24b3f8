// Why a move of Nim is illegal or loses, and the slip behind it.
#pragma once

#include "narrate/story.h"

void tell_fault(Narrator *n, const Step *step);
void tell_that_move_loses(Narrator *n, const Step *step);
void tell_slip(Narrator *n, const Step *step);
// The tempting move of a walkthrough, with the slip that follows it in the trace.
void tell_pitfall(Narrator *n, const Step *step);
