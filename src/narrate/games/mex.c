// Grundy values, each worked out as a mex.
#include "doc/plain.h"
#include "narrate/games/strip.h"
#include "narrate/games/tellers.h"

#include <string.h>

enum { SIZES_TABULATED = 40, OPTIONS_WORKED = 8, MEMBERS_SHOWN = 12, MEMBERS_IN_DETAIL = 60 };

// A long set keeps the numbers around its gap.
static Numbers members_shown(Narrator *n, Numbers reached, Stones mex) {
  if (reached.count <= (is_detailed(n) ? MEMBERS_IN_DETAIL : MEMBERS_SHOWN))
    return reached;
  Numbers shown = {0};
  for (size_t i = 0; i < reached.count; i++)
    if (i < 2 || (i + 2 >= mex && i <= mex))
      PUSH(n->arena, shown, reached.items[i]);
    else if (!shown.count || LAST(shown) != ELLIPSIS)
      PUSH(n->arena, shown, ELLIPSIS);
  return shown;
}

Node *worked_mex(Narrator *n, Numbers reached, Stones mex) {
  return mex_formula(n, members_shown(n, reached, mex),
                     styled(n->arena, STYLE_STRONG, number(n, mex)));
}

static Node *option_value(Narrator *n, const Game *game, Move move) {
  Stones value = label_after(game, BY_GRUNDY_VALUE, move);
  if (!move.split)
    return number(n, value);
  Stones parts[] = {label_of(game, BY_GRUNDY_VALUE, move.split),
                    label_of(game, BY_GRUNDY_VALUE, move.to)};
  return sum_formula(n, (Position){parts, .count = 2}, value, false);
}

// All moves if they are few. Otherwise one for each value in the set, so that it can be checked.
static Moves options_shown(Narrator *n, const Working *working, Moves all) {
  Moves shown = {0};
  EACH (move, all)
    if (all.count <= OPTIONS_WORKED)
      PUSH(n->arena, shown, *move);
  Numbers members = members_shown(n, working->reached, working->label);
  for (size_t i = 0; all.count > OPTIONS_WORKED && i < members.count; i++) {
    const Move *move = all.items;
    if (members.items[i] == ELLIPSIS)
      continue;
    while (label_after(working->game, BY_GRUNDY_VALUE, *move) != members.items[i])
      move++;
    PUSH(n->arena, shown, *move);
  }
  return shown;
}

static void add_to_list(Narrator *n, Node *list, const Game *game, Node *item) {
  if (list->children.count)
    append(n->arena, list, SAY(n, only_takes(game) ? "list.comma" : "list.semicolon"));
  append(n->arena, list, item);
}

// Returns whether it has left moves out.
static bool tell_row(Narrator *n, Node *table, const Step *step, Stones last) {
  const Working *working = &step->working;
  const Game *game = working->game;
  Arena *scratch = arena_new();
  Moves all = moves_from(scratch, (State){game, &working->size, 1}, 0),
        shown = options_shown(n, working, all);
  arena_free(scratch);
  Node *options = styled(n->arena, STYLE_NONE, NULL), *values = styled(n->arena, STYLE_NONE, NULL);
  EACH (move, shown) {
    add_to_list(n, options, game, option_node(n, *move));
    add_to_list(n, values, game, option_value(n, game, *move));
  }
  if (shown.count < all.count) {
    add_to_list(n, options, game, text_node(n->arena, "…"));
    add_to_list(n, values, game, text_node(n->arena, "…"));
  }
  Slot size = NUMBER("size", working->size),
       formula = CONTENT("formula", worked_mex(n, working->reached, working->label));
  Node *row = ADD_ROW(n->arena, table, number(n, working->size),
                      all.count ? options : SAY(n, "mex.no_move"), values, formula.node);
  row->step = step->id;
  row->row.sentence = plain_text(n->arena, SAY(n, "mex.row", size, formula));
  Node *strip = has_slides(n) && !n->options.is_example && (!working->is_heap || only_takes(game))
                    ? moves_strip(n, game, BY_GRUNDY_VALUE, working->size,
                                  working->is_heap ? working->size : last)
                    : NULL;
  begin_row(n, row, strip ? "size" : "");
  CUE(n, "mex.options", size, NUMBER("n", all.count), CONTENT("options", options));
  n->cue_pen.paragraph = NULL;
  if (all.count)
    CUE(n, "mex.option_values", CONTENT("values", values));
  n->cue_pen.paragraph = NULL;
  CUE(n, "mex.result", size, formula);
  stage_exhibit(n, strip);
  return shown.count < all.count;
}

