#include "games/trace.h"

#include "engine/engine.h"

#include <stdlib.h>

static void solve_board(Arena *arena, GameTrace *trace) {
  const Setup *setup = &trace->setup;
  Position heaps = trace->values = setup->board->as_heaps(arena, setup->position);
  Stones sum = nim_sum(heaps);
  trace->winner = winner_of(heaps);
  for (size_t heap = 0; sum && heap < heaps.count; heap++) {
    Move change = {heap, heaps.heaps[heap], heaps.heaps[heap] ^ sum};
    BoardMove move;
    if (setup->board->as_move(arena, setup->position, change, &move)) {
      move.heap = heap;
      PUSH(arena, trace->winning_board_moves, move);
    }
  }
}

static Position grundy_values(Arena *arena, const Setup *sum) {
  Stones *values = NEW(arena, Stones, sum->position.count);
  for (size_t heap = 0; heap < sum->position.count; heap++)
    values[heap] = label_of(sum->games[heap], BY_GRUNDY_VALUE, sum->position.heaps[heap]);
  return (Position){values, sum->position.count, RULE_NORMAL};
}

GameTrace *game_trace_new(Arena *arena, const Setup *setup) {
  GameTrace *trace = NEW(arena, GameTrace, 1);
  trace->setup = *setup;
  if (setup->board) {
    solve_board(arena, trace);
    return trace;
  }
  if (setup->position.rule == RULE_NORMAL)
    trace->values = grundy_values(arena, setup);
  trace->winner = sum_winner(arena, setup);
  trace->winning_moves = sum_winning_moves(arena, setup);
  return trace;
}

void record_game_step(Arena *arena, GameTrace *trace, GameStep step) {
  step.id = trace->steps.count + 1;
  PUSH(arena, trace->steps, step);
}

void record_nim_sum(Arena *arena, GameTrace *trace) {
  Trace *nim = trace->nim = trace_new(arena, trace->values);
  record_sum(arena, nim);
  if (nim->pairing->sum)
    record(arena, nim, (Step){.kind = STEP_HIGHEST_UNPAIRED_BIT});
  EACH (step, nim->steps) {
    record_game_step(arena, trace, (GameStep){GAME_STEP_NIM, .nim = step});
    step->id = trace->steps.count; // so that its telling counts for the step that holds it
  }
}

static int ascending(const void *a, const void *b) {
  Stones first = *(const Stones *)a, second = *(const Stones *)b;
  return (first > second) - (first < second);
}

void record_working(Arena *arena, GameTrace *trace, HeapGame *game, Labelling labelling,
                    Stones size) {
  Arena *scratch = arena_new();
  HeapMoves moves = moves_from(scratch, game, 0, size);
  Numbers labels = {0};
  EACH (move, moves)
    PUSH(scratch, labels, label_after(game, labelling, *move));
  SORT(labels, ascending);
  Working working = {game, size, label_of(game, labelling, size)};
  EACH (label, labels)
    if (label == labels.items || *label != label[-1])
      PUSH(arena, working.reached, *label);
  arena_free(scratch);
  GameStepKind kind = labelling == BY_GRUNDY_VALUE ? GAME_STEP_MEX : GAME_STEP_LABEL;
  record_game_step(arena, trace, (GameStep){kind, .working = working});
}

void record_period(Arena *arena, GameTrace *trace, HeapGame *game, Labelling labelling) {
  const Labels *labels = labels_with_period(game, labelling);
  Period period = {game, labels->period, labels->preperiod};
  if (period.period)
    period.compared = proof_length(game, period.period, period.preperiod);
  record_game_step(arena, trace, (GameStep){GAME_STEP_PERIOD, .period = period});
}

const Exchange *exchange_after(Arena *arena, const Setup *sum, HeapMove losing) {
  Exchange *exchange = NEW(arena, Exchange, 1);
  *exchange = (Exchange){losing, after_heap_move(arena, sum, losing)};
  exchange->label = label_after(sum->games[losing.heap], labelling_of(sum), losing);
  exchange->sum = nim_sum(labels_of(arena, &exchange->after));
  assert(exchange->sum);
  HeapMoves replies = sum_winning_moves(arena, &exchange->after);
  exchange->reply = replies.items;
  EACH (reply, replies) // one in the same heap is the easiest to see
    if (reply->heap == losing.heap && exchange->reply->heap != losing.heap)
      exchange->reply = reply;
  return exchange;
}

const GameStep *next_in_game_run(const GameTrace *trace, const GameStep *step) {
  return step != &LAST(trace->steps) && step[1].kind == step->kind ? step + 1 : NULL;
}

const char *game_step_name(const GameStep *step) {
  switch (step->kind) {
  case GAME_STEP_ARGUMENT: return "argument";
  case GAME_STEP_CLAIM: return "game_claim";
  case GAME_STEP_ILLEGAL_MOVE: return "illegal_change";
  case GAME_STEP_REFUTATION: return "losing_move";
  case GAME_STEP_LABEL: return "label";
  case GAME_STEP_MEX: return "mex";
  case GAME_STEP_PERIOD: return "period";
  case GAME_STEP_HEAP_VALUE: return "heap_value";
  case GAME_STEP_AS_HEAPS: return "as_heaps";
  case GAME_STEP_NIM: return step_name(step->nim->kind);
  case GAME_STEP_TARGET: return "target";
  case GAME_STEP_BOARD_TARGET: return "board_target";
  case GAME_STEP_REPLY: return "opening_reply";
  case GAME_STEP_GAME_MOVE: return "turn";
  case GAME_STEP_NODE: return "node_label";
  case GAME_STEP_MISSING_DIGIT: return "missing_digit";
  case GAME_STEP_MISSING_NUMBER: return "missing_number";
  case GAME_STEP_VERDICT: return "verdict";
  }
  return "";
}

const char *game_topic_name(GameTopic topic) {
  return topic == TOPIC_POSITIONS ? "positions" : "grundy";
}
