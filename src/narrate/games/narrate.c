// The walk over another game's trace, and how each of its documents opens.
#include "narrate/games/narrate.h"

#include "narrate/figures.h"
#include "narrate/games/pictures.h"
#include "narrate/games/tellers.h"
#include "narrate/setting.h"
#include "narrate/tables.h"

typedef void (*GameTeller)(Narrator *n, const GameStep *first);

static void tell_heaps(Narrator *n) {
  const Setup *setup = &n->game->setup;
  if (setup->board)
    TELL(n, NULL, arena_format(n->arena, "boards.%s.setting", setup->board->name),
         CONTENT("position", setup_numbers(n, setup)));
  else if (setup->position.count == 1 && takes_only(setup))
    tell_setting(n);
  else
    TELL(n, NULL, "setting.position", CONTENT("position", setup_numbers(n, setup)));
}

static void tell_setup(Narrator *n) {
  tell_heaps(n);
  tell_game_rules(n, &n->game->setup);
}

static void tell_arguments(Narrator *n, const GameStep *first) {
  bool is_stated = false;
  EACH_IN_GAME_RUN (step, n, first)
    tell_argument(n, step->id, step->argument, &is_stated);
  begin_slide(n, "");
  heading(n, setup_title(n, "games.example", &n->game->setup));
  tell_setup(n);
  n->start = show_setup(n, &n->game->setup, true);
  is_news(n, "labels.idea"); // these the theory has just given
  is_news(n, "mex.idea");
  is_news(n, "values.why");
  n->options.level++;
}

static void tell_game_answer(Narrator *n, const GameStep *verdict) {
  if (n->game->winner == PLAYER_SECOND)
    tell_second_wins(n, verdict);
  else if (n->game->setup.board)
    tell_board_answer(n, verdict);
  else
    tell_sum_answer(n, verdict);
}

// A new kind of step does not compile until it has its teller here.
static GameTeller teller_of(GameStepKind kind, bool by_letters, GameTeller verdict) {
  switch (kind) {
  case GAME_STEP_ARGUMENT: return tell_arguments;
  case GAME_STEP_CLAIM: return tell_game_claim;
  case GAME_STEP_ILLEGAL_MOVE: return tell_breach;
  case GAME_STEP_REFUTATION: return tell_losing_move;
  case GAME_STEP_LABEL: return tell_labels;
  case GAME_STEP_MEX: return tell_mexes;
  case GAME_STEP_PERIOD: return by_letters ? tell_pattern : tell_value_period;
  case GAME_STEP_HEAP_VALUE: return by_letters ? tell_heap_label : tell_heap_values;
  case GAME_STEP_AS_HEAPS: return tell_as_heaps;
  case GAME_STEP_NIM: return tell_nim_steps;
  case GAME_STEP_TARGET: return by_letters ? tell_moves_to_p : tell_targets;
  case GAME_STEP_BOARD_TARGET: return tell_board_targets;
  case GAME_STEP_REPLY: return by_letters ? tell_reply_to_p : tell_sum_reply;
  case GAME_STEP_GAME_MOVE: return tell_turns;
  case GAME_STEP_NODE: return tell_nodes;
  case GAME_STEP_MISSING_DIGIT: return tell_missing_digits;
  case GAME_STEP_MISSING_NUMBER: return tell_missing_number;
  case GAME_STEP_VERDICT: break;
  }
  return verdict;
}

static Document *tell_game_story(Narrator *n, Document *document, GameTeller verdict) {
  bool by_letters = document->kind != DOCUMENT_VALUES && document->kind != DOCUMENT_FIND &&
                    is_one_heap(&n->game->setup);
  EACH (step, n->game->steps)
    if (step == n->game->steps.items || step[-1].kind != step->kind)
      teller_of(step->kind, by_letters, verdict)(n, step);
  return document;
}

// Nim's phrases name heaps after a trace of Nim, so the narrator gets one of the real heaps.
static Narrator *game_narrator(Arena *arena, const NarratorOptions *options, const GameTrace *trace,
                               Position heaps) {
  Narrator *n = narrator_new(arena, options, trace_new(arena, heaps));
  n->game = trace;
  return n;
}

static Narrator *setup_narrator(Arena *arena, const NarratorOptions *options,
                                const GameTrace *trace) {
  return game_narrator(arena, options, trace,
                       trace->setup.board ? trace->values : trace->setup.position);
}

static Document *open_with_setup(Narrator *n, DocumentKind kind, const char *title) {
  const Setup *setup = &n->game->setup;
  Document *document = begin_document(n, kind, ROLE_WALKTHROUGH, setup_title(n, title, setup));
  tell_setup(n);
  if (kind == DOCUMENT_SUM || kind == DOCUMENT_BOARD)
    tell_once(n, NULL, "setting.question");
  n->start = show_setup(n, setup, kind != DOCUMENT_GRAPH && !is_one_heap(setup));
  return document;
}

