// The YAML block between two lines of "---" at the top of a lesson.
#include "base/letters.h"
#include "lesson/builder.h"
#include "lesson/markdown/settings.h"

#include <string.h>

#define DRAFT "draft drafts koncept"
#define PUBLISHED "published publish"
#define HEAD_KEYS "title subtitle author date lang toc weight"
// Quarto's and pandoc's, where they change what a reader sees.
#define IDLE_KEYS                                                                                  \
  "number-sections numbersections number-depth number-offset secnumdepth shift-heading-level-by "  \
  "top-level-division toc-depth toc-title toc-location toc-expand table-of-contents lof lot "      \
  "bibliography references csl nocite cite-method citation-location link-citations biblio-style "  \
  "biblio-title reference-section-title reference-location crossref "                              \
  "geometry papersize margin-left margin-right margin-top margin-bottom pagestyle documentclass "  \
  "classoption fontsize fontfamily fontenc mainfont sansfont monofont mathfont linestretch "       \
  "indent "                                                                                        \
  "colorlinks linkcolor urlcolor citecolor toccolor links-as-notes "                               \
  "include-in-header include-before include-after include-before-body include-after-body "         \
  "abstract thanks institute date-format titlegraphic logo footer title-block-banner "             \
  "format pdf-engine template template-partials reference-doc css theme colortheme fonttheme "     \
  "aspectratio incremental slide-level slide-number transition highlight-style html-math-method "  \
  "fig-align fig-width fig-height fig-pos fig-cap-location tbl-cap-location cap-location "         \
  "code-fold code-line-numbers page-layout"

enum { OPENING_LINES = 30 };

static const char **field_for(Lesson *lesson, const char *key) {
  static const char *const keys[] = {"title", "author", "date", "lang"};
  const char **fields[] = {&lesson->title, &lesson->author, &lesson->date, &lesson->lang};
  int index = index_of(key, keys, COUNT_OF(keys));
  return index < 0 ? NULL : fields[index];
}

// Only a plain "no" publishes a lesson that has such a key. "published" is Jekyll's.
static void read_draft(Lesson *lesson, const YamlKey *key) {
  bool is_draft = is_any_of(key->name, DRAFT), is_text = key->shape == YAML_KEY_TEXT;
  if (!is_draft && is_any_of(key->name, PUBLISHED) && is_any_of(key->text, NO))
    lesson->is_draft = true;
  if (!is_draft || key->shape == YAML_KEY_NULL || (is_text && is_any_of(key->text, NO)))
    return;
  lesson->is_draft = true;
  if (!is_text || !is_any_of(key->text, YES))
    lesson->doubt = key->place;
}

// One that is turned off asks for what we do anyway.
static bool is_idle(const YamlKey *key) {
  return is_among(key->name, IDLE_KEYS) && key->shape != YAML_KEY_NULL && !is_any_of(key->text, NO);
}

static bool read_key(Lesson *lesson, const YamlKey *key, Report *report) {
  if (!read_setting(lesson, key, report))
    return false;
  if (is_idle(key))
    PUSH(report->text.arena, lesson->idle_keys, (IdleKey){key->name, key->place});
  if (same(key->name, "language"))
    warn(report, key->place, "'language' has no effect here; the key is lang");
  if (same(key->name, "header-includes"))
    warn(report, key->place,
         "'%s' has no effect here; put each \\newcommand on a line of the lesson", key->name);
  if (same(key->name, "date") && is_among(key->text, "today now last-modified \\today")) {
    warn(report, key->value_place,
         "the date '%s' is left out, so that every build gives the same; write the date",
         key->text);
    return true;
  }
  read_draft(lesson, key);
  // Generators give these two keys other shapes as well, which are left to them.
  if (key->shape == YAML_KEY_TEXT && *key->text && same(key->name, "subtitle"))
    lesson->subtitle = key->text;
  if (key->shape == YAML_KEY_TEXT && same(key->name, "toc"))
    lesson->toc = is_any_of(key->text, YES) ? "true" : "false";
  const char **field = field_for(lesson, key->name);
  if (!field)
    return true;
  if (*field)
    return fail(report, key->place, "'%s' is given twice; keep one", key->name);
  if (key->shape == YAML_KEY_OTHER)
    return fail(report, key->value_place,
                "'%s' must be text or a list of texts; put one with ': ' in quotes", key->name);
  *field = *key->text ? key->text : NULL;
  return true;
}

// Of the merged keys of one name the first counts, unless the name is also written out.
static bool is_overridden(const YamlKeys *yaml, const YamlKey *key) {
  EACH (other, yaml->keys)
    if ((other < key || !other->is_merged) && same(other->name, key->name))
      return true;
  return false;
}

