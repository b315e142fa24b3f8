// Where no theorem serves: why not, and who wins after each move.
#include "doc/plain.h"
#include "narrate/any/tellers.h"
#include "narrate/tables.h"

void tell_why_search(Narrator *n, const Step *step) {
  if (n->trace->working && !is_detailed(n)) // P and N need no excuse
    return;
  begin_slide(n, "");
  show_exhibit(n, n->start);
  if (n->trace->position.rule == RULE_MISERE) {
    bool is_new = !is_brief(n) && is_news(n, "search.why");
    if (is_new)
      subheading(n, "heading.no_values");
    TELL(n, step, is_new ? "search.why" : "search.no_values");
  }
  ASIDE(n, step, "search.all");
}

static void add_option(Narrator *n, Node *table, const Step *step) {
  Position position = n->trace->position;
  const Refutation *refutation = step->option.refutation;
  Node *move = move_words(n, VOICE_SHORT, position, step->option.move);
  Node *after = position_after(n, position, step->option.move);
  Node *reply = !refutation         ? SAY(n, "search.no_reply")
                : refutation->reply ? position_after(n, refutation->after, *refutation->reply)
                                    : SAY(n, "search.over");
  Node *letter = letter_of(n, refutation != NULL);
  Node *row = ADD_ROW(n->arena, table, move, after,
                      refutation ? letter : styled(n->arena, STYLE_STRONG, letter), reply);
  row->children.items[0]->cell.names_row = false; // so that it may wrap
  row->part = refutation ? NULL : "move";
  row->step = step->id;
  row->row.sentence = plain_text(
      n->arena, SAY(n, "search.row", CONTENT("position", after), CONTENT("letter", letter)));
}

Node *option_table(Narrator *n) {
  Node *table = add_table(n->arena, &(Node){0}, "llcl");
  ADD_ROW(n->arena, table, SAY(n, "table.move"), SAY(n, "table.position"), SAY(n, "table.letter"),
          SAY(n, "table.reply_to"));
  EACH_STEP (step, n->trace, STEP_OPTION)
    add_option(n, table, step);
  return table;
}

void tell_options(Narrator *n, const Step *first) {
  if (is_brief(n))
    return;
  Node *table = option_table(n);
  size_t listed = table->children.count - 1, moves = first[-1].moves;
  begin_slide(n, "");
  subheading(n, "heading.labels");
  if (!tell_once(n, NULL, "graph.rule"))
    TELL(n, NULL, "graph.again");
  TELL(n, NULL, key_for_rule(n, "search.end"));
  begin_slide(n, "");
  TELL(n, NULL, "search.too_many");
  if (listed < moves)
    ASIDE(n, NULL, "search.some", NUMBER("n", moves), NUMBER("shown", listed));
  add_table_once(n, table);
  begin_slide(n, "move");
  TELL(n, NULL, key_of(n, "search.verdict", player_name(n->trace->winner)));
}
