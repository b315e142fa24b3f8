// A move that is illegal or loses, and the reply to it.
#include "narrate/claim.h"
#include "narrate/games/looks.h"
#include "narrate/games/tellers.h"

void tell_breach(Narrator *n, const Step *step) {
  Move move = step->change->move;
  switch (step->change->fault) {
  case FAULT_NONE:
  case FAULT_NOT_ALLOWED:
    TELL(n, step, move.board ? "breach.board" : "breach.not_allowed", NUMBER("size", move.from),
         CONTENT("option", is_lone_board(n->trace->position)
                               ? position_after(n, n->trace->position, move)
                               : option_node(n, move)));
    break;
  case FAULT_NO_CHANGE:
    TELL(n, step, is_lone_board(n->trace->position) ? "breach.same_board" : "breach.no_change");
    break;
  case FAULT_HEAP_GROWS: TELL(n, step, "breach.grows"); break;
  case FAULT_HEAP_COUNT:
  case FAULT_REORDERED:
  case FAULT_SEVERAL_HEAPS: TELL(n, step, "breach.several_heaps"); break;
  case FAULT_MANY_PARTS: TELL(n, step, "breach.many_parts"); break;
  case FAULT_OTHER_GAME: TELL(n, step, "breach.other_game"); break;
  }
}

static void tell_exchange(Narrator *n, const Step *step) {
  const Refutation *exchange = step->refutation;
  static const char *const keys[][2] = {[METHOD_LABELS] = {"exchange.n", "exchange.p"},
                                        [METHOD_VALUES] = {"exchange.sum", "exchange.zero"},
                                        [METHOD_DISGUISE] = {"answer.position", "exchange.lost"},
                                        [METHOD_THEOREM] = {"answer.position", "exchange.lost"},
                                        [METHOD_SEARCH] = {"answer.position", "exchange.lost"}};
  show_position(n, exchange->after, exchange->reply, false);
  bool is_named = names_position(n, exchange->move);
  if (n->trace->method == METHOD_VALUES ||
      (!is_named && (exchange->reply || n->trace->method != METHOD_SEARCH)))
    TELL(n, step, keys[n->trace->method][0], CONTENT("position", position_node(n, exchange->after)),
         NUMBER("size", exchange->move.to), NUMBER("sum", exchange->sum));
  if (!exchange->reply) {
    TELL(n, step, "exchange.over");
    return;
  }
  TELL(n, step, names_position(n, *exchange->reply) ? "exchange.named" : keys[n->trace->method][1],
       CONTENT("move", move_words(n, "theirs", exchange->after, *exchange->reply)),
       CONTENT("position", position_after(n, exchange->after, *exchange->reply)),
       NUMBER("size", exchange->reply->to));
}

static void tell_move_of(Narrator *n, const Step *step, const char *key, const char *voice) {
  TELL(n, step, key,
       CONTENT("move", move_words(n, voice, n->trace->position, step->refutation->move)));
}

void tell_losing_move(Narrator *n, const Step *step) {
  show_position(n, n->trace->position, &step->refutation->move, false);
  tell_move_of(n, step, losing_move_key(n), "infinitive");
  begin_slide(n, "");
  tell_exchange(n, step);
}

void tell_reply_to_p(Narrator *n, const Step *step) {
  if (is_brief(n))
    return;
  begin_slide(n, "");
  tell_move_of(n, step, "replies.opening", "theirs");
  tell_exchange(n, step);
}

void tell_sum_reply(Narrator *n, const Step *step) {
  if (is_brief(n))
    return;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  subheading(n, "heading.no_move_helps");
  if (!tell_once(n, NULL, "exchange.idea"))
    TELL(n, NULL, "replies.again");
  begin_slide(n, "");
  Stones before = n->trace->values.heaps[step->refutation->move.heap];
  Stones after = before ^ step->refutation->sum; // which was zero
  if (after > before)
    ASIDE(n, step, "exchange.raises");
  tell_move_of(n, step, "replies.opening", "theirs");
  TELL(n, step, "exchange.value", NUMBER("before", before), NUMBER("after", after));
  if (show_position(n, n->trace->position, &step->refutation->move, false))
    begin_slide(n, "");
  tell_exchange(n, step);
}
