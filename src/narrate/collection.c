// A handout of many positions: the contents, the method once, then the examples.
#include "doc/anchor.h"
#include "doc/plain.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"

static Document *narrate_item(const Narrator *outer, const Entry *entry, const Trace *trace,
                              size_t number) {
  Narrator item = *outer, *n = &item;
  Node *label = entry->label ? text_node(n->arena, entry->label)
                             : SAY(n, "collection.example", NUMBER("n", number));
  Node *title = SAY(n, "collection.item", CONTENT("label", label),
                    CONTENT("position", position_title(n, "title.item", trace->position)));
  item.title = plain_text(n->arena, title);
  item.told = &(Told){.everything = true};
  item.id_prefix = arena_format(n->arena, "%sexample-%zu-", outer->id_prefix, number);
  item.level++;
  Document *document = narrate_explanation(n, trace);
  document->label = entry->label;
  return document;
}

Document *narrate_collection(Narrator *n, const PositionList *list, const Trace *const *traces) {
  Document *document =
      begin_document(n, DOCUMENT_COLLECTION, NULL, ROLE_NONE, SAY(n, "title.collection"));
  bool has_rule[2] = {false, false};
  EACH (entry, list->entries)
    has_rule[entry->position.rule] = true;
  Node *contents = add_section(n->arena, blocks(n), ROLE_CONTENTS);
  contents->label = word(n->catalog, "heading.contents");
  add_heading(n->arena, contents, n->level + 1, SAY(n, "heading.contents"));
  heading(n, SAY(n, "heading.method"));
  tell_method(n, has_rule[RULE_NORMAL], has_rule[RULE_MISERE]);

  Nodes headings = {0};
  for (size_t i = 0; i < list->entries.count; i++) {
    Document *item = narrate_item(n, &list->entries.items[i], traces[i], i + 1);
    PUSH(n->arena, document->items, item);
    PUSH(n->arena, headings, item->body->children.items[0]);
    append(n->arena, document->body, item->body);
  }
  assign_anchors(n->arena, headings, n->id_prefix);
  Node *links = add_list(n->arena, contents, 1);
  EACH (title, headings)
    add_item(
        n->arena, links,
        node_new(n->arena, (Node){NODE_LINK, .text = arena_format(n->arena, "#%s", (*title)->id),
                                  .children = (*title)->children}));
  return document;
}
