#include "games/nimber.h"

Stones fermat_power_above(Stones number) {
  Stones power = 2;
  while (power <= number)
    power *= power;
  return power;
}

bool is_fermat_power(Stones number) {
  return number > 1 && fermat_power_above(number - 1) == number;
}

// Each factor is high·F ⊕ low for one Fermat power F, and F ⊗ F = F ⊕ F/2.
Stones nim_product(Stones a, Stones b) {
  if (a < 2 || b < 2)
    return a * b;
  unsigned half = 1;
  while ((a | b) >> half >> half)
    half *= 2;
  Stones power = (Stones)1 << half;
  Stones highs = nim_product(a / power, b / power), lows = nim_product(a % power, b % power);
  Stones all = nim_product(a / power ^ a % power, b / power ^ b % power);
  return (all ^ lows) * power ^ nim_product(highs, power / 2) ^ lows;
}

Numbers powers_of_two_in(Arena *arena, Stones number) {
  Numbers powers = {0};
  for (Stones power = (Stones)1 << 32; power; power /= 2)
    if (number & power)
      PUSH(arena, powers, power);
  return powers;
}
