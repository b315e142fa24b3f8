#include "narrate/phrases.h"

#include "notation/sum.h"

#include <inttypes.h>
#include <string.h>

enum { HEAPS_NAMED = 12, CHOICES_SHOWN = 3, LONGEST_IN_TITLE = 44 };

// On a board, those are the heaps of Nim that it hides.
static size_t heaps_named(const Narrator *n) {
  const Trace *trace = n->trace;
  return trace->method == METHOD_DISGUISE ? trace->values.count : state_count(trace->position);
}

bool has_many_heaps(const Narrator *n) {
  return heaps_named(n) > FEW_HEAPS;
}

bool has_many_bits(const Narrator *n) {
  return n->trace->pairing->columns.count > FEW_BITS;
}

bool fits_inline(const Narrator *n) {
  return n->trace->pairing->columns.count <= INLINE_BITS;
}

bool is_small(const Narrator *n) {
  return !has_many_heaps(n) && !has_many_bits(n);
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

// A lone heap needs no name: it takes the form for 0.
Slot heap_slot(Narrator *n, size_t heap) {
  return (Slot){"heap", heaps_named(n) == 1 ? 0 : heap + 1, .in_digits = has_many_heaps(n)};
}

Node *heap_label(Narrator *n, size_t heap) {
  return SAY(n, "heap.label", NUMBER("n", heap + 1));
}

Node *heap_names(Narrator *n, HeapList heaps) {
  bool many = has_many_heaps(n);
  Nodes names = {0};
  for (size_t i = 0; i < heaps.count && i < HEAPS_NAMED; i++)
    PUSH(n->arena, names, SAY(n, "heap.ordinal", {"n", heaps.items[i] + 1, .in_digits = many}));
  if (heaps.count > HEAPS_NAMED)
    PUSH(n->arena, names, SAY(n, "list.more", NUMBER("n", heaps.count - HEAPS_NAMED)));
  return SAY(n, many ? "heaps.numbered" : "heaps.named", NUMBER("n", heaps.count),
             CONTENT("list", listed(n, names, "list.and")));
}

Slot column_slot(Narrator *n, const char *name, Stones value) {
  if (!has_many_bits(n))
    return (Slot)NUMBER(name, value);
  Node *power = styled(n->arena, STYLE_FORMULA, text_node(n->arena, "2"));
  Stones exponent = binary_width((Position){&value, .count = 1}) - 1;
  append(n->arena, power, styled(n->arena, STYLE_SUPERSCRIPT, number(n, exponent)));
  return (Slot){name, value, power, true};
}

const char *focus_after(Narrator *n, Move move) {
  return has_many_heaps(n) ? "sum" : row_part(n, move.heap);
}

const char *column_part(Narrator *n, Stones value) {
  return arena_format(n->arena, "column-%" PRIu64, value);
}

const char *row_part(Narrator *n, size_t heap) {
  return arena_format(n->arena, "row-%zu", heap + 1);
}

Node *move_phrase(Narrator *n, const char *key, Move move) {
  if (same(key, "move.short") && has_many_bits(n)) // too long to stay on one line
    key = "move.short.long";
  return SAY(n, key, heap_slot(n, move.heap), NUMBER("n", move.to), NUMBER("from", move.from),
             NUMBER("take", move.from - move.to), NUMBER("number", move.heap + 1));
}

Node *move_choices(Narrator *n, const char *key, Moves moves) {
  size_t shown = has_many_heaps(n) && moves.count > CHOICES_SHOWN ? CHOICES_SHOWN : moves.count;
  Nodes choices = {0};
  for (size_t i = 0; i < shown; i++)
    PUSH(n->arena, choices, move_phrase(n, key, moves.items[i]));
  if (shown < moves.count && same(key, "move.short")) // a count cannot stand in for a verb
    PUSH(n->arena, choices, SAY(n, "list.more", NUMBER("n", moves.count - shown)));
  return listed(n, choices, "list.or");
}

// In tens if it is long, so that lines can break.
static Node *coins_node(Narrator *n, State row) {
  Buffer text = {.arena = n->arena};
  const char *letters = coin_letters(n->arena, row);
  for (size_t i = 0; letters[i]; i++)
    put_format(&text, "%s%c", i && i % 10 == 0 && row.count > 20 ? " " : "", letters[i]);
  return text_node(n->arena, text.data);
}

Node *position_node(Narrator *n, Position position) {
  if (is_row_of_coins(position))
    return coins_node(n, state_at(position, 0));
  const char *text = position.count ? shown_numbers(n->arena, position) : "(0)";
  return styled(n->arena, STYLE_FORMULA, text_node(n->arena, text));
}

Node *position_after(Narrator *n, Position position, Move move) {
  return position_node(n, after_move(n->arena, position, move));
}

Node *position_title(Narrator *n, const char *key, Position position) {
  size_t heaps = is_lone_board(position) ? position.count : state_count(position);
  bool fits = heaps <= FEW_HEAPS && strlen(shown_numbers(n->arena, position)) <= LONGEST_IN_TITLE;
  Node *title = fits ? SAY(n, key, CONTENT("position", position_node(n, position)))
                     : SAY(n, key_of(n, key, "long"), NUMBER("heaps", heaps));
  return position.rule == RULE_MISERE ? SAY(n, "title.misere", CONTENT("title", title)) : title;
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
