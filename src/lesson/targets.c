#include "lesson/targets.h"

#include "doc/anchor.h"

#include <stdlib.h>
#include <string.h>

void add_anchor(Builder *builder, const char *id) {
  Arena *lasting = builder->setting.workspace->arena;
  id += starts_with(id, builder->id_prefix) ? strlen(builder->id_prefix) : 0;
  PUSH(lasting, builder->lesson->anchors, arena_copy(lasting, id, strlen(id)));
}

void add_target(Builder *builder, Target target) {
  target.is_hidden |= builder->hidden > 0;
  target.node->id = arena_format(builder->arena, "%s%s", builder->id_prefix, target.id);
  add_anchor(builder, target.node->id);
  PUSH(builder->arena, builder->targets, target);
}

Node *reference_node(Builder *builder, const char *text, Span place) {
  Node *node = text_node(builder->arena, text);
  PUSH(builder->arena, builder->references, (Reference){node, text, place});
  return node;
}

static int by_id_then_place(const void *a, const void *b) {
  const Target *first = a, *second = b;
  int order = strcmp(first->id, second->id);
  return order ? order
               : (first->place.at > second->place.at) - (first->place.at < second->place.at);
}

void sort_targets(Builder *builder) {
  SORT(builder->targets, by_id_then_place);
  size_t kept = 0;
  EACH (target, builder->targets) {
    Target *previous = kept ? &builder->targets.items[kept - 1] : NULL;
    if (!previous || !same(previous->id, target->id)) {
      builder->targets.items[kept++] = *target;
      continue;
    }
    if (builder->report->messages <= MAX_MESSAGES) // counting lines takes time
      warn(builder->report, target->place, "the id '%s' is already used on line %zu; rename one",
           target->id, span_line(previous->place));
    target->node->id = NULL;
    previous->is_ambiguous = true;
  }
  builder->targets.count = kept;
}

const Target *find_target(const Builder *builder, const char *id) {
  return builder->targets.count ? bsearch(&id, builder->targets.items, builder->targets.count,
                                          sizeof(Target), compare_strings)
                                : NULL;
}

static Node *with_formulas(Arena *arena, const char *text) {
  Node *all = styled(arena, STYLE_NONE, NULL);
  for (const char *start, *end; (start = strchr(text, '$')) && (end = strchr(start + 1, '$'));
       text = end + 1) {
    append(arena, all, text_node(arena, arena_copy(arena, text, (size_t)(start - text))));
    append(arena, all,
           node_new(arena, (Node){NODE_MATH, .math.tex = arena_copy(arena, start + 1,
                                                                    (size_t)(end - start - 1))}));
  }
  append(arena, all, text_node(arena, text));
  return all;
}

static void link_to(Builder *builder, Node *node, const Target *target, Node *words) {
  Arena *arena = builder->arena;
  if (target->is_ambiguous)
    fail(builder->report, target->place,
         "a reference to '%s' could mean this or a later one; rename one", target->id);
  *node = *words;
  if (target->is_hidden)
    return;
  const char *url = arena_format(arena, "#%s", target->node->id);
  *node = *wrap(arena, (Node){NODE_LINK, .link.url = url}, node_new(arena, *node));
}

void point_at(Builder *builder, Node *node, const Target *target, const char *text) {
  link_to(builder, node, target, with_formulas(builder->arena, text));
}

// What has no number goes by its heading, or else by its kind or its id.
static Node *name_of(Arena *arena, const Target *target) {
  if (target->number)
    return with_formulas(arena, target->number);
  const Node *node = target->node;
  while (node->kind == NODE_SECTION && !node->section.box && node->children.count)
    node = node->children.items[0];
  if (node->kind == NODE_HEADING && !target->is_hidden)
    return copy_words(arena, node, styled(arena, STYLE_NONE, NULL));
  return text_node(arena, target->word ? target->word : target->id);
}

// @thm-x, [@thm-x], [-@thm-x] or [words @thm-x]
static void resolve(Builder *builder, const Reference *reference) {
  Arena *arena = builder->arena;
  const char *text = printable(arena, reference->text, false), *sign = strchr(text, '@');
  if (!sign)
    return;
  char *id = arena_copy(arena, sign + 1, strcspn(sign + 1, "]"));
  *id = (char)lower_case((Rune)*id);
  const Target *target = find_target(builder, id);
  if (!target) {
    warn(builder->report, reference->place, "broken reference: the lesson has no #%s", id);
    return;
  }
  Span words = span_part(span_of(NULL, text), text + (*text == '['), sign);
  bool is_bare = span_size(words) && sign[-1] == '-';
  words.end -= is_bare;
  const char *lead = span_copy(arena, span_trim(words));
  if (!*lead && !is_bare && target->number)
    lead = target->word;
  Node *name = styled(arena, STYLE_NONE,
                      *lead ? text_node(arena, arena_format(arena, "%s" NBSP, lead)) : NULL);
  append(arena, name, name_of(arena, target));
  PUSH(arena, builder->prose, name);
  Target shown = *target;
  shown.is_hidden |= reference->is_in_link;
  link_to(builder, reference->node, &shown, name);
}

void resolve_references(Builder *builder) {
  EACH (reference, builder->references)
    resolve(builder, reference);
}
