#include "lesson/markdown/public_keys.h"

#include "base/letters.h"

#include <string.h>
#include <yaml.h>

Span inside_front_matter(const char *front_matter) {
  Span yaml = span_of(NULL, front_matter);
  yaml.at = strchr(strstr(front_matter, "---"), '\n') + 1;
  yaml.end--; // the closing line may end in a line feed
  while (yaml.end[-1] != '\n')
    yaml.end--;
  return yaml;
}

static bool mentions_seed(Arena *arena, const char *text) {
  return strstr(arena_format(arena, "-%s-", slug_of(arena, text)), "-seed-");
}

// At any depth, as Quarto has its `params`. Returns whether there was one.
static bool drop_seeds(Arena *arena, yaml_document_t *document) {
  bool has_dropped = false;
  for (yaml_node_t *node = document->nodes.start; node < document->nodes.top; node++) {
    if (node->type != YAML_MAPPING_NODE)
      continue;
    yaml_node_pair_t *kept = node->data.mapping.pairs.start;
    for (yaml_node_pair_t *pair = kept; pair < node->data.mapping.pairs.top; pair++) {
      const yaml_node_t *key = yaml_document_get_node(document, pair->key);
      if (key->type == YAML_SCALAR_NODE &&
          mentions_seed(arena, (const char *)key->data.scalar.value))
        has_dropped = true;
      else
        *kept++ = *pair;
    }
    node->data.mapping.pairs.top = kept;
  }
  return has_dropped;
}

static int put_emitted(void *out, unsigned char *bytes, size_t size) {
  put_bytes(out, (const char *)bytes, size);
  return 1;
}

static bool has_keys(yaml_document_t *document) {
  const yaml_node_t *root = yaml_document_get_root_node(document);
  return root && root->type == YAML_MAPPING_NODE &&
         root->data.mapping.pairs.start < root->data.mapping.pairs.top;
}

// Only libyaml can tell a comment from a "#" in a text, so it writes the keys anew. That deletes
// the document.
static const char *written_anew(Arena *arena, yaml_document_t *document) {
  if (!has_keys(document)) {
    yaml_document_delete(document);
    return "---\n---\n";
  }
  Buffer keys = {.arena = arena};
  yaml_emitter_t emitter;
  or_out_of_memory(yaml_emitter_initialize(&emitter) ? &emitter : NULL);
  yaml_emitter_set_output(&emitter, put_emitted, &keys);
  yaml_emitter_set_unicode(&emitter, true);
  yaml_emitter_set_width(&emitter, -1);
  document->start_implicit = document->end_implicit = true;
  yaml_emitter_dump(&emitter, document);
  yaml_emitter_delete(&emitter);
  const char *text = buffer_text(&keys);
  return arena_format(arena, "---\n%s%s---\n", text, ends_with(text, "\n") ? "" : "\n");
}

static bool load(Span yaml, yaml_document_t *document) {
  yaml_parser_t parser;
  or_out_of_memory(yaml_parser_initialize(&parser) ? &parser : NULL);
  yaml_parser_set_input_string(&parser, (const unsigned char *)yaml.at, span_size(yaml));
  bool is_loaded = yaml_parser_load(&parser, document);
  yaml_parser_delete(&parser);
  return is_loaded;
}

const char *public_front_matter(Arena *arena, const Lesson *lesson, bool withholds_solutions) {
  const char *written = lesson->yaml;
  if (!written)
    written = span_copy(arena, span_part(lesson->text, lesson->text.at, lesson->body.at));
  const char *comment = strchr(written, '#');
  bool has_private_comment = comment && (withholds_solutions || mentions_seed(arena, comment));
  if (!has_private_comment && !mentions_seed(arena, written))
    return written;
  yaml_document_t document;
  if (!load(inside_front_matter(written), &document))
    return ""; // reading the lesson has reported it
  if (drop_seeds(arena, &document) || has_private_comment)
    return written_anew(arena, &document);
  yaml_document_delete(&document);
  return written;
}
