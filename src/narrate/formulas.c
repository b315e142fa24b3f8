#include "narrate/formulas.h"

#include "doc/formula.h"
#include "doc/plain.h"
#include "notation/picture.h"
#include "notation/write.h"

#include <inttypes.h>

bool has_many_bits(const Narrator *n) {
  return n->trace->pairing->columns.count > FEW_BITS;
}

bool fits_inline(const Narrator *n) {
  return n->trace->pairing->columns.count <= INLINE_BITS;
}

Node *number(Narrator *n, Stones value) {
  return number_node(n->arena, value);
}

static void add_text(Narrator *n, Node *parent, const char *text) {
  append(n->arena, parent, text_node(n->arena, text));
}

Node *listed(Narrator *n, Nodes items, const char *conjunction) {
  Node *list = styled(n->arena, STYLE_NONE, NULL);
  EACH (item, items) {
    if (item > items.items)
      append(n->arena, list, SAY(n, item == &LAST(items) ? conjunction : "list.comma"));
    append(n->arena, list, *item);
  }
  return list;
}

Slot column_slot(Narrator *n, const char *name, Stones value) {
  if (!has_many_bits(n))
    return (Slot)NUMBER(name, value);
  Node *power = styled(n->arena, STYLE_FORMULA, text_node(n->arena, "2"));
  Stones exponent = binary_width((Position){&value, .count = 1}) - 1;
  append(n->arena, power, styled(n->arena, STYLE_SUPERSCRIPT, number(n, exponent)));
  return (Slot){name, value, power, true};
}

const char *column_part(Narrator *n, Stones value) {
  return arena_format(n->arena, "column-%" PRIu64, value);
}

const char *row_part(Narrator *n, size_t heap) {
  return arena_format(n->arena, "row-%zu", heap + 1);
}

static bool is_break(State coins, size_t place) {
  return place && (*coins.game->factors ? coins.numbers[place - 1] == END_OF_ROW : place % 10 == 0);
}

// In tens or in rows if it is long, so that lines can break.
static Node *coins_node(Narrator *n, State row) {
  Buffer text = {.arena = n->arena};
  const char *letters = coin_letters(n->arena, row);
  for (size_t i = 0; letters[i]; i++)
    put_format(&text, "%s%c", row.count > 20 && is_break(row, i) ? " " : "", letters[i]);
  return text_node(n->arena, text.data);
}

Node *edges_node(Narrator *n, State picture) {
  return text_node(n->arena, edges_text(n->arena, picture, "–"));
}

Node *position_node(Narrator *n, Position position) {
  if (is_lone_board(position) && is_picture(state_at(position, 0)))
    return state_node(n, state_at(position, 0));
  if (is_row_of_coins(position))
    return coins_node(n, state_at(position, 0));
  const char *text = position.count ? shown_numbers(n->arena, position) : "(0)";
  return styled(n->arena, STYLE_FORMULA, text_node(n->arena, text));
}

// Among unlike games, the parts of a split stay in brackets, so that each game keeps its place.
Node *position_after(Narrator *n, Position position, Move move) {
  if (move.parts.count < 2 || sole_game(position))
    return position_node(n, after_move(n->arena, position, move));
  Buffer text = {.arena = n->arena};
  for (size_t heap = 0; heap < position.states.count; heap++) {
    put(&text, heap ? ", " : "(");
    put_plain(&text,
              heap == move.heap ? option_node(n, move) : state_node(n, state_at(position, heap)));
  }
  put_char(&text, ')');
  return styled(n->arena, STYLE_FORMULA, text_node(n->arena, text.data));
}

// A screen reader would say "101" as a hundred and one, so it gets "1 0 1".
static Node *spoken_binary(Narrator *n, const char *text) {
  Buffer spoken = {.arena = n->arena};
  for (const char *at = text; *at; at++) {
    if (is_digit(*at) && spoken.size)
      put_char(&spoken, ' ');
    if (is_digit(*at) || *at == ',')
      put_char(&spoken, *at);
  }
  put_char(&spoken, ' ');
  put(&spoken, catalog_word(n->options.catalog, "spoken.binary"));
  return node_new(n->arena, (Node){NODE_NUMERAL, .numeral = {text, spoken.data}});
}

static const char *digits_of(Narrator *n, Stones value, size_t width) {
  size_t needed = binary_width((Position){&value, .count = 1});
  return binary_digits(n->arena, value, needed > width ? needed : width);
}

static Node *numeral(Narrator *n, Stones value, size_t width) {
  return spoken_binary(n, digits_of(n, value, width));
}

