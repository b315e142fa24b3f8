#include "base/embedded.h"

Span built_in_template(const char *name) {
  for (const EmbeddedFile *file = embedded_files; file->name; file++)
    if (same(file->name, name)) {
      const char *text = (const char *)file->bytes;
      return (Span){file->name, text, text, text + file->size};
    }
  return NOWHERE;
}
