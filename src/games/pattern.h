// The period of a row of labels.
#pragma once

#include "games/game.h"

#define NO_LABEL UINT32_MAX // at a place that no position has

typedef enum {
  UNPROVED,     // it is only seen
  BY_WINDOW,    // a stretch as long as the largest take has come again
  BY_GUY_SMITH, // of an octal game
  BY_ARGUMENT,  // the game's own, in the wording
} Proof;

typedef struct {
  size_t period, preperiod; // the least; the period is 0 if there is none
  Proof proof;
  size_t compared;     // how many places from the preperiod on prove it
  Stones largest_take; // on which that count rests
  uint32_t saltus;     // what a period adds to a Grundy value
} Pattern;

bool can_prove_period(const Game *game);
// One that is proved if the game can prove one, and otherwise one that is seen often enough.
Pattern find_pattern(const Game *game, const uint32_t *labels, size_t count);
// The same for one that is seen, and in which each period adds a constant.
Pattern find_rising_pattern(const Game *game, const uint32_t *labels, size_t count);
// The place in the first period that has the same label.
Stones reduced_place(const Pattern *pattern, Stones place);
