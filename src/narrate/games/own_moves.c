// A user's rule: its formulas, and its positions by their numbers. The place of a move is its spot.
#include "games/own/rulebook.h"
#include "narrate/drawing/grid.h"
#include "narrate/drawing/strip.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

static Node *word_node(Narrator *n, const char *word) {
  static const char *const signs[][2] = {{"-", "−"},  {"*", "·"},  {"<=", "≤"},
                                         {">=", "≥"}, {"!=", "≠"}, {"->", "→"}};
  for (size_t i = 0; i < COUNT_OF(signs); i++)
    word = same(word, signs[i][0]) ? signs[i][1] : word;
  if (is_among(word, "div mod"))
    return text_node(n->arena, arena_format(n->arena, NBSP "%s" NBSP, word));
  bool is_name = is_letter((unsigned char)*word) && !(*word & 0x80);
  return is_name ? variable(n, word) : text_node(n->arena, word);
}

static bool is_plain_exponent(Strings words) {
  const char *word = *words.items;
  return !is_among(word, "( -") && !(words.count > 1 && same(words.items[1], "^"));
}

// Takes words up to one of `stops`, but not that one.
static Node *take_terms(Narrator *n, Strings *words, const char *stops) {
  Node *formula = styled(n->arena, STYLE_FORMULA, NULL);
  for (const char *previous = NULL; words->count && !is_among(*words->items, stops);
       previous = *words->items++, words->count--) {
    const char *word = *words->items;
    if (previous && same(previous, "^") && is_plain_exponent(*words)) {
      LAST(formula->children) = styled(n->arena, STYLE_SUPERSCRIPT, word_node(n, word));
      continue;
    }
    bool has_space = is_among(word, "div mod") || (previous && is_among(previous, "div mod"));
    if (previous && !has_space && is_spaced(previous, word))
      append(n->arena, formula, text_node(n->arena, " "));
    append(n->arena, formula, word_node(n, word));
  }
  return formula;
}

// The same, and that word too.
static Node *take_formula(Narrator *n, Strings *words, const char *stops) {
  Node *formula = take_terms(n, words, stops);
  if (words->count) {
    words->items++;
    words->count--;
  }
  return formula;
}

// Its formulas, with words of the reader's language between them.
static Node *condition_node(Narrator *n, Strings words) {
  Node *condition = styled(n->arena, STYLE_NONE, NULL);
  for (const char *previous = NULL; words.count; previous = words.items[-1]) {
    const char *word = *words.items;
    if (previous && (is_among(previous, "and or not") || is_spaced(previous, word)))
      append(n->arena, condition, text_node(n->arena, " "));
    if (!is_among(word, "and or not")) {
      append(n->arena, condition, take_terms(n, &words, "and or not"));
      continue;
    }
    append(n->arena, condition, SAY(n, key_of(n, "rulebook", word)));
    words = (Strings){words.items + 1, words.count - 1};
  }
  return condition;
}

static Node *clause_node(Narrator *n, const Clause *clause, bool is_tuple) {
  Strings words = clause->words;
  Slot from = CONTENT("from", take_formula(n, &words, "->"));
  Nodes parts = {0};
  while (parts.count < (is_tuple ? 1 : clause->result_count))
    PUSH(n->arena, parts, take_formula(n, &words, "| if"));
  const char *key = parts.count > 1 ? "rulebook.split" : "rulebook.move";
  Node *move =
      SAY(n, is_tuple ? "rulebook.tuple" : key, from, CONTENT("to", listed(n, parts, "list.and")));
  return words.count ? SAY(n, "rulebook.if", CONTENT("move", move),
                           CONTENT("condition", condition_node(n, words)))
                     : move;
}

static void tell_rulebook(Narrator *n, const Game *game, const char *key) {
  const Rulebook *rulebook = game->rulebook;
  Nodes clauses = {0}, letters = {0};
  EACH (clause, rulebook->clauses) {
    PUSH(n->arena, clauses, clauses.count ? SAY(n, "list.semicolon") : NULL);
    PUSH(n->arena, clauses, clause_node(n, clause, game->numbers));
  }
  EACH (letter, rulebook->free_letters)
    PUSH(n->arena, letters, word_node(n, *letter));
  Node *moves =
      node_new(n->arena, (Node){NODE_SPAN, .children = {clauses.items + 1, clauses.count - 1}});
  TELL(n, NULL, key, NUMBER("n", rulebook->clauses.count), CONTENT("moves", moves));
  if (letters.count)
    ASIDE(n, NULL, "rulebook.chosen", NUMBER("n", letters.count),
          CONTENT("letters", listed(n, letters, "list.and")));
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
