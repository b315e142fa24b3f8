#include "exercise/values_question.h"

#include "narrate/any/phrases.h"
#include "narrate/chart/figures.h"
#include "narrate/narrate.h"

static bool asks_letters(const Exercise *exercise) {
  return exercise->trace->position.rule == RULE_MISERE;
}

static Stones last_size(const Exercise *exercise) {
  return exercise->trace->values.count - 1;
}

static Node *task(Narrator *n, const Exercise *exercise) {
  Node *table = SAY(n, asks_letters(exercise) ? "ask.letters" : "ask.values",
                    NUMBER("size", last_size(exercise)));
  return asked_period(exercise->trace) ? SAY(n, "ask.period", CONTENT("task", table)) : table;
}

static Node *hint(Narrator *n, const Exercise *exercise) {
  return SAY(n, asks_letters(exercise) ? "folded.letters" : "folded.table");
}

static Node *answer(Narrator *n, const Exercise *exercise) {
  Nodes labels = {0};
  for (Stones size = 0; size <= last_size(exercise); size++) {
    Stones label = exercise->trace->values.heaps[size];
    PUSH(n->arena, labels, asks_letters(exercise) ? letter_of(n, label) : number(n, label));
  }
  Node *row = listed(n, labels, "list.comma");
  const Pattern *period = asked_period(exercise->trace);
  return !period ? row
                 : SAY(n, period->preperiod ? "marking.late_period" : "marking.period",
                       CONTENT("values", row), NUMBER("period", period->period),
                       NUMBER("first", period->preperiod));
}

static Document *solution(Arena *arena, const NarratorOptions *options, const Exercise *exercise) {
  return narrate(arena, options, DOCUMENT_VALUES, exercise->trace);
}

static Quiz quiz(Narrator *n, const Exercise *exercise) {
  Quiz quiz = begin_quiz(n, NULL);
  add_given(n, &quiz, SAY(n, asks_letters(exercise) ? "quiz.letters" : "quiz.values"));
  for (Stones size = 0; size <= last_size(exercise); size++) {
    Stones label = exercise->trace->values.heaps[size];
    add_number_gap(n, &quiz, SAY(n, "quiz.size", NUMBER("size", size)), label);
    for (Stones letter = 0; letter < 2 && asks_letters(exercise); letter++)
      PUSH(n->arena, LAST(quiz.gaps).choices, (Choice){letter_of(n, letter), !letter == !label});
  }
  if (asked_period(exercise->trace))
    add_number_gap(n, &quiz, SAY(n, "quiz.period"), asked_period(exercise->trace)->period);
  return quiz;
}

static Node *form(Narrator *n, const Exercise *exercise) {
  return chart_table(n, exercise->trace->chart, exercise->trace->chart->cells);
}

const Question values_question = {task, hint, answer, solution, quiz, form};
