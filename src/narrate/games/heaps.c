// The games on heaps of stones, and those on rows of pins or squares.
#include "narrate/drawing/row.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

static Node *set_of_takes(Narrator *n, const Game *game) {
  enum { TAKES_IN_NAME = 6, LONGEST_RUN = 4 };
  Numbers takes = game->takes;
  Buffer text = {.arena = n->arena};
  put_char(&text, '{');
  for (size_t i = 0; i < takes.count; i++) {
    bool may_break = takes.count >= TAKES_IN_NAME && i < takes.count - 1;
    if (i)
      put(&text, may_break ? ", " : "," NBSP);
    put(&text, decimal(takes.items[i]).digits);
    size_t last = i < TAKES_IN_NAME ? end_of_run(takes, i) : takes.count - 1;
    if (last >= i + LONGEST_RUN) {
      put(&text, "," NBSP "…");
      i = last - 1;
    }
  }
  put_char(&text, '}');
  return text_node(n->arena, text.data);
}

static void tell_takes(Narrator *n, const Game *game, const char *key) {
  TELL(n, NULL, key, CONTENT("takes", takes_listed(n, game->takes)));
}

static Node *octal_code(Narrator *n, const Game *game) {
  return text_node(n->arena, same(game->code, "4.") ? "4.0" : game->code);
}

static void tell_octal_code(Narrator *n, const Game *game, const char *key) {
  static const char *const ways[] = {"octal.none", "octal.one", "octal.two"};
  TELL(n, NULL, key);
  if (*game->code == '4')
    TELL(n, NULL, "octal.cut");
  const char *digits = game->code + 2;
  for (size_t i = 0; digits[i]; i++) {
    Nodes allowed = {0};
    for (size_t bit = 0; bit < COUNT_OF(ways); bit++)
      if ((digits[i] - '0') >> bit & 1)
        PUSH(n->arena, allowed, SAY(n, ways[bit]));
    if (allowed.count)
      TELL(n, NULL, "octal.digit", NUMBER("take", i + 1),
           CONTENT("ways", listed(n, allowed, "list.or")));
  }
}

static Node *stones_taken(Narrator *n, Voice voice, State heap, Move move, Slot name) {
  static const char *const voices[] = {"ours", "theirs", "infinitive", "short"};
  Stones taken = taken_by(move);
  if (move.parts.count <= 1)
    return SAY(n, key_of(n, "move", voices[voice]), name, NUMBER("n", move.to),
               NUMBER("from", move.from), NUMBER("take", taken), NUMBER("number", move.heap + 1));
  return SAY(n, key_of(n, key_of(n, "split", voices[voice]), taken ? "two" : "cut"), name,
             CONTENT("taken", SAY(n, "stones", NUMBER("n", taken))),
             NUMBER("smaller", cut_of(move).first), NUMBER("larger", move.to));
}

// A piece is named by its place, so that the move can be made on the picture.
static Node *pieces_taken(Narrator *n, const char *key, Move move, Slot name, Stones first) {
  Node *rest = SAY(n, "rows.left", NUMBER("n", move.to ? move.parts.count : 0),
                   NUMBER("smaller", cut_of(move).first), NUMBER("larger", move.to));
  return SAY(n, key, name, NUMBER("n", taken_by(move)), NUMBER("first", first),
             NUMBER("second", first + 1), CONTENT("rest", rest));
}

static Node *pins_knocked(Narrator *n, Voice voice, State row, Move move, Slot name) {
  Stones before = cut_of(move).first;
  if (move.is_mirrored)
    before = move.from - before - taken_by(move);
  return pieces_taken(n, voiced(n, "games.kayles", voice), move, name, before + 1);
}

// It takes its neighbours with it. Counts from 0.
static Stones square_occupied(Move move) {
  return cut_of(move).first + (taken_by(move) > 1);
}

static Node *square_taken(Narrator *n, Voice voice, State row, Move move, Slot name) {
  Stones place = move.is_mirrored ? move.from - square_occupied(move) : square_occupied(move) + 1;
  return pieces_taken(n, voiced(n, "games.dawson", voice), move, name, place);
}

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

