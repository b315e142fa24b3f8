// The stories that solve a position. Positions that need no binary table each read their own way.
#pragma once

#include "narrate/story.h"

Story solution_story(const Trace *trace);
