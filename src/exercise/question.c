#include "exercise/question.h"

#include "engine/engine.h"
#include "engine/parts.h"
#include "exercise/values_question.h"
#include "narrate/any/phrases.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/story.h"
#include "narrate/sum.h"
#include "notation/position.h"

#include <string.h>

Narrator *narrator_for(Narrator *n, const Exercise *exercise) {
  n->trace = exercise->trace;
  return n;
}

Node *shown_position(Narrator *n, const Exercise *exercise) {
  if (exercise->ask == ASK_VALUES)
    return SAY(n, "task.sizes", NUMBER("size", exercise->trace->values.count - 1));
  if (exercise->ask != ASK_FIND)
    return position_node(n, exercise->trace->position);
  Position known = exercise->trace->position;
  Buffer text = {.arena = n->arena};
  for (size_t i = 0; i < known.count; i++)
    put_format(&text, "%s%s,%s", i ? "" : "(", decimal(known.heaps[i]).digits,
               known.count < FEW_HEAPS || i + 1 == known.count ? NBSP : " ");
  Node *shown = styled(n->arena, STYLE_NONE, text_node(n->arena, text.data));
  append(n->arena, shown, variable(n, "x"));
  append(n->arena, shown, text_node(n->arena, ")"));
  return shown;
}

Node *shown_title(Narrator *n, const Exercise *exercise) {
  Position heaps = exercise->trace->position;
  if (exercise->ask == ASK_VALUES)
    return game_name(n, sole_game(heaps));
  if (is_row_of_coins(heaps) || (is_lone_board(heaps) && is_picture(state_at(heaps, 0))))
    return game_title(n, "title.item",
                      (Position){heaps.heaps, heaps.count, .states = heaps.states});
  heaps.rule = RULE_NORMAL; // the sheet's title names the rule
  if (exercise->ask == ASK_FIND && heaps.count < FEW_HEAPS)
    return shown_position(n, exercise);
  return position_title(n, "title.item", heaps);
}

// Students name a move either way, and only what it leaves tells which pins have fallen.
static Node *short_move(Narrator *n, Position position, Move move) {
  Node *words = move_words(n, VOICE_SHORT, position, move);
  State state = state_at(position, move.heap);
  bool names_result = (state.game->rulebook && state.game->notation != NOTATION_COINS) ||
                      state.game->network || is_picture(state);
  if (names_result || (position.count > FEW_HEAPS && !state.game->splits))
    return words;
  return SAY(n, "marking.move", CONTENT("move", words),
             CONTENT("position", position_after(n, position, move)));
}

Node *short_moves(Narrator *n, Position position, Moves moves) {
  enum { MOVES_NAMED = 100 };
  bool is_wordy = moves.count > 1 && !takes_only(position) && !is_picture(state_at(position, 0)) &&
                  (position.count <= FEW_HEAPS || is_row_of_coins(position));
  Nodes phrases = {0};
  for (size_t i = 0; i < moves.count && (i < MOVES_NAMED || !has_general_game(position)); i++)
    PUSH(n->arena, phrases,
         is_wordy ? position_after(n, position, moves.items[i])
                  : short_move(n, position, moves.items[i]));
  if (phrases.count < moves.count)
    PUSH(n->arena, phrases, SAY(n, "list.more", NUMBER("n", moves.count - MOVES_NAMED)));
  if (!phrases.count)
    return SAY(n, "key.no_move");
  Node *list = listed(n, phrases, "list.or");
  return is_wordy ? SAY(n, "marking.targets", CONTENT("positions", list)) : list;
}

static Node *short_winning_moves(Narrator *n, const Exercise *exercise) {
  return short_moves(n, exercise->trace->position, exercise->trace->winning_moves);
}

static Node *about_position(Narrator *n, const char *key, const Exercise *exercise) {
  return SAY(n, key, CONTENT("position", shown_position(n, exercise)), noun_slot(n),
             CONTENT("binary", binary_position(n, exercise->trace->position)));
}

// Who wins, and with which moves?

static Node *moves_task(Narrator *n, const Exercise *exercise) {
  return about_position(n, "ask.moves", exercise);
}

static Node *moves_hint(Narrator *n, const Exercise *exercise) {
  static const char *const keys[] = {[METHOD_LABELS] = "folded.labels",
                                     "folded.values",
                                     "folded.disguise",
                                     [METHOD_SEARCH] = "folded.search"};
  if (exercise->trace->method == METHOD_THEOREM)
    return SAY(n, game_key(n, sole_game(exercise->trace->position), "hint"));
  if (exercise->trace->method != METHOD_NIM)
    return SAY(n, keys[exercise->trace->method], noun_slot(n));
  bool endgame = in_misere_endgame(exercise->trace->position);
  return about_position(n, endgame ? "folded.endgame" : "folded.sum", exercise);
}

static Node *moves_answer(Narrator *n, const Exercise *exercise) {
  const Trace *trace = exercise->trace;
  return SAY(n, trace->winner == PLAYER_FIRST ? "marking.first" : "marking.second",
             NUMBER("sum", trace->pairing->sum),
             CONTENT("moves", short_winning_moves(n, exercise)));
}

