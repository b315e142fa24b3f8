// The steps of a trace.
#pragma once

#include "render/json/positions.h"

// Its `kind` and its facts.
void add_step(Arena *arena, cJSON *object, const Trace *trace, const Step *step);
void add_period(cJSON *object, const Pattern *pattern);
void add_remainders(cJSON *object, const Remainders *remainders);
void add_tally(cJSON *object, const Chart *chart);
