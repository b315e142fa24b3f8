#include "lesson/markdown/survey.h"

#include "disk/content.h"
#include "lesson/markdown/comments.h"
#include "lesson/markdown/mask.h"
#include "lesson/markdown/scan.h"

#include <string.h>
#include <strings.h>

typedef struct {
  bool has_commands, has_points, has_solutions;
} Survey;

static bool mentions(const char *text, const char *word) {
  for (; (text = strpbrk(text, (char[]){*word, (char)upper_case((Rune)*word), '\0'})); text++)
    if (strncasecmp(text, word, strlen(word)) == 0)
      return true;
  return false;
}

// A malformed box counts too, or a slip would publish an exam.
static bool opens_box_with_points(Arena *arena, const char *line) {
  const char *colons = strstr(line, ":::");
  if (!colons || !mentions(colons, "points"))
    return false;
  const char *inside = colons + strspn(colons, ": \t");
  Attributes attributes;
  if (*inside++ != '{' || !read_attributes(arena, &inside, '}', &attributes))
    return strchr(colons, '=');
  return take_attribute(&attributes, "points");
}

bool line_has_points(const char *line) {
  return *line != '#' && strstr(line, "--points");
}

static void survey_node(Arena *arena, cmark_node *node, Survey *survey) {
  const char *literal = cmark_node_get_literal(node);
  if (!literal || is_a(node, "text"))
    return;
  const char *text = unmask(arena, literal);
  bool is_block =
      is_a(node, "code_block") && is_marker(unmask(arena, cmark_node_get_fence_info(node)));
  bool is_html = is_a(node, "html_block") && !starts_with(text + strspn(text, " "), "<!--");
  survey->has_commands |= is_block || (is_a(node, "code") && starts_with(text, SPAN_MARKER));
  for (Span rest = span_of(NULL, text), line; (is_block || is_html) && take_line(&rest, &line);) {
    const char *words = span_copy(arena, span_trim(line));
    survey->has_solutions |= is_html && starts_with(words, ":::") && mentions(words, "solution");
    survey->has_points |= is_block ? line_has_points(words) : opens_box_with_points(arena, words);
  }
}

static Survey survey_of(Span text) {
  Survey survey = {0};
  Arena *scratch = arena_new();
  Report unheard = report_new(scratch); // a build reports the same mistakes
  Buffer masked;
  cmark_node *root = parse_without_comments(scratch, text, &masked, &(Comments){0}, &unheard);
  if (root) {
    cmark_iter *iterator = cmark_iter_new(root);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE)
      survey_node(scratch, cmark_iter_get_node(iterator), &survey);
    cmark_iter_free(iterator);
    cmark_node_free(root);
  } else {
    survey.has_commands = strstr(text.at, "`marienbad") || strstr(text.at, SPAN_MARKER);
  }
  arena_free(scratch);
  return survey;
}

// Only its ASCII matters, so it need not be decoded.
bool is_lesson_file(const char *path) {
  Arena *scratch = arena_new();
  Buffer bytes = {.arena = scratch}, ascii = {.arena = scratch};
  if (!is_among(path_extension(scratch, path), "html htm json tex pdf xml") && is_file(path) &&
      file_on_disk(path).size <= (size_t)MAX_FILE_MIB << 20)
    read_own_file(path, &bytes);
  for (const char *at = bytes.data; at && at < bytes.data + bytes.size; at++)
    if (*at && !(*at & 0x80))
      put_char(&ascii, (char)(*at == '\r' && at[1] != '\n' ? '\n' : *at));
  const char *text = buffer_text(&ascii);
  Survey survey = strstr(text, "marienbad") || strstr(text, ":::") ? survey_of(span_of(path, text))
                                                                   : (Survey){0};
  arena_free(scratch);
  return survey.has_commands || survey.has_points || survey.has_solutions;
}

bool has_points(Span text) {
  return mentions(text.at, "points") && survey_of(text).has_points;
}

// A key is also known by the command that it opens with, as its mark may have been cut off.
static bool has_recipe(Span text, Catalogs *catalogs) {
  for (const char *at = text.at; (at = strstr(at, "\n\n    marienbad ")); at++) {
    const char *start = at;
    while (start > text.at && start[-1] != '\n')
      start--;
    const char *lead = arena_copy(catalogs->templates->arena, start, (size_t)(at - start));
    EACH_WORD (lang, "cs en") {
      const Catalog *catalog =
          catalog_for(catalogs, arena_copy(catalogs->templates->arena, lang.at, lang.size));
      if (catalog && *catalog_word(catalog, "key.command") &&
          ends_with(lead, catalog_word(catalog, "key.command")))
        return true;
    }
  }
  return false;
}

bool is_paper(Span text, Catalogs *catalogs) {
  return strstr(text.at, "\n" PAPER_MARK) || has_recipe(text, catalogs);
}
