// A lesson's fenced blocks of command lines.
#include "base/letters.h"
#include "disk/disk.h"
#include "lesson/attributes.h"
#include "lesson/box.h"
#include "lesson/exam_tasks.h"
#include "lesson/splice.h"
#include "lesson/targets.h"

#include <string.h>

// For a line that has been run, and so is known to be sound.
static const char *id_option(Builder *builder, Span line) {
  Strings words = {0};
  Command command = {0};
  if (strstr(line.at, "--id") && split_words(builder->arena, line, &words, builder->report))
    parse_command(builder->arena, words, true, &command, builder->report);
  const char *id = command.options[OPTION_ID];
  return id ? id + (*id == '#') : NULL;
}

// The output's own heading becomes the title of the box, so that it keeps its place in the outline.
static void name_output(Builder *builder, const char *id, Node *body, Node *parent) {
  Arena *arena = builder->arena;
  if (!*id || id[strcspn(id, NOT_IN_ID)]) {
    fail(builder->report, NOWHERE, "--id takes a name such as thm-bouton, not '%s'", id);
    return;
  }
  Node *heading = body;
  while (heading->kind != NODE_HEADING && heading->children.count)
    heading = heading->children.items[0];
  Target target = {id, builder->report->context, body};
  BoxKind kind = box_kind_of_id(id);
  if (kind < BOX_PROOF && heading->kind == NODE_HEADING) {
    Box *box = new_box(builder, kind, &target);
    Node *name = node_new(arena, (Node){NODE_SPAN, .children = heading->children});
    heading->children = (Nodes){0};
    append(arena, heading, numbered_heading(builder, box, name));
    body->section.box = box;
  }
  add_target(builder, target);
  if (builder->course->format == FORMAT_MARKDOWN)
    add_paragraph(arena, parent, node_new(arena, (Node){NODE_SPAN, .id = id}));
}

static void run_line(Builder *builder, Span line, Node *into) {
  Arena *arena = builder->arena;
  Setting setting = builder->setting;
  size_t number = builder->commands + 1;
  setting.narration.level = builder->level + 1;
  if (builder->course->format != FORMAT_MARKDOWN) // where a heading's id is not ours to choose
    setting.narration.id_prefix =
        arena_format(arena, "%snim-%zu-", setting.narration.id_prefix, number);
  setting.spare_seed =
      arena_format(arena, "%s-%zu",
                   slug_of(arena, path_without_extension(arena, builder->lesson->name)), number);
  Outcome outcome;
  if (skip_text(&line, "marienbad "))
    skip_spaces(&line);
  if (run_lesson_line(&setting, line, &outcome)) {
    builder->commands++;
    if (setting.exam && outcome.document->kind == DOCUMENT_EXERCISES)
      set_exam_tasks(builder, &setting, outcome.document);
    if (!builder->hidden)
      PUSH(arena, builder->document->lesson, outcome.document);
    const char *id = id_option(builder, line);
    if (id)
      name_output(builder, id, outcome.document->body, into);
    if (outcome.document->kind == DOCUMENT_COLLECTION) // whose examples are not made yet
      add_anchor(builder, arena_format(arena, "%sexample-*", setting.narration.id_prefix));
    append(arena, into, outcome.document->body);
  }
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
