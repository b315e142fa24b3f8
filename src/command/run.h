// From a parsed command to its document.
#pragma once

#include "command/options.h"
#include "narrate/narrator.h"

// What one run of the program shares: messages, the files read, templates and languages.
typedef struct {
  Arena *arena;
  Report report;
  Inputs inputs;
  Templates templates;
  Catalogs catalogs;
} Workspace;

// Lives in `arena`.
Workspace *workspace_new(Arena *arena);

// Where a command's document will stand, and the defaults that its options override.
typedef struct {
  Workspace *workspace;
  Narrator narrator;
  Rule rule;
  const char *lesson_folder; // files are read from here and nowhere else; NULL outside a lesson
  const char *spare_seed;    // for exercises that name none
  size_t positions, heaps;   // so far in the whole document
} Setting;

typedef struct {
  const Document *document;
  const Document *key; // of exercises, if asked for
} Outcome;

// Takes the language, the detail, the title and the rule from the command's options.
bool apply_options(const Command *command, Setting *setting);
// Runs any command but `build`.
bool run_command(const Command *command, Setting *setting, Outcome *outcome);

// Shared by the commands.
bool run_exercises(const Command *command, Setting *setting, Outcome *outcome);
bool count_positions(Setting *setting, size_t positions, size_t heaps);
// The path of a file that the command may read, or NULL after an error.
const char *readable_path(const Setting *setting, const char *name, Span place);
