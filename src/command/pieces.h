// --only and --blank.
#pragma once

#include "command/setting.h"

bool asks_for_pieces(const Command *command);
// NULL after an error.
const Document *pieces_document(const Command *command, Setting *setting, DocumentKind kind,
                                const Trace *trace);
