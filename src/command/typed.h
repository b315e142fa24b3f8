// What a student types on a page. It is read as the program would read it, but more leniently.
#pragma once

#include "command/setting.h"

// `command` starts as that of the page. A text without a verb gets the one that it suits, and a
// call for help gets `games`.
bool read_typed(const Setting *setting, const char *text, Command *command);
