#include "tutor/pointing.h"

#include "doc/plain.h"
#include "games/moves.h"
#include "narrate/any/phrases.h"
#include "narrate/any/pictures.h"
#include "notation/write.h"
#include "render/svg.h"
#include "tutor/board.h"

enum { MOVES_POINTED_AT = 5000 }; // about 400 kB of a page

enum { NARROWEST = 234, WIDEST = 520 }; // in a figure's units, each of which is 1.4 pixels

// [its spots, the heap, the move's place there and its side, the position after it, its words]
static void put_picks(Buffer *json, const Board *board, const Canvas *canvas, Move move,
                      size_t place) {
  Arena *arena = json->arena;
  const char *after = shown_numbers(arena, after_move(arena, board->position, move));
  Picks picks = picks_on(board, canvas, move);
  EACH (pick, picks) {
    if (!pick->count)
      continue;
    move.is_mirrored = pick > picks.items && is_heap(state_at(board->position, move.heap));
    Node *words = move_words(board->n, VOICE_INFINITIVE, board->position, move);
    put(json, json->size ? ",[[" : "[[");
    EACH (spot, *pick)
      put_format(json, "%s%s", spot > pick->items ? "," : "", decimal(*spot).digits);
    put_format(json, "],%zu,%zu,", move.heap + 1, 2 * place + move.is_mirrored);
    put_json_string(json, after);
    put_char(json, ',');
    put_json_string(json, plain_text(arena, words));
    put_char(json, ']');
  }
}

// NULL if they are too many.
static const char *all_picks(const Board *board, const Canvas *canvas) {
  Buffer json = {.arena = board->n->arena};
  for (size_t heap = board->first; heap < board->first + board->count; heap++) {
    State state = state_at(board->position, heap);
    Moves moves = moves_between(json.arena, state, heap, 0, MOVES_POINTED_AT + 1);
    if (moves.count > MOVES_POINTED_AT)
      return NULL;
    EACH (move, moves)
      put_picks(&json, board, canvas, *move, (size_t)(move - moves.items));
  }
  return arena_format(json.arena, "[%s]", buffer_text(&json));
}

static int permille(int part, int whole) {
  return 1000 * part / whole;
}

static void write_spot(Xml *xml, const Canvas *canvas, const Spot *spot) {
  Narrator *n = canvas->n;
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

// Returns whether it can be pointed at.
static bool write_figure(Xml *xml, const Board *board) {
  Narrator *n = board->n;
  Canvas canvas = new_canvas(n);
  if (!draw_board(board, &canvas))
    return false;
  const char *picks = board->table->can_be_moved ? all_picks(board, &canvas) : NULL;
  xml_open(xml, "div");
  xml_attribute(xml, "class", "nim-pointing");
  xml_attribute(xml, "style", arena_format(n->arena, "--nim-width: %dpx", canvas.figure->width));
  xml_attribute(xml, "data-picks", picks);
  write_svg(n->arena, xml,
            finish_figure(&canvas, state_node(n, state_at(board->position, board->first)), NULL));
  EACH (spot, canvas.spots)
    if (picks)
      write_spot(xml, &canvas, spot);
  xml_close(xml);
  return picks;
}

static void write_label(Xml *xml, const Board *board) {
  Narrator *n = board->n;
  const Game *game = state_at(board->position, board->first).game;
  Nodes sizes = {0};
  for (size_t heap = board->first; heap < board->first + board->count; heap++)
    PUSH(n->arena, sizes, state_node(n, state_at(board->position, heap)));
  Node *label = heap_label(n, board->first), *size = listed(n, sizes, "list.comma");
  if (board->count > 1)
    label = SAY(n, "point.parts", CONTENT("first", label),
                CONTENT("last", heap_label(n, board->first + board->count - 1)));
  if (is_one_figure(board->position)) {
    label = SAY(n, "table.position");
    size = position_node(n, board->position);
  } else if (!sole_game(board->position)) {
    label = SAY(n, "point.label", CONTENT("heap", label), CONTENT("game", game_name(n, game)));
  }
  xml_element(xml, "span", plain_text(n->arena, label));
  xml_element(xml, "b", plain_text(n->arena, size));
}

// The stylesheet shows it only where it applies.
static void write_aside(Xml *xml, Narrator *n, const char *class, const char *key) {
  xml_open(xml, "span");
  xml_attribute(xml, "class", class);
  xml_text(xml, arena_format(n->arena, "%s ", catalog_word(n->options.catalog, key)));
  xml_close(xml);
}

static void write_helps(Xml *xml, Narrator *n, Strings keys) {
  xml_open(xml, "p");
  xml_attribute(xml, "class", "nim-help");
  EACH (key, keys)
    xml_text(xml, arena_format(n->arena, "%s ", plain_text(n->arena, SAY(n, *key))));
  if (keys.count) {
    write_aside(xml, n, "nim-grey", "point.grey");
    write_aside(xml, n, "nim-keys", "point.keys");
  }
  xml_close(xml);
}

static int width_in(const Request *request) {
  const char *text = request_field(request, "width");
  uint64_t pixels = 0;
  take_number(&text, &pixels);
  return pixels * 5 / 7 > WIDEST ? WIDEST : larger(NARROWEST, (int)(pixels * 5 / 7));
}

void reply_with_figures(Request *request, Narrator *n, const Tabletop *table) {
  Xml *xml = request->xml;
  Strings helps = {0};
  Board board = {n, table, width_in(request), table->position,
                 seats_after(n->arena, table, table->history.count)};
  begin_part(request, "heaps");
  for (size_t heap = 0, row = 1; heap < table->position.states.count; heap += board.count, row++) {
    board = board_from(board, heap);
    write_label(xml, &board);
    xml_open(xml, "div");
    xml_number(xml, "data-heap", (int)row);
    xml_attribute(xml, "tabindex", "-1");
    const char *help = look_of(state_at(table->position, heap).game)->how_to_point;
    if (write_figure(xml, &board) && index_of(help, helps.items, helps.count) < 0)
      PUSH(n->arena, helps, help);
    xml_close(xml);
  }
  write_helps(xml, n, helps);
  xml_close(xml);
}
