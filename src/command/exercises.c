// The options of `exercises`.
#include "command/exercises.h"

#include "base/limits.h"
#include "command/variants.h"
#include "exercise/choose.h"
#include "exercise/key.h"
#include "exercise/pose.h"
#include "exercise/sheet.h"
#include "exercise/tasks.h"
#include "notation/list.h"
#include "notation/position.h"

#include <string.h>

enum { USUAL_COUNT = 8, USUAL_FEWEST = 3, USUAL_MOST = 4, USUAL_MAX = 15 };

static bool read_heaps(const char *option, SheetPlan *plan, Report *report) {
  Span text = span_of(NULL, option);
  uint64_t fewest = 0;
  bool valid = take_number(&text.at, &fewest);
  uint64_t most = fewest;
  if (skip_any(&text, "- – .."))
    valid = valid && take_number(&text.at, &most);
  if (!valid || *text.at || fewest < 1 || fewest > most || most > MAX_HEAPS)
    return fail(
        report, NOWHERE,
        "--heaps takes a number or a range such as 3-4, from 1 to the limit of %d, not '%s'",
        MAX_HEAPS, option);
  plan->fewest_heaps = fewest;
  plan->most_heaps = most;
  return true;
}

// "zero=2,trap=3", or "zero,trap" for equal shares.
static bool read_mix(Arena *arena, const char *option, SheetPlan *plan, uint64_t *count,
                     Report *report) {
  uint64_t total = 0;
  bool counted = false;
  for (const char *at = option; *(at += strspn(at, ", "));) {
    size_t size = strcspn(at, "=, ");
    int type = index_of(arena_copy(arena, at, size), type_names, TYPE_COUNT);
    uint64_t share = 1;
    at += size;
    counted |= *at == '=';
    if (type < 0 || (*at == '=' && !(at++, take_number(&at, &share))) ||
        share > MAX_DOCUMENT_POSITIONS) {
      total = 0;
      break;
    }
    plan->mix[type] += share;
    total += share;
  }
  plan->has_mix = true;
  *count = counted ? total : *count;
  return total || fail(report, NOWHERE,
                       "--mix takes a list such as zero=2,trap=3, not '%s'; the types are zero, "
                       "single, several, trap and endgame",
                       option);
}

// "moves,sum"; a kind that is named twice comes twice as often.
static bool read_asks(const Command *command, Setting *setting, Asks *asks) {
  const char *option = command->options[OPTION_ASK];
  if (!option)
    return true;
  const char *name = option;
  for (const char *at = option; *(at += strspn(at, ", ")); at += strlen(name)) {
    name = arena_copy(setting->arena, at, strcspn(at, ", "));
    int ask = index_of(name, ask_names, NUMBER_OF_ASKS);
    if (ask < 0) {
      *asks = (Asks){0};
      break;
    }
    PUSH(setting->arena, *asks, (Ask)ask);
  }
  return asks->count ||
         fail(report_of(setting), NOWHERE,
              "--ask takes a list of moves, sum, count, find and mistake, not '%s'", name);
}

static const char *seed_of(const Command *command, const Setting *setting) {
  if (command->options[OPTION_SEED])
    return command->options[OPTION_SEED];
  return setting->spare_seed ? setting->spare_seed : fresh_seed(setting->arena);
}

static bool read_plan(const Command *command, Setting *setting, SheetPlan *plan) {
  Report *report = report_of(setting);
  const char *const *options = command->options;
  uint64_t count = USUAL_COUNT;
  plan->fewest_heaps = USUAL_FEWEST;
  plan->most_heaps = USUAL_MOST;
  plan->max = USUAL_MAX;
  plan->seed = seed_of(command, setting);
  plan->distinct |= options[OPTION_DISTINCT] != NULL;
  bool valid = (!options[OPTION_HEAPS] || read_heaps(options[OPTION_HEAPS], plan, report)) &&
               (!options[OPTION_MIX] ||
                read_mix(setting->arena, options[OPTION_MIX], plan, &count, report)) &&
               number_option(command, OPTION_COUNT, 1, MAX_DOCUMENT_POSITIONS, &count, report) &&
               number_option(command, OPTION_MAX, 1, MAX_STONES, &plan->max, report);
  plan->count = count;
  if (valid && count < plan->asks.count)
    warn(report, NOWHERE, "a sheet ends before --ask comes to '%s'; raise --count",
         ask_names[plan->asks.items[count]]);
  return valid;
}

// In an exam, every position counts once for each paper anyway.
static bool count_exercises(Setting *setting, Variants variants, size_t count, size_t heaps) {
  size_t positions = setting->exam ? count : count * variants.count;
  return count_positions(setting, positions, positions * heaps);
}

static bool choose_positions(const Command *command, Setting *setting, SheetPlan *plan,
                             Variants variants) {
  return read_plan(command, setting, plan) &&
         count_exercises(setting, variants, plan->count, plan->most_heaps) &&
         choose_exercises(setting->arena, plan, variants, report_of(setting));
}

static bool has_own_positions(const Command *command) {
  return command->operands.count || command->options[OPTION_FROM];
}

static bool read_own_positions(const Command *command, Setting *setting, PositionList *list) {
  static const Option choosing[] = {OPTION_COUNT, OPTION_HEAPS, OPTION_MAX, OPTION_MIX,
                                    OPTION_DISTINCT};
  for (const Option *option = choosing; option < choosing + COUNT_OF(choosing); option++)
    if (command->options[*option])
      return fail(list->report, NOWHERE,
                  "--%s is for positions that marienbad chooses, and these are your own; remove "
                  "one or the other",
                  option_name(*option));
  const char *file = command->options[OPTION_FROM];
  if (file && command->operands.count)
    return fail(list->report, NOWHERE, "give either a position or --from FILE, not both");
  Span text = operand_text(setting->arena, command, 0);
  if (file)
    return read_named_file(setting, file, FILE_POSITIONS, &text) && read_position_list(text, list);
  Position position = {.rule = setting->rule};
  return read_position(setting->arena, text, &position, list->report) &&
         add_entry(list, text, NULL, position);
}

