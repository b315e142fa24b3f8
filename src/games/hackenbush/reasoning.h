// Green Hackenbush by hand: fuse the cycles, reduce the branches to stalks, and find the edge.
#pragma once

#include "games/theorem.h"

void reason_by_stalks(Reasoner *reasoner);
