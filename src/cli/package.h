// `latex`: the requests of marienbad.sty, and the files of answers that it reads.
#pragma once

#include "lesson/course.h"

bool answer_package(Job *job, Course *course);
