// The question that asks for a game's table of values, and for its period.
#pragma once

#include "exercise/question_kind.h"

extern const Question values_question;
