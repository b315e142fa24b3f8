// The heaps on a page, as stones to point at. Other games are left to pointing.h.
#pragma once

#include "tutor/request.h"
#include "tutor/tabletop.h"

void reply_with_heaps(Request *request, Narrator *n, const Tabletop *table);
