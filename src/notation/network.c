// edges  = arrows {";" arrows} [";"]
// arrows = names {"->" names}
// names  = name {"," name}
//
// Between two arrows, a comma parts them as a semicolon does: "A -> B, C -> D" is two arrows.
#include "notation/network.h"

#include "base/limits.h"
#include "games/own/network.h"

#include <string.h>

// Among tokens, these would be read as a claim or as a move.
#define RESERVED "p n to first second prvni první druhy druhý nim"

#define ARROWS "-> --> → ⟶"

enum { UNSEEN = -1, ON_PATH = -2 };

Span take_vertex_name(Span *text) {
  skip_spaces(text);
  Span word = *text;
  for (const char *next = text->at; next < text->end; text->at = next) {
    Rune rune = next_rune(&next);
    if (!is_letter(rune) && rune != '_' && !is_digit(*text->at))
      break;
  }
  word.end = text->at;
  skip_spaces(text);
  return word;
}

static Stones place_of(const Network *network, Span name) {
  Stones place = 0;
  for (; place < network->vertices.count; place++) {
    const char *known = network->vertices.items[place].name;
    if (strlen(known) == span_size(name) && starts_with(name.at, known))
      break;
  }
  return place;
}

static bool read_names(Arena *arena, Span *text, Network *network, Numbers *places,
                       Report *report) {
  do {
    Span name = take_vertex_name(text), whole = name;
    if (!span_size(name))
      return REFUSE(report, *text, span_size(*text) ? "error.rule.expected" : "error.rule.ended",
                    excerpt(report, *text), .reason = "error.rule.want.vertex");
    if (skip_any(&whole, RESERVED) && !span_size(whole))
      return REFUSE(report, name, "error.rule.reserved", excerpt(report, name));
    PUSH(arena, *places, place_of(network, name));
    if (LAST(*places) == MAX_VERTICES)
      return REFUSE(report, name, "error.rule.many_vertices", decimal(MAX_VERTICES).digits);
    if (LAST(*places) == network->vertices.count)
      PUSH(arena, network->vertices, (Vertex){span_copy(arena, name)});
  } while (skip_text(text, ","));
  return true;
}

static void add_arrow(Arena *arena, Vertex *from, Stones to) {
  EACH (known, from->arrows)
    if (*known == to)
      return;
  PUSH(arena, from->arrows, to);
}

static void put_names(Buffer *out, const char *before, const Network *network, Numbers places) {
  EACH (place, places)
    put_format(out, "%s%s", place == places.items ? before : ", ",
               network->vertices.items[*place].name);
}

static bool read_arrows(Arena *arena, Span *text, Network *network, Buffer *tidy, Report *report) {
  Numbers from = {0};
  for (bool goes_on = true; goes_on;) {
    Numbers to = {0};
    Span names = *text;
    if (!read_names(arena, text, network, &to, report))
      return false;
    names = span_trim(span_part(names, names.at, text->at));
    goes_on = skip_any(text, ARROWS);
    bool starts_anew = from.count && goes_on && to.count > 1;
    if (starts_anew && to.count > 2)
      return REFUSE(report, names, "error.rule.between_arrows", excerpt(report, names));
    Numbers next = starts_anew ? (Numbers){&to.items[--to.count], 1} : to;
    if (tidy->size)
      put(tidy, from.count ? " -> " : "; ");
    put_names(tidy, "", network, to);
    if (starts_anew)
      put_names(tidy, "; ", network, next);
    EACH (source, from)
      EACH (target, to)
        add_arrow(arena, &network->vertices.items[*source], *target);
    from = next;
  }
  bool ends = !span_size(*text) || skip_text(text, ";");
  skip_spaces(text);
  return ends || REFUSE(report, *text, "error.rule.expected", excerpt(report, *text),
                        .reason = "error.rule.want.edge");
}

// Gives each vertex below it its level. False on a cycle, which `path` then ends with.
static bool find_level(Arena *arena, Network *network, int *levels, Stones place, Numbers *path) {
  Vertex *vertex = &network->vertices.items[place];
  path->items[path->count++] = place;
  if (levels[place] == ON_PATH)
    return false;
  if (levels[place] == UNSEEN) {
    levels[place] = ON_PATH;
    EACH (target, vertex->arrows) {
      if (!find_level(arena, network, levels, *target, path))
        return false;
      vertex->level =
          (size_t)levels[*target] >= vertex->level ? (size_t)levels[*target] + 1 : vertex->level;
    }
    levels[place] = (int)vertex->level;
  }
  path->count--;
  return true;
}

static bool check_cycles(Arena *arena, Network *network, Span text, Report *report) {
  int levels[MAX_VERTICES];
  Numbers path = {NEW(arena, Stones, MAX_VERTICES + 1)};
  memset(levels, UNSEEN, sizeof levels);
  for (Stones place = 0; place < network->vertices.count; place++) {
    if (find_level(arena, network, levels, place, &path))
      continue;
    Buffer cycle = {.arena = arena};
    EACH (step, path)
      if (cycle.size || *step == LAST(path))
        put_format(&cycle, "%s%s", cycle.size ? " → " : "", network->vertices.items[*step].name);
    return REFUSE(report, text, "error.cycle", cycle.data);
  }
  return true;
}

bool read_network(Arena *arena, Span text, Game *game, Buffer *tidy, Report *report) {
  Network *network = NEW(arena, Network, 1);
  Span rest = span_trim(text);
  do {
    if (!read_arrows(arena, &rest, network, tidy, report))
      return false;
  } while (span_size(rest));
  game->network = network;
  game->usual.max = network->vertices.count - 1;
  return check_cycles(arena, network, text, report);
}

bool read_vertices(Arena *arena, Span text, const Network *network, Position *tokens,
                   Report *report) {
  Numbers places = {0};
  for (text = span_trim(text); span_size(text) || !places.count; skip_spaces(&text)) {
    if (skip_any(&text, "( ) [ ] , ;"))
      continue;
    Span start = text, name = take_vertex_name(&text);
    PUSH(arena, places, place_of(network, name));
    if (LAST(places) == network->vertices.count)
      return REFUSE(report, start,
                    span_size(start) ? "error.rule.no_vertex" : "error.rule.no_token",
                    excerpt(report, span_size(name) ? name : start), network->vertices.items->name);
  }
  *tokens = (Position){places.items, places.count, tokens->rule};
  return true;
}
