// Answers that others have published. A move is "heap:new size"; `all` says that the source lists
// every winning move.
#pragma once

#include "games/position.h"

static const struct {
  const char *heaps;
  Rule rule;
  Player winner;
  const char *moves;
  bool all;
} published[] = {
    // Bouton 1901, table of 35 (as quoted in OEIS A363166)
    {"1 2 3", RULE_NORMAL, PLAYER_SECOND},
    {"1 4 5", RULE_NORMAL, PLAYER_SECOND},
    {"1 6 7", RULE_NORMAL, PLAYER_SECOND},
    {"1 8 9", RULE_NORMAL, PLAYER_SECOND},
    {"1 10 11", RULE_NORMAL, PLAYER_SECOND},
    {"1 12 13", RULE_NORMAL, PLAYER_SECOND},
    {"1 14 15", RULE_NORMAL, PLAYER_SECOND},
    {"2 4 6", RULE_NORMAL, PLAYER_SECOND},
    {"2 5 7", RULE_NORMAL, PLAYER_SECOND},
    {"2 8 10", RULE_NORMAL, PLAYER_SECOND},
    {"2 9 11", RULE_NORMAL, PLAYER_SECOND},
    {"2 12 14", RULE_NORMAL, PLAYER_SECOND},
    {"2 13 15", RULE_NORMAL, PLAYER_SECOND},
    {"3 4 7", RULE_NORMAL, PLAYER_SECOND},
    {"3 5 6", RULE_NORMAL, PLAYER_SECOND},
    {"3 8 11", RULE_NORMAL, PLAYER_SECOND},
    {"3 9 10", RULE_NORMAL, PLAYER_SECOND},
    {"3 12 15", RULE_NORMAL, PLAYER_SECOND},
    {"3 13 14", RULE_NORMAL, PLAYER_SECOND},
    {"4 8 12", RULE_NORMAL, PLAYER_SECOND},
    {"4 9 13", RULE_NORMAL, PLAYER_SECOND},
    {"4 10 14", RULE_NORMAL, PLAYER_SECOND},
    {"4 11 15", RULE_NORMAL, PLAYER_SECOND},
    {"5 8 13", RULE_NORMAL, PLAYER_SECOND},
    {"5 9 12", RULE_NORMAL, PLAYER_SECOND},
    {"5 10 15", RULE_NORMAL, PLAYER_SECOND},
    {"5 11 14", RULE_NORMAL, PLAYER_SECOND},
    {"6 8 14", RULE_NORMAL, PLAYER_SECOND},
    {"6 9 15", RULE_NORMAL, PLAYER_SECOND},
    {"6 10 12", RULE_NORMAL, PLAYER_SECOND},
    {"6 11 13", RULE_NORMAL, PLAYER_SECOND},
    {"7 8 15", RULE_NORMAL, PLAYER_SECOND},
    {"7 9 14", RULE_NORMAL, PLAYER_SECOND},
    {"7 10 13", RULE_NORMAL, PLAYER_SECOND},
    {"7 11 12", RULE_NORMAL, PLAYER_SECOND},
    // Bouton 1901, p. 36
    {"9 5 12", RULE_NORMAL, PLAYER_SECOND},
    {"7 5 2", RULE_NORMAL, PLAYER_SECOND},
    {"7 5 12", RULE_NORMAL, PLAYER_FIRST, "3:2", true},
    // Ferguson, Game Theory I, 2.1-2.2
    {"0 0 0", RULE_NORMAL, PLAYER_SECOND},
    {"0 1 1", RULE_NORMAL, PLAYER_SECOND},
    {"0 2 2", RULE_NORMAL, PLAYER_SECOND},
    {"1 2 3", RULE_NORMAL, PLAYER_SECOND},
    {"1 4 5", RULE_NORMAL, PLAYER_SECOND},
    {"2 4 6", RULE_NORMAL, PLAYER_SECOND},
    {"4 12 8", RULE_NORMAL, PLAYER_SECOND},
    {"1 1 1", RULE_NORMAL, PLAYER_FIRST, "3:0", false},
    {"1 1 2", RULE_NORMAL, PLAYER_FIRST, "3:0", true},
    {"1 1 3", RULE_NORMAL, PLAYER_FIRST, "3:0", true},
    {"1 2 2", RULE_NORMAL, PLAYER_FIRST, "1:0", true},
    {"13 12 8", RULE_NORMAL, PLAYER_FIRST, "1:4 2:5", false},
    // Wikipedia, 3-4-5 game
    {"3 4 5", RULE_NORMAL, PLAYER_FIRST, "1:1", true},
    {"1 4 2", RULE_NORMAL, PLAYER_FIRST, "2:3", true},
    {"1 2 2", RULE_NORMAL, PLAYER_FIRST, "1:0", true},
    {"0 1 2", RULE_NORMAL, PLAYER_FIRST, "3:1", true},
    {"0 0 1", RULE_NORMAL, PLAYER_FIRST, "3:0", true},
    {"0 0 1", RULE_MISERE, PLAYER_SECOND},
    {"3 4 5", RULE_MISERE, PLAYER_FIRST, "1:1", true},
    {"1 4 3", RULE_MISERE, PLAYER_FIRST, "2:2", true},
    {"1 2 2", RULE_MISERE, PLAYER_FIRST, "1:0", true},
    {"0 2 1", RULE_MISERE, PLAYER_FIRST, "2:0", true},
    {"0 1 2", RULE_MISERE, PLAYER_FIRST, "3:0", true},
    // Laaksonen, Competitive Programmer's Handbook ch. 25
    {"9 12 5", RULE_NORMAL, PLAYER_SECOND},
    {"10 12 5", RULE_NORMAL, PLAYER_FIRST, "1:9", true},
    // Project Euler 301 statement (freeCodeCamp copy)
    {"1 2 3", RULE_NORMAL, PLAYER_SECOND},
    {"1 2 1", RULE_NORMAL, PLAYER_FIRST, "2:0", true},
    {"0 0 1", RULE_NORMAL, PLAYER_FIRST, "3:0", true},
    // MathOverflow 71802
    {"5 5", RULE_MISERE, PLAYER_SECOND},
    {"4 5 1", RULE_MISERE, PLAYER_SECOND},
    {"3 5 7", RULE_MISERE, PLAYER_FIRST},
    {"5 1", RULE_MISERE, PLAYER_FIRST, "1:0", true},
};
