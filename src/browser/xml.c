// What HTML and SVG need of render/xml.h, without libxml2. A test holds the two to the same bytes.
#include "render/xml.h"

#include <string.h>

struct Xml {
  Buffer out;
  Buffer open; // the tags that are not closed yet, each after a '<'
  bool in_tag; // attributes may still follow
};

Xml *xml_begin(Arena *arena, bool with_declaration) {
  assert(!with_declaration);
  Xml *xml = NEW(arena, Xml, 1);
  xml->out.arena = xml->open.arena = arena;
  return xml;
}

Buffer *xml_finish(Xml *xml) {
  assert(!xml->open.size);
  return &xml->out;
}

static void put_escaped(Buffer *out, const char *text) {
  static const char special[] = "<>&\"";
  static const char *const entities[] = {"&lt;", "&gt;", "&amp;", "&quot;"};
  for (size_t plain; plain = strcspn(text, special), put_bytes(out, text, plain), text[plain];
       text += plain + 1)
    put(out, entities[strchr(special, text[plain]) - special]);
}

static void end_start_tag(Xml *xml) {
  if (xml->in_tag)
    put_char(&xml->out, '>');
  xml->in_tag = false;
}

void xml_open(Xml *xml, const char *tag) {
  end_start_tag(xml);
  put_char(&xml->out, '<');
  put(&xml->out, tag);
  put_char(&xml->open, '<');
  put(&xml->open, tag);
  xml->in_tag = true;
}

void xml_attribute(Xml *xml, const char *name, const char *value) {
  if (!value)
    return;
  assert(xml->in_tag);
  put_char(&xml->out, ' ');
  put(&xml->out, name);
  put(&xml->out, "=\"");
  put_escaped(&xml->out, value);
  put_char(&xml->out, '"');
}

void xml_number(Xml *xml, const char *name, int value) {
  xml_attribute(xml, name, decimal((uint64_t)value).digits);
}

void xml_text(Xml *xml, const char *text) {
  end_start_tag(xml);
  put_escaped(&xml->out, text);
}

void xml_newline(Xml *xml) {
  xml_text(xml, "\n");
}

static const char *innermost(const Xml *xml) {
  return strrchr(xml->open.data, '<') + 1;
}

static void forget_innermost(Xml *xml) {
  buffer_cut(&xml->open, xml->open.size - strlen(innermost(xml)) - 1);
}

void xml_close(Xml *xml) {
  end_start_tag(xml);
  put(&xml->out, "</");
  put(&xml->out, innermost(xml));
  put_char(&xml->out, '>');
  forget_innermost(xml);
}

void xml_close_empty(Xml *xml) {
  if (!xml->in_tag) {
    xml_close(xml);
    return;
  }
  put(&xml->out, "/>");
  xml->in_tag = false;
  forget_innermost(xml);
}

void xml_element(Xml *xml, const char *tag, const char *text) {
  xml_open(xml, tag);
  xml_text(xml, text);
  xml_close(xml);
}
