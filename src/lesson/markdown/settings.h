// The keys of a front matter on which an answer depends, or who may see it. In no spelling is such
// a key passed over: it is read, or refused.
#pragma once

#include "lesson/course.h"
#include "lesson/markdown/yaml_keys.h"

#define YES "true yes y on 1 ano"
#define NO "false no n off 0 ne"

// Whether the text is one of the words, in any letter case.
bool is_any_of(const char *text, const char *words);
bool is_misere(const Lesson *lesson);

bool is_setting(Arena *arena, const char *name, const char *value);
// Both leave any other key alone. The keys under another key come after all at the top.
bool read_setting(Lesson *lesson, const YamlKey *key, Report *report);
bool read_inner_setting(Lesson *lesson, const YamlKey *key, Report *report);
