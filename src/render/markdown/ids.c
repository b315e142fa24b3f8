#include "render/markdown/ids.h"

#include <string.h>

bool is_portable_id(const char *id) {
  const char *last = strrchr(id, '-');
  return *id >= 'a' && !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] &&
         !strstr(id, "--") && !(last && !last[1 + strspn(last + 1, "0123456789")]);
}