static Document *moves_solution(Arena *arena, const NarratorOptions *options,
                                const Exercise *exercise) {
  return narrate(arena, options, DOCUMENT_EXPLAIN, exercise->trace);
}

static Quiz moves_quiz(Narrator *n, const Exercise *exercise) {
  const Trace *trace = exercise->trace;
  Quiz quiz = begin_quiz(n, shown_position(n, exercise));
  add_number_gap(n, &quiz, SAY(n, "quiz.sum"), trace->pairing->sum);
  add_winner_gap(n, &quiz, trace->winner);
  add_move_gap(n, &quiz, SAY(n, "quiz.move"), trace->position);
  return quiz;
}

// What is the nim-sum?

static Node *sum_task(Narrator *n, const Exercise *exercise) {
  return about_position(n, "ask.sum", exercise);
}

static Node *sum_hint(Narrator *n, const Exercise *exercise) {
  return about_position(n, "folded.columns", exercise);
}

static Node *sum_answer(Narrator *n, const Exercise *exercise) {
  return SAY(n, "marking.sum", NUMBER("sum", exercise->trace->pairing->sum));
}

static Document *sum_solution(Arena *arena, const NarratorOptions *options,
                              const Exercise *exercise) {
  Trace *trace = trace_new(arena, exercise->trace->position); // with no search for a move
  record_sum(arena, trace);
  record_step(arena, trace, (Step){STEP_VERDICT});
  Narrator *n = narrator_new(arena, options, trace);
  Node *title = position_title(n, "title.explain", n->trace->position);
  Document *document = begin_document(n, DOCUMENT_EXPLAIN, ROLE_WALKTHROUGH, title);
  tell_story(n, &bare_sum);
  return document;
}

static Quiz sum_quiz(Narrator *n, const Exercise *exercise) {
  Quiz quiz = {about_position(n, "quiz.position", exercise)};
  add_number_gap(n, &quiz, SAY(n, "quiz.sum"), exercise->trace->pairing->sum);
  return quiz;
}

// How many moves win?

Node *with_counting_rule(Narrator *n, Node *sentence) {
  bool splits = false, has_coins = false;
  EACH (state, n->trace->position.states) {
    splits |= state->game->splits;
    has_coins |= state->game->is_unordered;
  }
  if (splits)
    sentence = SAY(n, "ask.counting_splits", noun_slot(n), CONTENT("task", sentence));
  return has_coins ? SAY(n, "ask.counting_coins", CONTENT("task", sentence)) : sentence;
}

static Node *count_task(Narrator *n, const Exercise *exercise) {
  return with_counting_rule(n, about_position(n, "ask.count", exercise));
}

static Node *count_answer(Narrator *n, const Exercise *exercise) {
  return SAY(n, "marking.count", NUMBER("n", exercise->trace->winning_moves.count));
}

static Document *solution_and_answer(Arena *arena, const NarratorOptions *options,
                                     const Exercise *exercise) {
  Document *document = moves_solution(arena, options, exercise);
  Narrator *n = narrator_new(arena, options, exercise->trace);
  const Question *question = question_of(exercise);
  assert(question->answer);
  add_paragraph(arena, document->body,
                SAY(n, "marking.closing", CONTENT("answer", question->answer(n, exercise))));
  return document;
}

static Quiz count_quiz(Narrator *n, const Exercise *exercise) {
  Quiz quiz = begin_quiz(n, shown_position(n, exercise));
  quiz.given = with_counting_rule(n, quiz.given);
  add_number_gap(n, &quiz, SAY(n, "quiz.count"), exercise->trace->winning_moves.count);
  return quiz;
}

// Which further heap makes the position lost?

static Node *find_task(Narrator *n, const Exercise *exercise) {
  return about_position(n, "ask.find", exercise);
}

static Node *find_hint(Narrator *n, const Exercise *exercise) {
  Position known = exercise->trace->position;
  bool only_ones = known.rule == RULE_MISERE && !census_of(known).large;
  return about_position(n, only_ones ? "folded.endgame" : "folded.find", exercise);
}

static Node *find_answer(Narrator *n, const Exercise *exercise) {
  return SAY(n, "marking.find", NUMBER("x", exercise->missing));
}

static Document *find_solution(Arena *arena, const NarratorOptions *options,
                               const Exercise *exercise) {
  Position known = exercise->trace->position;
  Narrator *n = narrator_new(arena, options, exercise->trace);
  if (known.rule == RULE_MISERE && !census_of(known).large) {
    Document *document = begin_document(n, DOCUMENT_EXPLAIN, ROLE_NONE, shown_title(n, exercise));
    TELL(n, NULL, "marking.only_ones", NUMBER("x", exercise->missing));
    return document;
  }
  return narrate(arena, options, DOCUMENT_FIND, trace_find(arena, (Puzzle){known, known.count}));
}

