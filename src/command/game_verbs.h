// The commands about the other games. Each returns NULL after an error.
#pragma once

#include "command/setting.h"

// `text` is the operands.
const Document *explain_game(Setting *setting, Span text);
const Document *check_game(Setting *setting, Span text);
const Document *play_out_game(Setting *setting, Span text);
const Document *play_game(Setting *setting, Span text, Player student, Node *widget);
// Without an example, `text` is empty.
const Document *game_theory(Setting *setting, GameTopic topic, Span text);
const Document *game_values(const Command *command, Setting *setting, Span text);
const Document *game_graph(Setting *setting, Span text);
const Document *find_missing(Setting *setting, Span text);
