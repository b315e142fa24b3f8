// input   = "filter" tool format file "\n" {record "\n"} "requests\n" requests
// record  = "key" name shape text          of the front matter
//         | "inner" name shape text        under another key
//         | "box" first end {attribute}    holds the requests from `first` to before `end`
//         | "other" {attribute}            a heading, a span, a picture or code
//
// Tabs part the fields. An attribute is a class, or key=value.
#include "lesson/guest/filter.h"

#include "lesson/markdown/conditions.h"
#include "lesson/markdown/settings.h"
#include "lesson/markdown/survey.h"
#include "lesson/privacy/privacy.h"

#include <string.h>

typedef struct {
  Arena *arena;
  Report *report;
  Filtered *document;
  bool is_quarto; // which hides its boxes itself
  Edition edition;
  Span source;       // empty if it cannot be read
  Strings exam_sign; // the first points, or the key that withholds solutions, as it is written
  size_t left_out_end, aside_end; // the requests before these are marked already
} Reader;

const char *fate_name(Fate fate) {
  static const char *const names[] = {
      [FATE_SHOWN] = "shown", [FATE_SPOKEN] = "spoken", [FATE_LEFT_OUT] = "left out"};
  return names[fate];
}

static Edition edition_for(const char *writer) {
  if (same(writer, "revealjs"))
    return EDITION_DECK;
  if (same(writer, "beamer"))
    return EDITION_BEAMER;
  if (is_among(writer, "pptx dzslides slidy slideous s5"))
    return EDITION_OTHER_SLIDES;
  if (same(writer, "latex"))
    return EDITION_PRINT;
  return strstr(writer, "html") ? EDITION_PAGE : EDITION_PLAIN;
}

static bool is_slides(Edition edition) {
  return edition == EDITION_DECK || edition == EDITION_BEAMER || edition == EDITION_OTHER_SLIDES;
}

// Empty past the last.
static const char *take_field(Arena *arena, Span *line) {
  const char *tab = memchr(line->at, '\t', span_size(*line));
  const char *field = span_copy(arena, span_part(*line, line->at, tab ? tab : line->end));
  line->at = tab ? tab + 1 : line->end;
  return field;
}

static size_t take_index(Arena *arena, Span *line) {
  const char *field = take_field(arena, line);
  uint64_t index = 0;
  take_number(&field, &index);
  return index;
}

// pandoc tells no places, so a mistake is put on the first line that has all its words.
static Span line_with(const Reader *reader, Strings words) {
  for (Span rest = reader->source, line; words.count && take_line(&rest, &line);) {
    const char *text = span_copy(reader->arena, line);
    size_t found = 0;
    while (found < words.count && strstr(text, words.items[found]))
      found++;
    if (found == words.count)
      return span_trim(line);
  }
  return (Span){.file = reader->source.file};
}

static Strings one_word(Arena *arena, const char *word) {
  Strings words = {0};
  PUSH(arena, words, word);
  return words;
}

static Strings words_of(const Attributes *attributes) {
  Strings words = one_word(attributes->arena, "{");
  EACH (attribute, attributes->others) {
    PUSH(attributes->arena, words, attribute->key);
    if (attribute->value)
      PUSH(attributes->arena, words, attribute->value);
  }
  return words;
}

static YamlShape shape_named(const char *name) {
  if (same(name, "text"))
    return YAML_KEY_TEXT;
  return same(name, "list") ? YAML_KEY_LIST : YAML_KEY_OTHER;
}

static bool read_key(Reader *reader, Span line, bool is_inner) {
  Arena *arena = reader->arena;
  Lesson *lesson = &reader->document->lesson;
  YamlKey key = {take_field(arena, &line)};
  key.shape = shape_named(take_field(arena, &line));
  key.text = take_field(arena, &line);
  if (!is_inner && same(key.name, "lang") && *key.text)
    lesson->lang = key.text;
  Report placeless = report_new(arena);
  Strings written = one_word(arena, arena_format(arena, "%s:", key.name));
  if (!(is_inner ? read_inner_setting : read_setting)(lesson, &key, &placeless))
    return fail(reader->report, line_with(reader, written), "%s", placeless.first_cause);
  if (!reader->exam_sign.count && (lesson->has_total || lesson->solutions == SOLUTIONS_WITHHELD))
    reader->exam_sign = written;
  return true;
}

static void take_attributes(Reader *reader, Span line, Attributes *attributes) {
  Arena *arena = reader->arena;
  while (span_size(line)) {
    const char *field = take_field(arena, &line), *sign = strchr(field, '=');
    Attribute attribute = {arena_copy(arena, field, strcspn(field, "=")), sign ? sign + 1 : NULL};
    PUSH(arena, attributes->others, attribute);
    if (!reader->exam_sign.count && gives_points(arena, &attribute))
      reader->exam_sign = one_word(arena, arena_format(arena, "%s=", attribute.key));
  }
}

