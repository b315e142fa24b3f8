#include "marienbad.h"
#include "oracle.h"

#include <string.h>

static void explains_walks_and_renders(void **state) {
  marienbad_walkthrough *walkthrough =
      marienbad_explain("(1,5,7)", MARIENBAD_NORMAL_PLAY, "en", MARIENBAD_NORMAL_DETAIL, NULL);
  assert_int_equal(marienbad_nim_sum(walkthrough), 3);
  assert_int_equal(marienbad_winner(walkthrough), MARIENBAD_FIRST_PLAYER);
  assert_memory_equal(marienbad_winning_move(walkthrough, 0), (&(marienbad_move){3, 7, 4}),
                      sizeof(marienbad_move));
  assert_null(marienbad_winning_move(walkthrough, 1));
  assert_string_equal(marienbad_step_kind(walkthrough, 2), "nim_sum");
  assert_non_null(strstr(marienbad_step_text(walkthrough, 2), "11₂ = 3"));
  assert_null(marienbad_step_kind(walkthrough, 99));
  assert_null(marienbad_step_text(walkthrough, 99));
  static const char *const signs[] = {"=====", "<svg", "|:--", "\"marienbad/1\"",
                                      "\\begin{document}"};
  for (marienbad_format format = MARIENBAD_TEXT; format <= MARIENBAD_LATEX; format++)
    assert_non_null(strstr(marienbad_render(walkthrough, format), signs[format]));
  assert_null(marienbad_render(walkthrough, (marienbad_format)7));
  marienbad_free(walkthrough);
}

static void returns_errors_with_a_place(void **state) {
  marienbad_error error;
  assert_null(marienbad_explain("1 5 x", MARIENBAD_NORMAL_PLAY, "cs", MARIENBAD_BRIEF, &error));
  assert_int_equal(error.column, 5);
  assert_non_null(strstr(error.cause, "'x' is not a number"));
  assert_null(marienbad_explain("1", MARIENBAD_NORMAL_PLAY, "de", MARIENBAD_BRIEF, &error));
  assert_int_equal(error.column, 0);
  assert_null(marienbad_explain(NULL, MARIENBAD_MISERE_PLAY, "cs", MARIENBAD_FULL, NULL));
  marienbad_free(NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(explains_walks_and_renders),
                                     TEST(returns_errors_with_a_place)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
