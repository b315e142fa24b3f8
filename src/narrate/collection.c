// A handout of many positions: the contents, the method once, then the examples.
#include "doc/anchor.h"
#include "doc/plain.h"
#include "engine/engine.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/setting.h"

typedef struct {
  Deferred deferred;
  NarratorOptions options;
  Entry entry;
  Node *heading; // made ahead, for the contents
} Example;

static const Document *make_example(Arena *scratch, const Deferred *deferred) {
  const Example *example = (const Example *)deferred;
  Document *document = narrate_explanation(scratch, &example->options,
                                           trace_explanation(scratch, example->entry.position));
  document->explain.label = example->entry.label;
  document->body->children.items[0] = example->heading;
  return document;
}

static Example *plan_example(Narrator *n, const Entry *entry, size_t number) {
  Node *label = entry->label ? text_node(n->arena, entry->label)
                             : SAY(n, "collection.example", NUMBER("n", number));
  Node *title = SAY(n, "collection.item", CONTENT("label", label),
                    CONTENT("position", position_title(n, "title.item", entry->position)));
  Example *example = NEW(n->arena, Example, 1);
  *example = (Example){{make_example}, n->options, *entry};
  NarratorOptions *options = &example->options;
  options->title = plain_text(n->arena, title);
  options->told = told_everything(n->arena);
  options->id_prefix = arena_format(n->arena, "%sexample-%zu-", options->id_prefix, number);
  options->is_example = true;
  options->level++;
  example->heading =
      add_heading(n->arena, &(Node){0}, options->level, text_node(n->arena, options->title));
  return example;
}

Document *narrate_collection(Arena *arena, const NarratorOptions *options,
                             const PositionList *list) {
  Narrator *n = narrator_new(arena, options, NULL);
  Document *document =
      begin_document(n, DOCUMENT_COLLECTION, ROLE_NONE, SAY(n, "title.collection"));
  bool has_rule[2] = {false, false};
  EACH (entry, list->entries)
    has_rule[entry->position.rule] = true;
  Node *contents = add_section(arena, end_paragraph(n), ROLE_CONTENTS);
  contents->section.label = word(options->catalog, "heading.contents");
  add_heading(arena, contents, options->level + 1, SAY(n, "heading.contents"));
  heading(n, SAY(n, "heading.method"));
  tell_method(n, has_rule[RULE_NORMAL], has_rule[RULE_MISERE]);

  Nodes headings = {0};
  EACH (entry, list->entries) {
    Example *example = plan_example(n, entry, headings.count + 1);
    PUSH(arena, document->collection, &example->deferred);
    PUSH(arena, headings, example->heading);
    append(arena, document->body, deferred_node(arena, &example->deferred));
  }
  assign_anchors(arena, headings, options->id_prefix);
  Node *links = add_list(arena, contents, 1);
  EACH (title, headings) {
    Node link = {NODE_LINK, .link.url = arena_format(arena, "#%s", (*title)->id),
                 .children = (*title)->children};
    add_item(arena, links, node_new(arena, link));
  }
  return document;
}
