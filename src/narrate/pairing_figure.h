#pragma once

#include "narrate/drawing/canvas.h"

// Heaps split into bundles, and equal bundles linked in pairs; NULL where it would not be legible.
// With a `move`, `pairing` is that of the position after it, the stones taken are crossed out, and
// the nim-sum stands below.
Node *pairing_figure(Narrator *n, const Pairing *pairing, const Move *move);
