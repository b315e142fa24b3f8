#include "narrate/games/looks.h"

#include "narrate/figures.h"
#include "narrate/games/boards.h"
#include "narrate/games/classic_boards.h"
#include "narrate/games/phrases.h"
#include "narrate/games/scene.h"

enum { PIECES_POINTED_AT = 40, PIECES_IN_LINE = 8, PIECE_ROOM = 22, GAP_ROOM = 14, LINE_ROOM = 30 };

static void draw_pin(Canvas *canvas, int x, int y, bool stays, bool taken) {
  Ink ink = stays ? INK_SOLID : INK_HOLLOW;
  draw(canvas, (Shape){SHAPE_DISC, ink, x, y - 9, .radius = 3});
  draw_box(canvas, ink, x, y - 4, 4, 6, 0);
  draw_box(canvas, ink, x, y + 4, 10, 16, 5);
  if (taken)
    draw_cross(canvas, x, y, STONE_RADIUS + 1);
}

static void draw_square(Canvas *canvas, int x, int y, bool stays, bool taken) {
  draw_box(canvas, stays ? INK_PAIRED : INK_HOLLOW, x, y, STONE_PITCH - 1, STONE_PITCH - 1, 0);
  if (taken)
    draw_cross(canvas, x, y, STONE_RADIUS);
}

// In a row, the spots are the pieces and the gaps between them in turn.
static int piece_spot(Stones before) {
  return 2 * (int)before;
}

static bool can_cut(const Game *game) {
  return game->code ? *game->code == '4' : !only_takes(game) && !is_general(game);
}

// A cut is a gap. Pieces that may be taken from the middle are a run, known by its two ends.
// Others go from the end of the row, and the first of them stands for all.
static void pick_in_row(Arena *arena, State row, Move move, Picks *picks) {
  Stones taken = taken_by(move), starts[] = {move.to, move.split};
  for (size_t i = 0; i < (!taken || move.split || row.game->code ? 2U : 1U); i++) {
    int first = piece_spot(starts[i]), last = piece_spot(starts[i] + taken) - 2;
    if (!taken) {
      PUSH(arena, *picks, (Pick){first - 1, NO_SPOT});
    } else if (move.split || row.game->code) {
      PUSH(arena, *picks, (Pick){first, last});
      PUSH(arena, *picks, (Pick){last, first});
    } else {
      PUSH(arena, *picks, (Pick){first, NO_SPOT});
    }
  }
}

// The square that is occupied takes its neighbours with it.
static void pick_square(Arena *arena, State row, Move move, Picks *picks) {
  Stones size = *row.numbers, square = move.split + (taken_by(move) == 3);
  PUSH(arena, *picks, (Pick){piece_spot(square), NO_SPOT});
  PUSH(arena, *picks, (Pick){piece_spot(size - 1 - square), NO_SPOT});
}

static void pick_coin(Arena *arena, State stairs, Move move, Picks *picks) {
  Stones left = move.board->after.numbers[move.from - 1];
  PUSH(arena, *picks, (Pick){coin_on_stairs(move.from, left), NO_SPOT});
}

static void pick_squares(Arena *arena, State coins, Move move, Picks *picks) {
  PUSH(arena, *picks, (Pick){(int)move.from, (int)move.to});
}

static void pick_turned(Arena *arena, State row, Move move, Picks *picks) {
  PUSH(arena, *picks, (Pick){(int)move.from, (int)(move.to ? move.to : move.from)});
}

static void pick_place(Arena *arena, State state, Move move, Picks *picks) {
  PUSH(arena, *picks, (Pick){(int)place_of_move(state, move), NO_SPOT});
}

static void pick_stone(Arena *arena, State heap, Move move, Picks *picks) {
  PUSH(arena, *picks, (Pick){piece_spot(move.to), NO_SPOT});
}

static void pick_bite(Arena *arena, State bar, Move move, Picks *picks) {
  PUSH(arena, *picks, (Pick){square_of_bar(move.from, move.to), NO_SPOT});
}

