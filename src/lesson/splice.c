#include "lesson/splice.h"

#include "lesson/markdown/scan.h"

#include <stdlib.h>
#include <string.h>

Span line_around(const Builder *builder, const char *at) {
  Span body = builder->lesson->body;
  const char *start = at;
  while (start > body.at && start[-1] != '\n')
    start--;
  return span_part(body, start, at + strcspn(at, "\n"));
}

// What starts the further lines of a block that stands in a quote, a list or a footnote.
static const char *continuation_of(Arena *arena, const char *line) {
  if (starts_with(line + strspn(line, " "), "[^"))
    return "    ";
  char *prefix = arena_copy(arena, line, strspn(line, CONTAINER_SIGNS));
  for (char *at = prefix; *at; at++)
    *at = (char)(*at == '>' || *at == '\t' ? *at : ' ');
  return prefix;
}

void splice_node(Builder *builder, Span place, const Node *node) {
  const char *continuation =
      is_inline(node) ? NULL : continuation_of(builder->arena, line_around(builder, place.at).at);
  PUSH(builder->arena, builder->original->splices,
       (Splice){place.at, place.end, node, continuation});
}

void splice_text(Builder *builder, Span place, const char *text) {
  PUSH(builder->arena, builder->original->splices, (Splice){place.at, place.end, NULL, text});
}

static const char *destination_end(const char *at) {
  if (at[-1] == '<')
    return at + strcspn(at, ">\n");
  for (int depth = 0; *at && !strchr(" \t\n", *at); at++)
    if ((depth += (*at == '(') - (*at == ')')) < 0)
      break;
  return at;
}

void splice_destination(Builder *builder, Span place, const char *url) {
  splice_text(builder, span_part(place, place.at, destination_end(place.at)), url);
}

static int by_place(const void *a, const void *b) {
  const Splice *first = a, *second = b;
  if (first->at != second->at)
    return first->at < second->at ? -1 : 1;
  if ((first->end == first->at) != (second->end == second->at))
    return first->end == first->at ? -1 : 1; // one that only inserts is not swallowed
  return (first->end < second->end) - (first->end > second->end);
}

void order_splices(Original *original) {
  size_t kept = 0;
  const char *covered = original->source.at;
  SORT(original->splices, by_place);
  EACH (splice, original->splices) {
    if (splice->at < covered && splice->end <= covered)
      continue;
    if (splice->at < covered) // the rest of what it replaces may be a secret
      splice->at = covered;
    covered = splice->end;
    original->splices.items[kept++] = *splice;
  }
  original->splices.count = kept;
}
