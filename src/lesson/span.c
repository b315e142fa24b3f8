// A lesson's spans: positions, sums and claims within a sentence.
#include "engine/engine.h"
#include "lesson/draw.h"
#include "narrate/any/phrases.h"
#include "narrate/claim.h"
#include "narrate/law.h"
#include "narrate/product.h"
#include "notation/claim.h"
#include "notation/law.h"
#include "notation/position.h"
#include "notation/product.h"
#include "notation/sum.h"

#include <inttypes.h>
#include <string.h>

static const char *right_answer(Arena *arena, const Trace *trace, const Claim *claim) {
  const Step *illegal = first_step(trace, STEP_ILLEGAL_MOVE);
  Buffer text = {.arena = arena};
  if (claim->kind >= CLAIM_SUM)
    return arena_format(arena, "the %s is %" PRIu64,
                        claim->kind == CLAIM_SUM   ? "nim-sum"
                        : claim->kind == CLAIM_MEX ? "mex"
                                                   : "Grundy value",
                        trace->number);
  if (illegal)
    put_format(&text, "the move is illegal (%s); ",
               in_english(arena, (Refusal){fault_key(arena, illegal->change->fault)}));
  else if (claim->kind == CLAIM_MOVE)
    put(&text, "the move loses; ");
  put_format(&text, "in %s play the %s player wins", rule_name(trace->position.rule),
             player_name(trace->winner));
  for (size_t i = 0; i < trace->winning_moves.count && i < FEW_HEAPS; i++) {
    Move move = trace->winning_moves.items[i];
    put(&text, i ? " or " : " by moving to ");
    if (trace->position.count <= FEW_HEAPS || !takes_only(trace->position))
      put(&text, typed_position(arena, after_move(arena, trace->position, move)));
    else
      put_format(&text, "%" PRIu64 " on heap %zu", move.to, move.heap + 1);
  }
  return text.data;
}

// In the base that the author used, whose sentence names the game.
static Node *written(Narrator *n, Position position, Span text) {
  return is_written_in_binary(text) ? binary_position(n, position) : position_node(n, position);
}

static Node *move_formula(Narrator *n, Node *before, Node *after) {
  Node *formula = styled(n->arena, STYLE_NONE, before);
  append(n->arena, formula, text_node(n->arena, " → "));
  append(n->arena, formula, after);
  return formula;
}

static Node *verified_claim(Builder *builder, Narrator *n, Span text, Rule rule) {
  Claim claim;
  if (!read_claim(&(Shelf){n->arena}, text, rule, &claim, builder->report) ||
      !count_positions(&builder->setting, 1, claim.position.count) ||
      !count_search(&builder->setting, claim.position))
    return NULL;
  const Trace *trace = trace_claim(n->arena, claim);
  if (!trace->holds)
    fail_claim(builder->report, NOWHERE, "false claim: %s", right_answer(n->arena, trace, &claim));
  n->trace = trace;
  switch (claim.kind) {
  case CLAIM_MOVE:
    return move_formula(n, written(n, claim.position, text), written(n, claim.after, text));
  case CLAIM_SUM:
  case CLAIM_VALUE:
  case CLAIM_MEX: return claimed_equation(n, &claim, is_written_in_binary(text));
  case CLAIM_WINNER: break;
  }
  return SAY(n, key_of(n, "claim.inline", player_name(claim.winner)),
             CONTENT("position", written(n, claim.position, text)));
}

static Node *verified_law(Builder *builder, Narrator *n, Span text, Rule rule) {
  const Audit *audit =
      read_audited_law(&(Shelf){n->arena}, text, rule, USUAL_BOUND, builder->report);
  if (!audit || !count_audit(&builder->setting, audit))
    return NULL;
  const char *truth = audit->label ? "is an N-position" : "is a P-position";
  if (audit->law.kind == LAW_OF_VALUE)
    truth = arena_format(n->arena, "has the Grundy value %" PRIu64, audit->label);
  if (!audit->holds)
    fail_claim(builder->report, NOWHERE, "false claim: the least counterexample is %s, which %s",
               typed_position(n->arena, as_solved(audit->position)), truth);
  return law_phrase(n, &audit->law);
}

static Node *verified_product(Builder *builder, Narrator *n, Span text) {
  Product product;
  if (!read_product(n->arena, text, &product, builder->report))
    return NULL;
  if (product.kind == PRODUCT_WITH_X) {
    REFUSE(builder->report, text, "error.product.verb", "find");
    return NULL;
  }
  const Trace *trace = trace_product(n->arena, product);
  if (product.kind == PRODUCT_CLAIMED && !trace->holds)
    fail_claim(builder->report, NOWHERE, "false claim: the nim product is %" PRIu64,
               trace->product->value);
  return product_formula(n, product.factors, trace->product->value);
}

static Node *span_content(Builder *builder, Span text, Rule rule) {
  Narrator *n = narrator_new(builder->arena, &builder->setting.narration, NULL);
  Position position = {.rule = rule};
  if (skip_text(&text, "--misere")) {
    position.rule = RULE_MISERE;
  } else if (span_size(text) > strlen("--misere") &&
             starts_with(text.end - strlen("--misere"), "--misere")) {
    position.rule = RULE_MISERE;
    text.end -= strlen("--misere");
  }
  if (law_start(text))
    return verified_law(builder, n, text, position.rule);
  if (is_written_as_product(text))
    return verified_product(builder, n, text);
  if (is_written_as_claim(text))
    return verified_claim(builder, n, text, position.rule);
  if (!read_any_position(&(Shelf){n->arena}, text, position.rule, &position, builder->report) ||
      !count_positions(&builder->setting, 1, position.count) ||
      !count_search(&builder->setting, position))
    return NULL;
  n->trace = trace_new(n->arena, position);
  return is_plain_nim(position) && is_written_as_sum(text)
             ? sum_formula(n, position, n->trace->pairing->sum, is_written_in_binary(text))
             : written(n, position, text);
}

Node *run_span_text(Builder *builder, const char *content) {
  Naming naming = {0};
  Span text = span_trim(span_of(NULL, with_names(builder, content, &naming)));
  if (is_full(&builder->setting))
    return NULL;
  Node *node = span_content(builder, text, naming.is_misere ? RULE_MISERE : builder->setting.rule);
  if (!node || !naming.variation)
    return node;
  return wrap(builder->arena, (Node){NODE_SPAN, .span.variation = naming.variation}, node);
}

Node *run_span(Builder *builder, const char *tag, const char *content) {
  Span place = span_part(builder->lesson->body, tag, tag + strcspn(tag, "`"));
  while (place.at > builder->lesson->body.at && *place.at != '`')
    place.at--;
  while (place.at > builder->lesson->body.at && place.at[-1] == '`')
    place.at--;
  place.end += strspn(place.end, "`");
  builder->report->context = place;
  Node *node = run_span_text(builder, content);
  builder->report->context = NOWHERE;
  if (node)
    PUSH(builder->arena, builder->original->splices, (Splice){place.at, place.end, node, NULL});
  return node;
}
