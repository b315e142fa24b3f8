// How a teacher solves a position: one heap by P and N, a sum by Grundy values, a board as Nim.
#include "engine/parts.h"
#include "engine/working.h"
#include "games/sizes.h"

enum {
  SIZES_WORKED = 8,     // from the empty heap up; the rest are only tabulated
  SIZES_TABULATED = 40, // a larger heap is found by the period, where there is one
  GAMES_WORKED = 3,
  OPENINGS_TRIED = 1000, // on a board, which may have very many
};

static Stones smaller(Stones a, Stones b) {
  return a < b ? a : b;
}

static void record_heap_value(Arena *arena, Trace *trace, size_t heap, bool by_period) {
  State state = state_at(trace->position, heap);
  Labelling labelling = labelling_in(trace);
  HeapValue value = {heap, *state.numbers, .label = label_of(state, labelling)};
  if (by_period) {
    const Pattern *pattern = proved_pattern(state.game, labelling);
    value.like = reduced_place(pattern, value.like);
    value.period = pattern->period;
  }
  record_step(arena, trace, (Step){STEP_HEAP_VALUE, .heap_value = value});
}

static Numbers values_reached(Arena *arena, State state) {
  enum { MOST_MOVES = 40, MOST_VALUES = 8 };
  Numbers all = {0};
  if (is_vast(state) || count_moves(state) > MOST_MOVES)
    return all;
  Moves moves = moves_from(arena, state, 0);
  EACH (move, moves)
    PUSH(arena, all, label_after(*move, BY_GRUNDY_VALUE));
  Numbers reached = as_set(arena, all);
  return reached.count <= MOST_VALUES ? reached : (Numbers){0};
}

static void record_target(Arena *arena, Trace *trace, StepKind kind, Move change) {
  ValueTarget target = {change};
  EACH (move, trace->winning_moves)
    if ((kind == STEP_BOARD_TARGET ? move->nim_heap : move->heap) == change.heap &&
        !target.moves.count++)
      target.moves.items = move;
  if (kind == STEP_TARGET && !target.moves.count && trace->method == METHOD_VALUES)
    target.reached = values_reached(arena, state_at(trace->position, change.heap));
  record_step(arena, trace, (Step){kind, .target = target});
}

static void add_up_values(Arena *arena, Trace *trace) {
  if (trace->values.count > 1)
    record_sum(arena, trace);
}

// From the values on, it is Nim.
static void find_targets(Arena *arena, Trace *trace, StepKind target) {
  Position values = trace->values;
  Stones sum = trace->pairing->sum;
  if (values.count > 1 && sum)
    record_step(arena, trace, (Step){STEP_HIGHEST_UNPAIRED_BIT});
  for (size_t heap = 0; sum && heap < values.count; heap++)
    if (target == STEP_BOARD_TARGET || !is_empty_heap(state_at(trace->position, heap)))
      record_target(arena, trace, target,
                    (Move){heap, values.heaps[heap], values.heaps[heap] ^ sum});
}

// The opening that best shows why none helps is one that raises a value.
static void record_opening_reply(Arena *arena, Trace *trace) {
  Position position = trace->position;
  Arena *scratch = arena_new();
  const Move *opening = NULL;
  bool raises = false;
  for (size_t heap = 0; heap < position.states.count && !raises; heap++) {
    State state = state_at(position, heap);
    Moves moves =
        moves_between(scratch, state, heap, 0, is_heap(state) ? SIZE_MAX : OPENINGS_TRIED);
    for (size_t i = 0; i < moves.count && !raises; i++) {
      raises = trace->method == METHOD_VALUES &&
               label_after(moves.items[i], BY_GRUNDY_VALUE) > trace->values.heaps[heap];
      opening = raises || !opening ? &moves.items[i] : opening;
    }
  }
  if (opening)
    record_step(arena, trace,
                (Step){STEP_OPENING_REPLY, .refutation = refutation_of(arena, position, *opening)});
  arena_free(scratch);
}

static void label_one_heap(Arena *arena, Trace *trace) {
  const Game *game = sole_game(trace->position);
  Labelling labelling = labelling_in(trace);
  Stones size = trace->position.heaps[0];
  Stones enough = game->takes.count ? LAST(game->takes) + 2 : SIZES_WORKED; // to use every take
  Stones worked = smaller(size, smaller(enough, SIZES_WORKED));
  const Chart *chart = chart_sizes(arena, trace->position, game, labelling, worked, size > worked);
  record_chart(arena, trace, chart, size > worked);
  trace->working = work_out_own(arena, chart, state_at(trace->position, 0));
  record_heap_value(arena, trace, 0, size > worked);
  if (trace->winning_moves.count)
    record_target(arena, trace, STEP_TARGET, (Move){0, 1, 0});
}

