// The tellers of the other games' steps. Each gets the first of a run of steps of one kind.
#pragma once

#include "narrate/any/phrases.h"

// own_position.c: one state, by P and N
void tell_heap_label(Narrator *n, const Step *step);
void tell_moves_to_p(Narrator *n, const Step *target);
void tell_own_moves(Narrator *n, const Step *first); // the options, where there is a chart
Node *reduction_formula(Narrator *n, Stones size, HeapValue value); // "100 = 14 · 7 + 2"

// values.c: the Grundy values of a sum's states
void tell_heap_values(Narrator *n, const Step *first);
Node *heap_value_table(Narrator *n);

// inferences.c
void tell_inferences(Narrator *n, const Step *first);
Nodes inferences_to_mark(Narrator *n); // those that the wording has a `marking.step` for
Node *classic_exhibit(Narrator *n, NodeKind kind); // their first table or figure, or NULL

// moves.c: through Nim, and back to the game
void tell_sum_and_winner(Narrator *n, const Step *step);
void tell_highest(Narrator *n, const Step *step);
void tell_targets(Narrator *n, const Step *first);
void tell_game_answer(Narrator *n, const Step *verdict);

// refutation.c: moves that are illegal or lose
void tell_breach(Narrator *n, const Step *step);
void tell_losing_move(Narrator *n, const Step *step);
void tell_reply_to_p(Narrator *n, const Step *step);
void tell_sum_reply(Narrator *n, const Step *step);

// disguise.c
void tell_as_heaps(Narrator *n, const Step *step);
void tell_board_values(Narrator *n, const Step *first);
void tell_board_targets(Narrator *n, const Step *first);

// playout.c
void tell_turns(Narrator *n, const Step *first);
void tell_playout_end(Narrator *n, const Step *verdict);

// search.c
void tell_why_search(Narrator *n, const Step *step);
void tell_options(Narrator *n, const Step *first);
Node *option_table(Narrator *n);

// graph.c
Node *node_table(Narrator *n);
void tell_nodes(Narrator *n, const Step *first);
void tell_graph_answer(Narrator *n, const Step *verdict);
