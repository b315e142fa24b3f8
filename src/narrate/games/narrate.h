// The documents about the other games. They are told as Nim's are, and borrow its tellers for the
// part of the reasoning that is Nim.
#pragma once

#include "narrate/narrator.h"

// `trace` is of the like-named function of games/games.h.
Document *narrate_setup(Arena *arena, const NarratorOptions *options, const GameTrace *trace);
Document *narrate_game_claim(Arena *arena, const NarratorOptions *options, const GameTrace *trace);
Document *narrate_game_theory(Arena *arena, const NarratorOptions *options, const GameTrace *trace);
Document *narrate_values(Arena *arena, const NarratorOptions *options, const GameTrace *trace);
Document *narrate_playout(Arena *arena, const NarratorOptions *options, const GameTrace *trace);
Document *narrate_graph(Arena *arena, const NarratorOptions *options, const GameTrace *trace);
Document *narrate_find(Arena *arena, const NarratorOptions *options, const GameTrace *trace);
// The task of playing a take game, as the static content of `widget`.
Document *narrate_game_play(Arena *arena, const NarratorOptions *options, const GameTrace *trace,
                            Player student, Node *widget);

// Of a false claim, only what is wrong with it, so that the reader can try again.
void tell_game_diagnosis(Narrator *n);