static bool find_fate(Reader *reader, Attributes *attributes, Fate *fate) {
  Strings written = words_of(attributes);
  Report placeless = report_new(reader->arena);
  Builder builder = {.course = &(Course){.edition = reader->edition},
                     .lesson = &reader->document->lesson,
                     .arena = reader->arena,
                     .report = &placeless};
  settle_conditions(&builder, attributes, NOWHERE);
  if (placeless.errors)
    return fail(reader->report, line_with(reader, written), "%s", placeless.first_cause);
  if (is_slides(reader->edition) && is_for_speaker(&builder, attributes))
    *fate = FATE_SPOKEN;
  else if (privacy_of_box(attributes, false) == PRIVACY_ALWAYS)
    *fate = FATE_LEFT_OUT;
  return true;
}

// A box opens before those within it, so each request is marked once.
static void mark_requests(Reader *reader, size_t first, size_t end, Fate fate) {
  Requests *requests = &reader->document->requests;
  end = end < requests->all.count ? end : requests->all.count;
  if (fate != FATE_SHOWN && first >= reader->aside_end) {
    for (size_t i = first; i < end; i++)
      requests->all.items[i].aside = reader->document->fates.count;
    reader->aside_end = end;
  }
  if (fate == FATE_LEFT_OUT && first >= reader->left_out_end) {
    for (size_t i = first; i < end; i++)
      requests->all.items[i].is_left_out = true;
    reader->left_out_end = end;
  }
}

static bool read_box(Reader *reader, Span line) {
  size_t first = take_index(reader->arena, &line), end = take_index(reader->arena, &line);
  Attributes attributes = {reader->arena};
  take_attributes(reader, line, &attributes);
  Fate fate = FATE_SHOWN;
  if (!reader->is_quarto && !find_fate(reader, &attributes, &fate))
    return false;
  PUSH(reader->arena, reader->document->fates, fate);
  mark_requests(reader, first, end, fate);
  return true;
}

static bool read_other(Reader *reader, Span line) {
  Attributes attributes = {reader->arena};
  take_attributes(reader, line, &attributes);
  bool would_hide = privacy_of_box(&attributes, false) == PRIVACY_ALWAYS ||
                    take_attribute(&attributes, "content-visible");
  return reader->is_quarto || !would_hide ||
         fail(reader->report, line_with(reader, words_of(&attributes)),
              "this class hides only a box; put it on a line of ::: above the text, and another "
              "::: below");
}

static bool read_record(Reader *reader, Span line) {
  if (skip_text(&line, "key\t"))
    return read_key(reader, line, false);
  if (skip_text(&line, "inner\t"))
    return read_key(reader, line, true);
  if (skip_text(&line, "box\t"))
    return read_box(reader, line);
  if (skip_text(&line, "other\t"))
    return read_other(reader, line);
  return fail(reader->report, line, "marienbad.lua writes no such line");
}

// What pandoc has taken for plain text, such as TOML or a malformed box, still counts in a lesson.
static bool is_exam_as_written(const Reader *reader) {
  Report unheard = report_new(reader->arena);
  Lesson written = {.text = reader->source};
  read_front_matter(reader->arena, &written, &unheard);
  if (written.solutions != SOLUTIONS_UNSAID)
    return written.solutions == SOLUTIONS_WITHHELD;
  return written.has_total || has_points(written.body);
}

static bool refuse_exam(const Reader *reader, Span place) {
  return fail(reader->report, place,
              "this lesson withholds its solutions or has points, and the filter cannot hide a "
              "solution; use 'marienbad build', or write 'solutions: true' to show them all");
}

static bool check_solutions(const Reader *reader) {
  const Filtered *document = reader->document;
  Span file = {.file = reader->source.file};
  if (document->lesson.solutions == SOLUTIONS_SHOWN)
    return true;
  if (reader->exam_sign.count)
    return refuse_exam(reader, line_with(reader, reader->exam_sign));
  EACH (request, document->requests.all)
    if (!request->is_span && line_has_points(request->text))
      return refuse_exam(reader, request->place);
  return !is_exam_as_written(reader) || refuse_exam(reader, file);
}

bool read_filtered(Arena *arena, Span text, Filtered *document, Report *report) {
  static const char divider[] = "\nrequests\n";
  *document = (Filtered){0};
  const char *middle = strstr(text.at, divider);
  if (!middle || !skip_text(&text, "filter\t"))
    return fail(report, NOWHERE,
                "this marienbad.lua belongs to another version of the program; replace it with the "
                "one in share/marienbad or templates/");
  Span records = span_part(text, text.at, middle + 1), line;
  take_line(&records, &line);
  Reader reader = {arena, report, document};
  reader.is_quarto = same(take_field(arena, &line), "quarto");
  reader.edition = edition_for(take_field(arena, &line));
  reader.source = source_text(arena, take_field(arena, &line), "");
  text.at = middle + strlen(divider);
  if (!read_requests(arena, text, "", &document->requests, report))
    return false;
  while (take_line(&records, &line))
    if (!read_record(&reader, line))
      return false;
  return check_solutions(&reader);
}
