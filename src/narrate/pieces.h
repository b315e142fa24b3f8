// Parts of a document, each on its own: what --only gives.
#pragma once

#include "narrate/narrator.h"

// Those that a document of this kind has about the trace.
Pieces pieces_of(Arena *arena, const NarratorOptions *options, DocumentKind kind,
                 const Trace *trace);
// All `wanted` must be among them.
Document *narrate_pieces(Arena *arena, const NarratorOptions *options, DocumentKind kind,
                         const Trace *trace, Pieces wanted, bool with_heading);
