#include "base/limits.h"
#include "exercise/choose.h"
#include "exercise/pose.h"
#include "notation/position.h"
#include "oracle.h"

#include <string.h>

static const SheetPlan usual = {8, 3, 4, 15, RULE_NORMAL, "autumn"};

static Variants chosen(SheetPlan plan, size_t count, Report *report) {
  Variants variants = {0};
  for (size_t i = 0; i < count; i++)
    PUSH(arena, variants, (Variant){.id = arena_format(arena, "%c", (char)('A' + i))});
  *report = report_new(arena);
  return choose_exercises(arena, &plan, variants, report) ? variants : (Variants){0};
}

static const char *type_by_search(const Trace *trace) {
  assert_all_winning_moves(trace->position, trace->winning_moves);
  if (searched_winner(trace->position) == PLAYER_SECOND)
    return "zero";
  if (trace->position.rule == RULE_MISERE && trace->census.large <= 1)
    return "endgame";
  EACH (move, trace->winning_moves)
    if (move->from == trace->position.heaps[trace->census.largest])
      return trace->winning_moves.count == 1 ? "single" : "several";
  return "trap";
}

static void assert_no_repeats(Exercises exercises) {
  EACH (exercise, exercises)
    for (const Exercise *other = exercises.items; other < exercise; other++) {
      Position a = sorted_position(arena, whole_position(arena, exercise)),
               b = sorted_position(arena, whole_position(arena, other));
      assert_int_not_equal(compare_positions(&a, &b), 0);
    }
}

static void every_variant_has_the_same_mix_in_its_own_order(void **state) {
  for (Rule rule = RULE_NORMAL; rule <= RULE_MISERE; rule++) {
    Report report;
    Variants variants =
        chosen((SheetPlan){rule == RULE_MISERE ? 10 : 8, 3, 4, 15, rule, "autumn"}, 26, &report);
    size_t zero_games_first = 0;
    assert_int_equal(variants.count, 26);
    EACH (variant, variants) {
      size_t counts[TYPE_COUNT] = {0};
      EACH (exercise, variant->exercises) {
        assert_string_equal(exercise->type, type_by_search(exercise->trace));
        counts[index_of(exercise->type, type_names, TYPE_COUNT)]++;
      }
      assert_memory_equal(counts, ((size_t[]){2, 2, 2, 2, rule == RULE_MISERE ? 2 : 0}),
                          sizeof counts);
      assert_no_repeats(variant->exercises);
      zero_games_first += same(variant->exercises.items[0].type, "zero");
    }
    assert_in_range(zero_games_first, 1, 13);
  }
}

static const char *sheet_text(SheetPlan plan) {
  Report report;
  Buffer text = {.arena = arena};
  Variants variants = chosen(plan, 1, &report);
  EACH (variant, variants)
    EACH (exercise, variant->exercises)
      put(&text, position_text(arena, exercise->trace->position));
  return buffer_text(&text);
}

// Users keep seeds: these values must never change.
static void a_seed_gives_the_same_sheet_for_ever(void **state) {
  assert_string_equal(sheet_text(usual), "(10, 14, 15)(9, 1, 2, 6)(10, 5, 6, 9)(14, 9, 7)(8, 1, "
                                         "10, 4)(15, 11, 3, 4)(5, 15, 2)(5, 10, 8)");
  assert_string_equal(sheet_text((SheetPlan){5, 3, 3, 1000, RULE_MISERE, "autumn"}),
                      "(278, 640, 892)(815, 184, 462)(48, 559, 543)(215, 216, 243)(1, 359, 1)");
}

static void the_default_mix_drops_what_cannot_be_had(void **state) {
  Report report;
  Variants variants = chosen((SheetPlan){6, 2, 2, 3, RULE_NORMAL, "autumn"}, 2, &report);
  assert_int_equal(variants.count, 2);
  EACH (variant, variants)
    assert_no_repeats(variant->exercises);
  assert_int_equal(
      chosen((SheetPlan){6, 2, 2, MAX_STONES, RULE_NORMAL, "autumn"}, 1, &report).count, 1);
}

