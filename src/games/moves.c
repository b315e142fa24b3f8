#include "games/moves.h"

#include <string.h>

typedef struct {
  Visitor visitor;
  Arena *arena;
  size_t first, end; // of those to keep
  const Move *wanted;
  size_t seen, found;
  Moves kept;
} Lister;

bool is_same_state(State a, State b) {
  return a.game == b.game && a.count == b.count &&
         memcmp(a.numbers, b.numbers, a.count * sizeof *a.numbers) == 0;
}

static bool is_same_move(Move a, Move b) {
  return a.heap == b.heap && (a.board && b.board ? is_same_state(a.board->after, b.board->after)
                                                 : a.to == b.to && a.split == b.split);
}

bool has_move(Moves moves, Move move) {
  EACH (other, moves)
    if (is_same_move(*other, move))
      return true;
  return false;
}

void visit_moves(State state, size_t heap, Visitor *visitor) {
  visitor->arena = arena_new();
  visitor->heap = heap;
  visitor->state = state;
  state.game->each_move(state, visitor);
  arena_free(visitor->arena);
}

static void list_move(Visitor *visitor, Move move) {
  Lister *lister = (Lister *)visitor;
  size_t place = lister->seen++;
  if (lister->wanted && is_same_move(move, *lister->wanted)) {
    lister->found = place;
    lister->wanted = NULL;
  }
  if (place >= lister->first && place < lister->end)
    PUSH(lister->arena, lister->kept, move);
}

Moves moves_between(Arena *arena, State state, size_t heap, size_t first, size_t end) {
  Lister lister = {{list_move}, arena, first, end};
  visit_moves(state, heap, &lister.visitor);
  return lister.kept;
}

Moves moves_from(Arena *arena, State state, size_t heap) {
  return moves_between(arena, state, heap, 0, SIZE_MAX);
}

size_t count_moves(State state) {
  Lister lister = {{list_move}};
  visit_moves(state, 0, &lister.visitor);
  return lister.seen;
}

size_t place_of_move(State state, Move move) {
  Lister lister = {{list_move}, .wanted = &move, .found = SIZE_MAX};
  visit_moves(state, move.heap, &lister.visitor);
  return lister.found;
}

Moves last_moves(Arena *arena, Position position, size_t heap, size_t count) {
  State state = state_at(position, heap);
  Moves moves = {0};
  if (is_nim(state.game)) {
    while (moves.count < count && moves.count < *state.numbers)
      PUSH(arena, moves, (Move){heap, *state.numbers, moves.count});
    return moves;
  }
  size_t all = count_moves(state);
  Moves last = moves_between(arena, state, heap, all > count ? all - count : 0, all);
  while (last.count)
    PUSH(arena, moves, last.items[--last.count]);
  return moves;
}

bool is_legal(Position position, Move move) {
  State state = state_at(position, move.heap);
  return is_nim(state.game) ? move.to < move.from && !move.split
                            : place_of_move(state, move) != SIZE_MAX;
}

bool can_move(Position position) {
  EACH (state, position.states)
    if (count_moves(*state))
      return true;
  return is_plain_nim(position) && census_of(position).stones;
}
