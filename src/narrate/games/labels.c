// One heap of a take game: P and N from the end, their pattern, and the heap itself.
#include "narrate/games/strip.h"
#include "narrate/games/tellers.h"

enum { SIZES_SHOWN = 60, LEAST_SHOWN = 11 };

static Labelling labelling(const Narrator *n) {
  return labelling_in(n->trace);
}

static void tell_label(Narrator *n, const Step *step) {
  const Working *working = &step->working;
  Moves moves = moves_from(n->arena, (State){working->game, &working->size, 1}, 0), to_p = {0};
  EACH (move, moves)
    if (!label_after(working->game, labelling(n), *move))
      PUSH(n->arena, to_p, *move);
  const char *key = !moves.count     ? key_for_rule(n, "labels.end")
                    : working->label ? "labels.n"
                                     : "labels.p";
  moves = to_p.count ? (Moves){to_p.items, 1} : moves;
  TELL(n, step, key, NUMBER("size", working->size), NUMBER("n", moves.count),
       CONTENT("options", options_listed(n, moves, "list.and")));
}

void tell_labels(Narrator *n, const Step *first) {
  if (is_brief(n))
    return;
  const Step *last = first;
  while (next_in_run(n->trace, last))
    last++;
  const Game *game = first->working.game;
  begin_slide(n, "");
  show_exhibit(n, NULL);
  subheading(n, "heading.labels");
  if (sizes_told(n, game, labelling(n)) > last->working.size) {
    ASIDE(n, NULL, "labels.above", NUMBER("size", sizes_told(n, game, labelling(n)) - 1));
    return;
  }
  if (!tell_once(n, NULL, "labels.idea"))
    ASIDE(n, NULL, "labels.again");
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_RUN (step, n, first) {
    const Working *working = &step->working;
    begin_item(n, list, "size");
    tell_label(n, step);
    // On paper, the row of all letters follows, unless this is the heap itself.
    bool on_paper = step == last && step[1].kind != STEP_PERIOD;
    if (on_paper)
      note_sizes(n, game, labelling(n), working->size);
    if (on_paper || (has_slides(n) && !n->options.is_example))
      (on_paper ? add_exhibit : stage_exhibit)(
          n, moves_strip(n, game, labelling(n), working->size, last->working.size));
  }
}

static Numbers lost_sizes(Narrator *n, const Game *game, Stones first, Stones last) {
  Numbers sizes = {0};
  for (Stones size = first; size <= last; size++)
    if (!label_of(game, labelling(n), size))
      PUSH(n->arena, sizes, size);
  return sizes;
}

static void tell_without_period(Narrator *n, const Step *step) {
  const Game *game = step->period.game;
  Stones size = n->trace->position.heaps[0];
  Numbers lost = lost_sizes(n, game, 0, size);
  TELL(n, step, "labels.further", NUMBER("size", size));
  bool has_pattern =
      has_sentence(n, game_key(n, game, "lost")) && n->trace->position.rule == RULE_NORMAL;
  if (!has_pattern)
    TELL(n, step, "labels.lost", NUMBER("n", lost.count),
         CONTENT("sizes", numbers_listed(n, lost, "list.and")));
  add_labels(n, game, labelling(n), size < SIZES_SHOWN ? size : SIZES_SHOWN - 1, NULL);
  begin_slide(n, "");
  if (has_pattern)
    TELL(n, step, game_key(n, game, "lost"));
}

static void tell_remainders(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  Numbers remainders = {0};
  Stones multiple = (period->preperiod + period->period - 1) / period->period * period->period;
  Numbers lost = lost_sizes(n, period->game, multiple, multiple + period->period - 1);
  EACH (size, lost)
    PUSH(n->arena, remainders, *size - multiple);
  TELL(n, step, period->preperiod ? "labels.remainders_from" : "labels.remainders",
       NUMBER("first", period->preperiod), NUMBER("period", period->period),
       CONTENT("remainders", numbers_listed(n, remainders, "list.or")));
  if (full_range(period->game) > 1 && is_news(n, key_of(n, "completing in", period->game->name)))
    TELL(n, step, "labels.complete", NUMBER("total", period->period));
}

void tell_pattern(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  Stones last = period->period ? last_size_shown(period, LEAST_SHOWN) : 0;
  begin_slide(n, "");
  if (!period->period) {
    tell_without_period(n, step);
    return;
  }
  subheading(n, "heading.pattern");
  if (sizes_told(n, period->game, labelling(n)) <= last)
    TELL(n, step, is_brief(n) ? "labels.again" : "labels.go_on");
  add_labels(n, period->game, labelling(n), last, period);
  begin_slide(n, period_focus(period));
  tell_period_proof(n, step);
  begin_slide(n, "");
  tell_remainders(n, step);
}

void tell_row_of_letters(Narrator *n, const Step *step) {
  const Period *period = &step->period;
  Stones last = n->trace->values.count - 1;
  bool is_marked = period->period && period->preperiod <= last;
  begin_slide(n, "");
  subheading(n, "heading.letter_row");
  if (n->trace->method == METHOD_SEARCH || is_brief(n))
    TELL(n, step, "labels.meaning");
  TELL(n, step, "labels.row", NUMBER("size", last));
  if (sizes_told(n, period->game, BY_MISERE_WINNER) > last)
    ASIDE(n, NULL, "table.above");
  add_labels(n, period->game, BY_MISERE_WINNER, last, is_marked ? period : NULL);
  begin_slide(n, is_marked ? period_focus(period) : "");
  begin_section(n, ROLE_RESULT);
  if (period->period) {
    tell_period_proof(n, step);
    tell_remainders(n, step);
    return;
  }
  Numbers lost = lost_sizes(n, period->game, 0, last);
  TELL(n, step, "labels.lost_up_to", NUMBER("n", lost.count), NUMBER("size", last),
       CONTENT("sizes", numbers_listed(n, lost, "list.and")));
}

void tell_heap_label(Narrator *n, const Step *step) {
  Position position = n->trace->position;
  Stones size = position.heaps[0], like = step->heap_value.like;
  begin_slide(n, "size");
  subheading(n, "heading.our_heap");
  if (like != size)
    TELL(n, step, "labels.like", NUMBER("size", size), NUMBER("like", like),
         CONTENT("formula", reduction_formula(n, size, like, step[-1].period.period)));
  TELL(n, step, step->heap_value.label ? "labels.heap_n" : "labels.heap_p", NUMBER("size", size));
  if (step[-1].kind != STEP_PERIOD)
    return;
  Node *strip = is_brief(n) ? NULL : moves_strip(n, sole_game(position), labelling(n), size, size);
  show_exhibit(n, strip ? add_exhibit(n, strip) : n->start);
}

void tell_moves_to_p(Narrator *n, const Step *target) {
  Moves moves = n->trace->winning_moves;
  TELL(n, target, "labels.targets", NUMBER("n", moves.count),
       CONTENT("options", options_listed(n, moves, "list.and")));
}
