#include "narrate/phrases.h"

#include "narrate/games/looks.h"
#include "notation/write.h"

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

bool is_small(const Narrator *n) {
  return !has_many_heaps(n) && !has_many_bits(n);
}

static const char *noun_in_use(const Narrator *n) {
  Method method = n->trace->method;
  return method == METHOD_NIM || method == METHOD_DISGUISE ? "heap" : noun_of(n->trace->position);
}

// A lone heap needs no name: it takes the form for 0.
static Slot slot_among(size_t count, size_t heap, const char *noun) {
  return (Slot){"heap", count == 1 ? 0 : heap + 1, .in_digits = count > FEW_HEAPS, noun};
}

Slot heap_slot(Narrator *n, size_t heap) {
  return slot_among(heaps_named(n), heap, noun_in_use(n));
}

Slot heap_slot_in(Position position, size_t heap) {
  return slot_among(state_count(position), heap, noun_of(position));
}

Slot noun_slot(Narrator *n) {
  return (Slot){"noun", .noun = noun_in_use(n)};
}

const char *noun_key(Narrator *n, const char *key) {
  return key_for_noun(n->arena, key, noun_in_use(n));
}

Node *heap_heading(Narrator *n) {
  return SAY(n, "table.heap", noun_slot(n));
}

Node *heap_label(Narrator *n, size_t heap) {
  return SAY(n, noun_key(n, "heap.label"), NUMBER("n", heap + 1));
}

const char *rows_part(Narrator *n, HeapList heaps) {
  Numbers rows = {0};
  EACH (heap, heaps)
    PUSH(n->arena, rows, *heap + 1);
  return parts_named(n, "row", rows);
}

Node *heap_names(Narrator *n, HeapList heaps) {
  bool many = has_many_heaps(n);
  Nodes names = {0};
  for (size_t i = 0; i < heaps.count && i < HEAPS_NAMED; i++)
    PUSH(n->arena, names, SAY(n, "heap.ordinal", {"n", heaps.items[i] + 1, .in_digits = many}));
  if (heaps.count > HEAPS_NAMED)
    PUSH(n->arena, names, SAY(n, "list.more", NUMBER("n", heaps.count - HEAPS_NAMED)));
  return SAY(n, noun_key(n, many ? "heaps.numbered" : "heaps.named"), NUMBER("n", heaps.count),
             CONTENT("list", listed(n, names, "list.and")));
}

const char *focus_after(Narrator *n, Move move) {
  return has_many_heaps(n) ? "sum" : row_part(n, move.heap);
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

static size_t count_in_title(Position position) {
  return is_lone_board(position) ? position.count : state_count(position);
}

bool fits_in_title(Narrator *n, Position position) {
  return count_in_title(position) <= FEW_HEAPS &&
         strlen(shown_numbers(n->arena, position)) <= LONGEST_IN_TITLE;
}

Node *position_title(Narrator *n, const char *key, Position position) {
  size_t heaps = count_in_title(position);
  bool fits = fits_in_title(n, position);
  Node *title =
      fits ? SAY(n, key, CONTENT("position", position_node(n, position)))
           : SAY(n, key_of(n, key, "long"),
                 {"heaps", heaps, .noun = is_lone_board(position) ? "number" : noun_of(position)});
  return position.rule == RULE_MISERE ? SAY(n, "title.misere", CONTENT("title", title)) : title;
}
