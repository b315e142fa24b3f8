// Why a move loses, and the slip of thought that would suggest it.
#pragma once

#include "engine/trace.h"

Slip slip_behind(Arena *arena, const Trace *trace, Move move);
void record_refutation(Arena *arena, Trace *trace, Move move);
void record_slip(Arena *arena, Trace *trace, Slip slip); // nothing for SLIP_NONE
