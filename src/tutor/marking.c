#include "tutor/marking.h"

#include "command/options.h"
#include "engine/engine.h"
#include "exercise/pose.h"
#include "exercise/tasks.h"
#include "narrate/any/phrases.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "notation/position.h"
#include "notation/sum.h"
#include "tutor/dialogue.h"

static bool asks_for_reply(const Exercise *exercise) {
  return exercise->ask == ASK_MISTAKE && exercise->mistake->answers.count;
}

Task task_for(const Exercise *exercise) {
  Position position =
      asks_for_reply(exercise) ? exercise->mistake->after : exercise->trace->position;
  return (Task){exercise, position, exercise->ask == ASK_MOVES || exercise->ask == ASK_MISTAKE,
                asks_for_reply(exercise)};
}

Node *task_sentence(Narrator *n, const Task *task) {
  const Exercise *exercise = task->exercise;
  Slot position = CONTENT("position", shown_position(narrator_for(n, exercise), exercise));
  switch (exercise->ask) {
  case ASK_MOVES: return SAY(n, "practice.ask.move", position);
  case ASK_COUNT: return with_counting_rule(n, SAY(n, "practice.ask.count", position));
  case ASK_MISTAKE:
    return SAY(n, asks_for_reply(exercise) ? "practice.ask.reply" : "practice.ask.instead",
               position,
               CONTENT("move", move_words(n, VOICE_INFINITIVE, exercise->trace->position,
                                          exercise->mistake->move)),
               CONTENT("after", position_node(n, exercise->mistake->after)));
  case ASK_SUM:
  case ASK_FIND:
  case ASK_VALUES:
  case NUMBER_OF_ASKS: break;
  }
  return task_of(n, exercise);
}

// Without `after`, the student says that no move wins.
static bool mark_move(Narrator *n, const Task *task, const Position *after) {
  n->trace =
      trace_claim(n->arena, after ? (Claim){CLAIM_MOVE, task->position, *after}
                                  : (Claim){CLAIM_WINNER, task->position, .winner = PLAYER_SECOND});
  if (n->trace->holds)
    return true;
  TELL(n, NULL, "practice.wrong");
  if (!after) // `check` would explain the slip as one of a claim, and the student made none
    TELL(n, NULL, "practice.move_exists");
  else
    tell_diagnosis(n);
  return false;
}

static Stones right_number(const Exercise *exercise) {
  if (exercise->ask == ASK_SUM)
    return exercise->trace->pairing->sum;
  return exercise->ask == ASK_FIND ? exercise->missing : exercise->trace->winning_moves.count;
}

static void diagnose_sum(Narrator *n, const Exercise *exercise, Stones given) {
  Position heaps = exercise->trace->position;
  if (!is_plain_nim(heaps)) {
    TELL(n, NULL,
         !has_board(heaps) && given == nim_sum(heaps) ? "practice.sum_of_sizes"
                                                      : "practice.check_values");
    return;
  }
  n->trace = trace_claim(n->arena, (Claim){CLAIM_SUM, heaps, .number = given});
  if (first_step(n->trace, STEP_LIKELY_SLIP)) {
    tell_diagnosis(n);
  } else {
    const Trace *difference = trace_new(n->arena, (Position){(Stones[]){given, nim_sum(heaps)}, 2});
    TELL(n, NULL, "practice.check_column",
         column_slot(n, "column", difference->pairing->leading->value));
  }
  n->trace = exercise->trace;
}

static void diagnose_heap(Narrator *n, Exercise guess, Stones given) {
  guess.missing = given;
  Position whole = whole_position(n->arena, &guess);
  n->trace = trace_new(n->arena, whole);
  Moves moves = n->trace->winning_moves;
  assert(moves.count); // only one heap makes the position lost, and that is not the empty table
  // A move in the heap x would give its right size away.
  bool is_other = moves.items[0].heap + 1 < whole.count;
  TELL(n, NULL, is_other ? "practice.wrong_heap" : "practice.large_heap",
       CONTENT("position", position_node(n, whole)),
       CONTENT("move", move_phrase(n, "move.infinitive", moves.items[0])));
}

static bool mark_number(Narrator *n, const Exercise *exercise, Stones given) {
  if (given == right_number(exercise))
    return true;
  TELL(n, NULL, "practice.wrong");
  if (exercise->ask == ASK_SUM)
    diagnose_sum(n, exercise, given);
  else if (exercise->ask == ASK_FIND)
    diagnose_heap(n, *exercise, given);
  else
    TELL(n, NULL, given < right_number(exercise) ? "practice.more_moves" : "practice.fewer_moves");
  return false;
}

