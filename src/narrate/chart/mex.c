#include "narrate/chart/mex.h"

#include "doc/plain.h"
#include "narrate/any/phrases.h"
#include "narrate/chart/figures.h"

enum { OPTIONS_WORKED = 8, MEMBERS_SHOWN = 12, MEMBERS_IN_DETAIL = 60 };

void begin_values(Narrator *n, const Game *game) {
  begin_slide(n, "");
  show_exhibit(n, NULL);
  if (game && !sole_game(n->trace->position))
    heading(n, SAY(n, "heading.values_of", CONTENT("game", game_name(n, game))));
  else if (!n->has_begun_values)
    subheading(n, n->document->kind == DOCUMENT_VALUES ? "heading.labels" : "heading.values");
  n->has_begun_values = true;
  if (tell_once(n, NULL, knows(n, "theory.grundy.mex") ? "mex.value" : "mex.idea"))
    begin_slide(n, "");
}

// A long set keeps the numbers around its gap.
static Numbers members_shown(Narrator *n, const Working *working) {
  Numbers reached = working->reached, shown = {0};
  Stones mex = working->cell.label;
  if (reached.count <= (is_detailed(n) ? MEMBERS_IN_DETAIL : MEMBERS_SHOWN))
    return reached;
  for (size_t i = 0; i < reached.count; i++) {
    if (i < 2 || (i + 2 >= mex && i <= mex))
      PUSH(n->arena, shown, reached.items[i]);
    else if (!shown.count || LAST(shown) != ELLIPSIS)
      PUSH(n->arena, shown, ELLIPSIS);
  }
  return shown;
}

typedef LIST(const LabelledMove *) Options;

// All moves if they are few. Otherwise one for each value in the set, so that it can be checked.
static Options options_shown(Narrator *n, const Working *working, Numbers members) {
  Options shown = {0};
  if (working->moves <= OPTIONS_WORKED ||
      (is_detailed(n) && working->options.count == working->moves)) {
    EACH (option, working->options)
      PUSH(n->arena, shown, option);
    return shown;
  }
  EACH (member, members)
    EACH (option, working->options)
      if (option->label == *member) {
        PUSH(n->arena, shown, option);
        break;
      }
  return shown;
}

static Node *value_of_option(Narrator *n, const LabelledMove *option) {
  Position parts = {option->part_values.items, option->part_values.count};
  return parts.count ? sum_formula(n, parts, option->label, false) : number(n, option->label);
}

static void add_to_list(Narrator *n, Node *list, const Working *working, Node *item) {
  bool has_commas = working->cell.state.game->splits || working->cell.state.count > 1;
  if (list->children.count)
    append(n->arena, list, SAY(n, has_commas ? "list.semicolon" : "list.comma"));
  append(n->arena, list, item);
}

static Node *valued_option(Narrator *n, const LabelledMove *option) {
  Node *position = option_node(n, option->move);
  bool has_brackets = *plain_text(n->arena, position) == '(';
  return SAY(n, has_brackets ? "mex.of_parts" : "mex.result", CONTENT("size", position),
             CONTENT("formula", value_of_option(n, option)));
}

// Returns whether it has left moves out. Sums are too long to be matched with their moves across
// two columns, so in a `joined` table each stands by its move.
static bool tell_mex_row(Narrator *n, Node *table, MexRow mex, bool is_joined) {
  const Working *working = mex.working;
  Numbers members = members_shown(n, working);
  Options shown = options_shown(n, working, members);
  Node *options = styled(n->arena, STYLE_NONE, NULL), *values = styled(n->arena, STYLE_NONE, NULL);
  Node *both = styled(n->arena, STYLE_NONE, NULL);
  EACH (option, shown) {
    add_to_list(n, both, working, valued_option(n, *option));
    add_to_list(n, options, working, option_node(n, (*option)->move));
    add_to_list(n, values, working, value_of_option(n, *option));
  }
  if (shown.count < working->moves) {
    add_to_list(n, both, working, text_node(n->arena, "…"));
    add_to_list(n, options, working, text_node(n->arena, "…"));
    add_to_list(n, values, working, text_node(n->arena, "…"));
  }
  Node *value = styled(n->arena, STYLE_STRONG, number(n, working->cell.label));
  Slot size = CONTENT("size", state_node(n, working->cell.state));
  Slot formula = CONTENT("formula", mex_formula(n, members, value));
  Node *row = ADD_ROW(n->arena, table, size.node);
  if (!working->moves)
    add_cell(n->arena, row, SAY(n, "mex.no_move"));
  else
    add_cell(n->arena, row, is_joined ? both : options);
  if (!is_joined)
    add_cell(n->arena, row, values);
  add_cell(n->arena, row, formula.node);
  row->step = mex.step->id;
  row->row.sentence = plain_text(n->arena, SAY(n, "mex.result", size, formula));
  begin_row(n, row, "size");
  show_exhibit(n, NULL);
  if (has_slides(n) && !n->options.is_example)
    stage_exhibit(n, working_figure(n, working));
  CUE(n, "chart.options", size, NUMBER("n", working->moves), CONTENT("options", options));
  n->cue_pen.paragraph = NULL;
  if (working->moves)
    CUE(n, "mex.option_values", CONTENT("values", values));
  n->cue_pen.paragraph = NULL;
  CUE(n, "mex.result", size, formula);
  return shown.count < working->moves;
}

static bool has_parts(MexRows rows) {
  EACH (row, rows)
    EACH (option, row->working->options)
      if (option->part_values.count)
        return true;
  return false;
}

void tell_mex_rows(Narrator *n, MexRows rows) {
  bool is_joined = has_parts(rows);
  if (is_joined)
    tell_once(n, NULL, "mex.split");
  Node *table = add_table(n->arena, end_paragraph(n), is_joined ? "rll" : "rlll");
  Node *header = ADD_ROW(n->arena, table, SAY(n, "table.position"));
  if (!is_joined)
    add_cell(n->arena, header, SAY(n, "table.options"));
  add_cell(n->arena, header, SAY(n, is_joined ? "table.valued_options" : "table.option_values"));
  add_cell(n->arena, header, SAY(n, "table.value"));
  bool is_sample = false;
  EACH (row, rows)
    is_sample |= tell_mex_row(n, table, *row, is_joined);
  begin_slide(n, "");
  if (is_sample && is_news(n, "mex.sample"))
    ASIDE(n, NULL, "mex.sample");
}
