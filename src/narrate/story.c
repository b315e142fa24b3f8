#include "narrate/story.h"

// A new kind of step does not compile until it has its teller here.
static Teller teller_of(const Story *story, StepKind kind) {
  switch (kind) {
  case STEP_BINARY_EXPANSION: return story->binary_expansion;
  case STEP_COLUMN_PAIRING: return story->column_pairing;
  case STEP_NIM_SUM: return story->nim_sum;
  case STEP_EQUAL_HEAPS: return story->equal_heaps;
  case STEP_MISERE_ENDGAME: return story->misere_endgame;
  case STEP_HIGHEST_UNPAIRED_BIT: return story->highest_unpaired_bit;
  case STEP_HEAP_TRIAL: return story->heap_trial;
  case STEP_HEAP_REDUCTION: return story->heap_reduction;
  case STEP_BROKEN_PAIRING: return story->broken_pairing;
  case STEP_REPLY: return story->reply;
  case STEP_VERDICT: return story->verdict;
  case STEP_ARGUMENT: return story->argument;
  case STEP_GAME_MOVE: return story->game_move;
  case STEP_TREE_LEVEL: return story->tree_level;
  case STEP_TREE_FINDING: return story->tree_finding;
  case STEP_CLAIM: return story->claim;
  case STEP_ILLEGAL_MOVE: return story->illegal_move;
  case STEP_REFUTATION: return story->refutation;
  case STEP_LIKELY_SLIP: return story->likely_slip;
  }
  return NULL;
}

void tell_story(Narrator *n, const Story *story) {
  EACH (step, n->trace->steps) {
    bool starts_run = step == n->trace->steps.items || step[-1].kind != step->kind;
    Teller teller = teller_of(story, step->kind);
    if (starts_run && teller)
      teller(n, step);
  }
}
