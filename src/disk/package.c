#include "disk/package.h"

#include "base/limits.h"

#include <dlfcn.h>

// libzip brings libcrypto with it, which would add a third to the time of every page. So it is not
// linked, but loaded when a workbook is first opened.
static void *libzip(void) {
  return dlopen(LIBZIP_FILE, RTLD_LAZY);
}
#define ZIP(function) (__extension__(__typeof__(function) *) dlsym(libzip(), #function))

// The size that an archive declares may be false, so the bytes are counted as they come.
typedef struct {
  zip_file_t *file;
  size_t size;
  bool damaged;
} Stream;

static bool is_too_large(size_t size) {
  return size > (size_t)MAX_UNPACKED_MIB << 20;
}

static int unpack(void *context, char *bytes, int room) {
  Stream *stream = context;
  zip_int64_t size = ZIP(zip_fread)(stream->file, bytes, (zip_uint64_t)room);
  stream->damaged |= size < 0;
  stream->size += size < 0 ? 0 : (size_t)size;
  return stream->damaged || is_too_large(stream->size) ? 0 : (int)size;
}

static void keep_quiet(void *context, const char *message, xmlParserSeverities severity,
                       xmlTextReaderLocatorPtr place) {}

static bool refuse_damage(const Package *package, const char *cause) {
  return fail(package->report, (Span){.file = package->file},
              "cannot read this workbook: %s; save it again, as .xlsx or as CSV", cause);
}

bool open_package(Package *package, const Buffer *bytes) {
  if (!libzip())
    return fail(package->report, (Span){.file = package->file},
                "a workbook needs " LIBZIP_FILE "; install libzip, or save the table as CSV");
  zip_error_t error;
  ZIP(zip_error_init)(&error);
  zip_source_t *source =
      or_out_of_memory(ZIP(zip_source_buffer_create)(bytes->data, bytes->size, 0, &error));
  package->archive = ZIP(zip_open_from_source)(source, ZIP_RDONLY, &error);
  if (!package->archive) {
    refuse_damage(package, ZIP(zip_error_strerror)(&error));
    ZIP(zip_source_free)(source);
  }
  ZIP(zip_error_fini)(&error);
  return package->archive;
}

void close_package(Package *package) {
  ZIP(zip_discard)(package->archive);
}

bool has_part(const Package *package, const char *name) {
  return ZIP(zip_name_locate)(package->archive, name, ZIP_FL_NOCASE) >= 0;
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
  Stream stream = {ZIP(zip_fopen)(package->archive, name, ZIP_FL_NOCASE)};
  if (!stream.file)
    return refuse_damage(
        package, arena_format(package->arena, "%s: %s", name, ZIP(zip_strerror)(package->archive)));
  bool done = read_stream(package, name, &stream, visit, state);
  ZIP(zip_fclose)(stream.file);
  return done;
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
