#include "render/xml.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <string.h>

enum { MOST_HELD = 4096, DEEPEST_HELD = 16 };

// Where an open element's "<" is, where its name ends, and where its ">" is, or 0.
typedef struct {
  size_t start, name_end, start_end;
} Element;

struct Xml {
  xmlTextWriter *writer;
  xmlOutputBuffer *stream; // the writer's own
  Buffer out;
  // The writer takes a dozen calls for an element, a third of a site's time. So the newest
  // are held back, and one that ends soon, with nothing to escape, goes in whole.
  Buffer held;
  Element open[DEEPEST_HELD];
  size_t depth;
};

static const xmlChar *utf8(const char *text) {
  return (const xmlChar *)text;
}

static int collect(void *buffer, const char *bytes, int size) {
  put_bytes(buffer, bytes, (size_t)size);
  return size;
}

void xml_prepare_for_threads(void) {
  xmlInitParser();
}

Xml *xml_begin(Arena *arena, bool with_declaration) {
  Xml *xml = NEW(arena, Xml, 1);
  xml->out.arena = xml->held.arena = arena;
  xml->stream = xmlOutputBufferCreateIO(collect, NULL, &xml->out, NULL);
  xml->writer = or_out_of_memory(xmlNewTextWriter(xml->stream));
  // Without a declared encoding, letters in attributes would be written as entities.
  xmlTextWriterStartDocument(xml->writer, NULL, "UTF-8", NULL);
  xmlTextWriterFlush(xml->writer);
  if (!with_declaration)
    buffer_cut(&xml->out, 0);
  return xml;
}

Buffer *xml_finish(Xml *xml) {
  assert(!xml->held.size);
  xmlTextWriterFlush(xml->writer);
  xmlFreeTextWriter(xml->writer);
  return &xml->out;
}

// Writing to memory fails only when there is none left.
static void check(Xml *xml, int status) {
  or_out_of_memory(status < 0 ? NULL : xml);
}

static void write_raw(Xml *xml, const char *bytes, size_t size) {
  check(xml, xmlTextWriterWriteRawLen(xml->writer, utf8(bytes), (int)size));
}

// Hands the elements that are held to the writer, still open.
static void release(Xml *xml) {
  char *held = xml->held.data;
  for (size_t i = 0; i < xml->depth; i++) {
    Element element = xml->open[i];
    size_t end = i + 1 < xml->depth ? xml->open[i + 1].start : xml->held.size;
    size_t attributes_end = element.start_end ? element.start_end : end;
    held[element.name_end] = '\0';
    check(xml, xmlTextWriterStartElement(xml->writer, utf8(held + element.start + 1)));
    held[element.name_end] = ' ';
    if (attributes_end > element.name_end)
      check(xml, xmlOutputBufferWrite(xml->stream, (int)(attributes_end - element.name_end),
                                      held + element.name_end));
    if (element.start_end)
      write_raw(xml, held + element.start_end + 1, end - element.start_end - 1);
  }
  xml->depth = 0;
  buffer_cut(&xml->held, 0);
}

static void end_start_tag(Xml *xml) {
  if (!xml->depth || xml->open[xml->depth - 1].start_end)
    return;
  xml->open[xml->depth - 1].start_end = xml->held.size;
  put_char(&xml->held, '>');
}

void xml_open(Xml *xml, const char *tag) {
  if (xml->depth == DEEPEST_HELD || xml->held.size > MOST_HELD)
    release(xml);
  end_start_tag(xml);
  size_t start = xml->held.size;
  put_char(&xml->held, '<');
  put(&xml->held, tag);
  xml->open[xml->depth++] = (Element){start, xml->held.size};
}

// How many bytes need no escaping. Most texts are too short for strcspn to pay.
static size_t plain_bytes(const char *text, bool is_attribute) {
  enum { IN_ATTRIBUTE = 1, ANYWHERE };
  static const unsigned char escaped[256] = {
      [0] = ANYWHERE,   ['<'] = ANYWHERE,  ['>'] = ANYWHERE,      ['&'] = ANYWHERE,
      ['"'] = ANYWHERE, ['\r'] = ANYWHERE, ['\n'] = IN_ATTRIBUTE, ['\t'] = IN_ATTRIBUTE};
  size_t size = 0;
  while (escaped[(unsigned char)text[size]] < (is_attribute ? IN_ATTRIBUTE : ANYWHERE))
    size++;
  return size;
}

void xml_attribute(Xml *xml, const char *name, const char *value) {
  if (!value)
    return;
  size_t plain = plain_bytes(value, true);
  if (value[plain] || !xml->held.size) {
    release(xml);
    check(xml, xmlTextWriterWriteAttribute(xml->writer, utf8(name), utf8(value)));
    return;
  }
  put_char(&xml->held, ' ');
  put(&xml->held, name);
  put_bytes(&xml->held, "=\"", 2);
  put_bytes(&xml->held, value, plain);
  put_char(&xml->held, '"');
}

void xml_number(Xml *xml, const char *name, int value) {
  xml_attribute(xml, name, decimal((uint64_t)value).digits);
}

void xml_text(Xml *xml, const char *text) {
  size_t plain = plain_bytes(text, false);
  if (text[plain]) {
    release(xml);
    check(xml, xmlTextWriterWriteString(xml->writer, utf8(text)));
  } else if (xml->held.size) {
    end_start_tag(xml);
    put_bytes(&xml->held, text, plain);
  } else {
    write_raw(xml, text, plain);
  }
}

// A section cannot hold its own end, so "]]>" is split between two.
void xml_cdata(Xml *xml, const char *text) {
  release(xml);
  for (const char *end; (end = strstr(text, "]]>")); text = end + 2)
    check(xml, xmlTextWriterWriteCDATA(
                   xml->writer, utf8(arena_copy(xml->out.arena, text, (size_t)(end + 2 - text)))));
  check(xml, xmlTextWriterWriteCDATA(xml->writer, utf8(text)));
}

void xml_newline(Xml *xml) {
  xml_text(xml, "\n");
}

static void end_held_element(Xml *xml) {
  if (--xml->depth)
    return;
  write_raw(xml, xml->held.data, xml->held.size);
  buffer_cut(&xml->held, 0);
}

void xml_close(Xml *xml) {
  if (!xml->depth) {
    check(xml, xmlTextWriterFullEndElement(xml->writer));
    return;
  }
  end_start_tag(xml);
  Element element = xml->open[xml->depth - 1];
  size_t size = element.name_end - element.start - 1;
  put_bytes(&xml->held, "</", 2);
  char *name = buffer_extend(&xml->held, size); // which may move the buffer
  memcpy(name, xml->held.data + element.start + 1, size);
  put_char(&xml->held, '>');
  end_held_element(xml);
}

void xml_close_empty(Xml *xml) {
  if (!xml->depth) {
    check(xml, xmlTextWriterEndElement(xml->writer));
  } else if (xml->open[xml->depth - 1].start_end) {
    xml_close(xml);
  } else {
    put_bytes(&xml->held, "/>", 2);
    end_held_element(xml);
  }
}

void xml_element(Xml *xml, const char *tag, const char *text) {
  xml_open(xml, tag);
  xml_text(xml, text);
  xml_close(xml);
}

const char *xml_escaped(Arena *arena, const char *text) {
  xmlChar *escaped = or_out_of_memory(xmlEncodeSpecialChars(NULL, utf8(text)));
  const char *copy = arena_format(arena, "%s", (const char *)escaped);
  xmlFree(escaped);
  return copy;
}