static void impossible_requests_say_what_to_loosen(void **state) {
  Report report;
  assert_int_equal(chosen((SheetPlan){7, 2, 2, 3, RULE_NORMAL, "autumn"}, 1, &report).count, 0);
  assert_non_null(strstr(report.first_cause, "only 6 different positions"));
  assert_int_equal(
      chosen((SheetPlan){1, 2, 2, 9, RULE_NORMAL, "autumn", true, {[TYPE_TRAP] = 1}}, 1, &report)
          .count,
      0);
  assert_non_null(strstr(report.first_cause, "widen --heaps"));
  assert_int_equal(
      chosen((SheetPlan){1, 3, 3, 9, RULE_NORMAL, "autumn", true, {[TYPE_ENDGAME] = 1}}, 1, &report)
          .count,
      0);
  assert_non_null(strstr(report.first_cause, "add --misere"));
}

static void check_posed(Position position) {
  Exercise find = pose(arena, ASK_FIND, position);
  assert_int_equal(searched_winner(whole_position(arena, &find)), PLAYER_SECOND);

  bool some_move_loses = false;
  for (size_t heap = 0; heap < position.count; heap++)
    for (Move move = {heap, position.heaps[heap], 0}; move.to < move.from; move.to++)
      some_move_loses |= searched_winner(after_move(arena, position, move)) == PLAYER_FIRST;
  assert_int_equal(!obstacle_to(ASK_MISTAKE, position), some_move_loses);
  if (!some_move_loses)
    return;
  Exercise asked = pose(arena, ASK_MISTAKE, position);
  const Refutation *mistake = asked.mistake;
  assert_true(mistake->move.to < position.heaps[mistake->move.heap]);
  assert_int_equal(searched_winner(mistake->after), PLAYER_FIRST);
  assert_all_winning_moves(mistake->after, mistake->answers);
}

static void a_missing_heap_loses_and_so_does_a_mistake(void **state) {
  for_small_positions(check_posed);
}

static void kinds_take_turns_and_chosen_mistakes_are_known_slips(void **state) {
  Ask asks[] = {ASK_SUM, ASK_MISTAKE, ASK_FIND, ASK_MOVES, ASK_COUNT};
  for (Rule rule = RULE_NORMAL; rule <= RULE_MISERE; rule++) {
    Report report;
    SheetPlan plan = {23, 2, 4, 15, rule, "autumn", .asks = {asks, COUNT_OF(asks)}};
    Variants variants = chosen(plan, 26, &report);
    assert_int_equal(variants.count, 26);
    EACH (variant, variants) {
      assert_int_equal(variant->exercises.count, plan.count);
      assert_no_repeats(variant->exercises);
      for (size_t i = 0; i < plan.count; i++) {
        const Exercise *exercise = &variant->exercises.items[i];
        assert_int_equal(exercise->ask, asks[i % COUNT_OF(asks)]);
        if (exercise->ask == ASK_MISTAKE)
          assert_non_null(first_step(exercise->trace, STEP_LIKELY_SLIP));
        if (exercise->ask == ASK_FIND)
          assert_in_range(exercise->missing, 1, plan.max);
      }
    }
  }
}

static void distinct_variants_share_no_position(void **state) {
  Report report;
  SheetPlan plan = usual;
  plan.distinct = true;
  Exercises all = {0};
  Variants variants = chosen(plan, 26, &report);
  EACH (variant, variants)
    EACH (exercise, variant->exercises)
      PUSH(arena, all, *exercise);
  assert_int_equal(all.count, 26 * plan.count);
  assert_no_repeats(all);
  plan.max = 5;
  assert_int_equal(chosen(plan, 26, &report).count, 0);
  assert_non_null(strstr(report.first_cause, "--distinct variants need"));
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(every_variant_has_the_same_mix_in_its_own_order),
                                     TEST(a_seed_gives_the_same_sheet_for_ever),
                                     TEST(the_default_mix_drops_what_cannot_be_had),
                                     TEST(impossible_requests_say_what_to_loosen),
                                     TEST(a_missing_heap_loses_and_so_does_a_mistake),
                                     TEST(kinds_take_turns_and_chosen_mistakes_are_known_slips),
                                     TEST(distinct_variants_share_no_position)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