// Every position is used and every kind is asked: the shorter of the two lists starts again.
static bool pose_own_positions(const Command *command, Setting *setting, Asks asks,
                               Variants variants) {
  Arena *arena = setting->arena;
  PositionList list = {arena, report_of(setting), setting->rule};
  if (!read_own_positions(command, setting, &list))
    return false;
  Exercises exercises = {0};
  for (size_t i = 0; i < list.entries.count || i < asks.count; i++) {
    const Entry *entry = &list.entries.items[i % list.entries.count];
    if (!count_exercises(setting, variants, 1, entry->position.count))
      return false;
    if (!can_pose(ask_at(asks, i), entry->position))
      return fail(list.report, NOWHERE, "no move loses in %s, so there is no mistake to ask about",
                  position_text(arena, entry->position));
    PUSH(arena, exercises, pose(arena, ask_at(asks, i), entry->position));
    LAST(exercises).label = entry->label;
  }
  EACH (variant, variants)
    variant->exercises = exercises;
  return true;
}

// The plan's seed stays NULL for a lecturer's own positions.
static bool fill_variants(const Command *command, Setting *setting, SheetPlan *plan,
                          Variants variants) {
  uint64_t points = 0;
  plan->rule = setting->rule;
  if (!number_option(command, OPTION_POINTS, 1, MAX_POINTS, &points, report_of(setting)) ||
      !read_asks(command, setting, &plan->asks) ||
      !(has_own_positions(command) ? pose_own_positions(command, setting, plan->asks, variants)
                                   : choose_positions(command, setting, plan, variants)))
    return false;
  EACH (variant, variants)
    for (size_t i = 0; i < variant->exercises.count; i++) {
      variant->exercises.items[i].number = i + 1;
      variant->exercises.items[i].points = points;
    }
  return true;
}

static void report_seed(const Setting *setting, const char *seed, bool hides_answers) {
  if (setting->in_lesson && hides_answers)
    warn(report_of(setting), NOWHERE,
         "the seed is %s, from which a student could make the key; give a --seed of your own",
         seed);
  else
    note_seed(report_of(setting), seed);
}

// Chooses a line's exercises for all papers. None repeats a position of an earlier line.
static bool add_exam_line(const Command *command, Setting *setting) {
  Arena *arena = setting->arena;
  Exam *exam = setting->exam;
  const char *const *options = command->options;
  if (options[OPTION_VARIANTS] || options[OPTION_ROSTER] || options[OPTION_ID_COLUMN])
    return fail(report_of(setting), NOWHERE,
                "the variants of an exam are those of 'build'; remove --variants, --roster and "
                "--id-column from this line");
  if (options[OPTION_SEED] && exam->is_seed_given && !has_own_positions(command))
    note(report_of(setting), NOWHERE, "this line keeps its own --seed, whatever the exam's is");
  SheetPlan plan = {.distinct = exam->distinct, .earlier = exam->variants};
  Variants variants = {0};
  EACH (variant, exam->variants)
    PUSH(arena, variants, (Variant){variant->id, variant->name});
  setting->spare_seed = arena_format(arena, "%s line %zu", exam->seed, exam->lines.count + 1);
  if (!fill_variants(command, setting, &plan, variants))
    return false;
  exam->is_seed_used |= plan.seed == setting->spare_seed;
  for (size_t i = 0; i < variants.count; i++)
    EACH (exercise, variants.items[i].exercises)
      PUSH(arena, exam->variants.items[i].exercises, *exercise);
  PUSH(arena, exam->lines, variants);
  return true;
}

// The document's body is left to the lesson, which numbers the tasks among its own.
static const Document *exam_line(const Command *command, Setting *setting, bool folded) {
  Exam *exam = setting->exam;
  if (exam->line == exam->lines.count && !add_exam_line(command, setting))
    return NULL;
  Variants variants = exam->lines.items[exam->line++];
  Narrator *n = narrator_new(setting->arena, &setting->narration, NULL);
  Document *document = begin_exercises(n, variants, sheet_title(n, variants));
  document->body->children.count = 0;
  document->exercises.with_answers =
      exam->answers == ANSWERS_SHOWN || (exam->answers == ANSWERS_AS_WRITTEN && folded);
  return document;
}

bool run_exercises(const Command *command, Setting *setting, Outcome *outcome) {
  Arena *arena = setting->arena;
  SheetPlan plan = {0};
  Variants variants = {0};
  int folded = false;
  if (!choice_option(command, OPTION_ANSWERS, "none folded", &folded, report_of(setting)))
    return false;
  if (setting->exam) {
    outcome->document = exam_line(command, setting, folded);
    return outcome->document != NULL;
  }
  if (!read_variants(command, setting, &variants) ||
      !fill_variants(command, setting, &plan, variants))
    return false;
  if (plan.seed && !command->options[OPTION_SEED])
    report_seed(setting, plan.seed, !folded);
  outcome->document = setting->in_lesson
                          ? narrate_lesson_exercises(arena, &setting->narration, variants, folded)
                          : narrate_sheets(arena, &setting->narration, variants);
  if (command->options[OPTION_KEY])
    outcome->key =
        narrate_key(arena, &setting->narration, variants, recipe_of(arena, command, plan.seed));
  return true;
}
