#include "games/table.h"

extern const Game squares, powers, divisors, proper_divisors, at_most_half, at_least_half, kayles,
    dawson, lasker, grundy, staircase, nimble, turtles, wythoff, fibonacci, chomp, mock_turtles,
    ruler;

const Game *const games[] = {
    &nim,          &subtraction,   &squares,      &powers,  &divisors,  &proper_divisors,
    &at_most_half, &at_least_half, &octal,        &kayles,  &dawson,    &lasker,
    &grundy,       &staircase,     &nimble,       &turtles, &wythoff,   &fibonacci,
    &chomp,        &moore,         &mock_turtles, &ruler,   &own_moves, &own_edges,
    NULL,
};
