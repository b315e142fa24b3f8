#include "render/xml.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <string.h>

struct Xml {
  xmlTextWriter *writer;
  xmlOutputBuffer *stream; // the writer's own
  Buffer out;
  // The writer takes a dozen calls for an element, a third of a site's time. So the
  // newest one is held back, and if it ends with no child and nothing to escape, it goes in whole.
  Buffer held;                // "<tag", its attributes, and perhaps ">" and text
  size_t name_end, start_end; // where in it the tag's name ends, and where the ">" is, or 0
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

// Hands the element that is held to the writer, still open.
static void release(Xml *xml) {
  char *held = xml->held.data;
  size_t size = xml->held.size, attributes_end = xml->start_end ? xml->start_end : size;
  if (!size)
    return;
  held[xml->name_end] = '\0';
  check(xml, xmlTextWriterStartElement(xml->writer, utf8(held + 1)));
  held[xml->name_end] = ' ';
  if (attributes_end > xml->name_end)
    check(xml, xmlOutputBufferWrite(xml->stream, (int)(attributes_end - xml->name_end),
                                    held + xml->name_end));
  if (xml->start_end)
    write_raw(xml, held + xml->start_end + 1, size - xml->start_end - 1);
  buffer_cut(&xml->held, 0);
}

static void end_start_tag(Xml *xml) {
  if (xml->start_end)
    return;
  xml->start_end = xml->held.size;
  put_char(&xml->held, '>');
}

void xml_open(Xml *xml, const char *tag) {
  release(xml);
  put_char(&xml->held, '<');
  put(&xml->held, tag);
  xml->name_end = xml->held.size;
  xml->start_end = 0;
}

void xml_attribute(Xml *xml, const char *name, const char *value) {
  if (!value)
    return;
  size_t plain = strcspn(value, "<>&\"\n\r\t");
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
  size_t plain = strcspn(text, "<>&\"\r");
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

static void write_held(Xml *xml, const char *ending) {
  put(&xml->held, ending);
  write_raw(xml, xml->held.data, xml->held.size);
  buffer_cut(&xml->held, 0);
}

void xml_close(Xml *xml) {
  if (!xml->held.size) {
    check(xml, xmlTextWriterFullEndElement(xml->writer));
    return;
  }
  char name[64];
  size_t size = xml->name_end - 1;
  assert(size < sizeof name);
  memcpy(name, xml->held.data + 1, size); // the buffer may move as it grows
  end_start_tag(xml);
  put_bytes(&xml->held, "</", 2);
  put_bytes(&xml->held, name, size);
  write_held(xml, ">");
}

void xml_close_empty(Xml *xml) {
  if (!xml->held.size)
    check(xml, xmlTextWriterEndElement(xml->writer));
  else if (xml->start_end)
    xml_close(xml);
  else
    write_held(xml, "/>");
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
