// The rest of a walkthrough that the second player wins: no opening helps, and each has a reply.
#pragma once

#include "narrate/story.h"

void tell_broken_pairing(Narrator *n, const Step *step);
void tell_replies(Narrator *n, const Step *first);
void tell_no_move(Narrator *n, const Step *verdict);