static Scene scene_with(Position pieces, const Move *move) {
  return (Scene){pieces, {(Move *)move, move != NULL}};
}

static bool draw_by_numbers(Canvas *canvas, State state, const Move *move) {
  Scene scene = scene_with(state_alone(&state, RULE_NORMAL), move);
  return state.game->network ? draw_network(canvas, state.game, &scene)
         : is_token(state)   ? draw_options(canvas, &scene)
                             : state.count == 2 && draw_grid(canvas, &scene);
}

static bool draw_queen(Canvas *canvas, State queen, const Move *move) {
  return draw_by_numbers(canvas, queen, move) || draw_several_heaps(canvas, queen, move);
}

// A game with no row here has heaps of stones, or if it is a board, no picture.
typedef struct {
  const char *key; // the game's
  DrawPiece piece;
  void (*pick)(Arena *arena, State state, Move move, Picks *picks); // NULL if moves are typed
  bool (*draw_board)(Canvas *canvas, State state, const Move *move);
  bool crosses_out; // a move on its board, which has no arrow
} Look;

static const Look looks[] = {
    {"games.kayles", draw_pin, pick_in_row},
    {"games.dawson", draw_square, pick_square},
    {"boards.staircase", NULL, pick_coin, draw_staircase},
    {"boards.nimble", NULL, pick_squares, draw_nimble},
    {"boards.turtles", NULL, pick_turned, draw_coins},
    {"boards.mock_turtles", NULL, NULL, draw_coins},
    {"boards.ruler", NULL, pick_turned, draw_coins},
    {"boards.wythoff", NULL, pick_place, draw_queen},
    {"boards.fibonacci", draw_stone, pick_stone, draw_first_heap, true},
    {"boards.moore", NULL, NULL, draw_several_heaps, true},
    {"boards.chomp", NULL, pick_bite, draw_bar, true},
    {"boards.moves", NULL, pick_place, draw_by_numbers},
    {"boards.edges", NULL, pick_place, draw_by_numbers},
};

static Look look_of(const Game *game) {
  for (size_t i = 0; i < COUNT_OF(looks); i++)
    if (same(looks[i].key, game->key))
      return looks[i];
  return (Look){game->key, draw_stone, pick_in_row};
}

static bool draw_row_of_spots(Canvas *canvas, State row) {
  int count = *row.numbers <= PIECES_POINTED_AT ? (int)*row.numbers : 0;
  int gap = can_cut(row.game) ? GAP_ROOM : 0, in_line = gap ? PIECES_IN_LINE : 2 * PIECES_IN_LINE;
  for (int i = 0; i < count; i++) {
    int x = i % in_line * (PIECE_ROOM + gap), y = i / in_line * LINE_ROOM,
        spot = piece_spot((Stones)i);
    look_of(row.game).piece(canvas, x + PIECE_ROOM / 2, y + LINE_ROOM / 2, true, false);
    mark_spot(canvas, (Spot){spot, x, y, x + PIECE_ROOM, y + LINE_ROOM});
    if (gap && i + 1 < count)
      mark_spot(canvas, (Spot){spot + 1, x + PIECE_ROOM, y, x + PIECE_ROOM + gap, y + LINE_ROOM});
    canvas->figure->width = larger(canvas->figure->width, x + PIECE_ROOM + gap);
    canvas->figure->height = y + LINE_ROOM;
  }
  return count;
}

bool draw_to_point_at(Canvas *canvas, State state) {
  Look look = look_of(state.game);
  return is_heap(state) || (look.piece && look.draw_board)
             ? draw_row_of_spots(canvas, state)
             : look.draw_board && look.draw_board(canvas, state, NULL);
}

Picks picks_of(Arena *arena, State state, Move move) {
  Picks picks = {0};
  if (look_of(state.game).pick)
    look_of(state.game).pick(arena, state, move, &picks);
  return picks;
}