Readings readings_of(Narrator *n, const Task *task, const char *text) {
  narrator_for(n, task->exercise);
  if (task->wants_move)
    return readings_of_move(n, task->position, text);
  return readings_of_number(n, task->exercise, text);
}

Grade mark_answer(Narrator *n, const Task *task, const char *text) {
  const Exercise *exercise = task->exercise;
  Report report = report_new(n->arena);
  Position given = {.rule = task->position.rule};
  narrator_for(n, exercise);
  bool is_free = task->wants_move && !takes_only(task->position); // in its number of heaps
  if (text && (*text || is_free) &&
      !(is_free ? read_after(n->arena, span_of(NULL, text), task->position, &given, &report)
                : read_position(n->arena, span_of(NULL, text), &given, &report))) {
    tell_mistake(n, &report);
    return ANSWER_UNREAD;
  }
  if (text && !is_free && given.count != (task->wants_move ? task->position.count : 1)) {
    TELL(n, NULL, task->wants_move ? "practice.whole_position" : "practice.one_number",
         NUMBER("n", task->position.count));
    return ANSWER_UNREAD;
  }
  assert(task->wants_move || given.heaps);
  if (text && task->wants_move && !is_free) // which gives each heap its game
    read_after(n->arena, span_of(NULL, text), task->position, &given, &report);
  if (task->wants_move ? !mark_move(n, task, text ? &given : NULL)
                       : !mark_number(n, exercise, given.heaps[0]))
    return ANSWER_WRONG;
  if (task->wants_move && text) // the key's shorthand for moves is for whoever marks
    TELL(n, NULL, "practice.right_move", CONTENT("position", position_node(n, given)));
  else
    TELL(n, NULL, "practice.right",
         CONTENT("answer", question_of(exercise)->answer(narrator_for(n, exercise), exercise)));
  return ANSWER_RIGHT;
}

static Node *way_to_move(const Narrator *outer, const Task *task) {
  Narrator *n =
      narrator_new(outer->arena, &outer->options, trace_new(outer->arena, task->position));
  tell_way(n);
  return node_new(n->arena, (Node){NODE_SPAN, .children = n->pen.paragraph->children});
}

static Node *unpaired_columns(Narrator *n, Stones sum) {
  Nodes columns = {0};
  for (Stones column = (Stones)1 << 63; column; column >>= 1)
    if (sum & column)
      PUSH(n->arena, columns, number(n, column));
  if (!columns.count)
    return SAY(n, "practice.hint.paired");
  return SAY(n, "practice.hint.columns", NUMBER("n", columns.count),
             CONTENT("columns", listed(n, columns, "list.and")));
}

// What is halfway between the question's own hint and a number, or NULL.
static Node *number_hint(Narrator *n, const Exercise *exercise) {
  const Trace *trace = exercise->trace;
  if (trace->method != METHOD_NIM)
    return trace->method != METHOD_VALUES
               ? NULL
               : SAY(n, "practice.hint.values", CONTENT("values", position_node(n, trace->values)));
  if (exercise->ask != ASK_SUM && in_misere_endgame(trace->position))
    return NULL;
  if (exercise->ask == ASK_COUNT)
    return SAY(n, "practice.hint.count", NUMBER("sum", trace->pairing->sum));
  return unpaired_columns(n, trace->pairing->sum);
}

Nodes hints_for(Narrator *n, const Task *task) {
  const Exercise *exercise = task->exercise;
  Arena *arena = n->arena;
  Nodes hints = {0};
  if (!task->wants_move) {
    PUSH(arena, hints, question_of(exercise)->hint(narrator_for(n, exercise), exercise));
    Node *second = number_hint(n, exercise);
    if (second)
      PUSH(arena, hints, second);
    return hints;
  }
  Exercise search = pose(arena, ASK_MOVES, task->position);
  PUSH(arena, hints, question_of(&search)->hint(narrator_for(n, &search), &search));
  if (!search.trace->winning_moves.count) {
    PUSH(arena, hints, SAY(n, "practice.hint.lost"));
    return hints;
  }
  PUSH(arena, hints, way_to_move(n, task));
  PUSH(arena, hints,
       SAY(n, "play.hint.move",
           CONTENT("move", move_words(n, VOICE_INFINITIVE, task->position,
                                      search.trace->winning_moves.items[0]))));
  return hints;
}
