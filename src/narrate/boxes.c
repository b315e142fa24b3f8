#include "narrate/boxes.h"

#include "doc/plain.h"
#include "narrate/phrases.h"

#include <string.h>

const char *box_key(BoxKind kind) {
  static const char *const keys[NUMBER_OF_BOX_KINDS] = {
      [BOX_DEFINITION] = "box.definition",
      [BOX_THEOREM] = "box.theorem",
      [BOX_LEMMA] = "box.lemma",
      [BOX_COROLLARY] = "box.corollary",
      [BOX_PROPOSITION] = "box.proposition",
      [BOX_CONJECTURE] = "box.conjecture",
      [BOX_EXAMPLE] = "box.example",
      [BOX_EXERCISE] = "box.exercise",
      [BOX_FIGURE] = "box.figure",
      [BOX_EQUATION] = "box.equation",
      [BOX_PROOF] = "box.proof",
      [BOX_REMARK] = "box.remark",
      [BOX_SOLUTION] = "box.solution",
      [BOX_NOTE] = "box.note",
      [BOX_TIP] = "box.tip",
      [BOX_IMPORTANT] = "box.important",
      [BOX_WARNING] = "box.warning",
      [BOX_CAUTION] = "box.caution",
  };
  return keys[kind];
}

Node *box_number(Narrator *n, const Box *box) {
  return box->is_apart ? SAY(n, "box.in_solution", NUMBER("n", box->number))
                       : number(n, box->number);
}

Node *box_label(Narrator *n, const Box *box) {
  Node *kind = SAY(n, box_key(box->kind));
  return box->number
             ? SAY(n, "box.numbered", CONTENT("kind", kind), {"n", box->number, box_number(n, box)})
             : kind;
}

bool has_colon(Arena *arena, const Node *words) {
  return strchr(plain_text(arena, words), ':');
}

Node *numbered_heading(Narrator *n, const Box *box, Node *name) {
  const char *key = has_colon(n->arena, name) ? "box.heading_with_colon" : "box.heading";
  return SAY(n, key, CONTENT("label", box_label(n, box)), CONTENT("name", name));
}

Slot points_slot(Narrator *n, const char *name, size_t hundredths) {
  size_t whole = hundredths / POINT, part = hundredths % POINT;
  if (!part)
    return (Slot)NUMBER(name, whole);
  const char *text = arena_format(n->arena, part % 10 ? "%zu%s%02zu" : "%zu%s%zu", whole,
                                  catalog_word(n->options.catalog, "language.decimal"),
                                  part % 10 ? part : part / 10);
  return (Slot){name, FRACTION, text_node(n->arena, text)};
}

Node *title_of_box(Narrator *n, const Box *box, Node *name) {
  Arena *arena = n->arena;
  Node *label = box_label(n, box);
  if (box->kind >= BOX_NOTE)
    return styled(arena, STYLE_STRONG, name ? name : label);
  if (box->kind == BOX_FIGURE)
    return name ? numbered_heading(n, box, name) : label;
  Node *points = box->points ? SAY(n, "box.points", points_slot(n, "n", box->points)) : NULL;
  Node *details = name ? name : points;
  if (name && points)
    details = SAY(n, "box.details", CONTENT("name", name), CONTENT("points", points));
  Style style = box->number ? STYLE_STRONG : STYLE_EMPHASIS;
  if (!details)
    return styled(arena, style, SAY(n, "box.title", CONTENT("label", label)));
  return SAY(n, "box.named", CONTENT("label", styled(arena, style, label)),
             CONTENT("details", details));
}
