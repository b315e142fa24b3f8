#include "lesson/box.h"

#include <string.h>
#include <strings.h>

static const struct {
  const char *key, *id_prefix;
} kinds[NUMBER_OF_BOX_KINDS] = {
    [BOX_DEFINITION] = {"box.definition", "def-"},
    [BOX_THEOREM] = {"box.theorem", "thm-"},
    [BOX_LEMMA] = {"box.lemma", "lem-"},
    [BOX_COROLLARY] = {"box.corollary", "cor-"},
    [BOX_PROPOSITION] = {"box.proposition", "prp-"},
    [BOX_EXAMPLE] = {"box.example", "exm-"},
    [BOX_EXERCISE] = {"box.exercise", "exr-"},
    [BOX_FIGURE] = {"box.figure", "fig-"},
    [BOX_EQUATION] = {"box.equation", "eq-"},
    [BOX_PROOF] = {"box.proof"},
    [BOX_REMARK] = {"box.remark", "rem-"},
    [BOX_SOLUTION] = {"box.solution", "sol-"},
    [BOX_NOTE] = {"box.note"},
    [BOX_TIP] = {"box.tip"},
    [BOX_IMPORTANT] = {"box.important"},
    [BOX_WARNING] = {"box.warning"},
    [BOX_CAUTION] = {"box.caution"},
};

BoxKind box_kind_of_id(const char *id) {
  BoxKind kind = 0;
  while (kind < NUMBER_OF_BOX_KINDS &&
         !(kinds[kind].id_prefix && starts_with(id, kinds[kind].id_prefix)))
    kind++;
  return kind;
}

BoxKind box_kind_of_class(const char *class) {
  bool is_callout = starts_with(class, "callout-");
  const char *name = class + (is_callout ? strlen("callout-") : 0);
  BoxKind kind = is_callout ? BOX_NOTE : 0;
  while (kind < NUMBER_OF_BOX_KINDS && strcasecmp(name, box_name(kind)) != 0)
    kind++;
  return kind;
}

Box *new_box(Builder *builder, BoxKind kind, Target *target) {
  Box *box = NEW(builder->arena, Box, 1);
  box->kind = kind;
  target->word = catalog_word(builder->setting.narration.catalog, kinds[kind].key);
  if (kind < BOX_PROOF) {
    box->number = ++builder->box_counts[kind];
    target->number = arena_format(builder->arena, "%u", box->number);
  }
  return box;
}

static Node *box_label(Narrator *n, const Box *box) {
  Node *kind = SAY(n, kinds[box->kind].key);
  return box->number ? SAY(n, "box.numbered", CONTENT("kind", kind), NUMBER("n", box->number))
                     : kind;
}

Node *numbered_heading(Builder *builder, const Box *box, Node *name) {
  Narrator *n = narrator_new(builder->arena, &builder->setting.narration, NULL);
  return SAY(n, "box.heading", CONTENT("label", box_label(n, box)), CONTENT("name", name));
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

Node *box_title(Builder *builder, const Box *box, Node *name) {
  Arena *arena = builder->arena;
  Narrator *n = narrator_new(arena, &builder->setting.narration, NULL);
  Node *label = box_label(n, box);
  if (box->kind >= BOX_NOTE)
    return styled(arena, STYLE_STRONG, name ? name : label);
  if (box->kind == BOX_FIGURE)
    return name ? numbered_heading(builder, box, name) : label;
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
