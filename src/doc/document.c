#include "doc/document.h"

#include "base/limits.h"
#include "doc/plain.h"

const char *const piece_names[] = {"position", "rules",     "table", "figure", "answer",
                                   "terms",    "statement", "proof", "example"};

static void collect_texts(const Node *node, Buffer *texts) {
  if (!node->step) {
    EACH (child, node->children)
      collect_texts(*child, texts);
    return;
  }
  Buffer *text = &texts[node->step - 1];
  if (text->size)
    put_char(text, ' ');
  if (node->kind == NODE_ROW)
    put(text, node->row.sentence);
  else
    put_plain(text, node);
}

const char **step_texts(Arena *arena, const Document *document) {
  size_t count = document->trace->steps.count;
  Buffer *buffers = NEW(arena, Buffer, count);
  const char **texts = NEW(arena, const char *, count);
  for (size_t i = 0; i < count; i++)
    buffers[i].arena = arena;
  collect_texts(document->body, buffers);
  for (size_t i = 0; i < count; i++)
    texts[i] = buffer_text(&buffers[i]);
  return texts;
}

bool has_false_claim(const Document *document) {
  DocumentKind kind = document->kind == DOCUMENT_PIECES ? document->pieces.whole : document->kind;
  return kind == DOCUMENT_CHECK && !document->trace->holds;
}

Node *deferred_node(Arena *arena, const Deferred *deferred) {
  return node_new(arena, (Node){NODE_DEFERRED, .deferred = deferred});
}

bool is_too_large(const Arena *home) {
  return arena_size(home) > (size_t)MAX_DOCUMENT_MIB << 20;
}

const Document *make_deferred(Arena *scratch, const Deferred *deferred) {
  if (!is_too_large(deferred->home))
    return deferred->make(scratch, deferred);
  Document *empty = NEW(scratch, Document, 1);
  empty->body = node_new(scratch, (Node){.kind = NODE_SECTION});
  return empty;
}
