// The commands whose pages run the engine. Each page holds its command, for tutor/ to go on with,
// and static content for paper and for a browser without scripts.
#pragma once

#include "command/setting.h"

// The command for what a student types: the verb that the text names, or else the one that it
// suits. The options are those of `base`.
bool typed_command(Setting *setting, const Command *base, const char *text, Command *command);
// What `explore` opens on.
const char *opening_text(Arena *arena, const Command *command);
// For a document that stands under a widget's title.
NarratorOptions nested_options(const Setting *setting);

// `opening` is the document of the opening text.
const Document *explore_page(const Command *command, Setting *setting, const Document *opening);
const Document *practice_page(const Command *command, Setting *setting);
Node *take_widget(const Command *command, const Setting *setting);
