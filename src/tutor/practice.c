#include "tutor/practice.h"

#include "command/exercises.h"
#include "command/widgets.h"
#include "doc/plain.h"
#include "exercise/pose.h"
#include "exercise/tasks.h"
#include "tutor/heaps.h"
#include "tutor/marking.h"

#include <inttypes.h>
#include <string.h>

// The state. Browsers store it, so a new number goes at the end.
enum {
  CHANCE, // makes each student's tasks different, unless the lecturer gave a seed
  PASSED, // tasks before this one
  SOLVED,
  SOLVED_ALONE, // at the first try, with no hint
  HINTS,        // the numbers from here on are about the present task
  WRONG_TRIES,
  ENDING,
  STATE_SIZE,
};
enum { STILL_OPEN, GIVEN_UP, ANSWERED }; // 1.1 stored a task that was answered as given up

static void load_state(const Request *request, Stones *state) {
  Numbers stored = read_state(request);
  const char *action = request_field(request, "action"), *chance = request_field(request, "chance");
  if (stored.count >= STATE_SIZE && !same(action, "reset"))
    memcpy(state, stored.items, STATE_SIZE * sizeof *state);
  else
    take_number(&chance, &state[CHANCE]);
  if (same(action, "next")) {
    state[PASSED]++;
    state[HINTS] = state[WRONG_TRIES] = state[ENDING] = 0;
  }
}

// With the lecturer's seed, the first round is the sheet on paper. That sheet also stands in where
// the options are so tight that another seed gives none.
static const Exercise *present_exercise(Request *request, const Stones *state) {
  const Command *command = &request->command;
  Variants on_paper = {0}, fresh = {0};
  Setting again = request->setting; // which has counted no positions yet
  bool is_chosen = choose_practice(command, &request->setting, NULL, &on_paper);
  assert(is_chosen);
  Exercises exercises = on_paper.items[0].exercises;
  const char *given = command->options[OPTION_SEED];
  Stones round = state[PASSED] / exercises.count;
  const char *seed = arena_format(request->arena, "%s round %" PRIu64,
                                  given ? given : decimal(state[CHANCE]).digits, round);
  if ((round || !given) && choose_practice(command, &again, seed, &fresh))
    exercises = fresh.items[0].exercises;
  return &exercises.items[state[PASSED] % exercises.count];
}

static void reply_with_task(Request *request, const Task *task, Stones number) {
  const Exercise *exercise = task->exercise;
  Narrator *n = speaker(request, NULL);
  tell_rules(n, exercise);
  reply_with(request, "rules", n->section);

  n = speaker(request, NULL);
  TELL(n, NULL, "sheet.question", {"n", number, .in_digits = true},
       CONTENT("task", task_sentence(n, task)));
  reply_with(request, "task", n->section);
  reply_text(request, "wants", task->wants_move ? "move" : "number");

  Tabletop table = {task->wants_move, exercise->trace->position, task->position};
  if (task->asks_for_reply) {
    PUSH(n->arena, table.history, (Turn){table.start, exercise->mistake->move});
    table.shows_reply = true;
  }
  reply_with_heaps(request, n, &table);
  reply_text(request, "title",
             plain_text(n->arena, named_position(n, exercise, shown_position(n, exercise))));
}

// Each button answers again, in a way that has only the one reading.
static void reply_with_readings(Request *request, Readings readings) {
  Xml *xml = request->xml;
  begin_part(request, "readings");
  EACH (reading, readings) {
    xml_open(xml, "button");
    xml_attribute(xml, "type", "button");
    xml_attribute(xml, "value", reading->text);
    xml_text(xml, plain_text(request->arena, reading->label));
    xml_close(xml);
  }
  xml_close(xml);
}

// `doubtful` gets the readings of an answer that has several.
static Grade grade_of(Request *request, Narrator *n, const Task *task, Readings *doubtful) {
  if (task->wants_move && same(request_field(request, "action"), "none"))
    return mark_answer(n, task, NULL);
  Readings readings = readings_of(n, task, request_field(request, "text"));
  if (readings.count == 1)
    return mark_answer(n, task, readings.items->text);
  *doubtful = readings;
  return ANSWER_UNREAD;
}

static void tell_how_it_counts(Narrator *n, const Stones *state) {
  if (state[ENDING] != STILL_OPEN)
    TELL(n, NULL, state[ENDING] == ANSWERED ? "practice.counted_before" : "practice.not_counted");
  else if (state[HINTS] || state[WRONG_TRIES])
    TELL(n, NULL, state[HINTS] ? "practice.counted_with_hint" : "practice.counted_late");
}

static void take_grade(Request *request, Narrator *n, Grade grade, Stones *state) {
  if (grade == ANSWER_RIGHT)
    tell_how_it_counts(n, state);
  if (grade == ANSWER_RIGHT && state[ENDING] == STILL_OPEN) {
    state[SOLVED]++;
    state[SOLVED_ALONE] += !state[HINTS] && !state[WRONG_TRIES];
    state[ENDING] = ANSWERED;
  }
  state[WRONG_TRIES] += grade == ANSWER_WRONG;
  reply_text(request, "grade", (const char *[]){"right", "wrong", "unread"}[grade]);
}

static void give_hint(Narrator *n, const Task *task, Stones *state) {
  Nodes hints = hints_for(n, task);
  state[HINTS] = state[HINTS] < hints.count ? state[HINTS] + 1 : hints.count;
  for (size_t i = 0; i < state[HINTS]; i++) {
    TELL(n, NULL, "practice.hint", NUMBER("n", i + 1), NUMBER("total", hints.count),
         CONTENT("hint", hints.items[i]));
    end_paragraph(n);
  }
}

// A task that asks only for the reply to a mistake is about the position after it.
static void reply_with_solution(Request *request, const Task *task) {
  NarratorOptions options = nested_options(&request->setting);
  Exercise asked =
      task->asks_for_reply ? pose(request->arena, ASK_MOVES, task->position) : *task->exercise;
  const Exercise *exercise = &asked;
  reply_with(request, "solution",
             question_of(exercise)->solution(request->arena, &options, exercise)->body);
}

void practise(Request *request) {
  const char *action = request_field(request, "action");
  Stones state[STATE_SIZE] = {0};
  load_state(request, state);
  Task task = task_for(present_exercise(request, state));
  Narrator *n = speaker(request, NULL);
  Readings doubtful = {0};
  if (is_among(action, "answer none")) {
    take_grade(request, n, grade_of(request, n, &task, &doubtful), state);
  } else if (same(action, "hint")) {
    give_hint(n, &task, state);
  } else if (same(action, "solution")) {
    reply_with_solution(request, &task);
    TELL(n, NULL, "practice.solution_below");
    state[ENDING] = state[ENDING] == ANSWERED ? ANSWERED : GIVEN_UP;
  } else {
    reply_with_task(request, &task, state[PASSED] + 1);
    reply_text(request, "solution", "");
    if (state[ENDING] != STILL_OPEN) {
      TELL(n, NULL, state[ENDING] == ANSWERED ? "practice.solved" : "practice.closed");
      reply_text(request, "grade", state[ENDING] == ANSWERED ? "right" : "closed");
    }
  }
  reply_with(request, "status", n->section);
  reply_with_readings(request, doubtful);
  reply_with(request, "progress",
             SAY(n, "practice.progress", NUMBER("solved", state[SOLVED]),
                 NUMBER("alone", state[SOLVED_ALONE])));
  reply_state(request, state, STATE_SIZE);
}
