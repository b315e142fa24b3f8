#include "marienbad.h"
#include "oracle.h"

#include <stdlib.h>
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

#define WORDS(...) (const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))

static void assert_prints(int status, const char *part, const char *const *words, size_t count) {
  char *output = NULL;
  assert_int_equal(marienbad_run(words, count, &output, NULL), status);
  assert_non_null(strstr(output, part));
  free(output);
}

static void assert_refuses(const char *cause, const char *const *words, size_t count) {
  char *output = "";
  marienbad_error error;
  assert_int_equal(marienbad_run(words, count, &output, &error), 2);
  assert_null(output);
  assert_non_null(strstr(error.cause, cause));
}

static void runs_every_command(void **state) {
  assert_prints(1, "\"holds\": false", WORDS("check", "3 3 2", "to", "2 3 2", "-f", "json"));
  assert_prints(0, "<svg", WORDS("tree", "1", "-f", "html", "-o", "-"));
  assert_prints(0, "data-widget", WORDS("play", "1 2", "-f", "html"));
  assert_prints(0, "<quiz>", WORDS("exercises", "-f", "moodle"));
  assert_prints(0, "Usage:", WORDS("game", "--help"));
}

static void refuses_what_needs_a_file_or_a_terminal(void **state) {
  assert_refuses("needs the marienbad program", WORDS("--from", "published.h"));
  assert_refuses("needs the marienbad program", WORDS("exercises", "--roster", "-"));
  assert_refuses("needs the marienbad program", WORDS("exercises", "--key", "key.txt"));
  assert_refuses("needs the marienbad program", WORDS("1", "-o", "a.txt"));
  assert_refuses("needs the marienbad program", WORDS("1", "-f", "pdf"));
  assert_refuses("needs the marienbad program", WORDS("1", "--templates", "."));
  assert_refuses("needs the marienbad program", WORDS("build", "."));
  assert_refuses("needs the marienbad program", WORDS("play", "1"));
  assert_refuses("'x' is not a number", WORDS("1", "x"));
  assert_refuses("NULL", WORDS("1", NULL));
  assert_refuses("needs a position", NULL, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(explains_walks_and_renders),
                                     TEST(returns_errors_with_a_place), TEST(runs_every_command),
                                     TEST(refuses_what_needs_a_file_or_a_terminal)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
