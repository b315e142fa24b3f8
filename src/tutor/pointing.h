// The figures of a position on a page, with the spots at which a student points to make a move.
#pragma once

#include "tutor/request.h"
#include "tutor/tabletop.h"

void reply_with_figures(Request *request, Narrator *n, const Tabletop *table);
