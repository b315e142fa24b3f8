// The rules of a game in which a move takes stones from one heap, and the perfect player of it.
#pragma once

#include "engine/position.h"

// The first member of a struct that holds what the functions need.
typedef struct Referee Referee;
struct Referee {
  Moves (*winning_moves)(const Referee *referee, Arena *arena, Position position);
  Stones (*largest_take)(const Referee *referee, Position position, size_t heap); // 0 for no move
  bool (*allows)(const Referee *referee, Position position, Move move);
};

extern const Referee nim_referee;

bool can_move(const Referee *referee, Position position);

// In a position with a move. When winning it copies `previous` (which may be NULL) if that wins.
// When losing it takes as much as it can, which keeps the game short.
Move best_move(const Referee *referee, Arena *arena, Position position, const Move *previous);