static const Step *last_of_table(Narrator *n, const Step *step) {
  for (const Step *next; (next = next_in_run(n->trace, step)); step = next)
    if (next->working.game != step->working.game || next->working.is_heap != step->working.is_heap)
      break;
  return step;
}

// It fills in row by row, beside the values so far.
static void tell_table(Narrator *n, const Step *first, const Step *last) {
  Node *block = end_paragraph(n), *table = add_table(n->arena, block, "rlll");
  ADD_ROW(n->arena, table, SAY(n, "table.size"), SAY(n, "table.options"),
          SAY(n, "table.option_values"), SAY(n, "table.value"));
  bool is_sample = false;
  for (const Step *step = first; step <= last; step++)
    is_sample |= tell_row(n, table, step, last->working.size);
  begin_slide(n, "");
  if (is_sample && is_news(n, "mex.sample"))
    add_paragraph(n->arena, block, SAY(n, "mex.sample"));
}

void begin_values(Narrator *n, const Game *game) {
  bool is_mixed = !sole_game(n->trace->position);
  begin_slide(n, "");
  show_exhibit(n, NULL);
  if (is_mixed && game)
    heading(n, SAY(n, "heading.values_of", CONTENT("game", game_name(n, game))));
  else if (!n->has_begun_values)
    subheading(n, "heading.values");
  n->has_begun_values = true;
  if (tell_once(n, NULL, knows(n, "theory.grundy.mex") ? "mex.value" : "mex.idea"))
    begin_slide(n, "");
}

static void tell_first_sizes(Narrator *n, const Step *first, const Step *last) {
  const Game *game = first->working.game;
  if (sizes_told(n, game, BY_GRUNDY_VALUE)) {
    begin_values(n, game);
    ASIDE(n, NULL, "mex.above", CONTENT("game", game_name(n, game)),
          NUMBER("size", sizes_told(n, game, BY_GRUNDY_VALUE) - 1));
    return;
  }
  begin_values(n, game);
  if (!only_takes(game) && (!game->code || strpbrk(game->code, "4567")))
    tell_once(n, NULL, "mex.split");
  ASIDE(n, NULL, "mex.from_empty");
  tell_table(n, first, last);
  note_sizes(n, game, BY_GRUNDY_VALUE, last->working.size);
}

static void tell_heap_sizes(Narrator *n, const Step *first, const Step *last) {
  const Game *game = first->working.game;
  Stones told = sizes_told(n, game, BY_GRUNDY_VALUE), largest = last->working.size;
  if (first[-1].kind != STEP_PERIOD && largest > told && told < SIZES_TABULATED) {
    begin_slide(n, "");
    TELL(n, NULL, largest > SIZES_TABULATED ? "mex.further_start" : "mex.further",
         NUMBER("size", largest - 1));
    add_labels(n, game, BY_GRUNDY_VALUE,
               (largest > SIZES_TABULATED ? SIZES_TABULATED : largest) - 1, NULL);
  }
  while (first <= last && first->working.size < told)
    first++;
  if (first > last)
    return;
  begin_slide(n, "");
  ASIDE(n, NULL, "mex.heaps", NUMBER("n", (size_t)(last - first) + 1));
  tell_table(n, first, last);
}

// A formula makes the heaps' own working needless, and for a take of 1 to m all of it.
static bool is_worked(const Narrator *n, const Working *working) {
  if (is_detailed(n) || !has_formula(working->game))
    return !is_brief(n);
  bool is_asked = n->document->kind == DOCUMENT_VALUES;
  return !is_brief(n) && !working->is_heap && (is_asked || !full_range(working->game));
}

void tell_mexes(Narrator *n, const Step *first) {
  for (const Step *last; first; first = next_in_run(n->trace, last)) {
    last = last_of_table(n, first);
    if (is_worked(n, &first->working))
      (first->working.is_heap ? tell_heap_sizes : tell_first_sizes)(n, first, last);
  }
}
