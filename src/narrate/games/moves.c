// From the Nim heaps back to the moves of a sum, and the answer.
#include "narrate/games/pictures.h"
#include "narrate/games/tellers.h"
#include "narrate/setting.h"
#include "narrate/sum.h"
#include "narrate/winning.h"

enum { MOVES_LISTED = 6, MOVES_TABULATED = 200 };

static void tell_sum_and_winner(Narrator *n, const Step *step) {
  tell_nim_sum(n, step);
  tell_winner(n, "verdict.normal");
}

static void tell_highest(Narrator *n, const Step *step) {
  if (is_brief(n)) // alone, it would seem to rule out the moves that raise a value
    return;
  begin_slide(n, "leading");
  show_board(n, n->table);
  subheading(n, "heading.real_move");
  tell_leading(n, step);
}

// From here on, formulas are as wide as the Nim heaps, which are as many as the real ones.
void tell_nim_steps(Narrator *n, const GameStep *first) {
  static const Story story = {.binary_expansion = tell_binary,
                              .column_pairing = tell_pairing,
                              .nim_sum = tell_sum_and_winner,
                              .highest_unpaired_bit = tell_highest};
  Node *real_start = n->start;
  n->trace = n->game->nim;
  n->start = n->board; // which shows the Nim heaps
  tell_story(n, &story);
  n->start = real_start;
}

static void tell_target(Narrator *n, const GameStep *step, HeapMoves moves) {
  Move change = step->target.change;
  Slot heap = heap_slot(n, change.heap),
       formula = CONTENT("formula", trial_formula(n, change, change.from ^ change.to));
  if (!moves.count) {
    TELL_GAME(n, step, "target.none", heap, formula);
    return;
  }
  TELL_GAME(n, step, "target.found", heap, formula, NUMBER("size", moves.items[0].from),
            CONTENT("options", options_listed(n, moves, "list.or")));
  if (change.to > change.from)
    TELL_GAME(n, step, "target.raises");
}

void tell_targets(Narrator *n, const GameStep *first) {
  HeapMoves moves = n->game->winning_moves;
  if (n->game->values.count == 1) {
    TELL_GAME(n, first, "target.single", CONTENT("options", options_listed(n, moves, "list.or")));
    return;
  }
  if (is_brief(n))
    return;
  begin_slide(n, "odd");
  if (!tell_once(n, NULL, "target.idea"))
    TELL(n, NULL, "target.again");
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_GAME_RUN (step, n, first) {
    moves.count = step->target.moves;
    if (moves.count || !has_many_heaps(n)) {
      begin_item(n, list, has_many_heaps(n) ? "leading" : row_part(n, step->target.change.heap));
      tell_target(n, step, moves);
    }
    moves.items += moves.count;
  }
}

// What follows a move that loses.
void tell_exchange(Narrator *n, const GameStep *step) {
  const Exchange *exchange = step->exchange;
  const Setup *after = &exchange->after;
  bool by_letters = is_one_heap(&n->game->setup);
  show_sum(n, after, exchange->reply, false);
  TELL_GAME(n, step, by_letters ? "exchange.n" : "exchange.sum",
            CONTENT("position", position_node(n, after->position)),
            NUMBER("size", exchange->move.leaves[1]), NUMBER("sum", exchange->sum));
  if (!exchange->reply) {
    TELL_GAME(n, step, "exchange.over");
    return;
  }
  TELL_GAME(n, step, by_letters ? "exchange.p" : "exchange.zero",
            CONTENT("move", heap_move_phrase(n, "theirs", after, *exchange->reply)),
            CONTENT("position", position_after_move(n, after, *exchange->reply)),
            NUMBER("size", exchange->reply->leaves[1]));
}

void tell_sum_reply(Narrator *n, const GameStep *step) {
  const Exchange *exchange = step->exchange;
  if (is_brief(n))
    return;
  begin_slide(n, "");
  show_board(n, n->start);
  subheading(n, "heading.no_move_helps");
  if (!tell_once(n, NULL, "exchange.idea"))
    TELL(n, NULL, "replies.again");
  begin_slide(n, "");
  Stones before = n->game->values.heaps[exchange->move.heap];
  if (exchange->label > before)
    TELL_GAME(n, step, "exchange.raises");
  TELL_GAME(n, step, "replies.opening",
            CONTENT("move", heap_move_phrase(n, "theirs", &n->game->setup, exchange->move)));
  TELL_GAME(n, step, "exchange.value", NUMBER("before", before), NUMBER("after", exchange->label));
  tell_exchange(n, step);
}

void tell_second_wins(Narrator *n, const GameStep *verdict) {
  begin_slide(n, "");
  show_board(n, n->start);
  if (n->game->setup.board && census_of(n->game->values).stones && !is_brief(n))
    TELL(n, NULL, "boards.reply");
  subheading(n, "heading.answer");
  begin_result(n);
  TELL_GAME(n, verdict, "moves.none");
  TELL_GAME(n, verdict, "answer.second", CONTENT("position", setup_numbers(n, &n->game->setup)));
}

static void tabulate_moves(Narrator *n, HeapMoves moves) {
  begin_slide(n, "");
  TELL(n, NULL, moves.count > MOVES_TABULATED ? "answer.some_moves" : "answer.all_moves",
       NUMBER("n", moves.count), NUMBER("shown", MOVES_TABULATED));
  Node *table = add_board(n, add_table(n->arena, &(Node){0}, "lrrr"));
  ADD_ROW(n->arena, table, SAY(n, "table.heap"), SAY(n, "table.size"), SAY(n, "table.take"),
          SAY(n, "table.leave"));
  for (const HeapMove *move = moves.items;
       move < moves.items + moves.count && move < moves.items + MOVES_TABULATED; move++)
    ADD_ROW(n->arena, table, number(n, move->heap + 1), number(n, move->from),
            number(n, taken_by(*move)), option_node(n, *move));
}

static void list_moves(Narrator *n, const GameStep *verdict) {
  const Setup *sum = &n->game->setup;
  HeapMoves moves = n->game->winning_moves;
  TELL_GAME(n, verdict, "moves.several", NUMBER("n", moves.count));
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH (move, moves) {
    begin_item(n, list, NULL);
    TELL_GAME(n, verdict, is_one_heap(sum) ? "moves.item_short" : "moves.item",
              CONTENT("move", heap_move_phrase(n, "ours", sum, *move)),
              CONTENT("position", position_after_move(n, sum, *move)));
  }
}

void tell_sum_answer(Narrator *n, const GameStep *verdict) {
  const Setup *sum = &n->game->setup;
  HeapMoves moves = n->game->winning_moves;
  if (moves.count > MOVES_LISTED)
    tabulate_moves(n, moves);
  begin_slide(n, "");
  subheading(n, "heading.answer");
  show_sum(n, sum, moves.items, moves.count && !is_one_heap(sum));
  begin_result(n);
  TELL_GAME(n, verdict, "answer.first");
  if (!moves.count) {
    TELL_GAME(n, verdict, "answer.no_move_needed");
  } else if (moves.count > 1 && moves.count <= MOVES_LISTED) {
    list_moves(n, verdict);
  } else {
    TELL_GAME(n, verdict, moves.count > 1 ? "moves.first_of_many" : "moves.only",
              CONTENT("move", heap_move_phrase(n, "ours", sum, moves.items[0])));
    if (!is_one_heap(sum))
      TELL_GAME(n, verdict, "answer.position",
                CONTENT("position", position_after_move(n, sum, moves.items[0])));
  }
}
