// The tellers of the other games' steps. Each gets the first of a run of steps of one kind.
#pragma once

#include "narrate/games/phrases.h"

// labels.c: one heap, by P and N
void tell_labels(Narrator *n, const Step *first);
void tell_pattern(Narrator *n, const Step *period);
void tell_heap_label(Narrator *n, const Step *step);
void tell_moves_to_p(Narrator *n, const Step *target);
void tell_row_of_letters(Narrator *n, const Step *period);

// values.c: Grundy values
void tell_value_formula(Narrator *n, const Step *step);
void tell_value_period(Narrator *n, const Step *step);
void tell_heap_values(Narrator *n, const Step *first);
Node *heap_value_table(Narrator *n);

// mex.c: how a value comes about
void tell_mexes(Narrator *n, const Step *first);
// The heading, and what a Grundy value is.
void begin_values(Narrator *n, const Game *game);
Node *worked_mex(Narrator *n, Numbers reached, Stones mex);
// A table of them fills in row by row. A row returns whether it has left moves out.
typedef struct {
  State state;
  Stones value;
  Numbers reached;
  const char *focus;
} MexRow;
Node *begin_mex_table(Narrator *n, Node *block, const char *corner);
bool tell_mex_row(Narrator *n, Node *table, const Step *step, MexRow mex);
void end_mex_table(Narrator *n, Node *block, bool is_sample);

// chart.c: a general game, from its end
void tell_ends(Narrator *n, const Step *step); // and the labels that are worked after them
void tell_chart(Narrator *n, const Step *step);
void tell_seen_pattern(Narrator *n, const Step *step);
void tell_own_moves(Narrator *n, const Step *first); // the options, where there is a chart

// classics.c
void tell_inferences(Narrator *n, const Step *first);
Node *classic_exhibit(Narrator *n, NodeKind kind); // their first table or figure, or NULL

// period.c
void tell_period_proof(Narrator *n, const Step *step);
const char *period_focus(const Period *period); // lights the sizes that its proof names
// Where a table must end to show the period twice, or at least `least`.
Stones last_size_shown(const Period *period, Stones least);
Node *reduction_formula(Narrator *n, Stones size, Stones like, size_t period);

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
