// The names under which steps are published.
#pragma once

#include "engine/trace.h"

const char *published_name(const Trace *trace, const Step *step);