Node *binary_position(Narrator *n, Position position) {
  Buffer text = {.arena = n->arena};
  for (size_t i = 0; i < position.count; i++)
    put_format(&text, "%s%s", i ? ", " : "(", digits_of(n, position.heaps[i], 1));
  put_char(&text, ')');
  return styled(n->arena, STYLE_FORMULA, spoken_binary(n, text.data));
}

Node *binary_value(Narrator *n, Stones value) {
  if (value < 2 || !fits_inline(n))
    return number(n, value);
  Node *formula = styled(n->arena, STYLE_FORMULA, numeral(n, value, 1));
  add_text(n, formula, arena_format(n->arena, " = %" PRIu64, value));
  return formula;
}

Node *sum_formula(Narrator *n, Position terms, Stones sum, bool binary) {
  size_t width = n->trace->pairing->columns.count;
  binary = binary && width > 1 && fits_inline(n);
  Node *formula = styled(n->arena, STYLE_FORMULA, NULL);
  Node *sign = SAY(n, "formula.xor");
  for (size_t i = 0; i < terms.count; i++) {
    if (i)
      append(n->arena, formula, sign);
    append(n->arena, formula,
           binary ? numeral(n, terms.heaps[i], width) : number(n, terms.heaps[i]));
  }
  if (binary && sum) {
    add_text(n, formula, " = ");
    append(n->arena, formula, numeral(n, sum, width));
  }
  add_text(n, formula, " = ");
  append(n->arena, formula, number(n, sum));
  return formula;
}

Node *trial_formula(Narrator *n, Move move, Stones sum) {
  return sum_formula(n, (Position){(Stones[]){move.from, sum}, .count = 2}, move.to, true);
}

Node *decimal_trial(Narrator *n, Move move) {
  Position terms = {(Stones[]){move.from, move.from ^ move.to}, .count = 2};
  return sum_formula(n, terms, move.to, false);
}

Node *mex_formula(Narrator *n, Numbers set, Node *result) {
  enum { MEMBERS_IN_LINE = 6 };
  Buffer text = {.arena = n->arena};
  put(&text, set.count ? "mex{" : "mex ∅");
  EACH (member, set) {
    put(&text, member == set.items ? "" : set.count <= MEMBERS_IN_LINE ? "," NBSP : ", ");
    put(&text, *member == ELLIPSIS ? "…" : decimal(*member).digits);
  }
  put(&text, set.count ? "}" NBSP "=" NBSP : NBSP "=" NBSP);
  Node *formula = styled(n->arena, STYLE_NONE, text_node(n->arena, text.data));
  append(n->arena, formula, result);
  return formula;
}

// "16 + 2 + 1", or NULL for a number that is no sum.
static const char *powers_in(Narrator *n, Stones value) {
  if ((value & (value - 1)) == 0)
    return NULL;
  Buffer text = {.arena = n->arena};
  for (size_t bit = binary_width((Position){&value, .count = 1}); bit--;)
    if (value >> bit & 1)
      put_format(&text, "%s%" PRIu64, text.size ? " + " : "", (Stones)1 << bit);
  return text.data;
}

Node *expansion_formula(Narrator *n, Stones value, bool backwards) {
  Node *ends[] = {number(n, value), numeral(n, value, 1)};
  Node *formula = styled(n->arena, STYLE_FORMULA, ends[backwards]);
  const char *powers = powers_in(n, value);
  add_text(n, formula, powers ? arena_format(n->arena, " = %s = ", powers) : " = ");
  append(n->arena, formula, ends[!backwards]);
  return formula;
}

Node *bundle_sums(Narrator *n, const Pairing *pairing) {
  Nodes sums = {0};
  for (size_t heap = 0; heap < pairing->position.count; heap++) {
    Stones size = pairing->position.heaps[heap];
    const char *powers = powers_in(n, size);
    const char *text =
        arena_format(n->arena, "%" PRIu64 "%s%s", size, powers ? " = " : "", powers ? powers : "");
    PUSH(n->arena, sums, styled(n->arena, STYLE_FORMULA, text_node(n->arena, text)));
  }
  return listed(n, sums, "list.and");
}

size_t end_of_run(Numbers numbers, size_t first) {
  size_t last = first;
  while (last + 1 < numbers.count && numbers.items[last + 1] == numbers.items[last] + 1)
    last++;
  return last;
}

Node *places_listed(Narrator *n, Numbers places) {
  if (places.count > 2 && end_of_run(places, 0) == places.count - 1)
    return SAY(n, "games.range", NUMBER("first", *places.items), NUMBER("last", LAST(places)));
  return numbers_listed(n, places, "list.and");
}

