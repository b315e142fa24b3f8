#include "exercise/gaps.h"

#include "narrate/phrases.h"

// Up to this many moves are all offered; beyond it, a few for each heap.
enum { ALL_MOVES_UP_TO = 64, CHOICES_PER_HEAP = 4 };

Quiz begin_quiz(Narrator *n, Node *position) {
  Node *sentences[] = {SAY(n, "quiz.position", CONTENT("position", position)), SAY(n, "rule.move"),
                       SAY(n, key_for_rule(n, "rule")), SAY(n, "rule.players")};
  Quiz quiz = {styled(n->arena, STYLE_NONE, NULL)};
  for (size_t i = 0; i < COUNT_OF(sentences); i++) {
    append(n->arena, quiz.given, i ? text_node(n->arena, " ") : NULL);
    append(n->arena, quiz.given, sentences[i]);
  }
  return quiz;
}

void add_number_gap(Narrator *n, Quiz *quiz, Node *prompt, Stones number) {
  PUSH(n->arena, quiz->gaps, (Gap){prompt, .number = number});
}

void add_winner_gap(Narrator *n, Quiz *quiz, Player winner) {
  Gap gap = {SAY(n, "quiz.winner")};
  PUSH(n->arena, gap.choices, (Choice){SAY(n, "player.first"), winner == PLAYER_FIRST});
  PUSH(n->arena, gap.choices, (Choice){SAY(n, "player.second"), winner == PLAYER_SECOND});
  PUSH(n->arena, quiz->gaps, gap);
}

// A short list is a run of sizes around the heap's trial, whether that wins or not, so that the
// list gives no winning move away. The endgame's moves leave 0 or 1.
static Stones lowest_offered(Stones from, Stones sum, bool endgame) {
  Stones trial = endgame ? 0 : (from ^ sum) % from;
  Stones lowest = trial - trial % CHOICES_PER_HEAP;
  return lowest < from - CHOICES_PER_HEAP ? lowest : from - CHOICES_PER_HEAP;
}

void add_move_gap(Narrator *n, Quiz *quiz, Node *prompt, Position position) {
  Moves winning = winning_moves(n->arena, position);
  bool offers_all = census_of(position).stones <= ALL_MOVES_UP_TO;
  bool endgame = in_misere_endgame(position);
  Stones sum = nim_sum(position);
  Gap gap = {prompt};
  PUSH(n->arena, gap.choices, (Choice){SAY(n, "quiz.no_move"), winning.count == 0});
  for (size_t heap = 0; heap < position.count; heap++) {
    Stones from = position.heaps[heap], lowest = 0, end = from;
    if (!offers_all && from > CHOICES_PER_HEAP) {
      lowest = lowest_offered(from, sum, endgame);
      end = lowest + CHOICES_PER_HEAP;
    }
    while (end-- > lowest) {
      Move move = {heap, from, end};
      Node *words = SAY(n, "quiz.choice", CONTENT("move", move_phrase(n, "move.infinitive", move)),
                        NUMBER("n", move.to));
      PUSH(n->arena, gap.choices, (Choice){words, has_move(winning, move)});
    }
  }
  PUSH(n->arena, quiz->gaps, gap);
}
