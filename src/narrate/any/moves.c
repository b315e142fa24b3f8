// From the Nim heaps back to the moves of a sum, and the answer.
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/nim/winning.h"
#include "narrate/opening.h"
#include "narrate/sum.h"

enum { MOVES_LISTED = 6, BOARD_MOVES_LISTED = 60, MOVES_TABULATED = 200 };

static void tell_sum_winner(Narrator *n) {
  if (verdict_step(n))
    TELL(n, NULL, key_of(n, "verdict.normal", player_name(n->trace->winner)));
}

void tell_sum_and_winner(Narrator *n, const Step *step) {
  tell_nim_sum(n, step, tell_sum_winner);
}

void tell_highest(Narrator *n, const Step *step) {
  begin_slide(n, is_detailed(n) ? "leading" : "sum");
  if (!is_brief(n))
    subheading(n, "heading.real_move");
  if (!is_detailed(n)) // alone, it would seem to rule out the moves that raise a value
    return;
  stage_exhibit(n, sum_table(n, WITH_LEADING));
  tell_leading(n, step);
}

static bool has_board_at(const Narrator *n, size_t heap) {
  return !is_heap(state_at(n->trace->position, heap));
}

static void tell_target(Narrator *n, const Step *step) {
  Moves moves = step->target.moves;
  Move change = step->target.change;
  Slot heap = heap_slot(n, change.heap),
       formula = CONTENT("formula", trial_formula(n, change, change.from ^ change.to));
  Slot plain = CONTENT("decimal", decimal_trial(n, change));
  if (!moves.count) {
    TELL(n, step, "target.none", heap, formula, plain);
    if (step->target.reached.count)
      ASIDE(n, step, "target.reached", NUMBER("n", step->target.reached.count),
            CONTENT("values", numbers_listed(n, step->target.reached, "list.and")));
    return;
  }
  TELL(n, step, has_board_at(n, change.heap) ? "target.found_board" : "target.found", heap, formula,
       plain, NUMBER("size", moves.items[0].from),
       CONTENT("options", options_listed(n, moves, "list.or")));
  if (change.to > change.from)
    ASIDE(n, step, "target.raises");
}

void tell_targets(Narrator *n, const Step *first) {
  if (n->trace->values.count == 1) {
    TELL(n, first, "target.single",
         CONTENT("options", options_listed(n, first->target.moves, "list.or")));
    return;
  }
  if (is_brief(n))
    return;
  if (is_detailed(n))
    begin_slide(n, "odd");
  if (!TELL_ONCE(n, NULL, "target.idea", noun_slot(n)))
    TELL(n, NULL, "target.again", noun_slot(n));
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_RUN (step, n, first)
    if (step->target.moves.count || !has_many_heaps(n)) {
      begin_item(n, list, has_many_heaps(n) ? "leading" : row_part(n, step->target.change.heap));
      tell_target(n, step);
    }
}

static void tell_second_wins(Narrator *n, const Step *verdict) {
  begin_slide(n, "");
  show_exhibit(n, n->start);
  if (n->trace->method == METHOD_DISGUISE && n->trace->census.stones && !is_brief(n))
    TELL(n, NULL, "boards.reply");
  subheading(n, "heading.answer");
  begin_section(n, ROLE_RESULT);
  TELL(n, verdict, "answer.second", CONTENT("position", position_node(n, n->trace->position)));
}

static void tabulate_moves(Narrator *n, Moves moves) {
  begin_slide(n, "");
  TELL(n, NULL, moves.count > MOVES_TABULATED ? "answer.some_moves" : "answer.all_moves",
       NUMBER("n", moves.count), NUMBER("shown", MOVES_TABULATED));
  Node *table = add_exhibit(n, add_table(n->arena, &(Node){0}, "lrrr"));
  ADD_ROW(n->arena, table, heap_heading(n), SAY(n, "table.size"), SAY(n, "table.take"),
          SAY(n, "table.leave"));
  for (const Move *move = moves.items;
       move < moves.items + moves.count && move < moves.items + MOVES_TABULATED; move++)
    ADD_ROW(n->arena, table, number(n, move->heap + 1), number(n, move->from),
            number(n, taken_by(*move)), option_node(n, *move));
}

// The words of a move in a lone heap or token give its new number, and a picture shows what is
// left.
static bool says_what_is_left(const Narrator *n) {
  Position position = n->trace->position;
  return position.states.count == 1 &&
         (stands_apart(sole_game(position)) || is_picture(state_at(position, 0)));
}

static void list_moves(Narrator *n, const Step *verdict) {
  Position sum = n->trace->position;
  Moves moves = n->trace->winning_moves;
  TELL(n, verdict, moves.count > BOARD_MOVES_LISTED ? "moves.first_of" : "moves.several",
       NUMBER("n", moves.count), NUMBER("shown", BOARD_MOVES_LISTED));
  moves.count = moves.count > BOARD_MOVES_LISTED ? BOARD_MOVES_LISTED : moves.count;
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH (move, moves) {
    begin_item(n, list, NULL);
    TELL(n, verdict, says_what_is_left(n) ? "moves.item_short" : "moves.item",
         CONTENT("move", move_words(n, VOICE_OURS, sum, *move)),
         CONTENT("position", position_after(n, sum, *move)));
  }
}

static void tell_sequel(Narrator *n) {
  const Step *step = first_step(n->trace, STEP_SEQUEL);
  if (!step || is_brief(n) || n->is_routine)
    return;
  const Refutation *sequel = step->refutation;
  ASIDE(n, step, "answer.sequel",
        CONTENT("position", option_node(n, *n->trace->winning_moves.items)),
        CONTENT("theirs", option_node(n, sequel->move)),
        CONTENT("ours", option_node(n, *sequel->reply)));
}

static void tell_first_wins(Narrator *n, const Step *verdict) {
  Position sum = n->trace->position;
  Moves moves = n->trace->winning_moves;
  bool are_listed = moves.count <= MOVES_LISTED || has_board(sum);
  if (!are_listed)
    tabulate_moves(n, moves);
  begin_slide(n, "move");
  subheading(n, "heading.answer");
  const Game *game = sole_game(sum);
  bool has_been_drawn = n->trace->method == METHOD_LABELS ||
                        (game && is_general(game) && (stands_apart(game) || game->numbers));
  show_position(n, sum, moves, moves.count && !has_been_drawn && !is_brief(n) && !n->is_routine);
  Node *result = begin_section(n, ROLE_RESULT);
  TELL(n, verdict, "answer.first");
  EACH (move, moves)
    if (state_at(sum, move->heap).game->splits && is_news(n, "moves.same_parts"))
      ASIDE(n, NULL, "moves.same_parts");
  if (!moves.count) {
    TELL(n, verdict, "answer.no_move_needed");
  } else if (moves.count > 1 && are_listed) {
    list_moves(n, verdict);
  } else {
    TELL(n, verdict, moves.count > 1 ? "moves.first_of_many" : "moves.only",
         CONTENT("move", move_words(n, VOICE_OURS, sum, moves.items[0])));
    if (!says_what_is_left(n))
      ASIDE(n, verdict, "answer.position",
            CONTENT("position", position_after(n, sum, moves.items[0])));
  }
  continue_in(n, result);
  tell_sequel(n);
}

void tell_game_answer(Narrator *n, const Step *verdict) {
  (n->trace->winner == PLAYER_FIRST ? tell_first_wins : tell_second_wins)(n, verdict);
}
