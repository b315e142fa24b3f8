// An office file: a ZIP archive of XML parts, each read as a stream of nodes.
#pragma once

#include "base/report.h"

#include <libxml/xmlreader.h>
#include <minizip/unzip.h>

typedef struct {
  const char *name;
  unz64_file_pos place;
} PackedPart;

typedef struct {
  Arena *arena;
  Report *report;
  const char *file;
  unzFile archive;
  LIST(PackedPart) parts;
} Package;

typedef enum { ELEMENT_OPENS, ELEMENT_CLOSES, TEXT_FOLLOWS } XmlEvent;

typedef struct {
  XmlEvent event;
  const char *name; // of the element, without its prefix
  const char *text;
  xmlTextReaderPtr reader;
} XmlNode;

// Returns false after reporting an error. An empty element both opens and closes.
typedef bool (*NodeVisitor)(void *state, const XmlNode *node);

// The bytes must outlive the package.
bool open_package(Package *package, const Buffer *bytes);
void close_package(Package *package);

bool has_part(const Package *package, const char *name);
bool read_part(const Package *package, const char *name, NodeVisitor visit, void *state);

bool opens(const XmlNode *node, const char *name);
bool closes(const XmlNode *node, const char *name);
// By its name without a prefix; "" if there is none. Valid until the next call.
const char *attribute_of(const XmlNode *node, const char *name);
