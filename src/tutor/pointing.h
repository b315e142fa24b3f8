// Any game on a page, as its own figure with spots to point at.
#pragma once

#include "tutor/request.h"

// Each figure lists its moves by their spots, as templates/engine.js reads them.
void reply_with_figures(Request *request, Narrator *n, Position position, bool can_be_moved);