static bool draw_with(Canvas *canvas, const Scene *scene, const Counter *counter) {
  State heap = *scene->states.items;
  bool can_cut = heap.game->splits && (!heap.game->code || *heap.game->code == '4');
  if (canvas->touch)
    return draw_row_of_spots(canvas, *heap.numbers, counter, can_cut);
  Cut cut = scene->moves.count ? cut_of(*scene->moves.items) : (Cut){0};
  return draw_row(canvas, *heap.numbers, counter, scene->moves.count ? &cut : NULL);
}

enum { TALL_PIECE = 28 };

static bool draw_stones(Canvas *canvas, const Scene *scene) {
  return draw_with(canvas, scene, &stone_counter);
}

static bool draw_pins(Canvas *canvas, const Scene *scene) {
  return draw_with(canvas, scene, &(Counter){draw_pin, TALL_PIECE});
}

static bool draw_squares(Canvas *canvas, const Scene *scene) {
  return draw_with(canvas, scene, &(Counter){draw_square, TALL_PIECE});
}

// A cut is a gap, from either end. Stones go from the end, and the first of them stands for all.
static Picks pick_tail(Arena *arena, State heap, Move move) {
  if (taken_by(move))
    return PICK(arena, piece_spot(move.to));
  Picks picks = PICK(arena, gap_spot(cut_of(move).first));
  return add_pick(arena, picks, (Stones[]){gap_spot(move.to)}, 1);
}

// Pieces that may be taken from the middle are a run, known by its two ends.
static Picks pick_run(Arena *arena, State row, Move move) {
  Cut cut = cut_of(move);
  if (!cut.count)
    return pick_tail(arena, row, move);
  Picks picks = {0};
  Stones starts[] = {cut.first, move.from - cut.first - cut.count};
  for (size_t i = 0; i < COUNT_OF(starts); i++) {
    Stones ends[] = {piece_spot(starts[i]), piece_spot(starts[i] + cut.count - 1)};
    picks = add_pick(arena, picks, ends, cut.count > 1 ? 2 : 1);
  }
  return picks;
}

static Picks pick_square(Arena *arena, State row, Move move) {
  Stones square = square_occupied(move);
  Picks picks = PICK(arena, piece_spot(square));
  return add_pick(arena, picks, (Stones[]){piece_spot(move.from - 1 - square)}, 1);
}

#define OF_STONES(key, detail, tell_rule, picks, how)                                              \
  {key, "heap", detail, tell_rule, just_position, stones_taken, draw_stones, picks, how, no_theorem}
#define PLAIN(key) OF_STONES(key, no_detail, tell_plain_rule, pick_tail, "point.tail")

const Look nim_look = PLAIN("games.nim");
const Look subtraction_look =
    OF_STONES("games.take", set_of_takes, tell_takes, pick_tail, "point.tail");
const Look squares_look = PLAIN("games.squares");
const Look powers_look = PLAIN("games.powers");
const Look divisors_look = PLAIN("games.divisors");
const Look proper_divisors_look = PLAIN("games.proper_divisors");
const Look at_most_half_look = PLAIN("games.at_most_half");
const Look at_least_half_look = PLAIN("games.at_least_half");
const Look octal_look =
    OF_STONES("games.octal", octal_code, tell_octal_code, pick_run, "point.run");
const Look lasker_look =
    OF_STONES("games.lasker", no_detail, tell_plain_rule, pick_tail, "games.lasker.point");
const Look grundy_look =
    OF_STONES("games.grundy", no_detail, tell_plain_rule, pick_tail, "games.grundy.point");
const Look kayles_look = {"games.kayles", "row",     no_detail, tell_plain_rule,      just_position,
                          pins_knocked,   draw_pins, pick_run,  "games.kayles.point", no_theorem};
const Look dawson_look = {"games.dawson",       "row",        no_detail,    tell_plain_rule,
                          just_position,        square_taken, draw_squares, pick_square,
                          "games.dawson.point", no_theorem};
