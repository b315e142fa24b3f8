// The parts of a theory that come before its example. Each argument is a slide.
#pragma once

#include "narrate/narrator.h"

// The title is left out where the statement is to bear the name.
Document *begin_theory(Narrator *n);
void tell_terms(Narrator *n); // those of the statement that the reader lacks
void tell_statement(Narrator *n);
void tell_proof(Narrator *n);
// All of it: the definitions that the reader lacks, the statement, and unless in brief the proof.
void tell_arguments(Narrator *n);
bool has_statement(const Trace *trace);
