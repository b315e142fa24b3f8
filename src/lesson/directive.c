// A lesson's fenced blocks of command lines.
#include "base/letters.h"
#include "disk/disk.h"
#include "lesson/builder.h"

#include <string.h>

static void run_line(Builder *builder, Span line, Node *into) {
  Arena *arena = builder->arena;
  Setting setting = builder->setting;
  size_t number = builder->document->lesson.count + 1;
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
    PUSH(arena, builder->document->lesson, outcome.document);
    append(arena, into, outcome.document->body);
  }
  builder->setting.positions = setting.positions;
  builder->setting.heaps = setting.heaps;
}

// What starts the further lines of a block that stands in a quote, a list or a footnote.
static const char *continuation_of(Arena *arena, const char *line, const char *fence) {
  char *prefix = arena_copy(arena, line, (size_t)(fence - line));
  if (strstr(prefix, "]:"))
    return "    ";
  for (char *at = prefix; *at; at++)
    *at = (char)(*at == '>' || *at == '\t' ? *at : ' ');
  return prefix;
}

Node *run_block(Builder *builder, const char *tag, const char *lines) {
  Span body = builder->lesson->body, source = span_part(body, tag, body.end), source_line = source;
  const char *start = tag;
  while (start > body.at && start[-1] != '\n')
    start--;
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
  PUSH(builder->arena, builder->original->splices,
       (Splice){fence, end, section, continuation_of(builder->arena, start, fence)});
  return section;
}
