#include "lesson/box.h"

#include "doc/plain.h"

#include <string.h>
#include <strings.h>

BoxKind box_kind_of_id(const char *id) {
  static const char *const prefixes[NUMBER_OF_BOX_KINDS] = {
      [BOX_DEFINITION] = "def-", [BOX_THEOREM] = "thm-",     [BOX_LEMMA] = "lem-",
      [BOX_COROLLARY] = "cor-",  [BOX_PROPOSITION] = "prp-", [BOX_CONJECTURE] = "cnj-",
      [BOX_EXAMPLE] = "exm-",    [BOX_EXERCISE] = "exr-",    [BOX_FIGURE] = "fig-",
      [BOX_EQUATION] = "eq-",    [BOX_REMARK] = "rem-",      [BOX_SOLUTION] = "sol-"};
  BoxKind kind = 0;
  while (kind < NUMBER_OF_BOX_KINDS && !(prefixes[kind] && starts_with(id, prefixes[kind])))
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

Narrator *narrator_in(const Builder *builder) {
  return narrator_new(builder->arena, &builder->setting.narration, NULL);
}

Box *new_box(Builder *builder, BoxKind kind, Target *target) {
  Box *box = NEW(builder->arena, Box, 1);
  *box = (Box){kind, .is_apart = builder->is_apart};
  target->word = catalog_word(builder->setting.narration.catalog, box_key(kind));
  if (kind < BOX_PROOF) {
    box->number = ++builder->box_counts[box->is_apart][kind];
    target->number = plain_text(builder->arena, box_number(narrator_in(builder), box));
  }
  return box;
}

Node *box_title(Builder *builder, const Box *box, Node *name) {
  return title_of_box(narrator_in(builder), box, name);
}
