#include "render/json_exercises.h"

#include "render/json_games.h"

static cJSON *move_json(const Exercise *exercise, Move move) {
  return exercise->game ? heap_move_json(as_heap_move(move))
                        : with_move(cJSON_CreateObject(), move);
}

static void add_answers(cJSON *object, const Exercise *exercise) {
  cJSON *answers = add_array(object, "answers");
  EACH (answer, exercise->mistake.answers)
    push_value(answers, move_json(exercise, *answer));
}

static void add_task(cJSON *object, const Exercise *exercise) {
  add_string(object, "ask", ask_names[exercise->ask]);
  if (exercise->game)
    add_sum(object, &exercise->game->setup);
  else
    add_position(object, exercise->trace->position);
  if (exercise->ask == ASK_MISTAKE)
    add_value(object, "move", move_json(exercise, exercise->mistake.move));
  if (exercise->points)
    add_integer(object, "points", exercise->points);
}

static void add_solution(cJSON *object, const Exercise *exercise) {
  const Step *slip = first_step(exercise->trace, STEP_LIKELY_SLIP);
  add_string(object, "label", exercise->label);
  add_string(object, "type", exercise->type);
  if (exercise->game)
    add_sum_answer(object, exercise->game);
  else
    add_answer(object, exercise->trace);
  switch (exercise->ask) {
  case ASK_COUNT: add_integer(object, "count", exercise->winning_moves.count); break;
  case ASK_FIND: add_integer(object, "x", exercise->missing); break;
  case ASK_MISTAKE:
    add_answers(object, exercise);
    add_string(object, "slip", slip ? slip_name(slip->slip) : NULL);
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
    cJSON *exercises = add_array(entry, "exercises");
    EACH (exercise, variant->exercises) {
      cJSON *task = push_value(exercises, cJSON_CreateObject());
      add_task(task, exercise);
      if (sheets->with_answers)
        add_solution(task, exercise);
    }
  }
}
