#include "base/letters.h"
#include "base/path.h"
#include "base/random.h"
#include "disk/encoding.h"
#include "oracle.h"

#include <string.h>

#define DECODED(bytes) decoded(bytes, sizeof(bytes) - 1, NULL)
#define DECODED_AS(encoding, bytes) decoded(bytes, sizeof(bytes) - 1, encoding)

// The text, or the error.
static const char *decoded(const char *bytes, size_t size, const char *encoding) {
  Report report = report_new(arena);
  Span text;
  Buffer content = {.arena = arena};
  put_bytes(&content, bytes, size);
  return decode_text(&content, "f", encoding, &text, &report) ? text.at : report.first_cause;
}

static void decodes_what_people_save(void **state) {
  assert_string_equal(DECODED("\xEF\xBB\xBFč\r\n1\r2"), "č\n1\n2");
  assert_string_equal(DECODED_AS("windows-1250", "\xE8\xEDslo \x9Elu\x9D"), "číslo žluť");
  assert_string_equal(DECODED("\xFF\xFE\x0D\x01\r\0\n\0"), "č\n");
  assert_string_equal(DECODED("\xFE\xFF\x01\x0D"), "č");
  assert_string_equal(DECODED_AS("UTF-16LE", "1\0 \0"), "1 ");
  assert_non_null(strstr(DECODED("PK\3\4..."), "save it as CSV"));
  assert_non_null(strstr(DECODED("žluťoučký \xE8"), "not UTF-8"));
  assert_non_null(strstr(DECODED("some text\0more"), "zero byte"));
  assert_string_equal(DECODED_AS("ISO-8859-2", "\xBElu\xBB\r\n"), "žluť\n");
  assert_string_equal(DECODED_AS("ISO-8859-2", "žluť"), "žluť");
  assert_string_equal(DECODED_AS("UTF-32LE", "\x0D\x01\0\0"), "č");
  assert_string_equal(DECODED_AS("CP1258", "abc"), "abc");
  assert_non_null(strstr(DECODED_AS("UTF-8", "\xBElu\xBB"), "not UTF-8; check --encoding"));
  assert_non_null(strstr(DECODED_AS("czech", "1"), "iconv -l"));
}

static void errors_point_at_the_place(void **state) {
  Report report = report_new(arena);
  Span text = span_of("f.txt", "1\nčíslo x");
  text.at = strchr(text.at, 'x');
  (fail)(&report, text, "why"); // cmocka has a macro of this name
  assert_string_equal(report.text.data, "f.txt:2:7: why\n  číslo x\n        ^\n");
}

static void makes_text_safe_and_plain(void **state) {
  assert_string_equal(printable(arena, "a\33b\n\xC2\x85\xFF", false), "a␛b \uFFFD\uFFFD");
  assert_string_equal(slug_of(arena, " Osobní  ČÍSLO!"), "osobni-cislo");
  assert_string_equal(slug_of(arena, "Nguyễn Щука"), "nguyen-shchuka");
  assert_int_equal(upper_case(U'č'), U'Č');
  assert_int_equal(upper_case(U'ž'), U'Ž');
  assert_int_equal(upper_case('3'), '3');
}

static void paths_cannot_climb_out(void **state) {
  assert_string_equal(path_tidy(arena, "a/./b/../c"), "a/c");
  assert_null(path_tidy(arena, "a/../../c"));
  assert_null(path_tidy(arena, "/a"));
  assert_string_equal(url_decode(arena, url_encode(arena, "a b/č%", "")), "a b/č%");
}

// The published test values of FNV-1a and SplitMix64.
static void hashing_and_random_numbers_are_portable(void **state) {
  assert_int_equal(hash_bytes("a", 1), 0xAF63DC4C8601EC8CU);
  assert_int_equal(random_below(&(Random){0}, UINT64_MAX), 0xE220A8397B1DCDAFU);
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(decodes_what_people_save),
                                     TEST(errors_point_at_the_place),
                                     TEST(makes_text_safe_and_plain), TEST(paths_cannot_climb_out),
                                     TEST(hashing_and_random_numbers_are_portable)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
