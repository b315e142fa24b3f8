// The options of `exercises`.
#include "command/exercises.h"

#include "base/limits.h"
#include "command/own_positions.h"
#include "command/variants.h"
#include "engine/record.h"
#include "exercise/choose.h"
#include "exercise/code.h"
#include "exercise/key.h"
#include "exercise/sheet.h"
#include "exercise/tables.h"
#include "games/sizes.h"
#include "notation/game_name.h"
#include "notation/sum.h"

#include <string.h>

enum { USUAL_COUNT = 8, USUAL_FEWEST = 3, USUAL_MOST = 4, USUAL_MAX = 15 };
enum { MISERE_SUM_MAX = 12 };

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
              "--ask takes a list of moves, sum, count, find, mistake and values, not '%s'", name);
}

static const char *seed_of(const Command *command, const Setting *setting) {
  if (command->options[OPTION_SEED])
    return command->options[OPTION_SEED];
  return setting->spare_seed ? setting->spare_seed : fresh_seed(setting->arena);
}

static bool is_asked(Asks asks, Ask wanted) {
  EACH (ask, asks)
    if (*ask == wanted)
      return true;
  return false;
}

static bool read_plan(const Command *command, Setting *setting, SheetPlan *plan) {
  Report *report = report_of(setting);
  const char *const *options = command->options;
  bool only_tables = plan->asks.count == 1 && is_asked(plan->asks, ASK_VALUES);
  uint64_t count = !only_tables ? USUAL_COUNT : plan->games.count ? plan->games.count : 1;
  Bounds usual = plan->games.count ? usual_bounds(plan->games.items[0], plan->rule)
                                   : (Bounds){USUAL_FEWEST, USUAL_MOST, USUAL_MAX};
  plan->fewest_heaps = usual.fewest;
  plan->most_heaps = usual.most;
  plan->max = usual.max;
  plan->has_heaps = options[OPTION_HEAPS];
  plan->has_max = options[OPTION_MAX];
  plan->seed = seed_of(command, setting);
  plan->distinct |= options[OPTION_DISTINCT] != NULL;
  bool valid = (!options[OPTION_HEAPS] || read_heaps(options[OPTION_HEAPS], plan, report)) &&
               (!options[OPTION_MIX] ||
                read_mix(setting->arena, options[OPTION_MIX], plan, &count, report)) &&
               number_option(command, OPTION_COUNT, 1, MAX_DOCUMENT_POSITIONS, &count, report) &&
               number_option(command, OPTION_MAX, 1, MAX_STONES, &plan->max, report) &&
               number_option(command, OPTION_MIN, 0, MAX_STONES / 2, &plan->min, report);
  plan->count = plan->is_for_own_task ? 1 : count;
  if (!plan->has_max && plan->rule == RULE_MISERE && plan->most_heaps > 1 && plan->games.count &&
      plan->max > MISERE_SUM_MAX)
    plan->max = MISERE_SUM_MAX;
  if (!plan->has_max && plan->max < 2 * plan->min)
    plan->max = 2 * plan->min;
  if (valid && plan->min > plan->max)
    return fail(report, NOWHERE, "--min is larger than --max");
  if (valid && count < plan->asks.count)
    warn(report, NOWHERE, "a sheet ends before --ask comes to '%s'; raise --count",
         ask_names[plan->asks.items[count]]);
  return valid;
}

static bool suits_game(const SheetPlan *plan, Report *report) {
  bool has_board = false,
       is_one_state =
           plan->games.count == 1 && (!stands_apart(*plan->games.items) || plan->most_heaps == 1);
  if (plan->most_heaps > MAX_GAME_HEAPS || plan->games.count > MAX_GAME_HEAPS)
    return fail(report, NOWHERE, "--heaps is over the limit of %d for this game", MAX_GAME_HEAPS);
  EACH (game, plan->games) {
    has_board |= (*game)->notation != NOTATION_HEAPS && !(*game)->numbers;
    if (!is_size_within_limit(*game, plan->rule, plan->max))
      return fail(report, NOWHERE,
                  "--max is over the limit of %d; only a finite take= set whose period is proved "
                  "allows more",
                  MAX_GAME_HEAP);
  }
  if (plan->has_heaps && !plans_heaps(plan) && !has_board)
    return fail(report, NOWHERE,
                "the games' names settle how many heaps there are; remove --heaps");
  if (plan->has_max && plan->games.count == 1 && plan->games.items[0]->notation == NOTATION_COINS)
    return fail(report, NOWHERE, "a row of coins has no --max; --heaps gives its length");
  if (plan->min && plan->games.count == 1 && !takes_sizes(*plan->games.items))
    return fail(report, NOWHERE, "this game's positions have no sizes; remove --min");
  if (plan->mix[TYPE_TRAP] && !plans_heaps(plan))
    return fail(report, NOWHERE, "only heaps of one game have the type 'trap'; change --mix");
  if (plan->mix[TYPE_ENDGAME])
    return fail(report, NOWHERE, "only Nim has the type 'endgame'; change --mix");
  EACH (ask, plan->asks)
    if (*ask == ASK_FIND || (*ask == ASK_SUM && (is_one_state || plan->rule == RULE_MISERE)))
      return fail(report, NOWHERE, "--ask %s is for %s", ask_names[*ask],
                  *ask == ASK_FIND ? "Nim, where only one heap fits"
                  : is_one_state   ? "two heaps or more"
                                   : "normal play, where Grundy values hold");
  return true;
}

