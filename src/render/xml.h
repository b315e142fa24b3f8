// libxml2's writer, aimed at a buffer. Used for HTML, SVG and Moodle XML.
#pragma once

#include "base/text.h"

typedef struct Xml Xml;

// Call before threads start to write.
void xml_prepare_for_threads(void);

Xml *xml_begin(Arena *arena, bool with_declaration);
Buffer *xml_finish(Xml *xml);

void xml_open(Xml *xml, const char *tag);
// A NULL value writes nothing.
void xml_attribute(Xml *xml, const char *name, const char *value);
void xml_number(Xml *xml, const char *name, int value); // not negative
void xml_text(Xml *xml, const char *text);
void xml_cdata(Xml *xml, const char *text);
void xml_newline(Xml *xml);
// Always writes an end tag, because HTML reads <span/> as a start tag.
void xml_close(Xml *xml);
void xml_close_empty(Xml *xml); // as <br/>, if it is empty
void xml_element(Xml *xml, const char *tag, const char *text);

const char *xml_escaped(Arena *arena, const char *text);
