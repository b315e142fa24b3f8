// How a teacher solves a position: one heap by P and N, a sum by Grundy values, a board as Nim.
#include "engine/parts.h"

enum {
  SIZES_WORKED = 8,     // from the empty heap up; the rest are only tabulated
  SIZES_TABULATED = 40, // a larger heap is found by the period, where there is one
  GAMES_WORKED = 3,
  OPENINGS_TRIED = 1000, // on a board, which may have very many
};

static Stones smaller(Stones a, Stones b) {
  return a < b ? a : b;
}

static void record_working(Arena *arena, Trace *trace, const Game *game, Labelling labelling,
                           Stones size) {
  Working working = {game, size, label_of(game, labelling, size),
                     .reached = labels_reached(arena, (State){game, &size, 1}, labelling)};
  record_step(arena, trace,
              (Step){labelling == BY_GRUNDY_VALUE ? STEP_MEX : STEP_LABEL, .working = working});
}

static void record_period(Arena *arena, Trace *trace, const Game *game, Labelling labelling) {
  const Labels *labels = labels_with_period(game, labelling);
  Period period = {game, labels->period, labels->preperiod};
  if (period.period)
    period.compared = proof_length(game, period.period, period.preperiod);
  record_step(arena, trace, (Step){STEP_PERIOD, .period = period});
}

static void record_heap_value(Arena *arena, Trace *trace, size_t heap, bool by_period) {
  State state = state_at(trace->position, heap);
  Labelling labelling = labelling_in(trace);
  Stones size = *state.numbers;
  HeapValue value = {
      heap, by_period ? reduced_size(labels_with_period(state.game, labelling), size) : size,
      is_heap(state) ? label_of(state.game, labelling, size) : value_of(state)};
  record_step(arena, trace, (Step){STEP_HEAP_VALUE, .heap_value = value});
}

static void record_target(Arena *arena, Trace *trace, StepKind kind, Move change) {
  ValueTarget target = {change};
  EACH (move, trace->winning_moves)
    if ((kind == STEP_BOARD_TARGET ? move->board->nim_heap : move->heap) == change.heap &&
        !target.moves.count++)
      target.moves.items = move;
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
               value_after(state, moves.items[i]) > trace->values.heaps[heap];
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
  for (Stones smaller_size = 0; smaller_size <= worked; smaller_size++)
    record_working(arena, trace, game, labelling, smaller_size);
  if (size > worked)
    record_period(arena, trace, game, labelling);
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
         labels_with_period(game, BY_GRUNDY_VALUE)->period;
}

// The first sizes, and those of the heaps.
static void work_values(Arena *arena, Trace *trace, const Game *game, bool from_start) {
  Position position = trace->position;
  Stones size = from_start ? smaller(largest_heap_of(position, game), SIZES_WORKED - 2) : 0;
  for (Stones first = 0; first <= size; first++)
    record_working(arena, trace, game, BY_GRUNDY_VALUE, first);
  if (has_formula(game))
    record_step(arena, trace, (Step){STEP_FORMULA, .game = game});
  if (uses_period(position, game))
    record_period(arena, trace, game, BY_GRUNDY_VALUE);
  while ((size = next_heap_of(position, game, size))) {
    record_working(arena, trace, game, BY_GRUNDY_VALUE, size);
    LAST(trace->steps).working.is_heap = true;
  }
}

static void record_board_value(Arena *arena, Trace *trace, size_t heap) {
  State board = state_at(trace->position, heap);
  BoardValue value = {heap, trace->values.heaps[heap]};
  if (board.game->as_heaps)
    value.hidden = board.game->as_heaps(arena, board);
  else
    value.reached = labels_reached(arena, board, BY_GRUNDY_VALUE);
  record_step(arena, trace, (Step){STEP_BOARD_VALUE, .board_value = value});
}

// A heap of Nim is its own value.
void record_values(Arena *arena, Trace *trace) {
  States states = trace->position.states;
  for (size_t heap = 0, games = 0; heap < states.count; heap++) {
    const Game *game = states.items[heap].game;
    if (is_general(game) && !game->as_heaps && first_heap_of(trace->position, game) == heap)
      record_chart(arena, trace, game);
    if (!is_heap(states.items[heap]))
      record_board_value(arena, trace, heap);
    else if (first_heap_of(trace->position, game) == heap && !is_nim(game))
      work_values(arena, trace, game, games++ < GAMES_WORKED);
  }
  for (size_t heap = 0; heap < states.count; heap++)
    record_heap_value(arena, trace, heap, uses_period(trace->position, states.items[heap].game));
  add_up_values(arena, trace);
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
                     (trace->method == METHOD_SEARCH && !first_step(trace, STEP_CHART));
  if (trace->winner == PLAYER_SECOND && !has_replies)
    record_opening_reply(arena, trace);
  record_step(arena, trace, (Step){STEP_VERDICT});
}

const Trace *trace_explanation(Arena *arena, Position position) {
  Trace *trace = trace_new(arena, position);
  record_solution(arena, trace, true);
  return trace;
}

const Trace *trace_values(Arena *arena, const Game *game, Rule rule, Stones max) {
  if (game->notation != NOTATION_HEAPS)
    return trace_chart(arena, game, rule, max);
  if (!can_label_all(game, rule, max))
    return NULL;
  Labelling labelling = rule == RULE_MISERE ? BY_MISERE_WINNER : BY_GRUNDY_VALUE;
  Trace *trace = blank_trace(arena, sum_of(arena, (States){&(State){game, &max, 1}, 1}, rule));
  Stones *values = NEW(arena, Stones, max + 1);
  for (Stones size = 0; size <= max; size++)
    values[size] = label_of(game, labelling, size);
  trace->values = (Position){values, max + 1};
  if (rule == RULE_NORMAL)
    trace->method = METHOD_VALUES;
  if (trace->method == METHOD_SEARCH) {
    record_step(arena, trace,
                (Step){STEP_SEARCH, .moves = count_moves(state_at(trace->position, 0))});
    record_step(arena, trace, (Step){STEP_PERIOD, .period = {game}});
    return trace;
  }
  for (Stones size = 0; size <= smaller(max, SIZES_WORKED - 2); size++)
    record_working(arena, trace, game, labelling, size);
  if (rule == RULE_NORMAL && has_formula(game))
    record_step(arena, trace, (Step){STEP_FORMULA, .game = game});
  record_period(arena, trace, game, labelling);
  return trace;
}
