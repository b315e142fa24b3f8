#include "narrate/any/documents.h"

#include "narrate/any/phrases.h"
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/argument.h"
#include "narrate/chart/tellers.h"
#include "narrate/claim.h"
#include "narrate/figures.h"
#include "narrate/opening.h"
#include "narrate/sum.h"

static void tell_position(Narrator *n, bool has_title) {
  Position position = n->trace->position;
  if (n->trace->method == METHOD_LABELS) {
    tell_setting(n);
    return;
  }
  const Game *game = position.states.items->game;
  const char *own = game_key(n, game, "setting");
  bool has_own = is_lone_board(position) && has_sentence(n, own);
  Slot shown = CONTENT("position", position_node(n, position));
  Slot first = NUMBER("first", *position.heaps),
       last = NUMBER("n", position.heaps[position.count - 1]);
  // Its own sentence says how to read the numbers, which is needed once.
  if (has_own && !(n->options.known & KNOWS_GAME_RULES) &&
      is_news(n, game_key(n, game, "notation")))
    TELL(n, NULL, own, shown, first, last);
  else if (!has_title || !fits_in_title(n, position))
    tell_beside_figure(n, SAY(n, "setting.position", shown));
  else
    CUE(n, "setting.position", shown);
}

static void tell_start(Narrator *n, bool has_title) {
  n->start = show_position(n, n->trace->position, (Moves){0}, true);
  if (n->options.follows_task)
    return;
  tell_position(n, has_title);
  if (!is_just_solved(n))
    tell_game_rules(n, n->trace->position);
}

static const Story by_letters = {
    .of[STEP_HEAP_VALUE] = tell_heap_label,
    .of[STEP_TARGET] = tell_moves_to_p,
    .of[STEP_OPENING_REPLY] = tell_reply_to_p,
};

static const Story through_nim = {
    .of[STEP_HEAP_VALUE] = tell_heap_values,
    .of[STEP_AS_HEAPS] = tell_as_heaps,
    .of[STEP_BOARD_VALUE] = tell_board_values,
    .of[STEP_BINARY_EXPANSION] = tell_binary,
    .of[STEP_COLUMN_PAIRING] = tell_pairing,
    .of[STEP_NIM_SUM] = tell_sum_and_winner,
    .of[STEP_HIGHEST_UNPAIRED_BIT] = tell_highest,
    .of[STEP_TARGET] = tell_targets,
    .of[STEP_BOARD_TARGET] = tell_board_targets,
    .of[STEP_OPENING_REPLY] = tell_sum_reply,
};

static Document *open_values(Narrator *n) {
  Node *name = game_name(n, sole_game(n->trace->position));
  const char *title =
      n->trace->method == METHOD_VALUES ? "games.title_values" : "games.title_letters";
  Document *document =
      begin_document(n, DOCUMENT_VALUES, ROLE_WALKTHROUGH, SAY(n, title, CONTENT("game", name)));
  tell_game_rules(n, n->trace->position);
  return document;
}

static Document *open_with_position(Narrator *n, DocumentKind kind) {
  static const char *const titles[NUMBER_OF_DOCUMENT_KINDS] = {
      [DOCUMENT_EXPLAIN] = "games.title",
      [DOCUMENT_CHECK] = "games.title_check",
      [DOCUMENT_GAME] = "games.title_game",
      [DOCUMENT_GRAPH] = "games.title_graph"};
  Position position = n->trace->position;
  Document *document = begin_document(
      n, kind, ROLE_WALKTHROUGH,
      game_title(n, titles[n->options.is_known_mistake ? DOCUMENT_EXPLAIN : kind], position));
  tell_start(n, !n->options.title);
  if (kind == DOCUMENT_EXPLAIN)
    tell_once(n, NULL, "setting.question");
  return document;
}

static void tell_steps(Narrator *n, DocumentKind kind) {
  Story story = n->trace->method == METHOD_LABELS ? by_letters : through_nim;
  story.of[STEP_SEARCH] = tell_why_search;
  story.of[STEP_OPTION] = n->trace->working ? tell_own_moves : tell_options;
  story.of[STEP_WORKING] = tell_workings;
  story.of[STEP_CHART] = tell_chart;
  story.of[STEP_FORMULA] = tell_formula;
  story.of[STEP_PATTERN] = tell_pattern;
  story.of[STEP_REMAINDERS] = tell_grid_remainders;
  story.of[STEP_TALLY] = tell_tally;
  story.of[STEP_INFERENCE] = tell_inferences;
  if (n->trace->method == METHOD_THEOREM || n->trace->method == METHOD_SEARCH)
    story.of[STEP_OPENING_REPLY] = tell_reply_to_p;
  story.of[STEP_CLAIM] = tell_claim;
  story.of[STEP_ILLEGAL_MOVE] = tell_breach;
  story.of[STEP_REFUTATION] = tell_losing_move;
  story.of[STEP_GAME_MOVE] = tell_turns;
  story.of[STEP_NODE_LABEL] = tell_nodes;
  story.of[STEP_VERDICT] = tell_game_answer;
  if (kind == DOCUMENT_GAME || kind == DOCUMENT_GRAPH)
    story.of[STEP_VERDICT] = kind == DOCUMENT_GAME ? tell_playout_end : tell_graph_answer;
  if (kind == DOCUMENT_CHECK)
    tell_check(n, story);
  else
    tell_story(n, &story);
}

static void tell_example(Narrator *n, bool has_title) {
  tell_start(n, has_title);
  if (n->trace->topic == TOPIC_POSITIONS)
    n->options.known |= KNOWS_POSITIONS;
  n->is_routine |= n->trace->topic == TOPIC_GAME && !is_detailed(n);
  tell_steps(n, DOCUMENT_THEORY);
}

void tell_game_example(Narrator *n) {
  tell_example(n, false);
}

static Document *tell_game_theory(Narrator *n) {
  Document *document = begin_theory(n);
  tell_arguments(n);
  begin_slide(n, "");
  show_exhibit(n, NULL);
  heading(n, game_title(n, "games.example", n->trace->position));
  n->options.level++;
  tell_example(n, true);
  return document;
}

Document *tell_game_document(Narrator *n, DocumentKind kind) {
  if (kind == DOCUMENT_THEORY)
    return tell_game_theory(n);
  Document *document = kind == DOCUMENT_VALUES ? open_values(n) : open_with_position(n, kind);
  tell_steps(n, kind);
  return document;
}

Document *open_game_play(Narrator *n, Node *widget) {
  Position position = n->trace->position;
  Document *document =
      begin_document(n, DOCUMENT_PLAY, ROLE_NONE, game_title(n, "games.title_play", position));
  tell_game_rules(n, position);
  continue_in(n, append(n->arena, end_paragraph(n), widget));
  if (has_board(position)) // whose numbers the rules have just explained
    TELL(n, NULL, "setting.position", CONTENT("position", position_node(n, position)));
  else
    tell_position(n, false);
  return document;
}
