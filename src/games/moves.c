#include "games/moves.h"

#include "games/theorem.h"

typedef struct {
  Visitor visitor;
  Arena *arena;
  size_t first, end; // of those to keep
  const Move *wanted;
  bool by_parts; // alone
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
  for (size_t i = 0; i < a.count; i++) {
    if (!a.game->is_unordered && a.numbers[i] != b.numbers[i])
      return false;
    if (a.game->is_unordered && times_in(a, a.numbers[i]) != times_in(b, a.numbers[i]))
      return false;
  }
  return true;
}

static bool leave_the_same(Move a, Move b) {
  if (a.parts.count != b.parts.count)
    return false;
  for (size_t i = 0; i < a.parts.count; i++)
    if (!is_same_state(a.parts.items[i], b.parts.items[i]))
      return false;
  return true;
}

static bool is_same_move(Move a, Move b) {
  return a.heap == b.heap && a.from == b.from && a.to == b.to && leave_the_same(a, b);
}

bool has_move(Moves moves, Move move) {
  EACH (other, moves)
    if (is_same_move(*other, move))
      return true;
  return false;
}

void visit_moves_in(Arena *arena, State state, size_t heap, Visitor *visitor) {
  visitor->arena = arena;
  visitor->heap = heap;
  visitor->state = state;
  if (is_vast(state))
    state.game->theorem->vastness->some_moves(state, visitor);
  else
    state.game->each_move(state, visitor);
}

void visit_moves(State state, size_t heap, Visitor *visitor) {
  Arena *scratch = arena_new();
  visit_moves_in(scratch, state, heap, visitor);
  arena_free(scratch);
}

static void list_move(Visitor *visitor, Move move) {
  Lister *lister = (Lister *)visitor;
  size_t place = lister->seen++;
  if (lister->wanted && lister->found == SIZE_MAX &&
      (lister->by_parts ? leave_the_same : is_same_move)(move, *lister->wanted))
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

// These boards have too many moves to try them all.
static Moves likely_moves(Arena *arena, State state, Move attempt) {
  const Game *game = state.game;
  State after = left_by(attempt);
  if (game->as_move) {
    Stones sum = nim_sum(game->as_heaps(arena, state)) ^ nim_sum(game->as_heaps(arena, after));
    return moves_adding(arena, state, attempt.heap, sum);
  }
  Moves moves = {0};
  Hop hop;
  if (game->theorem->vastness->hop_to(state, after, &hop)) {
    PUSH(arena, moves, board_move(arena, after, after.numbers, hop));
    moves.items->heap = attempt.heap;
  }
  return moves;
}

const Move *move_like(Arena *arena, State state, Move attempt) {
  if (is_vast(state) || state.game->as_move) {
    Moves moves = likely_moves(arena, state, attempt);
    EACH (move, moves)
      if (leave_the_same(*move, attempt))
        return move;
    return NULL;
  }
  Lister lister = {{list_move}, .wanted = &attempt, .by_parts = true, .found = SIZE_MAX};
  visit_moves(state, attempt.heap, &lister.visitor);
  if (lister.found == SIZE_MAX)
    return NULL;
  return moves_between(arena, state, attempt.heap, lister.found, lister.found + 1).items;
}

Moves last_moves(Arena *arena, Position position, size_t heap, size_t count) {
  State state = state_at(position, heap);
  Moves moves = {0};
  if (state.game->takes_any) {
    while (moves.count < count && moves.count < *state.numbers)
      PUSH(arena, moves, reduce_heap(arena, position, heap, moves.count));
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
    return state.game->theorem->vastness->hop_to(state, left_by(move), &(Hop){0});
  if (state.game->takes_any)
    return move.to < move.from && move.parts.count <= 1;
  return place_of_move(state, move) != SIZE_MAX;
}

bool can_move(Position position) {
  EACH (state, position.states)
    if (count_moves(*state))
      return true;
  return is_plain_nim(position) && census_of(position).stones;
}
