// From heaps to their nim-sum: the binary table, the pairing and the result.
#pragma once

#include "narrate/story.h"

void tell_binary(Narrator *n, const Step *step);
void tell_pairing(Narrator *n, const Step *step);
void tell_nim_sum(Narrator *n, const Step *step);
