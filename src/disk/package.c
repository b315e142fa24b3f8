#include "disk/package.h"

#include "base/limits.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 1024 };

// The size that an archive declares may be false, so the bytes are counted as they come.
typedef struct {
  unzFile archive;
  size_t size;
  bool damaged;
} Stream;

static bool is_too_large(size_t size) {
  return size > (size_t)MAX_UNPACKED_MIB << 20;
}

static int unpack(void *context, char *bytes, int room) {
  Stream *stream = context;
  int size = unzReadCurrentFile(stream->archive, bytes, (unsigned)room);
  stream->damaged |= size < 0;
  stream->size += size < 0 ? 0 : (size_t)size;
  return stream->damaged || is_too_large(stream->size) ? 0 : size;
}

static void keep_quiet(void *context, const char *message, xmlParserSeverities severity,
                       xmlTextReaderLocatorPtr place) {}

static bool refuse_damage(const Package *package, const char *cause) {
  return fail(package->report, (Span){.file = package->file},
              "cannot read this workbook: %s; save it again, as .xlsx or as CSV", cause);
}

static void *open_bytes(void *opaque, const void *buffer, int mode) {
  const Buffer *bytes = buffer;
  return fmemopen(bytes->data, bytes->size, "r");
}

// Some programs for Windows write backslashes between the folders of a name.
static bool list_parts(Package *package) {
  int status = unzGoToFirstFile(package->archive);
  for (; status == UNZ_OK; status = unzGoToNextFile(package->archive)) {
    char name[LONGEST_NAME + 1] = "";
    unz64_file_pos place;
    if (unzGetCurrentFileInfo64(package->archive, NULL, name, LONGEST_NAME, NULL, 0, NULL, 0) ||
        unzGetFilePos64(package->archive, &place))
      return false;
    for (char *at = name; (at = strchr(at, '\\'));)
      *at = '/';
    PUSH(package->arena, package->parts,
         (PackedPart){arena_copy(package->arena, name, strlen(name)), place});
  }
  return status == UNZ_END_OF_LIST_OF_FILE;
}

bool open_package(Package *package, const Buffer *bytes) {
  zlib_filefunc64_def functions;
  fill_fopen64_filefunc(&functions);
  functions.zopen64_file = open_bytes;
  package->archive = unzOpen2_64(bytes, &functions);
  return (package->archive && list_parts(package)) ||
         refuse_damage(package, "its archive is damaged or cut short");
}

void close_package(Package *package) {
  if (package->archive)
    unzClose(package->archive);
}

static const PackedPart *find_part(const Package *package, const char *name) {
  EACH (part, package->parts)
    if (!strcasecmp(part->name, name))
      return part;
  return NULL;
}

bool has_part(const Package *package, const char *name) {
  return find_part(package, name);
}

static bool visit_node(xmlTextReaderPtr reader, NodeVisitor visit, void *state) {
  int type = xmlTextReaderNodeType(reader);
  XmlNode node = {ELEMENT_OPENS, (const char *)xmlTextReaderConstLocalName(reader), "", reader};
  bool ends = type == XML_READER_TYPE_END_ELEMENT || xmlTextReaderIsEmptyElement(reader) == 1;
  if (type == XML_READER_TYPE_ELEMENT && !visit(state, &node))
    return false;
  node.event = ends ? ELEMENT_CLOSES : TEXT_FOLLOWS;
  if (ends)
    return visit(state, &node);
  bool is_text = type == XML_READER_TYPE_TEXT || type == XML_READER_TYPE_CDATA ||
                 type == XML_READER_TYPE_WHITESPACE ||
                 type == XML_READER_TYPE_SIGNIFICANT_WHITESPACE;
  node.text = is_text ? (const char *)xmlTextReaderConstValue(reader) : NULL;
  return !node.text || visit(state, &node);
}

// Entities are never expanded or loaded, and a part that could declare one is refused.
static bool read_stream(const Package *package, const char *name, Stream *stream, NodeVisitor visit,
                        void *state) {
  xmlInitParser();
  xmlTextReaderPtr reader = xmlReaderForIO(
      unpack, NULL, stream, NULL, NULL, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  int status = -1;
  bool accepted = true;
  if (reader)
    xmlTextReaderSetErrorHandler(reader, keep_quiet, NULL);
  while (reader && accepted && (status = xmlTextReaderRead(reader)) == 1 &&
         xmlTextReaderNodeType(reader) != XML_READER_TYPE_DOCUMENT_TYPE)
    accepted = visit_node(reader, visit, state);
  xmlFreeTextReader(reader);
  stream->damaged |= unzCloseCurrentFile(stream->archive) != UNZ_OK; // compares the checksum
  if (!accepted)
    return false;
  if (is_too_large(stream->size))
    return fail(package->report, (Span){.file = package->file},
                "%s unpacks to over the limit of %d MiB; copy the table into a new workbook", name,
                MAX_UNPACKED_MIB);
  if (status == 1)
    return refuse_damage(package, arena_format(package->arena, "%s has a DOCTYPE", name));
  return (status == 0 && !stream->damaged) ||
         refuse_damage(package, arena_format(package->arena, "%s is damaged", name));
}

bool read_part(const Package *package, const char *name, NodeVisitor visit, void *state) {
  const PackedPart *part = find_part(package, name);
  if (!part || unzGoToFilePos64(package->archive, &part->place) ||
      unzOpenCurrentFile(package->archive))
    return refuse_damage(package, arena_format(package->arena, "%s %s", name,
                                               part ? "cannot be unpacked" : "is missing"));
  return read_stream(package, name, &(Stream){package->archive}, visit, state);
}

bool opens(const XmlNode *node, const char *name) {
  return node->event == ELEMENT_OPENS && same(node->name, name);
}

bool closes(const XmlNode *node, const char *name) {
  return node->event == ELEMENT_CLOSES && same(node->name, name);
}

const char *attribute_of(const XmlNode *node, const char *name) {
  const xmlChar *value = NULL;
  while (!value && xmlTextReaderMoveToNextAttribute(node->reader) == 1)
    if (!xmlTextReaderIsNamespaceDecl(node->reader) &&
        same((const char *)xmlTextReaderConstLocalName(node->reader), name))
      value = xmlTextReaderConstValue(node->reader);
  xmlTextReaderMoveToElement(node->reader);
  return value ? (const char *)value : "";
}
