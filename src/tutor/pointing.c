#include "tutor/pointing.h"

#include "doc/plain.h"
#include "games/moves.h"
#include "narrate/any/phrases.h"
#include "narrate/any/pictures.h"
#include "notation/write.h"
#include "render/svg.h"

enum { MOVES_POINTED_AT = 5000 }; // about 400 kB of a page

// The states that one figure shows, from the heap `first` on.
typedef struct {
  Xml *xml;
  Narrator *n;
  Position position;
  size_t first, count;
  bool can_be_moved;
} Board;

static States states_of(const Board *board) {
  return (States){board->position.states.items + board->first, board->count};
}

// [its spots, the heap, the move's place there, the position after it, its words]
static void put_picks(Buffer *json, const Board *board, Move move, size_t place) {
  Arena *arena = json->arena;
  State state = state_at(board->position, move.heap);
  const char *after = shown_numbers(arena, after_move(arena, board->position, move));
  const char *words =
      plain_text(arena, move_words(board->n, VOICE_INFINITIVE, board->position, move));
  Picks picks = look_of(state.game)->picks(arena, state, move);
  EACH (pick, picks) {
    put(json, json->size ? ",[[" : "[[");
    EACH (spot, *pick)
      put_format(json, "%s%s", spot > pick->items ? "," : "", decimal(*spot).digits);
    put_format(json, "],%zu,%zu,", move.heap + 1, place);
    put_json_string(json, after);
    put_char(json, ',');
    put_json_string(json, words);
    put_char(json, ']');
  }
}

// NULL if they are too many.
static const char *all_picks(const Board *board) {
  Buffer json = {.arena = board->n->arena};
  for (size_t heap = board->first; heap < board->first + board->count; heap++) {
    State state = state_at(board->position, heap);
    Moves moves = moves_between(json.arena, state, heap, 0, MOVES_POINTED_AT + 1);
    if (moves.count > MOVES_POINTED_AT)
      return NULL;
    EACH (move, moves)
      put_picks(&json, board, *move, (size_t)(move - moves.items));
  }
  return arena_format(json.arena, "[%s]", buffer_text(&json));
}

static int permille(int part, int whole) {
  return 1000 * part / whole;
}

static void write_spot(const Board *board, const Canvas *canvas, const Spot *spot) {
  Narrator *n = board->n;
  Xml *xml = board->xml;
  int width = canvas->figure->width, height = canvas->figure->height;
  Stones ordinal = (Stones)(spot - canvas->spots.items) + 1;
  xml_open(xml, "button");
  xml_attribute(xml, "type", "button");
  xml_attribute(xml, "class", "nim-spot");
  xml_attribute(xml, "tabindex", "-1");
  xml_attribute(xml, "aria-label",
                plain_text(n->arena, SAY(n, "point.spot", NUMBER("n", ordinal))));
  xml_attribute(xml, "data-spot", decimal(spot->id).digits);
  xml_attribute(xml, "style",
                arena_format(n->arena, "--x: %d; --y: %d; --x2: %d; --y2: %d",
                             permille(spot->x, width), permille(spot->y, height),
                             permille(spot->x2, width), permille(spot->y2, height)));
  xml_close(xml);
}

// Returns whether a move can be made on it.
static bool write_figure(const Board *board) {
  Narrator *n = board->n;
  State state = state_at(board->position, board->first);
  Canvas canvas = new_canvas(n);
  canvas.is_pointed_at = true;
  if (!look_of(state.game)->draw(&canvas, &(Scene){states_of(board)}) || !canvas.figure->width)
    return false;
  const char *picks = board->can_be_moved ? all_picks(board) : NULL;
  xml_open(board->xml, "div");
  xml_attribute(board->xml, "class", "nim-pointing");
  xml_attribute(board->xml, "style",
                arena_format(n->arena, "--nim-width: %dpx", canvas.figure->width));
  xml_attribute(board->xml, "data-picks", picks);
  write_svg(n->arena, board->xml, finish_figure(&canvas, state_node(n, state), NULL));
  EACH (spot, canvas.spots)
    if (picks)
      write_spot(board, &canvas, spot);
  xml_close(board->xml);
  return picks && !same(picks, "[]");
}

static void write_label(const Board *board) {
  Narrator *n = board->n;
  State state = state_at(board->position, board->first);
  Node *label = heap_label(n, board->first), *size = state_node(n, state);
  if (is_one_figure(board->position)) {
    label = SAY(n, "table.position");
    size = position_node(n, board->position);
  } else if (!sole_game(board->position)) {
    label =
        SAY(n, "point.label", CONTENT("heap", label), CONTENT("game", game_name(n, state.game)));
  }
  xml_element(board->xml, "span", plain_text(n->arena, label));
  xml_element(board->xml, "b", plain_text(n->arena, size));
}

static void write_helps(Xml *xml, Narrator *n, Strings keys) {
  xml_open(xml, "p");
  xml_attribute(xml, "class", "nim-help");
  EACH (key, keys)
    xml_text(xml, arena_format(n->arena, "%s ", plain_text(n->arena, SAY(n, *key))));
  xml_text(xml, keys.count ? catalog_word(n->options.catalog, "point.keys") : "");
  xml_close(xml);
}

void reply_with_figures(Request *request, Narrator *n, Position position, bool can_be_moved) {
  Xml *xml = request->xml;
  Strings helps = {0};
  size_t together = is_one_figure(position) ? position.states.count : 1;
  begin_part(request, "heaps");
  for (size_t heap = 0; heap < position.states.count; heap += together) {
    Board board = {xml, n, position, heap, together, can_be_moved};
    write_label(&board);
    xml_open(xml, "div");
    xml_number(xml, "data-heap", (int)heap + 1);
    xml_attribute(xml, "tabindex", "-1");
    const char *help = look_of(state_at(position, heap).game)->how_to_point;
    if (write_figure(&board) && index_of(help, helps.items, helps.count) < 0)
      PUSH(n->arena, helps, help);
    xml_close(xml);
  }
  write_helps(xml, n, helps);
  xml_close(xml);
}
