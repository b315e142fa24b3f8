// Moore's Nim: its heaps, and the columns of their binary digits.
#include "narrate/drawing/row.h"
#include "narrate/formulas.h"
#include "narrate/games/look.h"

static Numbers sizes_of(State heaps) {
  return (Numbers){(Stones *)heaps.numbers, heaps.count};
}

static Node *its_reach(Narrator *n, const Game *game) {
  return number(n, game->reach);
}

static void tell_reach(Narrator *n, const Game *game, const char *key) {
  TELL(n, NULL, key, NUMBER("n", game->reach));
}

static Node *takes_in_words(Narrator *n, Voice voice, State heaps, Move move, Slot name) {
  const Stones *after = left_by(move).numbers;
  Nodes takes = {0};
  for (size_t heap = 0; heap < heaps.count; heap++)
    if (after[heap] < heaps.numbers[heap])
      PUSH(n->arena, takes,
           SAY(n, "boards.moore.take", NUMBER("take", heaps.numbers[heap] - after[heap]),
               {"heap", heap + 1, .in_digits = heaps.count > FEW_HEAPS}));
  return SAY(n, voiced(n, "boards.moore", voice), CONTENT("takes", listed(n, takes, "list.and")));
}

static bool draw_all_heaps(Canvas *canvas, const Scene *scene) {
  return !canvas->is_small && draw_heaps(canvas, sizes_of(*scene->states.items), after_in(scene));
}

static Picks pick_stones(Arena *arena, State heaps, Move move) {
  Numbers spots = stones_pointed_at(arena, sizes_of(heaps), left_by(move).numbers);
  return add_pick(arena, (Picks){0}, spots.items, spots.count);
}

static Node *marked(Narrator *n, Mark mark, Stones value) {
  return wrap(n->arena, (Node){NODE_MARK, .mark = mark}, number(n, value));
}

static Sight column_table(Narrator *n, const Inference *inference) {
  Numbers heaps = fact_of(inference, "heaps"), ones = fact_of(inference, "ones");
  Node *table = table_of_columns(n, "lr", "c", ones.count);
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.heap", {"noun"}), SAY(n, "table.size"));
  Stones highest = (Stones)1 << (ones.count - 1);
  for (Stones column = highest; column; column /= 2)
    add_cell(n->arena, row, number(n, column));
  for (size_t heap = 0; heap < heaps.count; heap++) {
    row = ADD_ROW(n->arena, table,
                  SAY(n, "heap.ordinal", {"n", heap + 1, .in_digits = heaps.count > FEW_HEAPS}),
                  number(n, heaps.items[heap]));
    for (Stones column = highest; column; column /= 2) {
      bool is_one = heaps.items[heap] & column;
      add_result(n, row, marked(n, is_one ? MARK_NONE : MARK_FAINT, is_one))->part =
          column_part(n, column);
    }
  }
  row = ADD_ROW(n->arena, table, SAY(n, "table.ones"));
  row->row.is_total = true;
  row->part = "sum";
  add_cell(n->arena, row, NULL);
  for (size_t i = 0; i < ones.count; i++) {
    bool is_faulty = ones.items[i] % number_of(inference, "modulus");
    add_result(n, row,
               is_faulty ? marked(n, MARK_UNPAIRED, ones.items[i]) : number(n, ones.items[i]))
        ->part = column_part(n, highest >> i);
  }
  return (Sight){table, ""};
}

static Sight light_counts(Narrator *n, const Inference *inference) {
  return (Sight){NULL, "sum"};
}

static Sight light_faulty_columns(Narrator *n, const Inference *inference) {
  return (Sight){NULL, parts_named(n, "column", fact_of(inference, "columns"))};
}

static Sight light_column(Narrator *n, const Inference *inference) {
  return (Sight){NULL, column_part(n, number_of(inference, "column"))};
}

static const Telling tellings[] = {
    {"moore.columns", column_table, ON_PAPER, "heading.columns"},
    {"moore.theorem", light_counts, IS_IDEA},
    {"moore.lost", light_counts},
    {"moore.won", light_faulty_columns},
    {"moore.method", NULL, 0, "heading.real_move"},
    {"moore.keep moore.clear moore.set moore.swap", light_column, IS_ITEM},
    {"moore.after", column_table, ON_PAPER},
    {0},
};

const Look moore_look = {"boards.moore",       "summand",      its_reach,      tell_reach,
                         just_position,        takes_in_words, draw_all_heaps, pick_stones,
                         "boards.moore.point", tellings};
