#include "narrate/narrate.h"

#include "narrate/any/documents.h"
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/argument.h"
#include "narrate/claim.h"
#include "narrate/figures.h"
#include "narrate/law.h"
#include "narrate/nim/documents.h"
#include "narrate/nim/refutation.h"
#include "narrate/opening.h"
#include "narrate/product.h"
#include "narrate/tables.h"

static const char *idea_of_method(const Trace *trace) {
  switch (trace->method) {
  case METHOD_NIM: break;
  case METHOD_DISGUISE: return "trial.idea";
  case METHOD_VALUES: return "target.idea";
  case METHOD_THEOREM:
  case METHOD_LABELS:
  case METHOD_SEARCH: return "graph.rule";
  }
  return trace->winner == PLAYER_FIRST ? "trial.idea" : "broken.idea";
}

static bool knows_method(Narrator *n) {
  if (n->trace->method != METHOD_THEOREM)
    return knows(n, idea_of_method(n->trace));
  const Game *game = sole_game(n->trace->position);
  const char *theory = key_of(n, "theory", game->theorem->topic);
  return knows_game(n, game) || knows(n, key_of(n, theory, "statement"));
}

Narrator *narrator_of(Arena *arena, const NarratorOptions *options, const Trace *trace) {
  Narrator *n = narrator_new(arena, options, trace);
  const Game *game = trace->method == METHOD_NIM ? NULL : sole_game(trace->position);
  if (game && options->known & known_game(game))
    n->options.known |= KNOWS_THEORY | KNOWS_GAME_RULES | KNOWS_CLASSICS;
  n->is_routine = knows_method(n) && !is_detailed(n);
  if (trace->method != METHOD_NIM && !is_detailed(n))
    n->options.known |= KNOWS_NIM;
  return n;
}

Document *narrate(Arena *arena, const NarratorOptions *options, DocumentKind kind,
                  const Trace *trace) {
  static Document *(*const about_nim[NUMBER_OF_DOCUMENT_KINDS])(Narrator *) = {
      [DOCUMENT_EXPLAIN] = tell_nim_explanation, [DOCUMENT_CHECK] = tell_nim_check,
      [DOCUMENT_GAME] = tell_nim_playout,        [DOCUMENT_THEORY] = tell_nim_theory,
      [DOCUMENT_TREE] = tell_nim_tree,           [DOCUMENT_FIND] = tell_nim_puzzle,
  };
  Narrator *n = narrator_of(arena, options, trace);
  if (trace->audit)
    tell_law(n);
  else if (trace->product)
    tell_product(n, kind);
  else if (trace->method == METHOD_NIM)
    about_nim[kind](n);
  else
    tell_game_document(n, kind);
  bool has_example = kind == DOCUMENT_THEORY && has_statement(trace) && trace->topic != TOPIC_LEMMA;
  if (has_example || (kind == DOCUMENT_EXPLAIN && !options->asks_sum && !trace->product))
    note_solved(n);
  return end_document(n);
}

Document *narrate_play(Arena *arena, const NarratorOptions *options, const Trace *trace,
                       Player student, Node *widget) {
  Narrator *n = narrator_new(arena, options, trace);
  Document *document =
      trace->method == METHOD_NIM ? open_nim_play(n, student) : open_game_play(n, widget);
  document->play.student = student;
  TELL(n, NULL, student == PLAYER_SECOND ? "task.play_second" : "task.play_first");
  if (!takes_only(trace->position)) {
    add_exhibit(n, position_figure(n, trace->position, (Moves){0}));
    return document;
  }
  Node *figure = add_exhibit(n, heaps_figure(n, trace->position, NULL));
  add_heap_table(n, figure ? figure : end_paragraph(n), trace->position);
  return document;
}

void tell_whole_rules(Narrator *n, Position position) {
  if (is_plain_nim(position)) {
    if (is_news(n, "rule.move"))
      TELL(n, NULL, "rule.move");
    tell_ending(n, position.rule);
  } else {
    tell_game_rules(n, position);
  }
}

void tell_diagnosis(Narrator *n) {
  static const Story in_nim = {.of[STEP_ILLEGAL_MOVE] = tell_fault,
                               .of[STEP_REFUTATION] = tell_that_move_loses,
                               .of[STEP_LIKELY_SLIP] = tell_slip};
  static const Story in_game = {.of[STEP_ILLEGAL_MOVE] = tell_breach,
                                .of[STEP_REFUTATION] = tell_losing_move};
  tell_story(n, n->trace->method == METHOD_NIM ? &in_nim : &in_game);
}
