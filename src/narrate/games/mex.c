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

static Node *option_value(Narrator *n, State state, Move move) {
  Stones value = value_after(state, move);
  if (move.board ? !move.board->other : !move.split)
    return number(n, value);
  Stones first = value_of(move.board ? move.board->after : (State){state.game, &move.split, 1});
  return sum_formula(n, (Position){(Stones[]){first, first ^ value}, .count = 2}, value, false);
}

// All moves if they are few. Otherwise one for each value in the set, so that it can be checked.
static Moves options_shown(Narrator *n, const MexRow *mex, Moves all) {
  Moves shown = {0};
  EACH (move, all)
    if (all.count <= OPTIONS_WORKED)
      PUSH(n->arena, shown, keep_move(n->arena, *move));
  Numbers members = members_shown(n, mex->reached, mex->value);
  for (size_t i = 0; all.count > OPTIONS_WORKED && i < members.count; i++) {
    const Move *move = all.items;
    if (members.items[i] == ELLIPSIS)
      continue;
    while (value_after(mex->state, *move) != members.items[i])
      move++;
    PUSH(n->arena, shown, keep_move(n->arena, *move));
  }
  return shown;
}

static void add_to_list(Narrator *n, Node *list, const Game *game, Node *item) {
  if (list->children.count)
    append(n->arena, list, SAY(n, only_takes(game) ? "list.comma" : "list.semicolon"));
  append(n->arena, list, item);
}

bool tell_mex_row(Narrator *n, Node *table, const Step *step, MexRow mex) {
  const Game *game = mex.state.game;
  Arena *scratch = arena_new();
  Moves all = moves_from(scratch, mex.state, 0), shown = options_shown(n, &mex, all);
  arena_free(scratch);
  Node *options = styled(n->arena, STYLE_NONE, NULL), *values = styled(n->arena, STYLE_NONE, NULL);
  EACH (move, shown) {
    add_to_list(n, options, game, option_node(n, *move));
    add_to_list(n, values, game, option_value(n, mex.state, *move));
  }
  if (shown.count < all.count) {
    add_to_list(n, options, game, text_node(n->arena, "…"));
    add_to_list(n, values, game, text_node(n->arena, "…"));
  }
  Slot size = CONTENT("size", state_node(n, mex.state)),
       formula = CONTENT("formula", worked_mex(n, mex.reached, mex.value));
  Node *row = ADD_ROW(n->arena, table, size.node, all.count ? options : SAY(n, "mex.no_move"),
                      values, formula.node);
  row->step = step->id;
  row->row.sentence =
      plain_text(n->arena, SAY(n, is_heap(mex.state) ? "mex.row" : "mex.result", size, formula));
  begin_row(n, row, mex.focus);
  CUE(n, is_heap(mex.state) ? "mex.options" : "chart.options", size, NUMBER("n", all.count),
      CONTENT("options", options));
  n->cue_pen.paragraph = NULL;
  if (all.count)
    CUE(n, "mex.option_values", CONTENT("values", values));
  n->cue_pen.paragraph = NULL;
  CUE(n, "mex.result", size, formula);
  return shown.count < all.count;
}

Node *begin_mex_table(Narrator *n, Node *block, const char *corner) {
  Node *table = add_table(n->arena, block, "rlll");
  ADD_ROW(n->arena, table, SAY(n, corner), SAY(n, "table.options"), SAY(n, "table.option_values"),
          SAY(n, "table.value"));
  return table;
}

void end_mex_table(Narrator *n, Node *block, bool is_sample) {
  begin_slide(n, "");
  if (is_sample && is_news(n, "mex.sample"))
    add_paragraph(n->arena, block, SAY(n, "mex.sample"));
}

static const Step *last_of_table(Narrator *n, const Step *step) {
  for (const Step *next; (next = next_in_run(n->trace, step)); step = next)
    if (next->working.game != step->working.game || next->working.is_heap != step->working.is_heap)
      break;
  return step;
}

// It fills in row by row, beside the values so far.
static void tell_table(Narrator *n, const Step *first, const Step *last) {
  Node *block = end_paragraph(n), *table = begin_mex_table(n, block, "table.size");
  bool is_sample = false;
  for (const Step *step = first; step <= last; step++) {
    const Working *working = &step->working;
    Node *strip =
        has_slides(n) && !n->options.is_example && (!working->is_heap || only_takes(working->game))
            ? moves_strip(n, working->game, BY_GRUNDY_VALUE, working->size,
                          working->is_heap ? working->size : last->working.size)
            : NULL;
    is_sample |= tell_mex_row(n, table, step,
                              (MexRow){{working->game, &working->size, 1},
                                       working->label,
                                       working->reached,
                                       strip ? "size" : ""});
    stage_exhibit(n, strip);
  }
  end_mex_table(n, block, is_sample);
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
  if (tell_once(n, NULL,
                game && is_general(game)        ? "boards.mex"
                : knows(n, "theory.grundy.mex") ? "mex.value"
                                                : "mex.idea"))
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
