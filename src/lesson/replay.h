// A long lesson cannot hold the output of all its commands. A later one is run once to be checked,
// and again while it is written.
#pragma once

#include "command/setting.h"

// Whether the command gives the same again, and reads no file.
bool can_replay(const Command *command);
// Runs it, and gives a document whose body is deferred; NULL after an error. The body's one child
// is an outline with copies of the headings, which may be changed and given ids.
const Document *run_for_replay(const Command *command, Setting *setting);
