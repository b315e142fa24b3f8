#include "lesson/markdown/yaml_keys.h"

#include "base/limits.h"

#include <string.h>
#include <yaml.h>

typedef struct {
  Arena *arena;
  Report *report;
  Span text;
  Strings line_starts;
  yaml_document_t document;
  size_t room; // for what aliases expand to, which a few lines can make endless
  YamlKeys *keys;
  bool reads_people;
} Reader;

static Span place_of(const Reader *reader, yaml_mark_t mark) {
  Span rest = reader->text, line = span_part(rest, rest.end, rest.end);
  rest.at = mark.line < reader->line_starts.count ? reader->line_starts.items[mark.line] : rest.end;
  take_line(&rest, &line);
  for (size_t i = 0; i < mark.column && line.at < line.end; i++)
    next_rune(&line.at);
  return line;
}

static yaml_parser_t *begin_parser(const Reader *reader, yaml_parser_t *parser) {
  or_out_of_memory(yaml_parser_initialize(parser) ? parser : NULL);
  yaml_parser_set_input_string(parser, (const unsigned char *)reader->text.at,
                               span_size(reader->text));
  return parser;
}

static bool is_not_yaml(const Reader *reader, const yaml_parser_t *parser) {
  return fail(reader->report, place_of(reader, parser->problem_mark),
              "the front matter is not valid YAML: %s; put a value that has ': ' or starts with a "
              "sign in quotes",
              parser->problem);
}

// libyaml builds a tree without any limit, so the events are counted first.
static bool is_within_limits(const Reader *reader) {
  yaml_parser_t parser;
  begin_parser(reader, &parser);
  bool sound = true;
  int depth = 0;
  for (size_t count = 0, more = true; more && sound; count++) {
    yaml_event_t event;
    if (!yaml_parser_parse(&parser, &event)) {
      sound = is_not_yaml(reader, &parser);
      break;
    }
    more = event.type != YAML_STREAM_END_EVENT;
    depth += event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT;
    depth -= event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT;
    if (depth > MAX_NESTING)
      sound = fail(reader->report, place_of(reader, event.start_mark),
                   "nested deeper than the limit of %d levels", MAX_NESTING);
    else if (count > MAX_YAML_VALUES)
      sound = fail(reader->report, place_of(reader, event.start_mark),
                   "the front matter is over the limit of %d values", MAX_YAML_VALUES);
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  return sound;
}

static const yaml_node_t *node_at(Reader *reader, int index) {
  return yaml_document_get_node(&reader->document, index);
}

static bool spend(Reader *reader, size_t bytes, int depth) {
  reader->room = bytes < reader->room && depth <= MAX_NESTING ? reader->room - bytes : 0;
  return reader->room;
}

static Span text_of(const yaml_node_t *node) {
  return span_trim(
      span_of(NULL, node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : ""));
}

static bool is_null(const yaml_node_t *node) {
  return node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
         is_among((const char *)node->data.scalar.value, "null Null NULL ~");
}

// Quarto gives an author as a mapping with a name.
static const yaml_node_t *name_in(Reader *reader, const yaml_node_t *node) {
  for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
       node->type == YAML_MAPPING_NODE && pair < node->data.mapping.pairs.top; pair++)
    if (same(span_copy(reader->arena, text_of(node_at(reader, pair->key))), "name"))
      return node_at(reader, pair->value);
  return node;
}

static YamlShape put_value(Reader *reader, Buffer *out, const yaml_node_t *node, int depth) {
  node = reader->reads_people ? name_in(reader, node) : node;
  Span text = text_of(node);
  if (!spend(reader, span_size(text) + 1, depth) || node->type == YAML_MAPPING_NODE)
    return YAML_KEY_OTHER;
  if (is_null(node))
    return YAML_KEY_NULL;
  if (node->type == YAML_SCALAR_NODE) {
    put(out, out->size && span_size(text) ? ", " : "");
    put_bytes(out, text.at, span_size(text));
    return YAML_KEY_TEXT;
  }
  for (const int *item = node->data.sequence.items.start; item < node->data.sequence.items.top;
       item++)
    if (put_value(reader, out, node_at(reader, *item), depth + 1) == YAML_KEY_OTHER)
      return YAML_KEY_OTHER;
  return YAML_KEY_LIST;
}