// Whether the line is like "key: value", in YAML, TOML or JSON.
static bool assigns(Span line, const char *keys, const char *values) {
  line.at += strspn(line.at, "{\"' ");
  if (!skip_any(&line, keys))
    return false;
  line.at += strspn(line.at, "\"' \t");
  if (!skip_any(&line, ": ="))
    return false;
  line.at += strspn(line.at, "\"' \t");
  return skip_any(&line, values) && strchr("\"}#\n", line.at[strspn(line.at, "\"', \t")]);
}

static bool read_yaml(Arena *arena, Lesson *lesson, Span text, Report *report) {
  YamlKeys yaml;
  if (!read_yaml_keys(arena, text, &yaml, report))
    return false;
  EACH (key, yaml.keys)
    if (!(key->is_merged && is_overridden(&yaml, key)) && !read_key(lesson, key, report))
      return false;
  EACH (key, yaml.inner_keys)
    if (!read_inner_setting(lesson, key, report))
      return false;
  return true;
}

// A front matter in a form or a place that we do not read may still hold a key that matters.
static bool check_stray_keys(Lesson *lesson, Report *report) {
  Span text = lesson->body, line;
  for (int count = 0; count < OPENING_LINES && take_line(&text, &line); count++) {
    Span rest = span_trim(line);
    if (skip_any(&rest, "``` ~~~"))
      break;
    if (!lesson->is_draft && (assigns(rest, "draft", YES) || assigns(rest, "published", NO))) {
      lesson->is_draft = true;
      lesson->doubt = line;
    }
    bool says_misere = assigns(rest, "misere misère betl", YES) ||
                       assigns(rest, "rule pravidlo", "misere misère betl");
    if (assigns(rest, "solutions", "false") || (says_misere && !is_misere(lesson)))
      return fail(report, line,
                  "this key counts only in the front matter, which must open the file between "
                  "two lines of '---'");
  }
  return true;
}

static bool is_line(Span line, const char *text) {
  return skip_text(&line, text) && span_size(span_trim(line)) == 0;
}

// The keys that we know, where TOML's "key = value" means what YAML's "key: value" does. Each line
// keeps its place, for messages.
static void put_as_yaml(Buffer *yaml, Span line, bool in_table) {
  Arena *arena = yaml->arena;
  const char *sign = memchr(line.at, '=', span_size(line));
  if (sign && *span_trim(line).at != '#') {
    const char *key = slug_of(arena, span_copy(arena, span_part(line, line.at, sign)));
    const char *value = span_copy(arena, span_trim(span_part(line, sign + 1, line.end)));
    bool is_kept =
        is_among(key, DRAFT " " PUBLISHED " " HEAD_KEYS) || is_setting(arena, key, value);
    // In a table these may well be another tool's.
    if (is_kept && !(in_table && is_among(key, HEAD_KEYS " detail known")))
      put_format(yaml, "%s: %s", key, value);
  }
  put_char(yaml, '\n');
}

// Hugo's other front matter. Left unread, it would be printed, and a draft would be published.
static bool read_toml(Arena *arena, Lesson *lesson, Span opening, Span rest, Report *report) {
  Buffer yaml = {.arena = arena};
  put_repeated(&yaml, "\n", span_line(opening));
  bool in_table = false;
  for (Span line; take_line(&rest, &line);) {
    if (is_line(line, "+++")) {
      warn(report, opening,
           "of a front matter in TOML only the keys that marienbad reads, and weight, are "
           "kept; write it in YAML, between lines of '---'");
      lesson->body = rest;
      Span text = span_of(lesson->text.file, buffer_text(&yaml));
      lesson->yaml = arena_format(arena, "---\n%s\n---\n", span_copy(arena, span_trim(text)));
      return read_yaml(arena, lesson, text, report);
    }
    in_table |= *span_trim(line).at == '[';
    put_as_yaml(&yaml, line, in_table);
  }
  return fail(report, opening, "the front matter is not closed; end it with a line of '+++'");
}

static bool read_opening_block(Arena *arena, Lesson *lesson, Report *report) {
  Span rest = lesson->body = lesson->text, opening, line;
  rest.at += strspn(rest.at, " \t\n");
  if (!take_line(&rest, &opening))
    return true;
  if (is_line(opening, "+++"))
    return read_toml(arena, lesson, opening, rest, report);
  if (!is_line(opening, "---"))
    return true;
  // As in pandoc, "---" before an empty line is a rule, unless a key follows.
  const char *first = rest.at + strspn(rest.at, " \t\n");
  if (first != rest.at && first[strcspn(first, ": \n")] != ':')
    return true;
  for (Span yaml = rest; take_line(&rest, &line);)
    if (is_line(line, "---") || is_line(line, "...")) {
      lesson->body = rest;
      yaml.end = line.at;
      return read_yaml(arena, lesson, yaml, report);
    }
  return fail(report, opening, "the front matter is not closed; end it with a line of '---'");
}

bool read_front_matter(Arena *arena, Lesson *lesson, Report *report) {
  return read_opening_block(arena, lesson, report) && check_stray_keys(lesson, report);
}
