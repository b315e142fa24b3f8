// The tellers of the other games' steps. Each gets the first of a run of steps of one kind.
#pragma once

#include "narrate/games/phrases.h"

// labels.c: one heap, by P and N
void tell_labels(Narrator *n, const GameStep *first);
void tell_pattern(Narrator *n, const GameStep *period);
void tell_heap_label(Narrator *n, const GameStep *step);
void tell_moves_to_p(Narrator *n, const GameStep *target);
void tell_reply_to_p(Narrator *n, const GameStep *step);

// values.c: Grundy values
void tell_mexes(Narrator *n, const GameStep *first);
void tell_value_period(Narrator *n, const GameStep *step);
void tell_heap_values(Narrator *n, const GameStep *first);

// period.c
void tell_period_proof(Narrator *n, const GameStep *step);
// Where a table must end to show the period twice, or at least `least`.
Stones last_size_shown(const Period *period, Stones least);
Node *reduction_formula(Narrator *n, Stones size, Stones like, size_t period);

// moves.c: from Nim back to the game
void tell_nim_steps(Narrator *n, const GameStep *first);
void tell_targets(Narrator *n, const GameStep *first);
void tell_exchange(Narrator *n, const GameStep *step);
void tell_sum_reply(Narrator *n, const GameStep *step);
void tell_sum_answer(Narrator *n, const GameStep *verdict);
void tell_second_wins(Narrator *n, const GameStep *verdict);

// boards.c
void tell_as_heaps(Narrator *n, const GameStep *step);
void tell_board_targets(Narrator *n, const GameStep *first);
void tell_board_answer(Narrator *n, const GameStep *verdict);

// claim.c
void tell_game_claim(Narrator *n, const GameStep *step);
void tell_breach(Narrator *n, const GameStep *step);
void tell_losing_move(Narrator *n, const GameStep *step);

// playout.c
void tell_turns(Narrator *n, const GameStep *first);
void tell_playout_end(Narrator *n, const GameStep *verdict);

// graph.c
void tell_nodes(Narrator *n, const GameStep *first);
void tell_graph_answer(Narrator *n, const GameStep *verdict);

// find.c
Node *puzzle_node(Narrator *n, Node *unknown);
void tell_missing_digits(Narrator *n, const GameStep *first);
void tell_missing_number(Narrator *n, const GameStep *step);
