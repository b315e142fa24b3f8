// Answers as students write them: "x = 8", "0110", "3 moves", "(1, 5, 7) -> (1, 5, 4)", "5 → 4" or
// "none". What an answer can mean never depends on whether it is right.
#pragma once

#include "exercise/question.h"

typedef struct {
  const char *text; // a number or a whole position, with no other reading; NULL for "no move wins"
  Node *label;      // tells it from the other readings, if there are any
} Reading;
typedef LIST(Reading) Readings;

// If there is not just one reading, these tell why. They also tell of digits taken as binary.
Readings readings_of_number(Narrator *n, const Exercise *exercise, const char *text);
Readings readings_of_move(Narrator *n, Position position, const char *text);
