// The two cases in which trying a law on finitely many positions proves it.
#pragma once

#include "engine/law.h"

// Of an audit that has found no counterexample: sets its proof, if there is one.
void look_for_proof(Audit *audit);
