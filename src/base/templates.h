// A user's replacements for the built-in files.
#pragma once

#include "base/embedded.h"
#include "base/files.h"

typedef struct {
  const char *path;
  Span text;
} Template;

typedef struct {
  Arena *arena;
  FileReader *reader;       // or NULL, and then only the built-in files are found
  const char *folder;       // of replacements, or NULL
  const char *katex_folder; // where it is installed, or NULL
  LIST(Template) looked_up;
} Templates;

// Each has a NULL `text` when there is no such file.
Span read_once(Templates *templates, const char *path);
Span user_template(Templates *templates, const char *name);
Span find_template(Templates *templates, const char *name); // the user's, or else ours
