// Page shells: templates with {{slot}} holes, filled in one pass so that a value stays as it is.
#pragma once

#include "render/html/assets.h"

typedef struct {
  const char *name, *value;
} Filling;

// Puts the shell around `body` in place, as a body may be most of the memory in use. The fillings
// end with a zeroed one. Unknown slots stay as they are.
const char *fill_shell(const Rendering *rendering, const char *name, Buffer *body,
                       const Filling *fillings);