// `node` is a mapping, or after "<<" also a list of them.
static void add_keys(Reader *reader, const yaml_node_t *node, int depth) {
  if (!spend(reader, sizeof(YamlKey), depth) || node->type == YAML_SCALAR_NODE)
    return;
  if (node->type == YAML_SEQUENCE_NODE) {
    for (const int *item = node->data.sequence.items.start; item < node->data.sequence.items.top;
         item++)
      add_keys(reader, node_at(reader, *item), depth + 1);
    return;
  }
  for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
       pair < node->data.mapping.pairs.top; pair++) {
    const yaml_node_t *name = node_at(reader, pair->key), *value = node_at(reader, pair->value);
    if (!spend(reader, sizeof(YamlKey) + span_size(text_of(name)), depth))
      return;
    if (reader->keys->keys.count == MAX_YAML_VALUES)
      reader->room = 0;
    Buffer text = {.arena = reader->arena};
    reader->reads_people = same(span_copy(reader->arena, text_of(name)), "author");
    YamlKey key = {span_copy(reader->arena, text_of(name)), place_of(reader, name->start_mark),
                   put_value(reader, &text, value, 0), .is_merged = depth > 0};
    key.text = key.shape == YAML_KEY_OTHER ? "" : buffer_text(&text);
    key.value_place = place_of(reader, value->start_mark);
    PUSH(reader->arena, reader->keys->keys, key);
    if (same(key.name, "<<"))
      add_keys(reader, value, depth + 1);
  }
}

// The document lists each node once, however many aliases lead to it.
static void add_inner_keys(Reader *reader, const yaml_node_t *root) {
  for (const yaml_node_t *node = root + 1; node < reader->document.nodes.top; node++) {
    if (node->type != YAML_MAPPING_NODE)
      continue;
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
      const yaml_node_t *name = node_at(reader, pair->key), *value = node_at(reader, pair->value);
      if (value->type != YAML_SCALAR_NODE ||
          !spend(reader, span_size(text_of(name)) + span_size(text_of(value)), 0))
        continue;
      Span place = place_of(reader, name->start_mark);
      PUSH(reader->arena, reader->keys->inner_keys,
           (YamlKey){span_copy(reader->arena, text_of(name)), place, YAML_KEY_TEXT,
                     span_copy(reader->arena, text_of(value)), place});
    }
  }
}

static bool read_document(Reader *reader) {
  const yaml_node_t *root = yaml_document_get_root_node(&reader->document);
  if (!root)
    return true;
  if (root->type != YAML_MAPPING_NODE)
    return fail(reader->report, place_of(reader, root->start_mark),
                "front matter is a list of keys, such as 'title: Nim'");
  reader->keys->is_braced = root->data.mapping.style == YAML_FLOW_MAPPING_STYLE;
  add_keys(reader, root, 0);
  add_inner_keys(reader, root);
  return reader->room || fail(reader->report, place_of(reader, root->start_mark),
                              "the aliases of the front matter lead in a circle, or over the limit "
                              "of %d values or %d MiB",
                              MAX_YAML_VALUES, MAX_FILE_MIB);
}

bool read_yaml_keys(Arena *arena, Span text, YamlKeys *keys, Report *report) {
  Reader reader = {arena, report, text, .room = (size_t)MAX_FILE_MIB << 20, .keys = keys};
  *keys = (YamlKeys){0};
  for (Span rest = text, line; take_line(&rest, &line);)
    PUSH(arena, reader.line_starts, line.at);
  if (!is_within_limits(&reader))
    return false;
  yaml_parser_t parser;
  bool sound = yaml_parser_load(begin_parser(&reader, &parser), &reader.document) ||
               is_not_yaml(&reader, &parser);
  yaml_parser_delete(&parser);
  if (!sound)
    return false;
  sound = read_document(&reader);
  yaml_document_delete(&reader.document);
  return sound;
}
