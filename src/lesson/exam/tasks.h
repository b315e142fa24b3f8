// In an exam, generated exercises are boxes like the author's, in one numbering and one total.
#pragma once

#include "lesson/builder.h"

// Fills the empty body of an `exercises` line's document, for the paper that is being built.
void set_exam_tasks(Builder *builder, const Setting *setting, const Document *line);
