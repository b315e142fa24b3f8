// The options of `exercises`.
#include "command/exercises.h"

#include "base/limits.h"
#include "base/random.h"
#include "exercise/choose.h"
#include "exercise/sheet.h"
#include "notation/roster.h"

#include <string.h>

enum { USUAL_COUNT = 8, USUAL_FEWEST = 3, USUAL_MOST = 4, USUAL_MAX = 15, LETTERS = 26 };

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

static const char *seed_of(const Command *command, const Setting *setting) {
  if (command->options[OPTION_SEED])
    return command->options[OPTION_SEED];
  if (setting->spare_seed)
    return setting->spare_seed;
  Random random = random_from_clock();
  return arena_format(setting->arena, "%u", (unsigned)random_below(&random, 900000000) + 100000000);
}

static bool read_plan(const Command *command, Setting *setting, SheetPlan *plan) {
  Report *report = &setting->workspace->report;
  const char *const *options = command->options;
  uint64_t count = USUAL_COUNT;
  *plan = (SheetPlan){.fewest_heaps = USUAL_FEWEST,
                      .most_heaps = USUAL_MOST,
                      .max = USUAL_MAX,
                      .rule = setting->rule,
                      .seed = seed_of(command, setting)};
  if (command->operands.count)
    return fail(report, NOWHERE,
                "'exercises' chooses its own positions, so '%s' has no place here; see --count, "
                "--heaps and --max",
                command->operands.items[0]);
  bool valid = (!options[OPTION_HEAPS] || read_heaps(options[OPTION_HEAPS], plan, report)) &&
               (!options[OPTION_MIX] ||
                read_mix(setting->arena, options[OPTION_MIX], plan, &count, report)) &&
               number_option(command, OPTION_COUNT, 1, MAX_DOCUMENT_POSITIONS, &count, report) &&
               number_option(command, OPTION_MAX, 1, MAX_STONES, &plan->max, report);
  plan->count = count;
  return valid;
}

static bool read_students(const Command *command, Setting *setting, Variants *variants) {
  Arena *arena = setting->arena;
  Roster roster = {0};
  Span text;
  if (!read_named_file(setting, command->options[OPTION_ROSTER], FILE_TEXT, &text) ||
      !read_roster(arena, text, command->options[OPTION_ID_COLUMN], &roster,
                   &setting->workspace->report))
    return false;
  EACH (student, roster)
    PUSH(arena, *variants, (Variant){.id = student->id, .name = student->name});
  return true;
}

// Groups are A to Z, then A2 to Z2 and so on.
static const char *group_name(Arena *arena, int index) {
  int letter = 'A' + index % LETTERS, round = index / LETTERS + 1;
  return round == 1 ? arena_format(arena, "%c", letter)
                    : arena_format(arena, "%c%d", letter, round);
}

static bool read_variants(const Command *command, Setting *setting, Variants *variants) {
  Arena *arena = setting->arena;
  Report *report = &setting->workspace->report;
  if (command->options[OPTION_ROSTER] && command->options[OPTION_VARIANTS])
    return fail(report, NOWHERE, "give either --variants or --roster, not both");
  if (command->options[OPTION_ROSTER])
    return read_students(command, setting, variants);
  if (command->options[OPTION_ID_COLUMN])
    return fail(report, NOWHERE, "--id-column needs --roster FILE");
  uint64_t groups = 1;
  if (!number_option(command, OPTION_VARIANTS, 1, MAX_DOCUMENT_POSITIONS, &groups, report))
    return false;
  for (int i = 0; i < (int)groups; i++)
    PUSH(arena, *variants, (Variant){.id = group_name(arena, i)});
  return true;
}

bool run_exercises(const Command *command, Setting *setting, Outcome *outcome) {
  Arena *arena = setting->arena;
  Report *report = &setting->workspace->report;
  SheetPlan plan;
  Variants variants = {0};
  int folded = false;
  if (!read_plan(command, setting, &plan) || !read_variants(command, setting, &variants) ||
      !choice_option(command, OPTION_ANSWERS, "none folded", &folded, report) ||
      !count_positions(setting, variants.count * plan.count,
                       variants.count * plan.count * plan.most_heaps) ||
      !choose_exercises(arena, &plan, variants, report))
    return false;
  if (!command->options[OPTION_SEED] && setting->in_lesson && !folded)
    warn(report, NOWHERE,
         "the seed is %s, from which a student could make the key; give a --seed of your own",
         plan.seed);
  else if (!command->options[OPTION_SEED])
    note(report, NOWHERE, "the seed is %s; give --seed %s for the same exercises again", plan.seed,
         plan.seed);
  outcome->document = setting->in_lesson
                          ? narrate_lesson_exercises(arena, &setting->narration, variants, folded)
                          : narrate_sheets(arena, &setting->narration, variants);
  if (command->options[OPTION_KEY])
    outcome->key = narrate_key(arena, &setting->narration, variants, plan.seed);
  return true;
}
