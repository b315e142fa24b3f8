#include "lesson/markdown/figure.h"

#include "lesson/box.h"
#include "lesson/splice.h"
#include "lesson/targets.h"

static Length take_length(Builder *builder, Attributes *attributes, const char *key, Span place) {
  const char *text = take_attribute(attributes, key);
  Length length = read_length(text ? text : "");
  if (text && !length.amount)
    warn(builder->report, place, "%s takes a length such as 50%%, 6cm or 300px, not '%s'", key,
         text);
  return length;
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
