// A lesson's fenced blocks of command lines.
#include "command/verbs.h"
#include "lesson/box.h"
#include "lesson/draw.h"
#include "lesson/markdown/attributes.h"
#include "lesson/privacy/privacy.h"
#include "lesson/replay.h"
#include "lesson/seeds.h"
#include "lesson/splice.h"
#include "lesson/targets.h"
#include "lesson/tasks.h"

#include <string.h>

// A document holds the output of so many positions, ten heaps counting as one more.
enum { HELD_POSITIONS = 300, HEAPS_AS_POSITION = 10 };

static void make_box(Builder *builder, Node *section, BoxKind kind, Node *name, Target *target) {
  Box *box = new_box(builder, kind, target);
  box->title = box_title(builder, box, name);
  section->section.role = ROLE_BOX;
  section->section.box = box;
}

// A theory's statement is numbered as a theorem of the author's is, and a piece as their figures
// are. Otherwise the output's own heading gets the number, and keeps its place in the outline.
static void number_output(Builder *builder, const Document *document, const Setting *setting,
                          BoxKind kind, Target *target) {
  Arena *arena = builder->arena;
  Node *body = target->node, *heading = body;
  const char *title = setting->narration.title;
  if (kind == BOX_EXERCISE && document->kind == DOCUMENT_EXERCISES &&
      builder->box_counts[builder->is_apart][kind] > setting->tasks_before) { // its first task
    target->word = catalog_word(setting->narration.catalog, box_key(kind));
    target->number = arena_format(arena, "%zu", setting->tasks_before + 1);
    return;
  }
  if (setting->narration.is_numbered && document->statement.section) {
    Node *name = document->statement.name;
    if (title) {
      name = styled(arena, STYLE_NONE, text_node(arena, title));
      PUSH(arena, builder->prose, name);
    }
    make_box(builder, document->statement.section, kind, name, target);
    return;
  }
  while (heading->kind != NODE_HEADING && heading->children.count)
    heading = heading->children.items[0];
  if (heading->kind != NODE_HEADING)
    return;
  Node *name = node_new(arena, (Node){NODE_SPAN, .children = heading->children});
  if (kind == BOX_FIGURE && document->kind == DOCUMENT_PIECES && has_role(body, ROLE_NONE)) {
    body->children = children_after_first(body);
    make_box(builder, body, kind, name, target);
    return;
  }
  Box *box = new_box(builder, kind, target);
  heading->children = (Nodes){0};
  append(arena, heading, numbered_heading(narrator_in(builder), box, name));
  count_own_task(builder, box, name);
  body->section.box = box;
}

static void name_output(Builder *builder, const char *id, const Document *document,
                        const Setting *setting, Node *parent) {
  Arena *arena = builder->arena;
  Node *body =
      document->body->kind == NODE_DEFERRED ? document->body->children.items[0] : document->body;
  if (!*id || id[strcspn(id, NOT_IN_ID)]) {
    fail(builder->report, NOWHERE, "--id takes a name such as thm-bouton, not '%s'", id);
    return;
  }
  Target target = {id, builder->report->context, body};
  if (box_kind_of_id(id) < BOX_PROOF)
    number_output(builder, document, setting, box_kind_of_id(id), &target);
  add_target(builder, target);
  if (builder->medium.keeps_source)
    add_paragraph(arena, parent, node_new(arena, (Node){NODE_SPAN, .id = id}));
}

static const Document *run_command(Builder *builder, const Command *command, Setting *setting) {
  if (builder->course->held > HELD_POSITIONS && can_replay(command)) {
    add_anchor(builder, arena_format(builder->arena, "%sstep-*", setting->narration.id_prefix));
    return run_for_replay(command, setting);
  }
  Outcome outcome = {0};
  run_verb(command, setting, &outcome);
  builder->course->held += setting->positions - builder->setting.positions +
                           (setting->heaps - builder->setting.heaps) / HEAPS_AS_POSITION;
  return outcome.document;
}

// In a key, a line goes on from what it has told the group before. Tasks do so each by itself.
static const Document *run_in_relay(Builder *builder, const Command *command, Setting *setting) {
  Exam *exam = setting->exam;
  if (!exam || !exam->is_key || command->verb == VERB_EXERCISES)
    return run_command(builder, command, setting);
  begin_place(&exam->relay, setting->narration.told);
  const Document *document = run_command(builder, command, setting);
  end_place(&exam->relay, setting->narration.told, !builder->hidden);
  return document;
}

