#include "render/json/exercises.h"

#include "render/json/positions.h"

static void add_task(cJSON *object, const Exercise *exercise) {
  Position position = exercise->trace->position;
  add_string(object, "ask", ask_names[exercise->ask]);
  if (has_board(position))
    add_reached(object, NULL, "position", position);
  add_position(object, position);
  if (exercise->mistake)
    add_value(object, "move", move_json(position, exercise->mistake->move));
  if (exercise->points)
    add_integer(object, "points", exercise->points);
}

static void add_table_of_values(cJSON *object, const Trace *trace) {
  const Pattern *period = asked_period(trace);
  bool is_misere = trace->position.rule == RULE_MISERE;
  cJSON *labels = add_array(object, is_misere ? "labels" : "values");
  for (size_t size = 0; size < trace->values.count; size++) {
    Stones label = trace->values.heaps[size];
    push_value(labels, is_misere ? cJSON_CreateString(label ? "N" : "P")
                                 : cJSON_CreateNumber((double)label));
  }
  if (period) {
    add_integer(object, "period", period->period);
    add_integer(object, "preperiod", period->preperiod);
  }
}

static void add_solution(cJSON *object, const Exercise *exercise) {
  const Step *slip = first_step(exercise->trace, STEP_LIKELY_SLIP);
  add_string(object, "label", exercise->label);
  add_string(object, "type", exercise->type);
  if (exercise->ask != ASK_VALUES)
    add_answer(object, exercise->trace);
  switch (exercise->ask) {
  case ASK_VALUES: add_table_of_values(object, exercise->trace); break;
  case ASK_COUNT: add_integer(object, "count", exercise->trace->winning_moves.count); break;
  case ASK_FIND: add_integer(object, "x", exercise->missing); break;
  case ASK_MISTAKE:
    add_moves(object, "answers", exercise->mistake->after, exercise->mistake->answers);
    add_string(object, "slip", slip ? slip_names[slip->slip] : NULL);
    break;
  case ASK_MOVES:
  case ASK_SUM:
  case NUMBER_OF_ASKS: break;
  }
}

void add_variants(cJSON *object, const Sheets *sheets) {
  add_string(object, "seed", sheets->recipe.seed);
  add_string(object, "command", sheets->recipe.command);
  cJSON *variants = add_array(object, "variants");
  EACH (variant, sheets->variants) {
    cJSON *entry = push_value(variants, cJSON_CreateObject());
    add_string(entry, "id", variant->id);
    add_string(entry, "name", variant->name);
    add_string(entry, "code", variant->code);
    cJSON *exercises = add_array(entry, "exercises");
    EACH (exercise, variant->exercises) {
      cJSON *task = push_value(exercises, cJSON_CreateObject());
      add_task(task, exercise);
      if (sheets->with_answers)
        add_solution(task, exercise);
    }
  }
}
