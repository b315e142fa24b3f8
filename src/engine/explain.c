// The lecture's argument: pair the ones; if some are left, find the highest and the heaps that can
// be reduced to pair them all; if none are, show that every opening can be answered.
#include "engine/parts.h"

enum { OPENINGS_LISTED = 64, SAMPLED_HEAPS = 4 };

static Twins find_twins(Arena *arena, Position position) {
  Twins twins = {0};
  bool *matched = NEW(arena, bool, position.count);
  for (size_t i = 0; i < position.count; i++) {
    if (matched[i] || position.heaps[i] == 0)
      continue;
    size_t twin = i + 1;
    while (twin < position.count && position.heaps[twin] != position.heaps[i])
      twin++;
    if (twin == position.count) {
      PUSH(arena, twins.rest, i);
    } else {
      matched[twin] = true;
      PUSH(arena, twins.paired, i);
      PUSH(arena, twins.paired, twin);
    }
  }
  return twins;
}

void record_sum(Arena *arena, Trace *trace) {
  record_step(arena, trace, (Step){.kind = STEP_BINARY_EXPANSION});
  record_step(arena, trace, (Step){.kind = STEP_COLUMN_PAIRING});
  record_step(arena, trace, (Step){.kind = STEP_NIM_SUM});
}

static void try_each_heap(Arena *arena, Trace *trace) {
  assert(trace->pairing->leading);
  record_step(arena, trace, (Step){.kind = STEP_HIGHEST_UNPAIRED_BIT});
  for (size_t heap = 0; heap < trace->position.count; heap++) {
    Stones from = trace->position.heaps[heap], to = from ^ trace->pairing->sum;
    if (from)
      record_step(arena, trace, (Step){STEP_HEAP_TRIAL, .trial = {{heap, from, to}, to < from}});
  }
}

static void reduce_heaps(Arena *arena, Trace *trace, Twins twins) {
  Position position = trace->position;
  EACH (move, trace->winning_moves) {
    Reduction reduction = {.move = *move,
                           .sum_after = trace->pairing->sum ^ move->from ^ move->to,
                           .splits_bundle = (move->to & ~move->from) != 0};
    while (position.heaps[reduction.same_as] != move->from)
      reduction.same_as++;
    if (twins.rest.count && twins.rest.count <= 2 && !in_misere_endgame(position)) {
      // The move must remove the only odd heap out, or make the two of them equal.
      Stones first = position.heaps[twins.rest.items[0]], last = position.heaps[LAST(twins.rest)];
      reduction.leaves_twins = move->from == first || move->from == last;
    }
    record_step(arena, trace, (Step){STEP_HEAP_REDUCTION, .reduction = reduction});
  }
}

static const Trace *worked_reply(Arena *arena, Position after) {
  Trace *trace = trace_new(arena, after);
  record_nim_solution(arena, trace);
  record_step(arena, trace, (Step){STEP_VERDICT});
  return trace;
}

static void answer(Arena *arena, Trace *trace, Move opening, bool sampled, bool worked) {
  Position after = after_move(arena, trace->position, opening);
  Reply reply = {.opening = opening,
                 .sum = nim_sum(after),
                 .answers = winning_moves(arena, after),
                 .endgame = in_misere_endgame(after),
                 .sampled = sampled,
                 .worked = worked ? worked_reply(arena, after) : NULL};
  assert(reply.answers.count || !census_of(after).stones);
  record_step(arena, trace, (Step){STEP_REPLY, .reply = reply});
}

// What is left when half of a heap is taken, rounded down, but at least one stone.
static Stones halved(Stones size) {
  return size > 1 ? size - size / 2 : 0;
}

// A sample of a heap's openings takes one stone, then half, then all.
static Stones next_sampled_size(Stones from, Stones previous) {
  if (previous == from)
    return from - 1;
  return previous > halved(from) ? halved(from) : 0;
}

// Each stone is one opening; where they are too many, the first few heaps are sampled. The opening
// that is worked in full halves the largest heap among them.
static void answer_openings(Arena *arena, Trace *trace) {
  bool sampled = trace->census.stones > OPENINGS_LISTED;
  const Stones *sizes = trace->position.heaps;
  HeapList heaps = {0};
  size_t largest = 0;
  for (size_t heap = 0; heap < trace->position.count; heap++)
    if (sizes[heap] && (!sampled || heaps.count < SAMPLED_HEAPS)) {
      PUSH(arena, heaps, heap);
      largest = sizes[heap] > sizes[largest] ? heap : largest;
    }
  EACH (heap, heaps) {
    Stones from = sizes[*heap];
    for (Stones to = from; to > 0;) {
      to = sampled ? next_sampled_size(from, to) : to - 1;
      bool worked = *heap == largest && to == halved(from);
      answer(arena, trace, (Move){*heap, from, to}, sampled, worked);
    }
  }
}

void record_nim_solution(Arena *arena, Trace *trace) {
  Twins twins = find_twins(arena, trace->position);
  record_sum(arena, trace);
  if (twins.paired.count)
    record_step(arena, trace, (Step){STEP_EQUAL_HEAPS, .twins = twins});
  if (trace->position.rule == RULE_MISERE)
    record_step(arena, trace, (Step){.kind = STEP_MISERE_ENDGAME});
  if (trace->census.stones && !in_misere_endgame(trace->position)) {
    if (trace->pairing->sum)
      try_each_heap(arena, trace);
    else
      record_step(arena, trace, (Step){.kind = STEP_BROKEN_PAIRING});
  }
  reduce_heaps(arena, trace, twins);
}

// Warns of one move that learners tend to choose here, if there is one and a reason why they do.
static void refute_tempting_move(Arena *arena, Trace *trace) {
  Position normal = {trace->position.heaps, trace->position.count, RULE_NORMAL};
  Move right = trace->winning_moves.items[0];
  size_t largest = trace->census.largest;
  Stones most = normal.heaps[largest], sum = trace->pairing->sum;
  Move tempting = {right.heap, right.from, right.from - right.to};
  if (in_misere_endgame(trace->position)) {
    if (!sum)
      return;
    tempting = winning_moves(arena, normal).items[0];
  } else if ((most ^ sum) > most) {
    tempting = (Move){largest, most, most - sum};
  }
  if (tempting.to == tempting.from || has_move(trace->winning_moves, tempting))
    return;
  Slip slip = slip_behind(arena, trace, tempting);
  bool is_habit = slip == SLIP_OTHER_RULE; // which only normal play can have formed
  if (slip != SLIP_NONE && is_habit == in_misere_endgame(trace->position))
    record_refutation(arena, trace, tempting);
}

void record_nim_examples(Arena *arena, Trace *trace) {
  if (trace->winner == PLAYER_SECOND)
    answer_openings(arena, trace);
  else if (trace->census.ones + trace->census.large > 1)
    refute_tempting_move(arena, trace);
}
