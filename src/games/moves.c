#include "games/moves.h"

#include <string.h>

typedef struct {
  Visitor visitor;
  Arena *arena;
  size_t first, end; // of those to keep
  const Move *wanted;
  const BoardMove *reached; // in place of `wanted`
  size_t seen, found;
  Moves kept;
} Lister;

static size_t times_in(State state, Stones number) {
  size_t times = 0;
  for (size_t i = 0; i < state.count; i++)
    times += state.numbers[i] == number;
  return times;
}

bool is_same_state(State a, State b) {
  if (a.game != b.game || a.count != b.count)
    return false;
  for (size_t i = 0; i < a.count; i++)
    if (a.game->is_unordered ? times_in(a, a.numbers[i]) != times_in(b, a.numbers[i])
                             : a.numbers[i] != b.numbers[i])
      return false;
  return true;
}

static bool leave_the_same(const BoardMove *a, const BoardMove *b) {
  return is_same_state(a->after, b->after) && !a->other == !b->other &&
         (!a->other || *a->other == *b->other);
}

static bool is_same_move(Move a, Move b) {
  return a.heap == b.heap && a.to == b.to && a.split == b.split &&
         (!a.board || (b.board && a.from == b.from && leave_the_same(a.board, b.board)));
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
  (is_vast(state) ? state.game->theorem->some_moves : state.game->each_move)(state, visitor);
  arena_free(visitor->arena);
}

static void list_move(Visitor *visitor, Move move) {
  Lister *lister = (Lister *)visitor;
  size_t place = lister->seen++;
  bool is_wanted = lister->reached ? leave_the_same(move.board, lister->reached)
                                   : lister->wanted && is_same_move(move, *lister->wanted);
  if (is_wanted && lister->found == SIZE_MAX)
    lister->found = place;
  if (place >= lister->first && place < lister->end)
    PUSH(lister->arena, lister->kept, keep_move(lister->arena, move));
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

// Every move of such a board changes one of its Nim heaps.
Moves moves_adding(Arena *arena, State board, size_t heap, Stones sum) {
  Position heaps = board.game->as_heaps(arena, board);
  Moves moves = {0};
  for (size_t i = 0; sum && i < heaps.count; i++) {
    Move move;
    if (board.game->as_move(arena, board, (Move){i, heaps.heaps[i], heaps.heaps[i] ^ sum}, &move)) {
      move.heap = heap;
      PUSH(arena, moves, move);
    }
  }
  return moves;
}

const Move *move_between(Arena *arena, State board, size_t heap, State after, const Stones *other) {
  const Game *game = board.game;
  Hop hop;
  if (is_vast(board)) {
    if (!game->theorem->hop_to(board, after, &hop))
      return NULL;
    Move *move = NEW(arena, Move, 1);
    *move = board_move(arena, after, after.numbers, hop);
    move->heap = heap;
    return move;
  }
  if (!game->as_move) {
    Lister lister = {
        {list_move}, .reached = &(BoardMove){after, .other = other}, .found = SIZE_MAX};
    visit_moves(board, heap, &lister.visitor);
    return moves_between(arena, board, heap, lister.found, lister.found + 1).items;
  }
  Stones sum = nim_sum(game->as_heaps(arena, board)) ^ nim_sum(game->as_heaps(arena, after));
  Moves moves = moves_adding(arena, board, heap, sum);
  EACH (move, moves)
    if (is_same_state(move->board->after, after))
      return move;
  return NULL;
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
  if (is_vast(state))
    return state.game->theorem->hop_to(state, move.board->after, &(Hop){0});
  return is_nim(state.game) ? move.to < move.from && !move.split
                            : place_of_move(state, move) != SIZE_MAX;
}

bool can_move(Position position) {
  EACH (state, position.states)
    if (count_moves(*state))
      return true;
  return is_plain_nim(position) && census_of(position).stones;
}
