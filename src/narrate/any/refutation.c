// A move that is illegal or loses, and the reply to it.
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/claim.h"

static void tell_broken_rule(Narrator *n, const Step *step) {
  Breach breach = step->change->breach;
  Node *reason = SAY(n, breach.key, CONTENT("c", text_node(n->arena, breach.c ? breach.c : "")),
                     CONTENT("d", text_node(n->arena, breach.d ? breach.d : "")));
  light(n, row_part(n, step->change->move.heap));
  TELL(n, step, "breach.rule", CONTENT("reason", reason));
}

void tell_breach(Narrator *n, const Step *step) {
  switch (step->change->fault) {
  case FAULT_NONE:
  case FAULT_NOT_ALLOWED: tell_broken_rule(n, step); break;
  case FAULT_NO_CHANGE: TELL(n, step, "breach.same_board"); break;
  case FAULT_HEAP_GROWS: TELL(n, step, "breach.grows"); break;
  case FAULT_HEAP_COUNT:
  case FAULT_REORDERED:
  case FAULT_SEVERAL_HEAPS: TELL(n, step, "breach.several_heaps", noun_slot(n)); break;
  case FAULT_MANY_PARTS: TELL(n, step, "breach.many_parts", noun_slot(n)); break;
  case FAULT_OTHER_GAME: TELL(n, step, "breach.other_game"); break;
  }
}

static Node *sum_worked(Narrator *n, Position values, Stones sum) {
  if (values.count < 2 || values.count > FEW_HEAPS)
    return number(n, sum);
  return sum_formula(n, values, sum, false);
}

static void tell_exchange(Narrator *n, const Step *step) {
  const Refutation *exchange = step->refutation;
  static const char *const keys[][2] = {[METHOD_LABELS] = {"exchange.n", "exchange.p"},
                                        [METHOD_VALUES] = {"exchange.sum", "exchange.zero"},
                                        [METHOD_DISGUISE] = {"answer.position", "exchange.lost"},
                                        [METHOD_THEOREM] = {"answer.position", "exchange.lost"},
                                        [METHOD_SEARCH] = {"answer.position", "exchange.lost"}};
  light(n, "move");
  if (exchange->reply) // or else the move that ended the game stays in sight
    show_position(n, exchange->after, just_move(exchange->reply), false);
  if (exchange->reply || n->trace->method != METHOD_SEARCH)
    TELL(n, step, keys[n->trace->method][0],
         CONTENT("position", position_after(n, n->trace->position, exchange->move)),
         NUMBER("size", exchange->move.to),
         CONTENT("sum", sum_worked(n, exchange->values, exchange->sum)));
  if (!exchange->reply) {
    TELL(n, step, "exchange.over");
    return;
  }
  TELL(n, step, keys[n->trace->method][1],
       CONTENT("move", move_words(n, VOICE_THEIRS, exchange->after, *exchange->reply)),
       CONTENT("position", position_after(n, exchange->after, *exchange->reply)),
       NUMBER("size", exchange->reply->to),
       CONTENT("sum", sum_worked(n, exchange->values_after_reply, 0)));
}

static void tell_move_of(Narrator *n, const Step *step, const char *key, Voice voice) {
  light(n, "move");
  show_position(n, n->trace->position, just_move(&step->refutation->move), false);
  TELL(n, step, key,
       CONTENT("move", move_words(n, voice, n->trace->position, step->refutation->move)));
}

void tell_losing_move(Narrator *n, const Step *step) {
  tell_move_of(n, step, losing_move_key(n), VOICE_INFINITIVE);
  begin_slide(n, "");
  tell_exchange(n, step);
}

void tell_reply_to_p(Narrator *n, const Step *step) {
  if (is_brief(n))
    return;
  begin_slide(n, "");
  tell_move_of(n, step, "replies.opening", VOICE_THEIRS);
  begin_slide(n, "");
  tell_exchange(n, step);
}

void tell_sum_reply(Narrator *n, const Step *step) {
  if (is_brief(n))
    return;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  subheading(n, "heading.no_move_helps");
  if (!TELL_ONCE(n, NULL, "exchange.idea", noun_slot(n)))
    TELL(n, NULL, "replies.again");
  begin_slide(n, "");
  Stones before = n->trace->values.heaps[step->refutation->move.heap];
  Stones after = before ^ step->refutation->sum; // which was zero
  if (after > before)
    ASIDE(n, step, "exchange.raises");
  tell_move_of(n, step, "replies.opening", VOICE_THEIRS);
  TELL(n, step, "exchange.value", NUMBER("before", before), NUMBER("after", after));
  begin_slide(n, "");
  tell_exchange(n, step);
}
