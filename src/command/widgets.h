// The commands whose pages run the engine. Each page holds its command, for tutor/ to go on with,
// and static content for paper and for a browser without scripts.
#pragma once

#include "command/setting.h"

// What `explore` shows for a text: the document of the verb that it names, or else of the one that
// it suits. The options are those of `base`. NULL after an error.
const Document *explain_typed(const Command *base, Setting *setting, const char *text);
// For a document that stands under a widget's title.
NarratorOptions nested_options(const Setting *setting);

const Document *explore_page(const Command *command, Setting *setting);
const Document *practice_page(const Command *command, Setting *setting);
Node *play_widget(const Command *command, const Setting *setting);
