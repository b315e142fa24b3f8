// Numbers as the searches store them: seven bits to a byte.
#pragma once

#include "games/position.h"

#define SPREAD 0x9E3779B97F4A7C15U // over the high bits, which a short key hardly touches
enum { KEY_MORE = 0x80, NUMBER_BYTES = 10, KEY_BYTES_AS_MOVE = 32 };

static inline unsigned char *put_key_number(unsigned char *key, Stones number) {
  for (; number >= KEY_MORE; number >>= 7)
    *key++ = (unsigned char)(number % KEY_MORE + KEY_MORE);
  *key = (unsigned char)number;
  return key + 1;
}

static inline Stones take_key_number(const unsigned char **key) {
  Stones number = 0;
  for (int shift = 0;; shift += 7) {
    number |= (Stones)(**key % KEY_MORE) << shift;
    if (*(*key)++ < KEY_MORE)
      return number;
  }
}
