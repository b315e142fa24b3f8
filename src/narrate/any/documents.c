#include "narrate/any/documents.h"

#include "narrate/any/phrases.h"
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/argument.h"
#include "narrate/chart/tellers.h"
#include "narrate/claim.h"
#include "narrate/opening.h"
#include "narrate/sum.h"

static void tell_position(Narrator *n) {
  Position position = n->trace->position;
  if (n->trace->method == METHOD_LABELS) {
    tell_setting(n);
    return;
  }
  const Game *game = position.states.items->game;
  const char *own = game_key(n, game, "setting");
  bool has_own = is_lone_board(position) && has_sentence(n, own);
  Slot shown = CONTENT("position", position_node(n, position));
  if (sole_game(position))
    TELL(n, NULL, has_own ? own : "setting.position", shown, NUMBER("first", *position.heaps),
         NUMBER("n", position.heaps[position.count - 1]));
  else
    ASIDE(n, NULL, "setting.position", shown);
  if (has_own) // which says how to read the numbers
    is_news(n, game_key(n, game, "notation"));
}

static void tell_start(Narrator *n) {
  n->start = show_position(n, n->trace->position, (Moves){0}, true);
  tell_position(n);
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
  tell_start(n);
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
  tell_story(n, &story);
}

void tell_game_example(Narrator *n) {
  tell_start(n);
  static const Known just_proved[] = {[TOPIC_POSITIONS] = KNOWS_POSITIONS,
                                      [TOPIC_GRUNDY] = KNOWS_GRUNDY,
                                      [TOPIC_GAME] = KNOWS_CLASSICS};
  n->options.known |= just_proved[n->trace->topic];
  tell_steps(n, DOCUMENT_THEORY);
}

static Document *tell_game_theory(Narrator *n) {
  Document *document = begin_theory(n);
  // A theorem holds for any parameter, and so states that rule itself.
  if (n->trace->topic == TOPIC_GAME && !sole_game(n->trace->position)->parameter.kind)
    tell_game_rules(n, n->trace->position);
  tell_arguments(n);
  begin_slide(n, "");
  show_exhibit(n, NULL);
  heading(n, game_title(n, "games.example", n->trace->position));
  n->options.level++;
  tell_game_example(n);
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
    tell_position(n);
  return document;
}
