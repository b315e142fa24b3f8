// A board: the heaps that hide in it, and the moves that Nim's moves stand for.
#include "narrate/games/pictures.h"
#include "narrate/games/tellers.h"

static const char *board_key(Narrator *n, const char *part) {
  return arena_format(n->arena, "boards.%s.%s", n->game->setup.board->name, part);
}

static Node *board_move_phrase(Narrator *n, const BoardMove *move) {
  return SAY(n, board_key(n, move->to ? "move" : "move_to_zero"), NUMBER("n", move->coins),
             NUMBER("from", move->from), NUMBER("to", move->to));
}

static Node *board_after(Narrator *n, const BoardMove *move) {
  Setup after = n->game->setup;
  after.position = move->after;
  return setup_numbers(n, &after);
}

void tell_as_heaps(Narrator *n, const GameStep *step) {
  Position heaps = n->game->values;
  begin_slide(n, census_of(heaps).stones ? "heaps" : "");
  show_board(n, n->start);
  subheading(n, "heading.disguise");
  TELL_GAME(n, step, board_key(n, "heaps"));
  if (!is_brief(n) && (n->options.told->everything || is_news(n, board_key(n, "why"))))
    TELL_GAME(n, step, board_key(n, "why"));
  TELL_GAME(n, step, "boards.as_nim", CONTENT("position", position_node(n, heaps)));
  if (heaps.count <= 1)
    TELL_GAME(n, step, key_of(n, "boards.single", player_name(n->game->winner)));
}

void tell_board_targets(Narrator *n, const GameStep *first) {
  if (is_brief(n) || n->game->values.count == 1)
    return;
  begin_slide(n, "odd");
  TELL(n, NULL, "trial.again");
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_GAME_RUN (step, n, first) {
    BoardTarget target = step->board_target;
    Move change = target.change;
    if (!target.move && has_many_heaps(n))
      continue;
    begin_item(n, list, has_many_heaps(n) ? "leading" : row_part(n, change.heap));
    const char *key = !target.move              ? "boards.cannot_grow"
                      : change.to > change.from ? "boards.grows"
                                                : "boards.shrinks";
    TELL_GAME(n, step, key, heap_slot(n, change.heap),
              CONTENT("formula", trial_formula(n, change, change.from ^ change.to)),
              CONTENT("move", target.move ? board_move_phrase(n, target.move) : NULL));
  }
}

void tell_board_answer(Narrator *n, const GameStep *verdict) {
  const GameTrace *trace = n->game;
  const BoardMove *first = trace->winning_board_moves.items;
  begin_slide(n, "");
  subheading(n, "heading.answer");
  show_game_board(n, &trace->setup, first, true);
  begin_result(n);
  TELL_GAME(n, verdict, "answer.first");
  if (trace->winning_board_moves.count == 1) {
    TELL_GAME(n, verdict, "moves.only", CONTENT("move", board_move_phrase(n, first)));
    TELL_GAME(n, verdict, "answer.position", CONTENT("position", board_after(n, first)));
    return;
  }
  TELL_GAME(n, verdict, "moves.several", NUMBER("n", trace->winning_board_moves.count));
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH (move, trace->winning_board_moves) {
    begin_item(n, list, NULL);
    TELL_GAME(n, verdict, "moves.item", CONTENT("move", board_move_phrase(n, move)),
              CONTENT("position", board_after(n, move)));
  }
}