Node *takes_listed(Narrator *n, Numbers takes) {
  Nodes items = {0};
  for (size_t i = 0; i < takes.count; i++) {
    size_t last = end_of_run(takes, i) > i + 1 ? end_of_run(takes, i) : i;
    Node *end = last + 1 == takes.count ? SAY(n, "stones", NUMBER("n", takes.items[last]))
                                        : number(n, takes.items[last]);
    PUSH(n->arena, items,
         last > i ? SAY(n, "games.range", NUMBER("first", takes.items[i]), CONTENT("last", end))
                  : end);
    i = last;
  }
  return listed(n, items, "list.or");
}

Node *variable(Narrator *n, const char *letter) {
  return variable_node(n->arena, letter);
}

Node *listed_with_rest(Narrator *n, Nodes items, size_t count, const char *conjunction) {
  size_t rest = count - items.count;
  if (rest)
    PUSH(n->arena, items, SAY(n, "list.more", NUMBER("n", rest)));
  return listed(n, items, rest && same(conjunction, "list.comma") ? "list.and" : conjunction);
}

Node *numbers_listed(Narrator *n, Numbers numbers, const char *conjunction) {
  enum { NUMBERS_LISTED = 40 };
  Nodes items = {0};
  for (size_t i = 0; i < numbers.count && i < NUMBERS_LISTED; i++)
    PUSH(n->arena, items, number(n, numbers.items[i]));
  return listed_with_rest(n, items, numbers.count, conjunction);
}

const char *cell_part(Narrator *n, State state) {
  Buffer part = {.arena = n->arena};
  put(&part, "at");
  for (size_t i = 0; i < state.count; i++) {
    put_char(&part, '-');
    put(&part, decimal(state.numbers[i]).digits);
  }
  return part.data;
}

const char *parts_named(Narrator *n, const char *stem, Numbers numbers) {
  Buffer parts = {.arena = n->arena};
  EACH (own, numbers)
    put_format(&parts, "%s%s-%" PRIu64, parts.size ? " " : "", stem, *own);
  return buffer_text(&parts);
}

const char *with_move_part(Narrator *n, const char *parts, bool has_moved) {
  return has_moved ? arena_format(n->arena, "%s move", parts) : parts;
}

Node *state_node(Narrator *n, State state) {
  if (is_heap(state) || (is_token(state) && !state.game->network))
    return number(n, *state.numbers);
  if (is_picture(state))
    return text_node(n->arena, arena_format(n->arena, "{%s}", edges_text(n->arena, state, "–")));
  if (state.game->network)
    return text_node(n->arena, state_text(n->arena, state, true));
  if (is_general(state.game) && !is_token(state) && is_lone_board(n->trace->position))
    return position_node(n, state_alone(&state, RULE_NORMAL));
  Node *text = text_node(n->arena, state_text(n->arena, state, true));
  return state.game->notation == NOTATION_COINS ? text : styled(n->arena, STYLE_FORMULA, text);
}

Node *option_node(Narrator *n, Move move) {
  if (!move.parts.count)
    return number(n, move.to);
  if (move.parts.count == 1)
    return state_node(n, left_by(move));
  return position_node(n, sum_of(n->arena, move.parts, RULE_NORMAL));
}

Node *options_listed(Narrator *n, Moves moves, const char *conjunction) {
  enum { ITEMS_LISTED = 8 };
  size_t shown = moves.count <= ITEMS_LISTED + 1 ? moves.count : ITEMS_LISTED; // never "1 more"
  Nodes items = {0};
  for (size_t i = 0; i < shown; i++)
    PUSH(n->arena, items, option_node(n, moves.items[i]));
  return listed_with_rest(n, items, moves.count, conjunction);
}

Node *letter_of(Narrator *n, Stones label) {
  return text_node(n->arena, label ? "N" : "P");
}

Node *label_node(Narrator *n, const Chart *chart, Stones label) {
  return has_values(chart) ? number(n, label) : letter_of(n, label);
}

Node *terms_node(Narrator *n, Numbers terms) {
  Node *sum = styled(n->arena, STYLE_FORMULA, NULL);
  EACH (term, terms) {
    if (term > terms.items)
      add_text(n, sum, " + ");
    append(n->arena, sum, number(n, *term));
  }
  return sum;
}

Node *table_of_columns(Narrator *n, const char *first, const char *other, size_t count) {
  Buffer alignments = {.arena = n->arena};
  put(&alignments, first);
  put_repeated(&alignments, other, count);
  return add_table(n->arena, &(Node){0}, alignments.data);
}