static Quiz find_quiz(Narrator *n, const Exercise *exercise) {
  Quiz quiz = begin_quiz(n, shown_position(n, exercise));
  add_number_gap(n, &quiz, SAY(n, "quiz.find"), exercise->missing);
  return quiz;
}

// Why does this move lose, and which would win?

static Node *about_mistake(Narrator *n, const char *key, const Exercise *exercise) {
  const Refutation *mistake = exercise->mistake;
  return SAY(
      n, key, CONTENT("position", shown_position(n, exercise)),
      CONTENT("move", move_words(n, VOICE_INFINITIVE, exercise->trace->position, mistake->move)),
      CONTENT("after", position_node(n, mistake->after)));
}

static Node *mistake_task(Narrator *n, const Exercise *exercise) {
  return about_mistake(n, "ask.mistake", exercise);
}

static Node *mistake_hint(Narrator *n, const Exercise *exercise) {
  return about_mistake(n, "folded.mistake", exercise);
}

static Node *mistake_answer(Narrator *n, const Exercise *exercise) {
  Moves replies = exercise->mistake->answers;
  const char *ended =
      takes_only(exercise->trace->position) ? "marking.last_stone" : "marking.last_move";
  return SAY(n, replies.count ? "marking.mistake" : ended,
             CONTENT("replies", short_moves(n, exercise->mistake->after, replies)),
             CONTENT("moves", short_winning_moves(n, exercise)));
}

static Document *mistake_solution(Arena *arena, const NarratorOptions *options,
                                  const Exercise *exercise) {
  NarratorOptions own = *options;
  own.is_known_mistake = true;
  return narrate(arena, &own, DOCUMENT_CHECK, exercise->trace);
}

static Quiz mistake_quiz(Narrator *n, const Exercise *exercise) {
  const Refutation *mistake = exercise->mistake;
  Quiz quiz = begin_quiz(n, shown_position(n, exercise));
  add_given(n, &quiz, about_mistake(n, "quiz.mistake", exercise));
  if (mistake->answers.count)
    add_move_gap(n, &quiz, SAY(n, "quiz.reply"), mistake->after);
  add_move_gap(n, &quiz, SAY(n, "quiz.instead"), exercise->trace->position);
  return quiz;
}

// In another game the nim-sum is that of the Grundy values, and one heap needs none.

static Node *game_moves_task(Narrator *n, const Exercise *exercise) {
  return about_position(n, "ask.game_moves", exercise);
}

static Node *game_moves_answer(Narrator *n, const Exercise *exercise) {
  return SAY(n,
             exercise->trace->winner == PLAYER_FIRST ? "marking.game_first" : "marking.game_second",
             CONTENT("moves", short_winning_moves(n, exercise)));
}

static Quiz game_moves_quiz(Narrator *n, const Exercise *exercise) {
  Quiz quiz = begin_quiz(n, shown_position(n, exercise));
  add_winner_gap(n, &quiz, exercise->trace->winner);
  add_move_gap(n, &quiz, SAY(n, "quiz.move"), exercise->trace->position);
  return quiz;
}

static Node *game_sum_task(Narrator *n, const Exercise *exercise) {
  return about_position(n, "ask.game_sum", exercise);
}

static Node *game_sum_answer(Narrator *n, const Exercise *exercise) {
  Position values = exercise->trace->values;
  return SAY(n, "marking.game_sum", CONTENT("values", position_node(n, values)),
             NUMBER("sum", nim_sum(values)));
}

static Quiz game_sum_quiz(Narrator *n, const Exercise *exercise) {
  Quiz quiz = begin_quiz(n, shown_position(n, exercise));
  add_number_gap(n, &quiz, SAY(n, "quiz.game_sum", noun_slot(n)), nim_sum(exercise->trace->values));
  return quiz;
}

const Question *question_of(const Exercise *exercise) {
  static const Question questions[NUMBER_OF_ASKS] = {
      [ASK_MOVES] = {moves_task, moves_hint, moves_answer, moves_solution, moves_quiz},
      [ASK_SUM] = {sum_task, sum_hint, sum_answer, sum_solution, sum_quiz},
      [ASK_COUNT] = {count_task, moves_hint, count_answer, solution_and_answer, count_quiz},
      [ASK_FIND] = {find_task, find_hint, find_answer, find_solution, find_quiz},
      [ASK_MISTAKE] = {mistake_task, mistake_hint, mistake_answer, mistake_solution, mistake_quiz},
  };
  static const Question about_game[NUMBER_OF_ASKS] = {
      [ASK_MOVES] = {game_moves_task, moves_hint, game_moves_answer, moves_solution,
                     game_moves_quiz},
      [ASK_SUM] = {game_sum_task, moves_hint, game_sum_answer, solution_and_answer, game_sum_quiz},
  };
  if (exercise->ask == ASK_VALUES)
    return &values_question;
  bool differs = exercise->trace->method != METHOD_NIM && about_game[exercise->ask].task;
  return differs ? &about_game[exercise->ask] : &questions[exercise->ask];
}
