// How a teacher solves a position: one heap by P and N, a sum by Grundy values, a board as Nim.
#include "base/text.h"
#include "games/games.h"

enum {
  SIZES_WORKED = 8,     // from the empty heap up; the rest are only tabulated
  SIZES_TABULATED = 40, // a larger heap is found by the period, where there is one
  GAMES_WORKED = 3,
};

static Stones smaller(Stones a, Stones b) {
  return a < b ? a : b;
}

static void record_heap_value(Arena *arena, GameTrace *trace, size_t heap, bool by_period) {
  const Setup *sum = &trace->setup;
  HeapGame *game = sum->games[heap];
  Labelling labelling = labelling_of(sum);
  Stones size = sum->position.heaps[heap];
  Stones like = by_period ? reduced_size(labels_with_period(game, labelling), size) : size;
  record_game_step(arena, trace,
                   (GameStep){GAME_STEP_HEAP_VALUE,
                              .heap_value = {heap, like, label_of(game, labelling, size)}});
}

static void record_target(Arena *arena, GameTrace *trace, Move change) {
  LabelTarget target = {change, 0};
  EACH (move, trace->winning_moves)
    target.moves += move->heap == change.heap;
  record_game_step(arena, trace, (GameStep){GAME_STEP_TARGET, .target = target});
}

// The opening that best shows why none helps is one that raises a value.
static void record_reply(Arena *arena, GameTrace *trace) {
  const Setup *sum = &trace->setup;
  Position labels = labels_of(arena, sum);
  HeapMove opening = {0};
  bool raises = false;
  for (size_t heap = 0; heap < labels.count && !raises; heap++) {
    Arena *scratch = arena_new();
    HeapMoves moves = moves_from(scratch, sum->games[heap], heap, sum->position.heaps[heap]);
    for (size_t i = 0; i < moves.count && !raises; i++) {
      raises =
          label_after(sum->games[heap], labelling_of(sum), moves.items[i]) > labels.heaps[heap];
      opening = raises || !opening.from ? moves.items[i] : opening;
    }
    arena_free(scratch);
  }
  if (opening.from)
    record_game_step(arena, trace,
                     (GameStep){GAME_STEP_REPLY, .exchange = exchange_after(arena, sum, opening)});
}

static void label_one_heap(Arena *arena, GameTrace *trace) {
  HeapGame *game = trace->setup.games[0];
  Labelling labelling = labelling_of(&trace->setup);
  Stones size = trace->setup.position.heaps[0];
  Stones enough = game->takes.count ? LAST(game->takes) + 2 : SIZES_WORKED; // to use every take
  Stones worked = smaller(size, smaller(enough, SIZES_WORKED));
  for (Stones smaller_size = 0; smaller_size <= worked; smaller_size++)
    record_working(arena, trace, game, labelling, smaller_size);
  if (size > worked)
    record_period(arena, trace, game, labelling);
  record_heap_value(arena, trace, 0, size > worked);
  if (trace->winning_moves.count)
    record_target(arena, trace, (Move){0, 1, 0});
}

// The size of the game's smallest heap above `size`, or 0.
static Stones next_heap_of(const Setup *sum, const HeapGame *game, Stones size) {
  Stones next = 0;
  for (size_t heap = 0; heap < sum->position.count; heap++) {
    Stones other = sum->position.heaps[heap];
    if (sum->games[heap] == game && other > size && (!next || other < next))
      next = other;
  }
  return next;
}

static bool uses_period(const Setup *sum, HeapGame *game) {
  return largest_heap_of(sum, game) > SIZES_TABULATED &&
         labels_with_period(game, BY_GRUNDY_VALUE)->period;
}

// The first sizes, and those of the heaps. A Nim heap is its own value.
static void work_values(Arena *arena, GameTrace *trace, HeapGame *game, bool from_start) {
  const Setup *sum = &trace->setup;
  Stones size = from_start ? smaller(largest_heap_of(sum, game), SIZES_WORKED - 2) : 0;
  for (Stones first = 0; first <= size; first++)
    record_working(arena, trace, game, BY_GRUNDY_VALUE, first);
  if (uses_period(sum, game))
    record_period(arena, trace, game, BY_GRUNDY_VALUE);
  while ((size = next_heap_of(sum, game, size))) {
    record_working(arena, trace, game, BY_GRUNDY_VALUE, size);
    LAST(trace->steps).working.is_heap = true;
  }
}

