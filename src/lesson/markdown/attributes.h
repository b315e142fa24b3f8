// Pandoc's attributes: {#id .class key=value key="a value"}.
#pragma once

#include "base/report.h"
#include "disk/disk.h"

#define NOT_IN_ID " \t\n\"'{}<>&#*%\\"

typedef struct {
  const char *key, *value; // a class has no value
  bool is_taken;
} Attribute;

typedef struct {
  Arena *arena;
  const char *id; // or NULL
  LIST(Attribute) others;
} Attributes;

// Consumes attributes up to `closing`, which it also consumes. False if they are malformed.
bool read_attributes(Arena *arena, const char **text, char closing, Attributes *attributes);

// The value, "" for a class, or NULL if it was not given. The key may be in any case.
const char *take_attribute(Attributes *attributes, const char *key);
