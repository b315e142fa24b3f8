#include "games/setup.h"

Setup setup_of(Arena *arena, HeapGame *game, Position position) {
  HeapGame **games = NEW(arena, HeapGame *, position.count);
  for (size_t heap = 0; heap < position.count; heap++)
    games[heap] = game;
  return (Setup){position, games, NULL};
}

HeapGame *sole_game(const Setup *sum) {
  for (size_t heap = 1; heap < sum->position.count; heap++)
    if (sum->games[heap] != sum->games[0])
      return NULL;
  return sum->games[0];
}

size_t first_heap_of(const Setup *sum, const HeapGame *game) {
  size_t heap = 0;
  while (heap < sum->position.count && sum->games[heap] != game)
    heap++;
  return heap;
}

bool takes_only(const Setup *setup) {
  for (size_t heap = 0; heap < setup->position.count; heap++)
    if (setup->board || !only_takes(setup->games[heap]))
      return false;
  return true;
}

bool is_one_heap(const Setup *setup) {
  return setup->position.count == 1 && takes_only(setup);
}

Labelling labelling_of(const Setup *sum) {
  assert(is_one_heap(sum) || sum->position.rule == RULE_NORMAL);
  return is_one_heap(sum) ? winner_labelling(sum->position.rule) : BY_GRUNDY_VALUE;
}

Position labels_of(Arena *arena, const Setup *sum) {
  Stones *labels = NEW(arena, Stones, sum->position.count);
  for (size_t heap = 0; heap < sum->position.count; heap++)
    labels[heap] = label_of(sum->games[heap], labelling_of(sum), sum->position.heaps[heap]);
  return (Position){labels, sum->position.count, RULE_NORMAL};
}

Player sum_winner(Arena *arena, const Setup *sum) {
  return winner_of(labels_of(arena, sum));
}

// A heap may have tens of thousands of options, so only the wanted ones are kept.
HeapMoves moves_to_label(Arena *arena, const Setup *sum, size_t heap, Stones wanted) {
  Arena *scratch = arena_new();
  HeapMoves all = moves_from(scratch, sum->games[heap], heap, sum->position.heaps[heap]),
            found = {0};
  Labelling labelling = labelling_of(sum);
  EACH (move, all)
    if (label_after(sum->games[heap], labelling, *move) == wanted)
      PUSH(arena, found, *move);
  arena_free(scratch);
  return found;
}

// Every heap is tried, and not only those that Nim would reduce: a move may raise a value.
HeapMoves sum_winning_moves(Arena *arena, const Setup *sum) {
  Position labels = labels_of(arena, sum);
  Stones total = nim_sum(labels);
  HeapMoves winning = {0};
  for (size_t heap = 0; total && heap < labels.count; heap++) {
    Arena *scratch = arena_new();
    HeapMoves moves = moves_to_label(scratch, sum, heap, labels.heaps[heap] ^ total);
    EACH (move, moves)
      PUSH(arena, winning, *move);
    arena_free(scratch);
  }
  return winning;
}

Setup after_heap_move(Arena *arena, const Setup *sum, HeapMove move) {
  Numbers heaps = {0};
  LIST(HeapGame *) games = {0};
  for (size_t heap = 0; heap < sum->position.count; heap++) {
    if (heap == move.heap && move.leaves[0]) {
      PUSH(arena, heaps, move.leaves[0]);
      PUSH(arena, games, sum->games[heap]);
    }
    PUSH(arena, heaps, heap == move.heap ? move.leaves[1] : sum->position.heaps[heap]);
    PUSH(arena, games, sum->games[heap]);
  }
  return (Setup){{heaps.items, heaps.count, sum->position.rule}, games.items, NULL};
}

bool is_legal(const Setup *sum, HeapMove move) {
  Arena *scratch = arena_new();
  HeapMoves moves = moves_from(scratch, sum->games[move.heap], move.heap, move.from);
  bool found = false;
  EACH (other, moves)
    found |= other->leaves[0] == move.leaves[0] && other->leaves[1] == move.leaves[1];
  arena_free(scratch);
  return found;
}

typedef struct {
  Referee referee;
  HeapGame **games;
} SumReferee;

static Setup with_games(const Referee *referee, Position position) {
  return (Setup){position, ((const SumReferee *)referee)->games, NULL};
}

static Moves winning_takes(const Referee *referee, Arena *arena, Position position) {
  Setup sum = with_games(referee, position);
  HeapMoves winning = sum_winning_moves(arena, &sum);
  Moves moves = {0};
  EACH (move, winning)
    PUSH(arena, moves, as_move(*move));
  return moves;
}

static Stones largest_take(const Referee *referee, Position position, size_t heap) {
  Arena *scratch = arena_new();
  HeapMoves moves =
      moves_from(scratch, with_games(referee, position).games[heap], heap, position.heaps[heap]);
  Stones stones = moves.count ? taken_by(LAST(moves)) : 0;
  arena_free(scratch);
  return stones;
}

static bool allows_take(const Referee *referee, Position position, Move move) {
  Setup sum = with_games(referee, position);
  return is_legal(&sum, as_heap_move(move));
}

const Referee *referee_of(Arena *arena, const Setup *sum) {
  assert(takes_only(sum));
  SumReferee *referee = NEW(arena, SumReferee, 1);
  *referee = (SumReferee){{winning_takes, largest_take, allows_take}, sum->games};
  return &referee->referee;
}

Stones largest_heap_of(const Setup *sum, const HeapGame *game) {
  Stones largest = 0;
  for (size_t heap = 0; heap < sum->position.count; heap++)
    if (sum->games[heap] == game && sum->position.heaps[heap] > largest)
      largest = sum->position.heaps[heap];
  return largest;
}
