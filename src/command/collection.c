#include "command/collection.h"

#include "doc/anchor.h"
#include "doc/plain.h"
#include "engine/engine.h"
#include "narrate/any/phrases.h"
#include "narrate/boxes.h"
#include "narrate/narrate.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/pieces.h"

typedef struct {
  Deferred deferred;
  NarratorOptions options;
  Entry entry;
  Node *heading; // made ahead, for the contents
  bool needs_value;
  Pieces pieces; // none for the whole explanation
} Example;

static const Document *make_example(Arena *scratch, const Deferred *deferred) {
  const Example *example = (const Example *)deferred;
  const Entry *entry = &example->entry;
  const Trace *trace = trace_explanation(scratch, entry->position);
  if (example->needs_value)
    with_value(trace);
  Document *document;
  if (example->pieces.count) {
    document =
        narrate_pieces(scratch, &example->options, DOCUMENT_EXPLAIN, trace, example->pieces, true);
    document->pieces.label = entry->label;
  } else {
    document = narrate(scratch, &example->options, DOCUMENT_EXPLAIN, trace);
    document->explain.label = entry->label;
  }
  document->body->children.items[0] = example->heading;
  return document;
}

static Example *plan_example(Narrator *n, const Entry *entry, size_t number) {
  Node *label = entry->label ? text_node(n->arena, entry->label)
                             : SAY(n, "collection.example", NUMBER("n", number));
  Node *position = is_plain_nim(entry->position) ? position_title(n, "title.item", entry->position)
                                                 : game_title(n, "games.item", entry->position);
  Node *title =
      has_colon(n->arena, label) || has_colon(n->arena, position)
          ? SAY(n, "box.heading_with_colon", CONTENT("label", label), CONTENT("name", position))
          : SAY(n, "collection.item", CONTENT("label", label), CONTENT("position", position));
  Example *example = NEW(n->arena, Example, 1);
  *example = (Example){{make_example, n->arena}, n->options, *entry};
  NarratorOptions *options = &example->options;
  options->title = plain_text(n->arena, title);
  options->told = NULL;
  options->known |= KNOWS_THEORY;
  options->id_prefix = arena_format(n->arena, "%sexample-%zu-", options->id_prefix, number);
  options->is_example = true;
  options->level++;
  example->heading =
      add_heading(n->arena, &(Node){0}, options->level, text_node(n->arena, options->title));
  return example;
}

// Returns their headings.
static Nodes add_examples(Narrator *n, Document *document, const PositionList *list, Pieces pieces,
                          bool needs_values) {
  Arena *arena = n->arena;
  Nodes headings = {0};
  EACH (entry, list->entries) {
    Example *example = plan_example(n, entry, headings.count + 1);
    example->needs_value = needs_values;
    example->pieces = pieces;
    PUSH(arena, document->collection, &example->deferred);
    PUSH(arena, headings, example->heading);
    append(arena, document->body, deferred_node(arena, &example->deferred));
  }
  assign_anchors(arena, headings, n->options.id_prefix);
  return headings;
}

// Each example of another game states its own rules.
static void tell_methods(Narrator *n, const PositionList *list) {
  bool has_rule[2] = {false, false}, has_one_heap = false, has_sum = false, has_nim = false;
  EACH (entry, list->entries) {
    Method method = method_of(entry->position);
    has_rule[entry->position.rule] |= method == METHOD_NIM;
    has_one_heap |= method == METHOD_LABELS;
    has_sum |= method == METHOD_VALUES;
    has_nim |=
        method != METHOD_LABELS && (method == METHOD_VALUES || !has_general_game(entry->position));
  }
  if (has_nim && (has_one_heap || has_sum))
    TELL(n, NULL, "method.nim");
  if (has_nim)
    tell_method(n, has_rule[RULE_NORMAL] || !has_rule[RULE_MISERE], has_rule[RULE_MISERE]);
  end_paragraph(n);
  EACH (entry, list->entries)
    tell_general_method(n, entry->position);
}

Document *narrate_collection(Arena *arena, const NarratorOptions *options, const PositionList *list,
                             bool needs_values) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document =
      begin_document(n, DOCUMENT_COLLECTION, ROLE_NONE, SAY(n, "title.collection"));
  Node *contents = add_section(arena, end_paragraph(n), ROLE_CONTENTS);
  contents->section.label = catalog_word(options->catalog, "heading.contents");
  add_heading(arena, contents, options->level + 1, SAY(n, "heading.contents"));
  if ((options->known & KNOWS_THEORY) != KNOWS_THEORY) {
    heading(n, SAY(n, "heading.method"));
    tell_methods(n, list);
  }

  Nodes headings = add_examples(n, document, list, (Pieces){0}, needs_values);
  Node *links = add_list(arena, contents, 1);
  EACH (title, headings) {
    Node link = {NODE_LINK, .link.url = arena_format(arena, "#%s", (*title)->id),
                 .children = (*title)->children};
    add_item(arena, links, node_new(arena, link));
  }
  return document;
}

Document *collect_pieces(Arena *arena, const NarratorOptions *options, const PositionList *list,
                         Pieces wanted, bool with_heading) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document =
      begin_document(n, DOCUMENT_COLLECTION, ROLE_NONE, SAY(n, "title.collection"));
  if (!with_heading)
    document->body->children = (Nodes){0};
  if (!with_heading && options->level > 1) // the labels take its level, unless that is a title's
    n->options.level--;
  add_examples(n, document, list, wanted, false);
  return document;
}
