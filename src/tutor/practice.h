// Tasks without end, in rounds that are each a sheet of exercises.
#pragma once

#include "tutor/request.h"

// The actions are open, answer, none (no move wins), hint, solution, next and reset.
void practise(Request *request);
