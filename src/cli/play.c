// A game in the terminal against the perfect player.
#include "base/letters.h"
#include "cli/cli.h"
#include "engine/engine.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  Position before;
  Move move;
} Turn;

typedef struct {
  Narrator narrator; // its arena holds one reply to the student, and is then renewed
  Workspace *workspace;
  Position position;
  LIST(Turn) turns; // the student's
  bool student_moved_last, hinted;
} Game;

static Narrator *begin_reply(Game *game) {
  Narrator *n = &game->narrator;
  n->arena = arena_new();
  n->told = NEW(n->arena, Told, 1);
  n->trace = trace_new(n->arena, game->position);
  n->section = node_new(n->arena, (Node){.kind = NODE_SECTION});
  begin_step(n, "");
  return n;
}

static bool is_over(const Game *game) {
  return census_of(game->position).stones == 0;
}

static bool student_has_won(const Game *game) {
  return is_over(game) && game->student_moved_last == (game->position.rule == RULE_NORMAL);
}

// Prints the reply, and the prompt if the game may go on.
static bool end_reply(Game *game, bool prompts) {
  Narrator *n = &game->narrator;
  Rendering rendering = {.arena = n->arena};
  fit_to_terminal(&rendering);
  const char *text = render_text(&(Document){.body = n->section}, &rendering);
  if (prompts)
    text = arena_format(n->arena, "%s\n%s ", text,
                        is_over(game) ? ">" : word(n->catalog, "terminal.prompt"));
  bool printed = print(text, strlen(text), &game->workspace->report);
  arena_free(n->arena);
  return printed;
}

static void tell_state(Game *game) {
  Narrator *n = &game->narrator;
  if (!is_over(game)) {
    add_heap_table(n, blocks(n), game->position);
    return;
  }
  TELL(n, NULL, key_for_rule(n, student_has_won(game) ? "play.won" : "play.lost"));
  if (!student_has_won(game) && game->turns.count)
    TELL(n, NULL, "terminal.after_loss");
}

static void make_move(Game *game, Move move, bool by_student) {
  Narrator *n = &game->narrator;
  if (by_student)
    PUSH(game->workspace->arena, game->turns, (Turn){game->position, move});
  else
    TELL(n, NULL, "play.theirs", CONTENT("move", move_phrase(n, "move.theirs", move)));
  game->position = after_move(game->workspace->arena, game->position, move);
  game->student_moved_last = by_student;
  game->hinted = false;
}

static void answer(Game *game, const Move *previous) {
  if (!is_over(game))
    make_move(game, best_move(game->narrator.arena, game->position, previous), false);
  tell_state(game);
}

static void try_move(Game *game, uint64_t heap, uint64_t taken) {
  Narrator *n = &game->narrator;
  if (heap < 1 || heap > game->position.count) {
    TELL(n, NULL, "terminal.no_heap", NUMBER("n", game->position.count));
    return;
  }
  Stones from = game->position.heaps[heap - 1];
  if (taken < 1 || taken > from) {
    TELL(n, NULL, "terminal.bad_amount", heap_slot(n, heap - 1), NUMBER("n", from));
    return;
  }
  Move move = {heap - 1, from, from - taken};
  make_move(game, move, true);
  answer(game, &move);
}

// The first hint points the way; the second gives the move.
static void hint(Game *game) {
  Narrator *n = &game->narrator;
  const Trace *trace = n->trace;
  if (!trace->winning_moves.count)
    TELL(n, NULL, "play.hint.none");
  else if (game->hinted)
    TELL(n, NULL, "play.hint.move",
         CONTENT("move", move_phrase(n, "move.infinitive", trace->winning_moves.items[0])));
  else if (in_misere_endgame(trace->position))
    TELL(n, NULL, "play.hint.endgame");
  else
    TELL(n, NULL, "play.hint.column", NUMBER("sum", trace->pairing->sum),
         column_slot(n, "column", trace->pairing->leading->value));
  game->hinted = true;
}

// Explains the move that lost the game if there is one, and otherwise the present position.
static void explain_why(Game *game) {
  Narrator *n = &game->narrator;
  n->title = NULL;
  EACH (turn, game->turns) {
    Claim *claim = NEW(n->arena, Claim, 1);
    *claim =
        (Claim){CLAIM_MOVE, turn->before, .after = after_move(n->arena, turn->before, turn->move)};
    if (winner_of(claim->position) == PLAYER_FIRST && winner_of(claim->after) == PLAYER_FIRST) {
      narrate_check(n, trace_claim(n->arena, claim));
      return;
    }
  }
  Position shown =
      is_over(game) && game->turns.count ? game->turns.items[0].before : game->position;
  narrate_explanation(n, trace_explanation(n->arena, shown));
}

static void undo(Game *game) {
  TELL(&game->narrator, NULL, game->turns.count ? "play.undone" : "play.no_move_yet");
  if (game->turns.count)
    game->position = game->turns.items[--game->turns.count].before;
  game->hinted = false;
  tell_state(game);
}

// Returns false to quit.
static bool obey(Game *game, const char *line) {
  const char *request = slug_of(game->narrator.arena, printable(game->narrator.arena, line, true)),
             *at = line + strspn(line, " \t");
  uint64_t heap, taken;
  if (is_among(request, "quit q exit konec"))
    return false;
  if (is_among(request, "hint h napoveda"))
    hint(game);
  else if (is_among(request, "why w proc"))
    explain_why(game);
  else if (is_among(request, "undo u zpet"))
    undo(game);
  else if (take_number(&at, &heap) && (at += strspn(at, " \t,;:"), take_number(&at, &taken)) &&
           !at[strspn(at, " \t\r\n")])
    try_move(game, heap, taken);
  else
    TELL(&game->narrator, NULL, "terminal.help");
  return true;
}

bool play_in_terminal(const Setting *setting, const Document *start) {
  Game game = {.narrator = setting->narrator,
               .workspace = setting->workspace,
               .position = start->trace->position,
               .student_moved_last = start->opponent == PLAYER_FIRST};
  Narrator *n = begin_reply(&game);
  add_heading(n->arena, blocks(n), 1, text_node(n->arena, start->title));
  TELL(n, NULL, "rule.move");
  TELL(n, NULL, key_for_rule(n, "rule"));
  TELL(n, NULL, "terminal.help");
  blocks(n);
  if (start->opponent == PLAYER_FIRST)
    answer(&game, NULL);
  else
    tell_state(&game);

  char *line = NULL;
  size_t capacity = 0;
  for (;;) {
    bool goes_on = !is_over(&game) || (game.turns.count && !student_has_won(&game));
    if (!end_reply(&game, goes_on) || !goes_on)
      break;
    bool has_line = getline(&line, &capacity, stdin) >= 0;
    if (!print("\n", 1, &game.workspace->report) || !has_line)
      break;
    begin_reply(&game);
    if (!obey(&game, line)) {
      arena_free(n->arena);
      break;
    }
  }
  free(line);
  return game.workspace->report.errors == 0;
}
