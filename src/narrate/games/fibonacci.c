// Fibonacci Nim: one heap, and the terms that it falls into.
#include "narrate/drawing/row.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

enum { TERMS_DRAWN = 6 };

static Node *heap_or_limit(Narrator *n, const Game *game, size_t place) {
  return SAY(n, place ? "boards.fibonacci.limit" : "heap.lone");
}

static Node *take_in_words(Narrator *n, Voice voice, State heap, Move move, Slot name) {
  return SAY(n, voiced(n, "boards.fibonacci", voice), NUMBER("n", *heap.numbers - move.to));
}

static Numbers heap_alone(State heap) {
  return (Numbers){(Stones *)heap.numbers, 1};
}

static bool draw_heap(Canvas *canvas, const Scene *scene) {
  return !canvas->is_small && draw_heaps(canvas, heap_alone(*scene->states.items), after_in(scene));
}

static Picks pick_stone(Arena *arena, State heap, Move move) {
  return PICK(arena, *stones_pointed_at(arena, heap_alone(heap), &move.to).items);
}

static Sight terms_figure(Narrator *n, const Inference *inference) {
  Canvas canvas = new_canvas(n);
  Numbers terms = fact_of(inference, "terms");
  if (!wants_figures(n) || n->options.is_blank || terms.count > TERMS_DRAWN ||
      !draw_heaps(&canvas, terms, NULL))
    return (Sight){NULL, ""};
  return (Sight){finish_figure(&canvas, terms_node(n, terms), NULL), ""};
}

static Sight light_last_terms(Narrator *n, size_t count) {
  size_t all = fact_of(&first_step(n->trace, STEP_INFERENCE)->inference, "terms").count;
  Numbers rows = {0};
  while (rows.count < count)
    PUSH(n->arena, rows, all - rows.count);
  return (Sight){NULL, parts_named(n, "row", rows)};
}

static Sight light_smallest_term(Narrator *n, const Inference *inference) {
  return light_last_terms(n, 1);
}

static Sight light_terms_taken(Narrator *n, const Inference *inference) {
  return light_last_terms(n, fact_of(inference, "terms").count);
}

static const Telling tellings[] = {
    {"fibonacci.sum fibonacci.single", terms_figure, ON_PAPER, "heading.zeckendorf"},
    {"fibonacci.theorem", light_smallest_term, IS_IDEA},
    {"fibonacci.won fibonacci.lost fibonacci.tails", light_smallest_term},
    {"fibonacci.take_all fibonacci.take_wins fibonacci.take_fails", light_terms_taken, IS_ITEM},
    {0},
};

const Look fibonacci_look = {"boards.fibonacci", "summand",     no_detail, tell_plain_rule,
                             heap_or_limit,      take_in_words, draw_heap, pick_stone,
                             "point.tail",       tellings};
