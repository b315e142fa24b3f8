// A false law gets its counterexample worked out, and a true one the parts of its proof.
#include "engine/audit.h"
#include "engine/parts.h"
#include "games/moves.h"

enum {
  CANDIDATES = 42, // for an example, from the smallest up; for each letter
  ENDS_NAMED = 6,
  FEWEST_MOVES = 3, // of a good example
  MOST_MOVES = 8,
  MOVES_LOOKED_AT = 40,
};

typedef struct {
  Arena *arena;
  const Law *law;
  LawCase cases[CASE_OUTSIDE + 1];
  unsigned merits[CASE_OUTSIDE + 1];
} Examples;

static bool has_plain_numbers(Position position) {
  for (size_t i = 0; i < position.count && !is_row_of_coins(position); i++)
    for (size_t j = 0; j <= i; j++)
      if (j < i ? position.heaps[j] == position.heaps[i] : !position.heaps[i])
        return false;
  return true;
}

// False if they are too many for an example.
static bool add_options(Arena *arena, const Law *law, LawCase *example) {
  Position position = example->position;
  for (size_t heap = 0; heap < position.states.count; heap++) {
    State state = state_at(position, heap);
    Moves moves = moves_between(arena, state, heap, 0, MOVES_LOOKED_AT + 1);
    if (example->others.count + moves.count > MOVES_LOOKED_AT)
      return false;
    EACH (move, moves) {
      Position after = after_move(arena, position, *move);
      if (!is_plain_nim(as_solved(after)) && !can_solve(after))
        return false;
      PUSH(arena, example->others, after);
      PUSH(arena, example->labels, label_in_law(law, after));
    }
  }
  return true;
}

// Each trait counts for more than all after it.
static unsigned merit_of(const LawCase *example, bool stays_within) {
  bool ends_at_once = false;
  for (size_t i = 0; example->kind == CASE_FROM_N && i < example->others.count; i++)
    ends_at_once |= !example->labels.items[i] && !can_move(example->others.items[i]);
  bool traits[] = {true,
                   example->others.count <= MOST_MOVES,
                   stays_within,
                   example->kind == CASE_MEX ? example->label > 1 : !ends_at_once,
                   example->others.count >= FEWEST_MOVES,
                   has_plain_numbers(example->position)};
  unsigned merit = 0;
  for (size_t i = 0; i < COUNT_OF(traits); i++)
    merit = 2 * merit + traits[i];
  return merit;
}

static void consider(Examples *examples, Position position) {
  const Law *law = examples->law;
  LawCase example = {CASE_MEX, position, label_in_law(law, position)};
  if (!add_options(examples->arena, law, &example))
    return;
  LawCase *ends = &examples->cases[CASE_ENDS];
  if (!example.others.count) {
    if (ends->count++ < ENDS_NAMED)
      PUSH(examples->arena, ends->others, position);
    return;
  }
  if (law->kind != LAW_OF_VALUE)
    example.kind = example.label ? CASE_FROM_N : CASE_FROM_P;
  bool stays_within = true;
  EACH (after, example.others) {
    if (is_within_law(law, *after))
      continue;
    stays_within = false;
    LawCase *outside = &examples->cases[CASE_OUTSIDE];
    if (!outside->others.count) {
      outside->position = position;
      PUSH(examples->arena, outside->others, *after);
    }
  }
  unsigned merit = merit_of(&example, stays_within);
  if (merit > examples->merits[example.kind]) {
    examples->merits[example.kind] = merit;
    examples->cases[example.kind] = example;
  }
}

// Returns the first position that the law speaks of.
static Position find_examples(Examples *examples, Stones bound) {
  const Law *law = examples->law;
  Position first = {0};
  Stones letters[MAX_RULE_NUMBERS];
  size_t count = law->clause.letters.count, seen = 0;
  size_t wanted = count * CANDIDATES;
  for (Stones largest = 0; largest <= bound && seen < wanted; largest++)
    for (bool is_first = true; seen < wanted && next_in_shell(letters, count, largest, is_first);
         is_first = false) {
      Position position;
      if (!position_in_law(examples->arena, law, letters, &position))
        continue;
      first = seen++ ? first : position;
      if (is_plain_nim(as_solved(position)) || can_solve(position))
        consider(examples, position);
    }
  return first;
}

static Trace *trace_true_law(Arena *arena, const Audit *audit) {
  Examples *examples = NEW(arena, Examples, 1);
  *examples = (Examples){arena, &audit->law};
  Trace *trace = blank_trace(arena, as_solved(find_examples(examples, audit->checked_up_to)));
  record_step(arena, trace, (Step){STEP_LAW});
  for (CaseKind kind = 0; kind <= CASE_OUTSIDE; kind++) {
    LawCase *example = &examples->cases[kind];
    example->kind = kind;
    if (kind == CASE_OUTSIDE ? example->others.count
                             : (kind == CASE_MEX) == (audit->law.kind == LAW_OF_VALUE))
      record_step(arena, trace, (Step){STEP_LAW_CASE, .law_case = example});
  }
  return trace;
}

static Trace *trace_false_law(Arena *arena, const Audit *audit) {
  Position position = audit->position;
  bool by_values = audit->law.kind == LAW_OF_VALUE && !is_row_of_coins(position);
  Trace *trace =
      by_values ? trace_by_values(arena, position) : trace_new(arena, as_solved(position));
  record_step(arena, trace, (Step){STEP_LAW});
  if (by_values)
    record_values(arena, trace);
  else
    record_solution(arena, trace, false);
  LawCase *mex = NEW(arena, LawCase, 1);
  *mex = (LawCase){CASE_MEX, position, audit->label};
  if (by_values && position.states.count == 1 && add_options(arena, &audit->law, mex) &&
      mex->others.count && mex->others.count <= MOST_MOVES)
    record_step(arena, trace, (Step){STEP_LAW_CASE, .law_case = mex});
  return trace;
}

const Trace *trace_law(Arena *arena, const Audit *audit) {
  Trace *trace = (audit->holds ? trace_true_law : trace_false_law)(arena, audit);
  trace->audit = audit;
  trace->holds = audit->holds;
  return trace;
}