static bool check_seed(const Command *command, Setting *setting) {
  bool is_chosen = setting->exam && setting->exam->seed;
  setting->has_drawn_by_name = setting->spare_seed && !command->options[OPTION_SEED] && !is_chosen;
  if (setting->has_drawn_by_name && command->options[OPTION_POINTS])
    return fail(report_of(setting), NOWHERE,
                "anyone who guesses the file's name could make these tasks and their key; as they "
                "have points, give this line a --seed that students will not guess");
  return true;
}

static bool choose_positions(const Command *command, Setting *setting, SheetPlan *plan,
                             Variants variants) {
  if (!read_plan(command, setting, plan) || !check_seed(command, setting) ||
      (plan->games.count && !suits_game(plan, report_of(setting))))
    return false;
  size_t positions = plan->count * (setting->exam ? 1 : variants.count); // an exam multiplies them
  return count_positions(setting, positions, positions * plan->most_heaps) &&
         choose_with_tables(setting->arena, plan, variants, report_of(setting));
}

// Names of games with no heaps after them ask for chosen positions, as no operand does.
static bool read_named_games(const Command *command, Setting *setting, SheetPlan *plan,
                             bool *is_own) {
  Span rest = operand_text(setting->arena, command, 0);
  Shelf shelf = {setting->arena};
  for (bool more = names_game(rest) || same(rest.at, "nim"); more; more = skip_text(&rest, "+")) {
    PUSH(setting->arena, plan->games, NULL);
    if (!read_game_name(&shelf, &rest, &LAST(plan->games), report_of(setting)))
      return false;
    skip_spaces(&rest);
  }
  *is_own = span_size(rest) || command->options[OPTION_FROM];
  if (*is_own && plan->is_for_own_task)
    return fail(report_of(setting), NOWHERE,
                "'draw' chooses the position; name only its game, as in 'draw start wythoff'");
  if (shelf.games.count == 1 && plan->games.items[0]->takes_any)
    plan->games.count = 0;
  if (!*is_own && shelf.games.count == 1 && plan->games.count > 1 &&
      stands_apart(plan->games.items[0]))
    return fail(report_of(setting), NOWHERE, "name the game once, and give --heaps %zu",
                plan->games.count);
  return true;
}

static bool share_own_positions(const Command *command, Setting *setting, Asks asks,
                                Variants variants) {
  Exercises exercises = {0};
  if (!pose_own_positions(command, setting, asks, &exercises))
    return false;
  size_t copies = setting->exam ? 0 : variants.count - 1; // the first has been counted
  EACH (exercise, exercises)
    if (!count_positions(setting, copies, copies * exercise->trace->position.count))
      return false;
  EACH (variant, variants)
    variant->exercises = exercises;
  return true;
}

// The plan's seed stays NULL for a lecturer's own positions.
static bool fill_variants(const Command *command, Setting *setting, SheetPlan *plan,
                          Variants variants) {
  uint64_t points = 0;
  bool is_own = false;
  unsigned room = 0;
  const char *space = command->options[OPTION_SPACE];
  plan->rule = setting->rule;
  if (space && !read_room(space, &room))
    return fail(report_of(setting), NOWHERE, "--space takes " ROOM_FORMS ", not '%s'", space);
  if (!number_option(command, OPTION_POINTS, 1, MAX_POINTS, &points, report_of(setting)) ||
      !read_asks(command, setting, &plan->asks) ||
      !read_named_games(command, setting, plan, &is_own) ||
      !(is_own ? share_own_positions(command, setting, plan->asks, variants)
               : choose_positions(command, setting, plan, variants)))
    return false;
  if (!count_search(setting, variants.items->exercises.items->trace->position))
    return false;
  EACH (variant, variants)
    for (size_t i = 0; i < variant->exercises.count; i++) {
      variant->exercises.items[i].number = setting->tasks_before + i + 1;
      variant->exercises.items[i].room = room;
      variant->exercises.items[i].lacks_figure = command->options[OPTION_NO_FIGURE];
      variant->exercises.items[i].points = points;
      if (setting->workspace->writes_json && variant->exercises.items[i].ask != ASK_VALUES)
        with_value(variant->exercises.items[i].trace);
    }
  return true;
}