Node *how_to_point(Narrator *n, const Game *game) {
  const char *own = game_key(n, game, "point");
  return SAY(n, has_sentence(n, own) ? own : game->code ? "point.run" : "point.tail");
}

static bool draw_state(Canvas *canvas, State state, const Move *move) {
  Look look = look_of(state.game);
  if (!is_heap(state))
    return look.draw_board && look.draw_board(canvas, state, move);
  Cut cut = move ? (Cut){move->split ? move->split : move->to, taken_by(*move)} : (Cut){0};
  return draw_row(canvas, *state.numbers, look.piece, move ? &cut : NULL);
}

static Node *caption_for(Narrator *n, const Move *move) {
  if (!move)
    return NULL;
  if (move->board && look_of(move->board->after.game).crosses_out)
    return SAY(n, "picture.taken");
  if (move->board && look_of(move->board->after.game).pick == pick_place)
    return SAY(n, "picture.marked");
  if (move->board)
    return SAY(n,
               move == n->trace->winning_moves.items ? "picture.board_move" : "picture.any_move");
  return SAY(n, taken_by(*move) ? "picture.taken" : "picture.cut");
}

static Node *figure_of_sum(Narrator *n, Position position, const Move *move, Node *description) {
  Row rows[FEW_HEAPS];
  size_t count = state_count(position);
  for (size_t heap = 0; heap < count; heap++) {
    State state = state_at(position, heap);
    const Move *own = move && move->heap == heap ? move : NULL;
    Canvas canvas = new_canvas(n);
    if (!draw_state(&canvas, state, own))
      return NULL;
    Node *size = stands_apart(state.game) ? state_node(n, state) : text_node(n->arena, "");
    if (own && is_heap(state))
      size =
          SAY(n, "figure.change", NUMBER("from", own->from), CONTENT("to", option_node(n, *own)));
    rows[heap] =
        (Row){canvas.figure, size, sole_game(position) ? NULL : game_name(n, state.game), own};
  }
  return rows_figure(n, rows, count, description, caption_for(n, move));
}

Node *position_figure(Narrator *n, Position position, const Move *move) {
  if (!wants_figures(n) || !state_count(position) || state_count(position) > FEW_HEAPS ||
      (!has_board(position) && !census_of(position).stones))
    return NULL;
  Position shown = move ? after_move(n->arena, position, *move) : position;
  const Game *game = sole_game(position);
  if (is_lone_board(position) || (game && game->network)) {
    Canvas canvas = new_canvas(n);
    Scene scene = scene_with(position, move);
    bool has_spots = look_of(game).pick == pick_place;
    if (!(game->network ? draw_network(&canvas, game, &scene)
                        : draw_state(&canvas, state_at(position, 0), move)))
      return NULL;
    return finish_figure(&canvas, game_phrase(n, "games.title", shown),
                         move || !has_spots || !canvas.spots.count
                             ? caption_for(n, move)
                             : SAY(n, stands_apart(game) ? "graph.arrows" : "picture.dots"));
  }
  Node *description = SAY(n, "picture.position", CONTENT("position", position_node(n, shown)));
  if (move)
    description =
        SAY(n, "figure.moved", CONTENT("move", move_words(n, "infinitive", position, *move)),
            CONTENT("state", description));
  return figure_of_sum(n, position, move, description);
}

void stage_board(Narrator *n, State board) {
  if (has_slides(n))
    stage_exhibit(n, position_figure(n, sum_of(n->arena, (States){&board, 1}, RULE_NORMAL), NULL));
}

Node *show_position(Narrator *n, Position position, const Move *move, bool on_paper) {
  Node *figure = position_figure(n, position, move);
  if (figure)
    return on_paper ? add_exhibit(n, figure) : stage_exhibit(n, figure);
  return stage_exhibit(
      n, large_type(n, move ? position_after(n, position, *move) : position_node(n, position)));
}
