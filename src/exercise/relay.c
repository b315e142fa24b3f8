#include "exercise/relay.h"

// Enough for the tables of a class. More would make each group cost more than the one before.
enum { MOST_MENTIONS = 200 };

void begin_place(Relay *relay, Told *told) {
  if (relay->place == relay->after.count)
    PUSH(relay->arena, relay->after, (Told){relay->arena});
  const char *ending = told->ending;
  merge_told(told, &relay->after.items[relay->place]);
  told->ending = ending;
}

void end_place(Relay *relay, const Told *told, bool is_shown) {
  Told *after = &relay->after.items[relay->place++];
  if (is_shown && after->mentions.count < MOST_MENTIONS)
    merge_told(after, told);
}
