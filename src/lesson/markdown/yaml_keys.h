// A front matter's YAML as a flat list of its top-level keys, with aliases and merges resolved.
#pragma once

#include "base/report.h"

typedef enum { YAML_KEY_NULL, YAML_KEY_TEXT, YAML_KEY_LIST, YAML_KEY_OTHER } YamlShape;

typedef struct {
  const char *name;
  Span place; // from the key to the end of its line
  YamlShape shape;
  const char *text; // the texts of a list are joined with commas; otherwise empty if it is no text
  Span value_place;
  bool is_merged; // it comes from "<<", and so gives way to a key that is written out
} YamlKey;

typedef struct {
  LIST(YamlKey) keys;
  LIST(YamlKey) inner_keys; // of the mappings below the top, where the value is a text
  bool is_braced;           // {a: 1, b: 2}
} YamlKeys;

bool read_yaml_keys(Arena *arena, Span text, YamlKeys *keys, Report *report);
