// The YAML block between two lines of "---" at the top of a lesson.
#include "base/letters.h"
#include "lesson/builder.h"
#include "lesson/markdown/yaml_keys.h"

#include <string.h>

#define YES "true yes y on 1 ano"
#define NO "false no n off 0 ne"
#define DRAFT "draft drafts koncept"
#define PUBLISHED "published publish"
#define SOLUTIONS "solutions solution"

enum { OPENING_LINES = 30 };

static const char **field_for(Lesson *lesson, const char *key) {
  static const char *const keys[] = {"title", "author", "date", "lang"};
  const char **fields[] = {&lesson->title, &lesson->author, &lesson->date, &lesson->lang};
  int index = index_of(key, keys, COUNT_OF(keys));
  return index < 0 ? NULL : fields[index];
}

static bool says(const char *text, const char *words) {
  Span rest = span_of(NULL, text);
  return skip_any(&rest, words) && !span_size(rest);
}

// Only a plain "no" publishes a lesson that has such a key. "published" is Jekyll's.
static void read_draft(Lesson *lesson, const YamlKey *key) {
  bool is_draft = says(key->name, DRAFT), is_text = key->shape == YAML_KEY_TEXT;
  if (!is_draft && says(key->name, PUBLISHED) && says(key->text, NO))
    lesson->is_draft = true;
  if (!is_draft || key->shape == YAML_KEY_NULL || (is_text && says(key->text, NO)))
    return;
  lesson->is_draft = true;
  if (!is_text || !says(key->text, YES))
    lesson->doubt = key->place;
}

// The place of the key's value among the choices, each of which is a list of words; or -1.
static int choice_of(const YamlKey *key, const char *const *choices, int count, Report *report) {
  Buffer names = {.arena = report->text.arena};
  for (int i = 0; i < count; i++) {
    if (key->shape == YAML_KEY_TEXT && says(key->text, choices[i]))
      return i;
    put_format(&names, "%s%.*s",
               !i              ? ""
               : i + 1 < count ? ", "
                               : " or ",
               (int)strcspn(choices[i], " "), choices[i]);
  }
  fail(report, key->value_place, "'%s' takes %s", key->name, names.data);
  return -1;
}

static bool is_like_solutions(Arena *arena, const char *key) {
  const char *name = slug_of(arena, key);
  size_t slips;
  nearest_word(name, "solutions", &slips);
  return slips <= 2 || ends_with(name, "-solutions") ||
         is_among(name, "answer answers show-answers reseni");
}

// The keys on which an answer depends, or who may see it. No such key is passed over.
static bool read_setting(Lesson *lesson, const YamlKey *key, Report *report) {
  static const Rule rules[] = {RULE_NORMAL, RULE_MISERE};
  static const Detail details[] = {DETAIL_BRIEF, DETAIL_NORMAL, DETAIL_FULL};
  static const char *const flag[] = {NO, YES}, *const rule[] = {"normal", "misere misère"},
                           *const detail[] = {"brief", "normal", "full"};
  int choice = 0;
  if (says(key->name, SOLUTIONS)) {
    choice = choice_of(key, flag, 2, report);
    if (lesson->solutions != SOLUTIONS_WITHHELD)
      lesson->solutions = choice == 1 ? SOLUTIONS_SHOWN : SOLUTIONS_WITHHELD;
  } else if (is_like_solutions(report->text.arena, key->name)) {
    return fail(report, key->place,
                "'%s' would hide nothing; write 'solutions: false' or 'solutions: true'",
                key->name);
  } else if (says(key->name, "points")) {
    lesson->has_total = true;
  } else if (says(key->name, "misere misère rule")) {
    choice = choice_of(key, says(key->name, "rule") ? rule : flag, 2, report);
    if (choice >= 0 && lesson->rule && lesson->rule != &rules[choice])
      return fail(report, key->place, "'%s' contradicts the rule above; keep one", key->name);
    lesson->rule = &rules[choice > 0];
  } else if (says(key->name, "detail")) {
    choice = choice_of(key, detail, 3, report);
    lesson->detail = choice < 0 ? NULL : &details[choice];
  } else if (says(key->name, "known")) {
    return (key->shape != YAML_KEY_OTHER && read_known(key->text, &lesson->known)) ||
           fail(report, key->value_place, "'known' takes a list of " KNOWN_NAMES);
  } else if (says(key->name, "game") && !says(key->text, "nim")) {
    return fail(report, key->place,
                "a position without a name is one of Nim, whatever 'game' says; remove the key, "
                "and name the game before each position, as in: kayles 1 11");
  }
  return choice >= 0;
}

static bool read_key(Lesson *lesson, const YamlKey *key, Report *report) {
  if (!read_setting(lesson, key, report))
    return false;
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
    lesson->toc = says(key->text, YES) ? "true" : "false";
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
  for (Span rest = text, line; take_line(&rest, &line);)
    if (*line.at == ' ' && assigns(span_trim(line), "solutions", NO))
      lesson->solutions = SOLUTIONS_WITHHELD; // under another key, as in Quarto's params
  YamlKeys yaml;
  if (!read_yaml_keys(arena, text, &yaml, report))
    return false;
  EACH (key, yaml.keys)
    if (!(key->is_merged && is_overridden(&yaml, key)) && !read_key(lesson, key, report))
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
    if (assigns(rest, "solutions", "false") || assigns(rest, "misere", "true"))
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
static void put_as_yaml(Buffer *yaml, Span line, const char *keys) {
  line = span_trim(line);
  line.at += strspn(line.at, "\"'");
  const char *start = line.at;
  if (skip_any(&line, keys)) {
    const char *key = slug_of(yaml->arena, span_copy(yaml->arena, span_part(line, start, line.at)));
    line.at += strspn(line.at, "\"' \t");
    if (skip_text(&line, "="))
      put_format(yaml, "%s: %s", key, span_copy(yaml->arena, span_trim(line)));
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
    put_as_yaml(&yaml, line,
                in_table ? DRAFT " " PUBLISHED " " SOLUTIONS " misere game"
                         : DRAFT
                    " " PUBLISHED " " SOLUTIONS
                    " misere game rule detail known title subtitle author date lang toc weight");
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
