#include "wording/retired.h"

#include "base/text.h"

// clang-format off
static const char *const keys[] = {
    "boards.alone", "boards.any.infinitive", "boards.any.move", "boards.any.theirs",
    "boards.as_heap", "boards.charted", "boards.mex", "boards.mex.slide",
    "boards.mock_turtles.infinitive", "boards.mock_turtles.infinitive_of_three",
    "boards.mock_turtles.infinitive_to_zero", "boards.mock_turtles.move",
    "boards.mock_turtles.move_of_three", "boards.mock_turtles.move_to_zero",
    "boards.mock_turtles.theirs", "boards.mock_turtles.theirs_of_three",
    "boards.mock_turtles.theirs_to_zero", "boards.ruler.infinitive",
    "boards.ruler.infinitive_to_zero", "boards.ruler.move", "boards.ruler.move_to_zero",
    "boards.ruler.theirs", "boards.ruler.theirs_to_zero", "boards.searched", "boards.token_as_heap",
    "boards.turtles.infinitive", "boards.turtles.infinitive_to_zero", "boards.turtles.move",
    "boards.turtles.move_to_zero", "boards.turtles.theirs", "boards.turtles.theirs_to_zero",
    "breach.board", "breach.no_change", "breach.not_allowed", "error.board_claim",
    "error.board_in_sum", "error.into_board", "error.misere_sum", "error.not_playable",
    "exchange.named", "game.move_named", "games.dawson.pieces", "games.kayles.pieces",
    "games.part_takes", "heading.letter_row", "heading.value_table", "labels.above", "labels.again",
    "labels.end.misere", "labels.end.normal", "labels.further", "labels.idea", "labels.idea.slide",
    "labels.lost", "labels.meaning", "labels.n", "labels.p", "labels.row", "language.thousands",
    "marking.find_misere", "mex.above", "mex.options", "mex.row", "mex.strip", "move.legend",
    "moves.none", "picture.board_move", "picture.dots", "refutation.punished", "rulebook.letters",
    "rulebook.parts", "sheet.exercise", "split.infinitive.one", "split.ours.one",
    "split.theirs.one", "strip.blank", "strip.moves", "strip.sizes", "strip.values", "table.answer", "table.game",
    "table.plus", "table.two_numbers"};
// clang-format on

bool is_retired(const char *key) {
  return index_of(key, keys, COUNT_OF(keys)) >= 0;
}
