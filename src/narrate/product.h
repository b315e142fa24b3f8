// A nim product: worked out, judged, solved for a factor, or as a table.
#pragma once

#include "narrate/narrator.h"

Document *tell_product(Narrator *n, DocumentKind kind);
Node *product_formula(Narrator *n, Numbers factors, Stones value); // "6 ⊗ 21 = 122"
Node *product_table(Narrator *n);