static void add_values(Arena *arena, GameTrace *trace) {
  const Setup *sum = &trace->setup;
  Position values = trace->values;
  size_t games = 0;
  for (size_t heap = 0; heap < values.count; heap++)
    if (first_heap_of(sum, sum->games[heap]) == heap && !is_nim(sum->games[heap]))
      work_values(arena, trace, sum->games[heap], games++ < GAMES_WORKED);
  for (size_t heap = 0; heap < values.count; heap++)
    record_heap_value(arena, trace, heap, uses_period(sum, sum->games[heap]));
  if (values.count > 1)
    record_nim_sum(arena, trace);
  Stones total = nim_sum(values);
  for (size_t heap = 0; total && heap < values.count; heap++)
    if (sum->position.heaps[heap])
      record_target(arena, trace, (Move){heap, values.heaps[heap], values.heaps[heap] ^ total});
}

static void see_through_board(Arena *arena, GameTrace *trace) {
  Position heaps = trace->values;
  record_game_step(arena, trace, (GameStep){.kind = GAME_STEP_AS_HEAPS});
  if (heaps.count > 1)
    record_nim_sum(arena, trace);
  Stones total = nim_sum(heaps);
  for (size_t heap = 0; total && heap < heaps.count; heap++) {
    BoardTarget target = {{heap, heaps.heaps[heap], heaps.heaps[heap] ^ total}, NULL};
    EACH (move, trace->winning_board_moves)
      target.move = move->heap == heap ? move : target.move;
    record_game_step(arena, trace, (GameStep){GAME_STEP_BOARD_TARGET, .board_target = target});
  }
}

void record_game_solution(Arena *arena, GameTrace *trace) {
  if (trace->setup.board)
    see_through_board(arena, trace);
  else if (is_one_heap(&trace->setup))
    label_one_heap(arena, trace);
  else
    add_values(arena, trace);
  if (trace->winner == PLAYER_SECOND && !trace->setup.board)
    record_reply(arena, trace);
  record_game_step(arena, trace, (GameStep){.kind = GAME_STEP_VERDICT});
}

const GameTrace *trace_setup(Arena *arena, const Setup *setup) {
  GameTrace *trace = game_trace_new(arena, setup);
  record_game_solution(arena, trace);
  return trace;
}

const GameTrace *trace_values(Arena *arena, HeapGame *game, Stones max) {
  GameTrace *trace = NEW(arena, GameTrace, 1);
  Stones *values = NEW(arena, Stones, max + 1), *heap = NEW(arena, Stones, 1);
  for (Stones size = 0; size <= max; size++)
    values[size] = label_of(game, BY_GRUNDY_VALUE, size);
  *heap = max;
  trace->values = (Position){values, max + 1, RULE_NORMAL};
  trace->setup = setup_of(arena, game, (Position){heap, 1, RULE_NORMAL});
  for (Stones size = 0; size <= smaller(max, SIZES_WORKED - 2); size++)
    record_working(arena, trace, game, BY_GRUNDY_VALUE, size);
  record_period(arena, trace, game, BY_GRUNDY_VALUE);
  return trace;
}

const GameTrace *trace_game_theory(Arena *arena, GameTopic topic, const Setup *example) {
  static const char *const arguments[NUMBER_OF_GAME_TOPICS] = {
      "positions.games positions.definition positions.statement positions.induction positions.p "
      "positions.n positions.remark",
      "grundy.mex grundy.value grundy.sum grundy.statement grundy.induction grundy.smaller "
      "grundy.not_equal grundy.remark"};
  GameTrace *trace = game_trace_new(arena, example);
  trace->topic = topic;
  EACH_WORD (name, arguments[topic])
    record_game_step(
        arena, trace,
        (GameStep){GAME_STEP_ARGUMENT, .argument = arena_copy(arena, name.at, name.size)});
  record_game_solution(arena, trace);
  return trace;
}
