#include "exercise/gaps.h"

#include "base/random.h"
#include "games/solve.h"
#include "narrate/any/phrases.h"
#include "narrate/narrate.h"
#include "notation/sum.h"

#include <string.h>

// Up to this many moves are all offered; beyond it, a few for each heap.
enum { ALL_MOVES_UP_TO = 64, CHOICES_PER_HEAP = 4 };

void add_given(Narrator *n, Quiz *quiz, Node *sentence) {
  append(n->arena, quiz->given, text_node(n->arena, " "));
  append(n->arena, quiz->given, sentence);
}

static void add_paragraphs(Narrator *n, Quiz *quiz, const Node *block) {
  EACH (child, block->children)
    if ((*child)->kind == NODE_PARAGRAPH)
      add_given(n, quiz, node_new(n->arena, (Node){NODE_SPAN, .children = (*child)->children}));
    else
      add_paragraphs(n, quiz, *child);
}

Quiz begin_quiz(Narrator *n, Node *position) {
  const char *key = n->trace->method == METHOD_NIM ? "quiz.position" : "quiz.game";
  Node *opening = position ? SAY(n, key, CONTENT("position", position))
                           : game_phrase(n, "task.game", n->trace->position);
  Quiz quiz = {styled(n->arena, STYLE_NONE, opening)};
  NarratorOptions options = usual_options(n->arena, n->options.catalog);
  Narrator *rules = narrator_new(n->arena, &options, n->trace);
  tell_whole_rules(rules, n->trace->position);
  if (position)
    TELL(rules, NULL, "rule.players");
  add_paragraphs(n, &quiz, rules->section);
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

// Where a short list starts that holds the given place among `count`.
static Stones run_around(Stones place, Stones count) {
  Stones first = place - place % CHOICES_PER_HEAP;
  return first < count - CHOICES_PER_HEAP ? first : count - CHOICES_PER_HEAP;
}

// A short list is a run of sizes around the heap's trial, whether that wins or not, so that the
// list gives no winning move away. The endgame's moves leave 0 or 1.
static Moves offered_in_nim(Arena *arena, Position position) {
  bool offers_all = census_of(position).stones <= ALL_MOVES_UP_TO;
  bool endgame = in_misere_endgame(position);
  Stones sum = nim_sum(position);
  Moves offered = {0};
  for (size_t heap = 0; heap < position.count; heap++) {
    Stones from = position.heaps[heap], lowest = 0, end = from;
    if (!offers_all && from > CHOICES_PER_HEAP) {
      lowest = run_around(endgame ? 0 : (from ^ sum) % from, from);
      end = lowest + CHOICES_PER_HEAP;
    }
    while (end-- > lowest)
      PUSH(arena, offered, (Move){heap, from, end});
  }
  return offered;
}

// A short list is a run around a winning move, and on a heap without one, around any.
static Moves offered_in_game(Arena *arena, Position position, Moves winning) {
  Moves offered = {0};
  for (size_t heap = 0; heap < position.states.count; heap++) {
    State state = state_at(position, heap);
    size_t count = count_moves(state), first = 0, end = count;
    if (count > CHOICES_PER_HEAP && count * position.states.count > ALL_MOVES_UP_TO) {
      const char *text = state_text(arena, state, false);
      size_t centre = hash_bytes(text, strlen(text)) % count;
      EACH (move, winning)
        centre = move->heap == heap ? place_of_move(state, *move) : centre;
      first = run_around(centre, count);
      end = first + CHOICES_PER_HEAP;
    }
    Moves moves = moves_between(arena, state, heap, first, end);
    EACH (move, moves)
      if (!has_move(offered, *move)) // as it has with two coins on one square
        PUSH(arena, offered, *move);
  }
  return offered;
}

void add_move_gap(Narrator *n, Quiz *quiz, Node *prompt, Position position) {
  Moves winning = winning_moves(n->arena, position);
  Moves offered = is_plain_nim(position) ? offered_in_nim(n->arena, position)
                                         : offered_in_game(n->arena, position, winning);
  if (!offered.count) // a gap needs two choices
    return;
  Gap gap = {prompt};
  PUSH(n->arena, gap.choices, (Choice){SAY(n, "quiz.no_move"), winning.count == 0});
  EACH (move, offered) {
    Node *words = move_words(n, VOICE_INFINITIVE, position, *move);
    if (only_takes(state_at(position, move->heap).game))
      words = SAY(n, "quiz.choice", CONTENT("move", words), NUMBER("n", move->to));
    PUSH(n->arena, gap.choices, (Choice){words, has_move(winning, *move)});
  }
  PUSH(n->arena, quiz->gaps, gap);
}
