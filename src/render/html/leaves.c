#include "render/html/leaves.h"

#include "base/path.h"
#include "render/html/assets.h"

// The role makes a screen reader say the label in place of the characters.
void write_html_spoken(Xml *xml, const Node *node) {
  xml_open(xml, "span");
  xml_attribute(xml, "role", "img");
  bool is_numeral = node->kind == NODE_NUMERAL;
  xml_attribute(xml, "aria-label", is_numeral ? node->numeral.spoken : node->symbol.spoken);
  xml_text(xml, is_numeral ? node->numeral.text : node->symbol.text);
  if (is_numeral)
    xml_element(xml, "sub", "2");
  xml_close(xml);
}

static const char *data_url(Arena *arena, const OutputFile *file) {
  const char *type = path_extension(arena, file->path);
  Buffer url = {.arena = arena};
  put_format(&url, "data:image/%s;base64,",
             same(type, "svg")   ? "svg+xml"
             : same(type, "jpg") ? "jpeg"
                                 : type);
  put_base64(&url, file->data, file->size);
  return url.data;
}

void write_html_image(Arena *arena, Xml *xml, const Rendering *rendering, const Node *node) {
  Length width = node->image.width, height = node->image.height;
  Buffer size = {.arena = arena};
  if (width.amount)
    put_format(&size, "width: %u%s;", width.amount, width.is_percent ? "%" : "px");
  if (height.amount)
    put_format(&size, "height: %u%s;", height.amount, height.is_percent ? "vh" : "px");
  xml_open(xml, "img");
  Arena *scratch = arena_new();
  xml_attribute(xml, "src",
                rendering->asset_url ? node->image.url : data_url(scratch, node->image.file));
  arena_free(scratch);
  xml_attribute(xml, "alt", node->image.description);
  xml_attribute(xml, "style", size.data);
  xml_close_empty(xml);
}
