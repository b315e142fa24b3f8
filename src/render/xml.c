#include "render/xml.h"

#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <string.h>

struct Xml {
  xmlTextWriter *writer;
  xmlOutputBuffer *stream; // the writer's own
  Buffer out;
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
  xml->out.arena = arena;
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
  xmlTextWriterFlush(xml->writer);
  xmlFreeTextWriter(xml->writer);
  return &xml->out;
}

// Writing to memory fails only when there is none left.
static void check(Xml *xml, int status) {
  or_out_of_memory(status < 0 ? NULL : xml);
}

void xml_open(Xml *xml, const char *tag) {
  check(xml, xmlTextWriterStartElement(xml->writer, utf8(tag)));
}

// The writer takes six calls for an attribute, which is a third of a site's time. One that is short
// and has nothing to escape goes into its stream whole.
void xml_attribute(Xml *xml, const char *name, const char *value) {
  if (!value)
    return;
  char whole[128];
  size_t plain = strcspn(value, "<>&\"\n\r\t");
  if (value[plain] || strlen(name) + plain + sizeof " =\"\"" > sizeof whole) {
    check(xml, xmlTextWriterWriteAttribute(xml->writer, utf8(name), utf8(value)));
    return;
  }
  const char *end = stpcpy(stpcpy(stpcpy(stpcpy(stpcpy(whole, " "), name), "=\""), value), "\"");
  check(xml, xmlOutputBufferWrite(xml->stream, (int)(end - whole), whole));
}

void xml_number(Xml *xml, const char *name, int value) {
  xml_attribute(xml, name, decimal((uint64_t)value).digits);
}

void xml_text(Xml *xml, const char *text) {
  bool is_plain = !text[strcspn(text, "<>&\"\r")]; // then it needs no escaped copy
  check(xml, is_plain ? xmlTextWriterWriteRaw(xml->writer, utf8(text))
                      : xmlTextWriterWriteString(xml->writer, utf8(text)));
}

// A section cannot hold its own end, so "]]>" is split between two.
void xml_cdata(Xml *xml, const char *text) {
  for (const char *end; (end = strstr(text, "]]>")); text = end + 2)
    check(xml, xmlTextWriterWriteCDATA(
                   xml->writer, utf8(arena_copy(xml->out.arena, text, (size_t)(end + 2 - text)))));
  check(xml, xmlTextWriterWriteCDATA(xml->writer, utf8(text)));
}

void xml_newline(Xml *xml) {
  check(xml, xmlTextWriterWriteRaw(xml->writer, utf8("\n")));
}

void xml_close(Xml *xml) {
  check(xml, xmlTextWriterFullEndElement(xml->writer));
}

void xml_close_empty(Xml *xml) {
  check(xml, xmlTextWriterEndElement(xml->writer));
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
