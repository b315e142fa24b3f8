// What a command runs in: the workspace of the whole run, and the place of its own document.
#pragma once

#include "command/exam.h"
#include "command/options.h"
#include "narrate/narrator.h"
#include "wording/load.h"

// What one run shares: messages, templates and languages.
typedef struct {
  Arena *arena;
  Report report;
  Templates templates;
  Catalogs catalogs;
  bool writes_json; // which alone has a Grundy value that only a search can give
} Workspace;

// Lives in `arena`.
Workspace *workspace_new(Arena *arena);

// Where a command's document will stand, and the defaults that its options override.
struct Setting {
  Workspace *workspace;
  Arena *arena; // of the document
  NarratorOptions narration;
  Rule rule;
  FileReader *files;    // or NULL
  const char *encoding; // of those, if the user has named it
  bool in_lesson, is_fragment, withholds_solutions;
  Exam *exam;              // that the lesson is built as, or NULL
  const char *spare_seed;  // for exercises that name none; NULL for a fresh one
  bool has_drawn_by_name;  // with a spare seed that is a file's name, which anyone can guess
  bool has_drawn_position; // among the operands, which therefore differ from paper to paper
  size_t positions, heaps; // so far in the whole document
  size_t tasks_before;     // in the lesson, whose count its exercises continue
};

// For a document of its own, in the workspace's arena, with no files.
Setting usual_setting(Workspace *workspace);

typedef struct {
  const Document *document;
  const Document *key; // of exercises, if asked for
} Outcome;

Report *report_of(const Setting *setting);
// Takes the language, the detail, the title and the rule from the command's options.
bool apply_options(const Command *command, Setting *setting);
// False once the document is over its limit.
bool count_positions(Setting *setting, size_t positions, size_t heaps);
// The same for any search behind a position, since the document keeps that too.
bool count_search(Setting *setting, Position position);
bool count_audit(Setting *setting, const Audit *audit);
bool read_named_file(const Setting *setting, const char *name, FileKind kind, Span *text);
