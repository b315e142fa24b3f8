#include "base/embedded.h"
#include "doc/plain.h"
#include "oracle.h"
#include "wording/read.h"
#include "wording/sentence.h"

#include <string.h>

static Catalog czech_with(const char *replacements, Report *report) {
  Catalog catalog = {.lang = "cs"};
  *report = report_new(arena);
  assert_true(read_catalog(arena, built_in_template("wording/cs.json"), &catalog, report));
  read_catalog(arena, span_of("cs.json", replacements), &catalog, report);
  return catalog;
}

static const char *said(const Catalog *catalog, const char *key, uint64_t number) {
  return plain_text(arena, compose(arena, catalog, key, (Slot[]){NUMBER("n", number), {0}}));
}

static void czech_numbers_agree(void **state) {
  Report report;
  Catalog catalog = czech_with("{}", &report);
  assert_string_equal(said(&catalog, "stones", 1), "1" NBSP "kámen");
  assert_string_equal(said(&catalog, "stones", 4), "4" NBSP "kameny");
  assert_string_equal(said(&catalog, "stones", 22), "22" NBSP "kamenů");
  assert_string_equal(said(&catalog, "stones", 12345), "12345" NBSP "kamenů");
  assert_string_equal(said(&catalog, "heap.from", 2), "z" NBSP "druhé hromádky");
  assert_string_equal(said(&catalog, "heap.from", 7), "ze sedmé hromádky");
  assert_string_equal(said(&catalog, "heap.from", 17), "z" NBSP "hromádky č." NBSP "17");
}

static void a_language_brings_its_own_plural_rule(void **state) {
  Report report;
  Catalog catalog = czech_with("{\"language.plural\": {\"one\": \"1\", \"many\": \"%100=12-14\", "
                               "\"few\": \"%10=2-4\", \"other\": \"\"}}",
                               &report);
  assert_string_equal(said(&catalog, "stones", 22), "22" NBSP "kameny");
  assert_string_equal(said(&catalog, "stones", 112), "112" NBSP "kamenů");
}

static void replacements_stay_text(void **state) {
  Report report;
  Catalog catalog = czech_with("{\"stones\": \"{{n}} *{n}* \\\\input{x} {n:stones}\"}", &report);
  assert_true(starts_with(said(&catalog, "stones", 2), "{{n}} *2* \\input{x} "));
  assert_non_null(
      strstr(report.text.data, "cs.json:1:12: warning: the built-in \"stones\" has no slot {x}"));
}

static void bad_replacements_are_refused(void **state) {
  static const char *const cases[][2] = {{"{\"stonse\": \"\"}", "is unknown"},
                                         {"{\"stones\": {\"one\": \"\"}}", "includes \"other\""},
                                         {"{\"stones\": \"\", \"stones\": \"\"}", "twice"},
                                         {"[]", "is an object"}};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    Report report;
    czech_with(cases[i][0], &report);
    assert_non_null(strstr(report.first_cause, cases[i][1]));
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      TEST(czech_numbers_agree), TEST(a_language_brings_its_own_plural_rule),
      TEST(replacements_stay_text), TEST(bad_replacements_are_refused)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
