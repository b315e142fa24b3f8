// The YAML block between two lines of "---" at the top of a lesson.
#include "base/letters.h"
#include "base/limits.h"
#include "lesson/builder.h"

#include <string.h>
#include <yaml.h>

typedef struct {
  Arena *arena;
  Report *report;
  Span text;
  Lesson *lesson;
  int depth;
  const char *key; // of the top-level value being read, or NULL when a key comes next
} Reader;

static Span place_of(const Reader *reader, yaml_mark_t mark) {
  Span rest = reader->text, line = rest;
  for (size_t i = 0; i <= mark.line && take_line(&rest, &line); i++) {
  }
  for (size_t i = 0; i < mark.column && line.at < line.end; i++)
    next_rune(&line.at);
  return line;
}

static const char **field_for(Lesson *lesson, const char *key) {
  static const char *const keys[] = {"title", "author", "date", "lang"};
  const char **fields[] = {&lesson->title, &lesson->author, &lesson->date, &lesson->lang};
  int index = index_of(key, keys, COUNT_OF(keys));
  return index < 0 ? NULL : fields[index];
}

// Several authors, in a list, are joined with commas.
static bool read_scalar(Reader *reader, const yaml_event_t *event) {
  const char *text =
      span_copy(reader->arena, span_trim(span_of(NULL, (const char *)event->data.scalar.value)));
  if (reader->depth == 1 && !reader->key) {
    reader->key = text;
    reader->lesson->has_weight |= same(text, "weight");
    if (is_among(text, "misere rule detail language"))
      warn(reader->report, place_of(reader, event->start_mark),
           "'%s' has no effect here; the keys are title, subtitle, author, date, lang, toc and "
           "draft",
           text);
    if (same(text, "header-includes"))
      warn(reader->report, place_of(reader, event->start_mark),
           "'%s' has no effect here; put each \\newcommand on a line of the lesson", text);
    const char **field = field_for(reader->lesson, text);
    return !field || !*field ||
           fail(reader->report, place_of(reader, event->start_mark),
                "'%s' is given twice; keep one", text);
  }
  reader->lesson->is_draft |=
      reader->key && same(reader->key, "draft") && is_among(text, "true True yes");
  // Generators give these two keys other shapes as well, which are left to them.
  if (reader->key && reader->depth == 1 && *text && same(reader->key, "subtitle"))
    reader->lesson->subtitle = text;
  if (reader->key && reader->depth == 1 && same(reader->key, "toc"))
    reader->lesson->toc = is_among(text, "true True yes") ? "true" : "false";
  const char **field = reader->key ? field_for(reader->lesson, reader->key) : NULL;
  if (field && *text)
    *field = *field ? arena_format(reader->arena, "%s, %s", *field, text) : text;
  return true;
}

static bool read_event(Reader *reader, const yaml_event_t *event) {
  yaml_event_type_t type = event->type;
  bool opens = type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
  bool is_value = reader->key != NULL;
  if (reader->depth == 0 && (type == YAML_SCALAR_EVENT || type == YAML_SEQUENCE_START_EVENT))
    return fail(reader->report, place_of(reader, event->start_mark),
                "front matter is a list of keys, such as 'title: Nim'");
  if (type == YAML_MAPPING_START_EVENT && is_value && field_for(reader->lesson, reader->key))
    return fail(reader->report, place_of(reader, event->start_mark),
                "'%s' must be text or a list of texts; put one with ': ' in quotes", reader->key);
  if (type == YAML_SCALAR_EVENT && !read_scalar(reader, event))
    return false;
  reader->depth += opens - (type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT);
  if (is_value && reader->depth == 1)
    reader->key = NULL;
  return reader->depth <= MAX_NESTING ||
         fail(reader->report, place_of(reader, event->start_mark),
              "nested deeper than the limit of %d levels", MAX_NESTING);
}

static bool read_yaml(Reader *reader) {
  yaml_parser_t parser;
  or_out_of_memory(yaml_parser_initialize(&parser) ? &parser : NULL);
  yaml_parser_set_input_string(&parser, (const unsigned char *)reader->text.at,
                               span_size(reader->text));
  bool sound = true;
  for (bool more = true; more && sound;) {
    yaml_event_t event;
    if (!yaml_parser_parse(&parser, &event)) {
      sound = fail(reader->report, place_of(reader, parser.problem_mark),
                   "the front matter is not valid YAML: %s; put a value that has ': ' or starts "
                   "with a sign in quotes",
                   parser.problem);
      break;
    }
    more = event.type != YAML_STREAM_END_EVENT;
    sound = read_event(reader, &event);
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  return sound;
}

static bool is_line(Span line, const char *text) {
  return skip_text(&line, text) && span_size(span_trim(line)) == 0;
}

// The keys that we know, where TOML's "key = value" means what YAML's "key: value" does. Each line
// keeps its place, for messages.
static void put_as_yaml(Buffer *yaml, Span line) {
  line = span_trim(line);
  line.at += strspn(line.at, "\"'");
  const char *start = line.at;
  if (skip_any(&line, "title subtitle author date lang toc draft weight")) {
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
           "of a front matter in TOML only title, subtitle, author, date, lang, toc, draft and "
           "weight are kept; write it in YAML, between lines of '---'");
      lesson->body = rest;
      Span text = span_of(lesson->text.file, buffer_text(&yaml));
      lesson->yaml = arena_format(arena, "---\n%s\n---\n", span_copy(arena, span_trim(text)));
      return read_yaml(&(Reader){.arena = arena, .report = report, .text = text, .lesson = lesson});
    }
    in_table |= *span_trim(line).at == '[';
    if (!in_table)
      put_as_yaml(&yaml, line);
  }
  return fail(report, opening, "the front matter is not closed; end it with a line of '+++'");
}

bool read_front_matter(Arena *arena, Lesson *lesson, Report *report) {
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
      return read_yaml(&(Reader){.arena = arena, .report = report, .text = yaml, .lesson = lesson});
    }
  return fail(report, opening, "the front matter is not closed; end it with a line of '---'");
}