static void note_output(Builder *builder, const Command *command, const Document *document,
                        const Setting *setting) {
  Arena *arena = builder->arena;
  const char *title = command->options[OPTION_TITLE];
  const Node *heading = heading_of(document->body);
  builder->commands++;
  if (title && heading) // a copy, as a number may move its words
    PUSH(arena, builder->prose, node_new(arena, *heading));
  if (title)
    check_shown_name(builder, text_node(arena, title), NOWHERE);
  if (command->verb == VERB_EXERCISES)
    count_generated_tasks(builder, document);
  if (setting->has_drawn_by_name)
    record_named_draw(builder, setting->spare_seed);
  if (!builder->hidden)
    PUSH(arena, builder->document->lesson, document);
  if (document->kind == DOCUMENT_COLLECTION) // whose examples are not made yet
    add_anchor(builder, arena_format(arena, "%sexample-*", setting->narration.id_prefix));
}

static void run_verb_line(Builder *builder, Span line, Setting *setting, Node *into) {
  Command command;
  Naming naming = {0};
  if (!parse_lesson_line(builder->arena, line, &command, builder->report))
    return;
  EACH (operand, command.operands)
    *operand = with_names(builder, *operand, &naming);
  if (naming.is_misere)
    setting->rule = RULE_MISERE;
  setting->has_drawn_position = naming.variation;
  const char *id = command.options[OPTION_ID];
  id = id && *id == '#' ? id + 1 : id;
  setting->narration.is_numbered =
      id && command.verb == VERB_THEORY && is_claim(box_kind_of_id(id));
  const Document *document = run_in_relay(builder, &command, setting);
  if (!document)
    return;
  note_output(builder, &command, document, setting);
  if (id)
    name_output(builder, id, document, setting, into);
  if (command.options[OPTION_BLANK] && !id && setting->exam && setting->exam->is_key)
    return; // nobody writes into a key
  if (naming.variation && command.verb != VERB_EXERCISES) {
    into = add_section(builder->arena, into, ROLE_NONE);
    into->section.variation = naming.variation;
  }
  append(builder->arena, into, document->body);
}

void run_line(Builder *builder, Span line, Node *into) {
  Arena *arena = builder->arena;
  Setting setting = builder->setting;
  setting.narration.level = builder->level + 1;
  setting.tasks_before = builder->box_counts[builder->is_apart][BOX_EXERCISE];
  if (!builder->medium.keeps_source) // where a heading's id is not ours to choose
    setting.narration.id_prefix =
        arena_format(arena, "%snim-%zu-", setting.narration.id_prefix, builder->commands + 1);
  setting.spare_seed = seed_by_name(builder);
  if (skip_text(&line, "marienbad "))
    skip_spaces(&line);
  if (starts_with_word(line, "define"))
    read_definition(arena, line, &builder->definitions, builder->report);
  else if (starts_with_word(line, "draw"))
    run_draw(builder, line, &setting);
  else
    run_verb_line(builder, line, &setting, into);
  builder->setting.positions = setting.positions;
  builder->setting.heaps = setting.heaps;
}

Node *run_block(Builder *builder, const char *tag, const char *lines) {
  Span body = builder->lesson->body, source = span_part(body, tag, body.end), source_line = source;
  const char *start = line_around(builder, tag).at;
  const char *fence = start + strcspn(start, "`~");
  Node *section = node_new(builder->arena, (Node){.kind = NODE_SECTION});
  take_line(&source, &source_line);
  for (Span rest = span_of(NULL, lines), line;
       take_line(&rest, &line) && take_line(&source, &source_line);) {
    line = span_trim(line);
    if (!span_size(line) || *line.at == '#' || is_full(&builder->setting))
      continue;
    Span place = span_trim(source_line);
    if (span_size(place) > span_size(line))
      place.at = place.end - span_size(line);
    builder->report->context = place;
    run_line(builder, span_of(NULL, span_copy(builder->arena, line)), section);
  }
  builder->report->context = NOWHERE;
  const char *end = source_line.end;
  if (take_line(&source, &source_line) &&
      strncmp(source_line.at + strspn(source_line.at, " \t>"), fence, 3) == 0)
    end = source_line.end;
  splice_node(builder, span_part(body, fence, end), section);
  return section;
}