// Chooses a line's exercises for all papers. None repeats a position of an earlier line.
static bool add_exam_line(const Command *command, Setting *setting, SheetPlan plan) {
  Arena *arena = setting->arena;
  Exam *exam = setting->exam;
  const char *const *options = command->options;
  if (options[OPTION_VARIANTS] || options[OPTION_ROSTER] || options[OPTION_ID_COLUMN])
    return fail(
        report_of(setting), NOWHERE,
        "the variants of an exam are those of 'build'; remove --variants, --roster and "
        "--id-column from this line, or if it is no exam, give the lesson 'solutions: true' "
        "or 'solutions: false'");
  plan.distinct = exam->distinct;
  plan.is_paper = true;
  Variants variants = {0};
  EACH (variant, exam->variants)
    PUSH(arena, variants, (Variant){variant->id, variant->name});
  if (exam->seed) {
    plan.earlier = exam->variants;
    setting->spare_seed = arena_format(arena, "%s line %zu", exam->seed, exam->lines.count + 1);
  }
  if (!fill_variants(command, setting, &plan, variants))
    return false;
  if (plan.seed && options[OPTION_SEED] && exam->is_seed_given)
    note(report_of(setting), NOWHERE, "this line keeps its own --seed, whatever the exam's is");
  exam->is_seed_used |= exam->seed && plan.seed == setting->spare_seed;
  for (size_t i = 0; i < variants.count; i++)
    EACH (exercise, variants.items[i].exercises)
      PUSH(arena, exam->variants.items[i].exercises, *exercise);
  PUSH(arena, exam->lines, variants);
  return true;
}

// The line's variants, with the current paper's filled in; or NULL.
static Variants *exam_line(const Command *command, Setting *setting, SheetPlan plan) {
  Exam *exam = setting->exam;
  if (exam->line == exam->lines.count && !add_exam_line(command, setting, plan))
    return NULL;
  Variants *line = &exam->lines.items[exam->line++];
  Variants own = {&line->items[exam->paper], 1};
  bool is_ready = !setting->has_drawn_position || !exam->paper || exam->is_key;
  return is_ready || fill_variants(command, setting, &plan, own) ? line : NULL;
}

static const Document *tell_exam_line(const Command *command, Setting *setting) {
  Exam *exam = setting->exam;
  const Variants *line = exam_line(command, setting, (SheetPlan){0});
  if (!line)
    return NULL;
  if (!exam->is_key)
    return narrate_exam_tasks(setting->arena, &setting->narration, *line, exam->paper, exam->told);
  if (!exam->paper)
    compare_variants(*line);
  return narrate_exam_solutions(setting->arena, &setting->narration, *line, exam->paper, exam->told,
                                &exam->relay);
}

static void give_codes(Arena *arena, Variants variants) {
  EACH (variant, variants) {
    uint64_t hash = 0;
    EACH (exercise, variant->exercises)
      hash = with_exercise(hash, exercise);
    variant->code = code_of(arena, hash);
  }
}

const Exercise *draw_own_position(const Command *command, Setting *setting) {
  SheetPlan plan = {.is_for_own_task = true};
  Variants lone = {0};
  if (!apply_options(command, setting))
    return NULL;
  if (setting->exam) {
    const Variants *line = exam_line(command, setting, plan);
    return line ? line->items[setting->exam->paper].exercises.items : NULL;
  }
  if (!read_variants(command, setting, &lone) || !fill_variants(command, setting, &plan, lone))
    return NULL;
  return lone.items->exercises.items;
}

bool run_exercises(const Command *command, Setting *setting, Outcome *outcome) {
  Arena *arena = setting->arena;
  SheetPlan plan = {0};
  Variants variants = {0};
  int folded = false;
  if (!choice_option(command, OPTION_ANSWERS, "none folded", &folded, report_of(setting)))
    return false;
  folded &= !setting->withholds_solutions;
  if (setting->exam) {
    outcome->document = tell_exam_line(command, setting);
    return outcome->document != NULL;
  }
  if (!read_variants(command, setting, &variants) ||
      !fill_variants(command, setting, &plan, variants))
    return false;
  give_codes(arena, variants);
  if (plan.seed && !command->options[OPTION_SEED])
    note_seed(report_of(setting), plan.seed);
  outcome->document = setting->in_lesson
                          ? narrate_lesson_exercises(arena, &setting->narration, variants, folded)
                          : narrate_sheets(arena, &setting->narration, variants);
  if (command->options[OPTION_KEY])
    outcome->key =
        narrate_key(arena, &setting->narration, variants, recipe_of(arena, command, plan.seed));
  return true;
}

bool choose_practice(const Command *command, Setting *setting, const char *seed,
                     Variants *variants) {
  Command round = *command;
  if (seed || !round.options[OPTION_SEED])
    round.options[OPTION_SEED] = seed ? seed : "practice"; // a page is the same in every build
  SheetPlan plan = {0};
  setting->tasks_before = 0; // on the screen its tasks have no end, and so count by themselves
  if (!read_variants(&round, setting, variants) ||
      !fill_variants(&round, setting, &plan, *variants))
    return false;
  give_codes(setting->arena, *variants);
  if (is_asked(plan.asks, ASK_VALUES))
    return fail(report_of(setting), NOWHERE, "--ask values is a table for paper; use 'exercises'");
  return plan.seed ||
         fail(report_of(setting), NOWHERE,
              "'practice' chooses its own positions; name only the game, or use 'exercises'");
}
