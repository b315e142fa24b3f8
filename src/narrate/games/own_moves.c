// A user's rule: its formulas, and its positions by their numbers. The place of a move is its spot.
#include "games/own/rulebook.h"
#include "narrate/drawing/grid.h"
#include "narrate/drawing/strip.h"
#include "narrate/expressions.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

static Node *change_node(Narrator *n, const Clause *clause) {
  bool is_tuple = same(clause->words.items[1], ",");
  Strings words = clause->words;
  Slot from = CONTENT("from", take_formula(n, &words, "->"));
  Nodes parts = {0};
  while (parts.count < (is_tuple ? 1 : clause->result_count))
    PUSH(n->arena, parts, take_formula(n, &words, "| if"));
  const char *key = parts.count > 1 ? "rulebook.split" : "rulebook.move";
  Node *move =
      SAY(n, is_tuple ? "rulebook.tuple" : key, from, CONTENT("to", listed(n, parts, "list.and")));
  return with_condition(n, move, words);
}

static void tell_rulebook(Narrator *n, const Game *game, const char *key) {
  tell_clauses(n, game->rulebook, key, change_node);
  ASIDE(n, NULL, "rulebook.whole");
}

static Node *letter_at(Narrator *n, const Game *game, size_t place) {
  return variable(n, game->rulebook->clauses.items->letters.items[place]);
}

static Node *change_in_words(Narrator *n, Voice voice, State before, Move move, Slot name) {
  Nodes changes = {0};
  if (before.count == 1) {
    EACH (part, move.parts)
      PUSH(n->arena, changes, state_node(n, *part));
    return SAY(n, voiced(n, "boards.moves", voice), NUMBER("from", *before.numbers),
               NUMBER("n", changes.count), CONTENT("to", listed(n, changes, "list.and")));
  }
  const Stones *after = left_by(move).numbers;
  for (size_t i = 0; i < before.count; i++)
    if (after[i] != before.numbers[i])
      PUSH(n->arena, changes,
           SAY(n, "rulebook.change", CONTENT("letter", letter_at(n, before.game, i)),
               NUMBER("to", after[i])));
  return SAY(n, voiced(n, "rulebook.changes", voice),
             CONTENT("changes", listed(n, changes, "list.and")));
}

enum { MOVES_DRAWN = 400 };

static bool draw_moves(Canvas *canvas, const Scene *scene, Moves moves) {
  Working working = {.cell = {*scene->states.items}, .moves = moves.count};
  EACH (move, moves)
    PUSH(canvas->n->arena, working.options, (LabelledMove){*move});
  Strip strip = strip_of_moves(canvas->n, &working, scene->moves, 0);
  size_t marked = 0;
  EACH (box, strip.boxes)
    marked += box->arrow == A_MARKED_ARROW;
  if (marked)
    canvas->legend = marked > 1 ? "picture.all_marked" : "picture.marked";
  else if (moves.count)
    canvas->legend = "graph.arrows";
  canvas->has_all_moves = marked == scene->moves.count;
  return draw_strip(canvas, &strip);
}

// Each number under its letter, and as a move leaves it.
static bool draw_numbers(Canvas *canvas, const Scene *scene) {
  Narrator *n = canvas->n;
  State state = *scene->states.items;
  const Stones *after = after_in(scene);
  int left = 2;
  for (size_t i = 0; i < state.count; i++) {
    bool has_moved = after && after[i] != state.numbers[i];
    Node *text = has_moved ? SAY(n, "figure.change", NUMBER("from", state.numbers[i]),
                                 NUMBER("to", after[i]))
                           : number(n, state.numbers[i]);
    int width = (width_of(canvas, text, DIGIT) + 2 * GAP) / 2 * 2, x = left + width / 2;
    draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, HEADER_HEIGHT / 2, letter_at(n, state.game, i));
    draw_box(canvas, INK_PLAIN, x, HEADER_HEIGHT * 3 / 2, width - 6, HEADER_HEIGHT, 3);
    draw_text(canvas, has_moved ? INK_ACCENT : INK_NUMBER, ANCHOR_MIDDLE, x, HEADER_HEIGHT * 3 / 2,
              text);
    draw_band(canvas, with_move_part(n, "size", has_moved), left, 0, left + width,
              2 * HEADER_HEIGHT + 4);
    left += width;
  }
  extend_to(canvas, left + 2, 2 * HEADER_HEIGHT + 4);
  return left <= PAGE_WIDTH;
}

// To point at, whatever is too large for a finger is a box for each move.
static bool draw_choices(Canvas *canvas, Moves moves) {
  Strip strip = {0};
  canvas->is_menu = true;
  extend_to(canvas, canvas->touch->width, 2 * HEADER_HEIGHT + GAP);
  EACH (move, moves)
    PUSH(canvas->n->arena, strip.boxes,
         (StripBox){text_node(canvas->n->arena, ""), .label = option_node(canvas->n, *move),
                    .spot = (Stones)(move - moves.items) + 1});
  return draw_strip(canvas, &strip);
}

static bool draw_position(Canvas *canvas, const Scene *scene) {
  State state = *scene->states.items;
  if (canvas->is_small)
    return false;
  Moves moves = moves_between(canvas->n->arena, state, 0, 0, MOVES_DRAWN + 1);
  if (canvas->touch)
    return moves.count <= MOVES_DRAWN && draw_choices(canvas, moves);
  if (state.count == 1)
    return moves.count <= MOVES_DRAWN && draw_moves(canvas, scene, moves);
  return (state.count == 2 && draw_grid(canvas, scene, &(Grid){0})) || draw_numbers(canvas, scene);
}

static Picks pick_place(Arena *arena, State state, Move move) {
  return PICK(arena, place_of_move(state, move));
}

const Look own_moves_look = {
    "boards.moves",  "summand",     no_detail,  tell_rulebook,        letter_at,
    change_in_words, draw_position, pick_place, "boards.moves.point", no_theorem};
