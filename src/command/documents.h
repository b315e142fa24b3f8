// The verbs that read their operands, ask the engine for a trace, and have it narrated.
#pragma once

#include "command/setting.h"

const Document *explain_document(const Command *command, Setting *setting);
const Document *theory_document(const Command *command, Setting *setting);
const Document *game_document(const Command *command, Setting *setting);
const Document *tree_document(const Command *command, Setting *setting);
const Document *check_document(const Command *command, Setting *setting);
const Document *values_document(const Command *command, Setting *setting);
const Document *games_document(const Command *command, Setting *setting);
const Document *graph_document(const Command *command, Setting *setting);
const Document *find_document(const Command *command, Setting *setting);
const Document *play_document(const Command *command, Setting *setting);
