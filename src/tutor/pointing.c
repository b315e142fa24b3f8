#include "tutor/pointing.h"

#include "doc/plain.h"
#include "games/moves.h"
#include "narrate/games/looks.h"
#include "narrate/games/phrases.h"
#include "notation/sum.h"
#include "render/svg.h"

enum { MOVES_OFFERED = 30, MOVES_POINTED_AT = 1000 };

typedef struct {
  Xml *xml;
  Narrator *n;
  Position position;
  size_t heap;
  Moves moves;
} Row;

static const char *words_of(const Row *row, size_t place) {
  return plain_text(row->n->arena,
                    move_words(row->n, "infinitive", row->position, row->moves.items[place]));
}

// [the second spot, the move's place, the position after it, its words]
static void put_pick(Buffer *json, const Row *row, size_t place, int second) {
  Position after = after_move(json->arena, row->position, row->moves.items[place]);
  put_format(json, "%s[%d,%zu,", json->size ? "," : "", second, place);
  put_json_string(json, shown_numbers(json->arena, after));
  put_char(json, ',');
  put_json_string(json, words_of(row, place));
  put_char(json, ']');
}

static void open_spot(const Row *row, const char *class, const Buffer *picks, const char *label) {
  xml_open(row->xml, "button");
  xml_attribute(row->xml, "type", "button");
  xml_attribute(row->xml, "class", class);
  xml_attribute(row->xml, "tabindex", "-1");
  xml_attribute(row->xml, "aria-label", label);
  xml_attribute(row->xml, "data-picks", arena_format(picks->arena, "[%s]", buffer_text(picks)));
  xml_attribute(row->xml, "disabled", picks->size ? NULL : "");
}

static int permille(int part, int whole) {
  return 1000 * part / whole;
}

static void write_spot(const Row *row, const Canvas *canvas, const Spot *spot, const Picks *picks) {
  Arena *arena = row->n->arena;
  Buffer json = {.arena = arena};
  const char *label = NULL;
  for (size_t place = 0; place < row->moves.count; place++)
    EACH (pick, picks[place])
      if (pick->first == spot->id) {
        put_pick(&json, row, place, pick->second);
        label = pick->second == NO_SPOT ? words_of(row, place) : label;
      }
  Stones ordinal =
      (Stones)(is_heap(state_at(row->position, row->heap)) ? spot->id / 2 + 1 : spot->id);
  open_spot(row, "nim-spot", &json,
            label ? label : plain_text(arena, SAY(row->n, "point.spot", NUMBER("n", ordinal))));
  xml_number(row->xml, "data-spot", spot->id);
  int width = canvas->figure->width, height = canvas->figure->height;
  xml_attribute(row->xml, "style",
                arena_format(arena, "--x: %d; --y: %d; --x2: %d; --y2: %d",
                             permille(spot->x, width), permille(spot->y, height),
                             permille(spot->x2, width), permille(spot->y2, height)));
  xml_close(row->xml);
}

static bool has_spot(const Canvas *canvas, Picks picks) {
  EACH (spot, canvas->spots)
    if (picks.count && spot->id == picks.items->first)
      return true;
  return false;
}

// Returns how many of the moves can be made on it.
static size_t write_figure(const Row *row, Canvas *canvas) {
  Arena *arena = row->n->arena;
  State state = state_at(row->position, row->heap);
  Picks *picks = NEW(arena, Picks, row->moves.count);
  size_t pointed = 0;
  for (size_t place = 0; place < row->moves.count; place++) {
    picks[place] = picks_of(arena, state, row->moves.items[place]);
    pointed += has_spot(canvas, picks[place]);
  }
  xml_open(row->xml, "div");
  xml_attribute(row->xml, "class", "nim-pointing");
  xml_attribute(row->xml, "style", arena_format(arena, "--nim-width: %dpx", canvas->figure->width));
  write_svg(arena, row->xml, finish_figure(canvas, state_node(row->n, state), NULL));
  EACH (spot, canvas->spots)
    if (pointed || !row->moves.count)
      write_spot(row, canvas, spot, picks);
  xml_close(row->xml);
  return pointed;
}

// What cannot be drawn has a button for each move, if they are few.
static void write_options(const Row *row) {
  for (size_t place = 0; row->moves.count <= MOVES_OFFERED && place < row->moves.count; place++) {
    Buffer json = {.arena = row->n->arena};
    put_pick(&json, row, place, NO_SPOT);
    const char *option = plain_text(json.arena, option_node(row->n, row->moves.items[place]));
    open_spot(row, "nim-spot nim-option", &json,
              arena_format(json.arena, "%s: %s", option, words_of(row, place)));
    xml_text(row->xml, arena_format(json.arena, "→ %s", option));
    xml_close(row->xml);
  }
}

static void write_label(const Row *row, State state) {
  Narrator *n = row->n;
  Node *label = sole_game(row->position)
                    ? heap_label(n, row->heap)
                    : SAY(n, "point.label", CONTENT("heap", heap_label(n, row->heap)),
                          CONTENT("game", game_name(n, state.game)));
  bool is_alone = is_lone_board(row->position);
  xml_element(row->xml, "span", plain_text(n->arena, is_alone ? SAY(n, "table.position") : label));
  xml_element(
      row->xml, "b",
      plain_text(n->arena, is_alone ? position_node(n, row->position) : state_node(n, state)));
}

void reply_with_figures(Request *request, Narrator *n, Position position, bool can_be_moved) {
  Xml *xml = request->xml;
  Strings helps = {0};
  begin_part(request, "heaps");
  for (size_t heap = 0; heap < position.states.count; heap++) {
    State state = state_at(position, heap);
    Row row = {xml, n, position, heap};
    if (can_be_moved && !is_vast(state) && count_moves(state) <= MOVES_POINTED_AT)
      row.moves = moves_from(n->arena, state, heap);
    Canvas canvas = new_canvas(n);
    bool is_drawn = draw_to_point_at(&canvas, state);
    write_label(&row, state);
    xml_open(xml, "div");
    xml_number(xml, "data-heap", (int)heap + 1);
    xml_attribute(xml, "tabindex", "-1");
    size_t pointed = is_drawn ? write_figure(&row, &canvas) : 0;
    if (!is_drawn || (is_general(state.game) && pointed < row.moves.count))
      write_options(&row);
    xml_close(xml);
    const char *help = plain_text(n->arena, how_to_point(n, state.game));
    if (pointed && index_of(help, helps.items, helps.count) < 0)
      PUSH(n->arena, helps, help);
  }
  xml_open(xml, "p");
  xml_attribute(xml, "class", "nim-help");
  EACH (help, helps)
    xml_text(xml, arena_format(n->arena, "%s ", *help));
  xml_text(xml, helps.count ? catalog_word(n->options.catalog, "point.keys") : "");
  xml_close(xml);
  xml_close(xml);
}
