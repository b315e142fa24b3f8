#include "lesson/markdown/figure.h"

#include "lesson/box.h"
#include "lesson/splice.h"
#include "lesson/targets.h"

#include <string.h>

enum { LONGEST = 10000 };

// Not strtod, which would follow the locale.
static double take_decimal(const char **text) {
  double number = 0, place = 1;
  for (; is_digit(**text); ++*text)
    number = number * 10 + (**text - '0');
  if (**text == '.')
    for (++*text; is_digit(**text); ++*text)
      number += (**text - '0') * (place /= 10);
  return number;
}

static Length take_length(Builder *builder, Attributes *attributes, const char *key, Span place) {
  static const char *const units[] = {"%", "", "px", "pt", "mm", "cm", "in", "em"};
  static const double pixels[] = {1, 1, 1, 96 / 72.0, 96 / 25.4, 96 / 2.54, 96, 16};
  const char *text = take_attribute(attributes, key), *rest = text;
  if (!text)
    return (Length){0};
  double amount = take_decimal(&rest);
  int unit = index_of(rest, units, COUNT_OF(units));
  amount = unit < 0 ? 0 : amount * pixels[unit] + 0.5;
  if (amount >= 1 && amount <= LONGEST)
    return (Length){unit == 0 && amount > 100 ? 100 : (unsigned)amount, unit == 0};
  warn(builder->report, place, "%s takes a length such as 50%%, 6cm or 300px, not '%s'", key, text);
  return (Length){0};
}

void describe_picture(Builder *builder, Node *image, Node *caption, Attributes *attributes,
                      Span place) {
  Arena *arena = builder->arena;
  image->image.width = take_length(builder, attributes, "width", place);
  image->image.height = take_length(builder, attributes, "height", place);
  const char *description = take_attribute(attributes, "fig-alt");
  if (description)
    image->image.description = printable(arena, description, false);
  if (!attributes->id) {
    splice_text(builder, place, "");
    return;
  }
  Node *picture = node_new(arena, *image);
  Target target = {attributes->id, place, image};
  bool is_figure = box_kind_of_id(attributes->id) == BOX_FIGURE;
  Box *box = is_figure ? new_box(builder, BOX_FIGURE, &target) : NULL;
  if (box && caption) {
    box->title = box_title(builder, box, caption->children.count ? caption : NULL);
    *image = (Node){NODE_SECTION, .section = {ROLE_BOX, .box = box}};
    add_paragraph(arena, image, picture);
  } else {
    *image = *styled(arena, STYLE_NONE, picture);
    if (box)
      warn(builder->report, place, "this figure gets no caption; give it a paragraph of its own");
  }
  add_target(builder, target);
  splice_node(builder, place, image);
}
