#include "engine/referee.h"

static Moves winning_in_nim(const Referee *referee, Arena *arena, Position position) {
  return winning_moves(arena, position);
}

static Stones whole_heap(const Referee *referee, Position position, size_t heap) {
  return position.heaps[heap];
}

static bool takes_something(const Referee *referee, Position position, Move move) {
  return move.to < move.from;
}

const Referee nim_referee = {winning_in_nim, whole_heap, takes_something};

// Takes nothing where there is no move.
static Move greediest_move(const Referee *referee, Position position) {
  Move greediest = {0};
  for (size_t heap = 0; heap < position.count; heap++) {
    Stones stones = referee->largest_take(referee, position, heap);
    if (stones > greediest.from - greediest.to)
      greediest = (Move){heap, position.heaps[heap], position.heaps[heap] - stones};
  }
  return greediest;
}

bool can_move(const Referee *referee, Position position) {
  return greediest_move(referee, position).from > 0;
}

Move best_move(const Referee *referee, Arena *arena, Position position, const Move *previous) {
  Moves moves = referee->winning_moves(referee, arena, position);
  EACH (move, moves)
    if (previous && move->from == previous->from && move->to == previous->to)
      return *move;
  Move move = moves.count ? moves.items[0] : greediest_move(referee, position);
  assert(move.to < move.from);
  return move;
}
