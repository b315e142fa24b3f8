#include "render/json_exercises.h"

void add_variants(cJSON *object, const Sheets *sheets) {
  add_string(object, "seed", sheets->seed);
  cJSON *variants = add_array(object, "variants");
  EACH (variant, sheets->variants) {
    cJSON *entry = push_value(variants, cJSON_CreateObject());
    add_string(entry, "id", variant->id);
    add_string(entry, "name", variant->name);
    cJSON *exercises = add_array(entry, "exercises");
    EACH (exercise, variant->exercises) {
      cJSON *task = push_value(exercises, cJSON_CreateObject());
      add_position(task, exercise->trace->position);
      if (sheets->with_answers) {
        add_string(task, "type", exercise->type);
        add_answer(task, exercise->trace);
      }
    }
  }
}
