#include "games/table.h"

extern const Game squares, powers, divisors, proper_divisors, at_most_half, at_least_half, kayles,
    dawson, lasker, grundy, staircase, nimble, turtles;

const Game *const games[] = {
    &nim,          &subtraction,   &squares, &powers,  &divisors, &proper_divisors,
    &at_most_half, &at_least_half, &octal,   &kayles,  &dawson,   &lasker,
    &grundy,       &staircase,     &nimble,  &turtles, NULL,
};