Document *narrate_setup(Arena *arena, const NarratorOptions *options, const GameTrace *trace) {
  Narrator *n = setup_narrator(arena, options, trace);
  return tell_game_story(
      n, open_with_setup(n, trace->setup.board ? DOCUMENT_BOARD : DOCUMENT_SUM, "games.title"),
      tell_game_answer);
}

Document *narrate_game_claim(Arena *arena, const NarratorOptions *options, const GameTrace *trace) {
  Narrator *n = setup_narrator(arena, options, trace);
  return tell_game_story(n, open_with_setup(n, DOCUMENT_CHECK, "games.title_check"),
                         tell_game_answer);
}

Document *narrate_playout(Arena *arena, const NarratorOptions *options, const GameTrace *trace) {
  Narrator *n = setup_narrator(arena, options, trace);
  return tell_game_story(n, open_with_setup(n, DOCUMENT_GAME, "games.title_game"),
                         tell_playout_end);
}

Document *narrate_graph(Arena *arena, const NarratorOptions *options, const GameTrace *trace) {
  Narrator *n = setup_narrator(arena, options, trace);
  return tell_game_story(n, open_with_setup(n, DOCUMENT_GRAPH, "games.title_graph"),
                         tell_graph_answer);
}

Document *narrate_game_theory(Arena *arena, const NarratorOptions *options,
                              const GameTrace *trace) {
  Narrator *n = setup_narrator(arena, options, trace);
  Node *title = SAY(n, key_of(n, "title.theory", game_topic_name(trace->topic)));
  Document *document = begin_document(n, DOCUMENT_THEORY, ROLE_WALKTHROUGH, title);
  show_setup(n, &trace->setup, false);
  return tell_game_story(n, document, tell_game_answer);
}

Document *narrate_values(Arena *arena, const NarratorOptions *options, const GameTrace *trace) {
  Narrator *n = setup_narrator(arena, options, trace);
  const HeapGame *game = trace->setup.games[0];
  Document *document =
      begin_document(n, DOCUMENT_VALUES, ROLE_WALKTHROUGH,
                     SAY(n, "games.title_values", CONTENT("game", game_name(n, game))));
  n->start = stage_board(n, large_type(n, game_name(n, game)));
  tell_game_rules(n, &trace->setup);
  return tell_game_story(n, document, NULL);
}

Document *narrate_find(Arena *arena, const NarratorOptions *options, const GameTrace *trace) {
  const Puzzle *puzzle = &trace->puzzle;
  Numbers all = {0}; // the widest of them sets how the columns are named
  for (size_t i = 0; i <= puzzle->known.count; i++)
    PUSH(arena, all, i < puzzle->known.count ? puzzle->known.heaps[i] : puzzle->result);
  Narrator *n = game_narrator(arena, options, trace, (Position){all.items, all.count, RULE_NORMAL});
  Node *shown = puzzle_node(n, SAY(n, "find.x"));
  Node *title = has_many_heaps(n) ? SAY(n, "find.title_long")
                                  : SAY(n, "find.title", CONTENT("puzzle", shown));
  Document *document = begin_document(n, DOCUMENT_FIND, ROLE_WALKTHROUGH, title);
  stage_board(n, large_type(n, shown));
  TELL(n, NULL, puzzle->is_equation ? "find.task_equation" : "find.task", CONTENT("puzzle", shown));
  if (!puzzle->is_equation)
    tell_rule(n);
  return tell_game_story(n, document, NULL);
}

Document *narrate_game_play(Arena *arena, const NarratorOptions *options, const GameTrace *trace,
                            Player student, Node *widget) {
  Narrator *n = setup_narrator(arena, options, trace);
  Document *document = begin_document(n, DOCUMENT_PLAY, ROLE_NONE,
                                      setup_title(n, "games.title_play", &trace->setup));
  document->play.student = student;
  tell_game_rules(n, &trace->setup);
  continue_in(n, append(arena, end_paragraph(n), widget));
  tell_heaps(n);
  TELL(n, NULL, student == PLAYER_SECOND ? "task.play_second" : "task.play_first");
  Node *figure = add_board(n, heaps_figure(n, trace->setup.position, NULL));
  add_heap_table(n, figure ? figure : end_paragraph(n), trace->setup.position);
  return document;
}

void tell_game_diagnosis(Narrator *n) {
  EACH (step, n->game->steps)
    if (step->kind == GAME_STEP_ILLEGAL_MOVE || step->kind == GAME_STEP_REFUTATION)
      teller_of(step->kind, false, NULL)(n, step);
}