// The size of the game's smallest heap above `size`, or 0.
static Stones next_heap_of(Position position, const Game *game, Stones size) {
  Stones next = 0;
  EACH (state, position.states)
    if (state->game == game && *state->numbers > size && (!next || *state->numbers < next))
      next = *state->numbers;
  return next;
}

static bool uses_period(Position position, const Game *game) {
  return game->notation == NOTATION_HEAPS && next_heap_of(position, game, SIZES_TABULATED) &&
         proved_pattern(game, BY_GRUNDY_VALUE)->period;
}

// The first sizes, and those of the heaps.
static void work_sizes(Arena *arena, Trace *trace, const Game *game, bool from_start) {
  Position position = trace->position;
  Stones size = from_start ? smaller(largest_heap_of(position, game), SIZES_WORKED - 2) : 0;
  const Chart *chart =
      chart_sizes(arena, position, game, BY_GRUNDY_VALUE, size, uses_period(position, game));
  record_chart(arena, trace, chart, false);
  while ((size = next_heap_of(position, game, size))) {
    State heap = {game, &size, 1};
    heap.numbers = copy_numbers(arena, heap);
    record_step(arena, trace, (Step){STEP_WORKING, .working = work_out_own(arena, chart, heap)});
  }
}

// `chart` is NULL for a board that hides heaps of Nim.
static void record_board_value(Arena *arena, Trace *trace, size_t heap, const Chart *chart) {
  State board = state_at(trace->position, heap);
  BoardValue value = {heap, trace->values.heaps[heap]};
  if (chart)
    value.working = work_out_own(arena, chart, board);
  else
    value.hidden = board.game->as_heaps(arena, board);
  record_step(arena, trace, (Step){STEP_BOARD_VALUE, .board_value = value});
}

static void work_boards(Arena *arena, Trace *trace, const Game *game) {
  Position position = trace->position;
  const Chart *chart = game->as_heaps ? NULL : chart_states(arena, position, game, BY_GRUNDY_VALUE);
  if (chart && chart->cells.count)
    record_chart(arena, trace, chart, false);
  for (size_t heap = 0; heap < position.states.count; heap++)
    if (state_at(position, heap).game == game)
      record_board_value(arena, trace, heap, chart);
}

// A heap of Nim is its own value.
void record_values(Arena *arena, Trace *trace) {
  States states = trace->position.states;
  for (size_t heap = 0, games = 0; heap < states.count; heap++) {
    const Game *game = states.items[heap].game;
    if (first_heap_of(trace->position, game) != heap || game->takes_any)
      continue;
    if (is_heap(states.items[heap]))
      work_sizes(arena, trace, game, games++ < GAMES_WORKED);
    else
      work_boards(arena, trace, game);
  }
  for (size_t heap = 0; heap < states.count; heap++)
    record_heap_value(arena, trace, heap, uses_period(trace->position, states.items[heap].game));
  add_up_values(arena, trace);
}

// What the game of a lone board has to say for itself, if anything.
static void record_inferences(Arena *arena, Trace *trace) {
  Position position = trace->position;
  State board = state_at(position, 0);
  bool is_premature =
      trace->method != method_of(position); // in a theory that has yet to come to it
  if (!board.game->theorem || !is_lone_board(position) || position.rule == RULE_MISERE ||
      is_premature)
    return;
  Reasoner reasoner = {arena, board, trace->winning_moves};
  if (can_move(position))
    board.game->theorem->reason(&reasoner);
  else
    INFER(&reasoner, "end");
  EACH (inference, reasoner.inferences)
    record_step(arena, trace, (Step){STEP_INFERENCE, .inference = *inference});
}

void record_solution(Arena *arena, Trace *trace, bool with_examples) {
  switch (trace->method) {
  case METHOD_NIM:
    record_nim_solution(arena, trace);
    if (with_examples)
      record_nim_examples(arena, trace);
    break;
  case METHOD_LABELS: label_one_heap(arena, trace); break;
  case METHOD_VALUES:
    record_values(arena, trace);
    find_targets(arena, trace, STEP_TARGET);
    break;
  case METHOD_DISGUISE:
    record_step(arena, trace, (Step){STEP_AS_HEAPS});
    add_up_values(arena, trace);
    find_targets(arena, trace, STEP_BOARD_TARGET);
    break;
  case METHOD_THEOREM: record_inferences(arena, trace); break;
  case METHOD_SEARCH:
    record_inferences(arena, trace);
    record_search(arena, trace);
    break;
  }
  bool has_replies = trace->method == METHOD_NIM || trace->method == METHOD_DISGUISE ||
                     (trace->method == METHOD_SEARCH && !trace->chart);
  if (trace->winner == PLAYER_SECOND && !has_replies)
    record_opening_reply(arena, trace);
  record_step(arena, trace, (Step){STEP_VERDICT});
}

const Trace *trace_explanation(Arena *arena, Position position) {
  Trace *trace = trace_new(arena, position);
  record_solution(arena, trace, true);
  return trace;
}
