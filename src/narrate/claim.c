#include "narrate/claim.h"

#include "narrate/phrases.h"
#include "notation/write.h"

Node *claimed_equation(Narrator *n, const Claim *claim, bool in_binary) {
  Position terms = claim->position;
  if (claim->kind == CLAIM_SUM)
    return sum_formula(n, terms, claim->number, in_binary);
  if (claim->kind == CLAIM_MEX)
    return mex_formula(n, (Numbers){(Stones *)terms.heaps, terms.count}, number(n, claim->number));
  const char *shown = shown_numbers(n->arena, terms);
  return SAY(n, "formula.value", NUMBER("value", claim->number),
             CONTENT("position", text_node(n->arena, is_row_of_coins(terms)
                                                         ? arena_format(n->arena, "(%s)", shown)
                                                         : shown)));
}

static Node *claim_sentence(Narrator *n, const Claim *claim) {
  Slot position = CONTENT("position", position_node(n, claim->position));
  switch (claim->kind) {
  case CLAIM_MOVE:
    return SAY(n, "claim.move", position, CONTENT("after", position_node(n, claim->after)));
  case CLAIM_WINNER: return SAY(n, key_of(n, "claim.winner", player_name(claim->winner)), position);
  case CLAIM_VALUE: return SAY(n, "claim.value", position, NUMBER("value", claim->number));
  case CLAIM_SUM:
  case CLAIM_MEX: break;
  }
  return SAY(n, "claim.sum", CONTENT("formula", claimed_equation(n, claim, false)));
}

static void tell_true_mex(Narrator *n, const Step *step) {
  Stones mex = n->trace->number;
  TELL(n, step, "claim.true_mex", NUMBER("n", mex), NUMBER("last", mex ? mex - 1 : 0));
}

const char *losing_move_key(const Narrator *n) {
  return n->options.is_known_mistake ? "claim.suppose" : "claim.move_loses";
}

void tell_claim(Narrator *n, const Step *step) {
  const Trace *trace = n->trace;
  if (n->options.is_known_mistake)
    return;
  begin_section(n, ROLE_STATEMENT);
  tell(n, step, claim_sentence(n, step->claim));
  begin_slide(n, "");
  begin_section(n, ROLE_RESULT);
  TELL(n, step, trace->holds ? "claim.holds" : "claim.fails");
  switch (step->claim->kind) {
  case CLAIM_MOVE: // what is wrong with a move is the next step
    if (trace->holds)
      TELL(n, step, "claim.move_wins");
    break;
  case CLAIM_WINNER:
    TELL(n, step, key_of(n, "claim.true_winner", player_name(trace->winner)));
    break;
  case CLAIM_SUM: TELL(n, step, "claim.true_sum", NUMBER("sum", trace->number)); break;
  case CLAIM_VALUE: TELL(n, step, "claim.true_value", NUMBER("value", trace->number)); break;
  case CLAIM_MEX: tell_true_mex(n, step); break;
  }
}

enum { MOVES_RECALLED = 6 };

void note_solved(Narrator *n) {
  n->options.told->solved = position_hash(n->arena, n->trace->position);
}

bool is_just_solved(Narrator *n) {
  const Told *told = n->options.told;
  bool has_its_rule = !told->ending || ends_with(told->ending, rule_name(n->trace->position.rule));
  return has_its_rule && told->solved == position_hash(n->arena, n->trace->position);
}

static void recall_solution(Narrator *n, const Step *verdict) {
  Nodes positions = {0};
  EACH (move, n->trace->winning_moves)
    PUSH(n->arena, positions, position_after(n, n->trace->position, *move));
  begin_slide(n, "");
  show_exhibit(n, n->start);
  TELL(n, verdict, "claim.solved", NUMBER("n", positions.count),
       CONTENT("moves", listed(n, positions, "list.and")));
}

static bool can_recall(Narrator *n) {
  const Trace *trace = n->trace;
  return !is_detailed(n) && is_just_solved(n) && trace->winning_moves.count <= MOVES_RECALLED &&
         can_move(trace->position) && first_step(trace, STEP_VERDICT);
}

void tell_check(Narrator *n, Story story) {
  static const StepKind of_claim[] = {STEP_CLAIM, STEP_ILLEGAL_MOVE, STEP_REFUTATION,
                                      STEP_LIKELY_SLIP};
  bool is_recalled = can_recall(n);
  Story judgement = {0};
  for (const StepKind *kind = of_claim; kind < of_claim + COUNT_OF(of_claim); kind++) {
    judgement.of[*kind] = story.of[*kind];
    story.of[*kind] = NULL;
  }
  tell_story(n, &judgement);
  if (is_recalled) {
    recall_solution(n, first_step(n->trace, STEP_VERDICT));
    return;
  }
  if (first_step(n->trace, STEP_REFUTATION)) { // which has led the reader two moves on
    begin_slide(n, "");
    show_exhibit(n, n->start);
    TELL(n, NULL, "claim.back", CONTENT("position", position_node(n, n->trace->position)));
  }
  tell_story(n, &story);
}
