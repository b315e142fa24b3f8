// The pictures of boards. `move` may be NULL. Each returns false if it would not be legible.
#pragma once

#include "narrate/canvas.h"

// The spots of a staircase are its coins. Those of the other two are their places.
int coin_on_stairs(Stones step, Stones below);
bool draw_staircase(Canvas *canvas, State stairs, const Move *move);
bool draw_nimble(Canvas *canvas, State coins, const Move *move);
bool draw_coins(Canvas *canvas, State row, const Move *move);
