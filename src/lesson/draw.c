// draw = "draw" name [ game ] { option }
#include "lesson/draw.h"

#include "command/exercises.h"
#include "exercise/code.h"
#include "lesson/seeds.h"
#include "lesson/tasks.h"
#include "notation/write.h"

#include <string.h>

#define OPTIONS "heaps min max mix misere seed"

static bool read_draw(Builder *builder, Span rest, Command *command) {
  const char *line = arena_format(builder->arena, "exercises %.*s", (int)span_size(rest), rest.at);
  if (!parse_lesson_line(builder->arena, span_of(NULL, line), command, builder->report))
    return false;
  for (Option option = 0; option < NUMBER_OF_OPTIONS; option++)
    if (command->options[option] && !is_among(option_name(option), OPTIONS))
      return fail(builder->report, NOWHERE,
                  "'draw' takes --heaps, --min, --max, --mix, --misere and --seed, not --%s",
                  option_name(option));
  EACH (operand, command->operands)
    *operand = with_definitions(builder->arena, builder->definitions, *operand, NULL);
  if (builder->is_uncounted && builder->setting.withholds_solutions)
    command->options[OPTION_POINTS] = "1"; // its task has some, so its seed must not be guessed
  return true;
}

void run_draw(Builder *builder, Span line, Setting *setting) {
  skip_any(&line, "draw");
  skip_spaces(&line);
  const char *name = arena_copy(builder->arena, line.at, strcspn(line.at, " \t"));
  line.at += strlen(name);
  if (!*name || *name == '-') {
    fail(builder->report, NOWHERE, "'draw' needs a name, as in: draw start wythoff --max 15");
    return;
  }
  Command command;
  if (!check_new_name(builder->arena, name, "position", builder->definitions, builder->report) ||
      !read_draw(builder, line, &command))
    return;
  const Exercise *drawn = draw_own_position(&command, setting);
  if (!drawn)
    return;
  builder->commands++;
  if (setting->has_drawn_by_name)
    record_named_draw(builder, setting->spare_seed);
  PUSH(builder->arena, builder->definitions,
       (Definition){name, typed_position(builder->arena, drawn->trace->position), drawn});
}

const char *with_names(Builder *builder, const char *text, Naming *naming) {
  Exercises drawn = {0};
  text = with_definitions(builder->arena, builder->definitions, text, &drawn);
  EACH (exercise, drawn) {
    naming->variation = with_exercise(naming->variation + 1, exercise);
    naming->is_misere |= exercise->trace->position.rule == RULE_MISERE;
    note_drawn_position(builder, exercise);
  }
  return text;
}
