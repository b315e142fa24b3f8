#include "lesson/replay.h"

#include "command/pieces.h"
#include "command/verbs.h"

#include <string.h>

typedef struct {
  Deferred deferred;
  Command command;
  Setting setting;
  Told told; // before the command
  Node *outline;
  Nodes headings;
} Replay;

bool can_replay(const Command *command) {
  return command->verb != VERB_EXERCISES && !command->options[OPTION_FROM] &&
         !asks_for_pieces(command) &&
         !(command->verb == VERB_THEORY && command->options[OPTION_ID]);
}

static const char *copy_text(Arena *arena, const char *text) {
  return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

// A generated heading holds only text, styles and numerals.
static Node *copy_heading(Arena *arena, const Node *node) {
  Node *copy = node_new(arena, *node);
  copy->children = (Nodes){0};
  if (node->kind == NODE_TEXT)
    copy->text = copy_text(arena, node->text);
  if (node->kind == NODE_NUMERAL || node->kind == NODE_SYMBOL) {
    copy->numeral.text = copy_text(arena, node->numeral.text);
    copy->numeral.spoken = copy_text(arena, node->numeral.spoken);
  }
  EACH (child, node->children)
    append(arena, copy, copy_heading(arena, *child));
  return copy;
}

static void find_headings(Arena *arena, Node *node, Nodes *headings) {
  if (node->kind == NODE_HEADING)
    PUSH(arena, *headings, node);
  else if (node->kind == NODE_SECTION || node->kind == NODE_LIST || node->kind == NODE_ITEM)
    EACH (child, node->children)
      find_headings(arena, *child, headings);
}

static const Document *replay_command(Arena *scratch, const Deferred *deferred) {
  const Replay *replay = (const Replay *)deferred;
  Setting setting = replay->setting;
  Told *told = setting.narration.told = NEW(scratch, Told, 1);
  *told = copy_told(scratch, &replay->told);
  setting.arena = scratch;
  Outcome outcome;
  run_verb(&replay->command, &setting, &outcome);
  Node *body = outcome.document->body;
  Nodes headings = {0};
  find_headings(scratch, body, &headings);
  assert(headings.count == replay->headings.count);
  for (size_t i = 0; i < headings.count; i++)
    *headings.items[i] = *replay->headings.items[i];
  body->id = replay->outline->id;
  body->section.box = replay->outline->section.box;
  return outcome.document;
}

// Only the title is for the contents.
static void keep_headings(Arena *arena, Replay *replay, Nodes headings) {
  replay->outline = node_new(arena, (Node){.kind = NODE_SECTION});
  Node *parent = replay->outline;
  EACH (heading, headings) {
    PUSH(arena, replay->headings, append(arena, parent, copy_heading(arena, *heading)));
    if (parent == replay->outline)
      parent = add_section(arena, parent, ROLE_RESULT);
  }
}

const Document *run_for_replay(const Command *command, Setting *setting) {
  Arena *lasting = setting->arena, *scratch = arena_new();
  Told *told = setting->narration.told;
  setting->narration.is_example = true;
  Replay *replay = NEW(lasting, Replay, 1);
  *replay = (Replay){{replay_command, lasting}, *command, *setting, copy_told(lasting, told)};
  setting->arena = scratch;
  Outcome outcome;
  Document *document = NULL;
  if (run_verb(command, setting, &outcome)) {
    Nodes headings = {0};
    find_headings(scratch, outcome.document->body, &headings);
    keep_headings(lasting, replay, headings);
    document = NEW(lasting, Document, 1);
    document->body = deferred_node(lasting, &replay->deferred);
    append(lasting, document->body, replay->outline);
  }
  told->ending = copy_text(lasting, told->ending);
  setting->arena = lasting;
  arena_free(scratch);
  return document;
}
