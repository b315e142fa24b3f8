// Lays out the pictures. Each function draws nothing, and returns NULL, where a picture would not
// be legible; otherwise it returns the figure's node, placed after the current paragraph.
#pragma once

#include "narrate/narrator.h"

// Heaps split into bundles, and equal bundles linked in pairs. With a `move`, `pairing` is that of
// the position after it, and the stones taken are crossed out.
Node *add_pairing_figure(Narrator *n, const Pairing *pairing, const Move *move);

// Heaps as plain rows of stones, with those of `move` (or NULL) crossed out.
Node *add_heaps_figure(Narrator *n, Position position, const Move *move);

Node *add_tree_figure(Narrator *n);
