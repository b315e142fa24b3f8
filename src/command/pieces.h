// --only and --blank.
#pragma once

#include "command/setting.h"
#include "import/entries.h"

bool asks_for_pieces(const Command *command);
// NULL after an error.
const Document *pieces_document(const Command *command, Setting *setting, DocumentKind kind,
                                const Trace *trace);
// False after an error, as when a position lacks one of them.
bool read_pieces_of_list(const Command *command, Setting *setting, const PositionList *list,
                         Pieces *wanted);
