// picture = ["="] ["{"] [edges {("," | ";") edges}] ["}"]
// edges   = joint "-" joint {"-" joint}
#include "notation/picture.h"

#include "games/hackenbush/picture.h"
#include "notation/network.h"

#define DASHES "-- - – — −"

enum { LONGEST_NAME = 24 }; // bytes

typedef struct {
  Arena *arena;
  const Game *game;
  Report *report;
  Span rest;
  Numbers edges;
  LIST(Span) places; // of the edges
} Reader;

static bool expect(const Reader *reader, const char *what) {
  return REFUSE(reader->report, reader->rest,
                span_size(reader->rest) ? "error.picture.expected" : "error.picture.ended",
                excerpt(reader->report, reader->rest), .reason = what);
}

static bool read_joint(Reader *reader, Stones *joint) {
  Span word = take_vertex_name(&reader->rest);
  if (!span_size(word))
    return expect(reader, "error.rule.want.vertex");
  if (span_size(word) > LONGEST_NAME)
    return REFUSE(reader->report, word, "error.picture.long_name", excerpt(reader->report, word));
  const char *name = span_copy(reader->arena, word);
  *joint = same(name, "0") ? GROUND : joint_named(reader->game, name);
  return *joint || same(name, "0") ||
         REFUSE(reader->report, word, "error.picture.many_joints", decimal(MAX_JOINTS).digits);
}

static bool read_path(Reader *reader) {
  Span start = reader->rest;
  Stones from = GROUND, to = GROUND;
  if (!read_joint(reader, &from))
    return false;
  if (!skip_any(&reader->rest, DASHES))
    return expect(reader, "error.picture.want.dash");
  do {
    if (!read_joint(reader, &to))
      return false;
    if (reader->edges.count == MAX_EDGES)
      return REFUSE(reader->report, start, "error.picture.many_edges", decimal(MAX_EDGES).digits);
    PUSH(reader->arena, reader->edges, edge_between(from, to));
    PUSH(reader->arena, reader->places, span_trim(span_part(start, start.at, reader->rest.at)));
    from = to;
  } while (skip_any(&reader->rest, DASHES));
  bool ends = !span_size(reader->rest) || skip_any(&reader->rest, ", ;");
  skip_spaces(&reader->rest);
  return ends || expect(reader, "error.picture.want.comma");
}

static bool check_grounded(const Reader *reader) {
  Picture picture;
  survey_picture(&picture, (State){reader->game, reader->edges.items, reader->edges.count},
                 NOTHING_CUT);
  for (size_t i = 0; i < reader->places.count; i++)
    if (!picture.edge[i].stands)
      return REFUSE(reader->report, reader->places.items[i], "error.picture.floating",
                    excerpt(reader->report, reader->places.items[i]));
  return true;
}

bool read_picture(Arena *arena, Span text, const Game *game, Position *edges, Report *report) {
  text = span_trim(text);
  skip_text(&text, "=");
  skip_spaces(&text);
  Span opening = text;
  if (!span_size(text))
    return REFUSE(report, text, "error.picture.none", game->name, game->example);
  if (skip_text(&text, "{")) {
    const char *brace = text.at;
    while (brace < text.end && *brace != '}')
      brace++;
    if (brace == text.end)
      return REFUSE(report, opening, "error.unclosed", "}");
    Span after = span_trim(span_part(text, brace + 1, text.end));
    if (span_size(after))
      return REFUSE(report, after, "error.picture.after", excerpt(report, after));
    text.end = brace;
  }
  Reader reader = {arena, game, report, span_trim(text)};
  while (span_size(reader.rest))
    if (!read_path(&reader))
      return false;
  if (!reader.edges.count)
    PUSH(arena, reader.edges, NO_EDGE);
  *edges = (Position){reader.edges.items, reader.edges.count, edges->rule};
  return check_grounded(&reader);
}

const char *edges_text(Arena *arena, State picture, const char *dash) {
  Buffer text = {.arena = arena};
  for (size_t i = 0; i < picture.count && *picture.numbers != NO_EDGE; i++)
    for (size_t end = 0; end < 2; end++) {
      Stones joint = joint_of(picture.numbers[i], end);
      put(&text, end ? dash : i ? ", " : "");
      if (joint_name(picture.game, joint))
        put(&text, joint_name(picture.game, joint));
      else
        put_format(&text, "_%s", decimal(joint - FIRST_NAMELESS + 1).digits);
    }
  return buffer_text(&text);
}
