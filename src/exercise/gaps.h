// A question for a machine to mark. Each gap takes a number, or one of some choices.
#pragma once

#include "narrate/narrator.h"

typedef struct {
  Node *words;
  bool right; // any right choice will do
} Choice;

typedef struct {
  Node *prompt;
  LIST(Choice) choices; // none if the answer is a number
  Stones number;
} Gap;

typedef struct {
  Node *given; // the sentences above the gaps
  LIST(Gap) gaps;
} Quiz;

// A quiz with no gaps yet, which gives the rules and the position, unless that is NULL.
Quiz begin_quiz(Narrator *n, Node *position);
void add_given(Narrator *n, Quiz *quiz, Node *sentence);
void add_number_gap(Narrator *n, Quiz *quiz, Node *prompt, Stones number);
void add_winner_gap(Narrator *n, Quiz *quiz, Player winner);
// Asks for any winning move in the position.
void add_move_gap(Narrator *n, Quiz *quiz, Node *prompt, Position position);
