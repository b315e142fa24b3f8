#include "command/game_verbs.h"

#include "base/limits.h"
#include "games/games.h"
#include "narrate/games/narrate.h"
#include "notation/claim.h"
#include "notation/setup.h"

enum { USUAL_MAX = 20 };

static bool read_counted(Setting *setting, Span text, Setup *setup) {
  return read_setup(&(GameShelf){setting->arena}, text, setting->rule, setup, report_of(setting)) &&
         count_positions(setting, 1, setup->position.count);
}

static bool read_solvable(Setting *setting, Span text, Setup *setup) {
  return read_counted(setting, text, setup) && suits_rule(setup, text, report_of(setting));
}

static const Document *refuse(Setting *setting, const char *key, Span place, const char *cause) {
  fail_as(report_of(setting), key, place, "%s", cause);
  return NULL;
}

const Document *explain_game(Setting *setting, Span text) {
  Setup setup;
  if (has_move_or_winner(text))
    return refuse(setting, "error.claim_as_position", text,
                  "this is a claim, not a position; put 'check' before it");
  if (!read_solvable(setting, text, &setup))
    return NULL;
  return narrate_setup(setting->arena, &setting->narration, trace_setup(setting->arena, &setup));
}

const Document *check_game(Setting *setting, Span text) {
  GameClaim *claim = NEW(setting->arena, GameClaim, 1);
  if (!read_game_claim(&(GameShelf){setting->arena}, text, setting->rule, claim,
                       report_of(setting)) ||
      !count_positions(setting, 1, claim->setup.position.count))
    return NULL;
  return narrate_game_claim(setting->arena, &setting->narration,
                            trace_game_claim(setting->arena, claim));
}

const Document *play_out_game(Setting *setting, Span text) {
  Setup setup;
  Moves moves = {0};
  if (!read_playout(&(GameShelf){setting->arena}, text, setting->rule, &setup, &moves,
                    report_of(setting)))
    return NULL;
  const GameTrace *trace = trace_playout(setting->arena, &setup, moves);
  if (!trace)
    fail_as(
        report_of(setting), "error.long_game", text,
        "the game would be over the limit of %d moves; start from smaller heaps, or use 'explain'",
        MAX_GAME_MOVES);
  return trace && count_positions(setting, trace->steps.count, setup.position.count)
             ? narrate_playout(setting->arena, &setting->narration, trace)
             : NULL;
}

const Document *play_game(Setting *setting, Span text, Player student, Node *widget) {
  Setup setup;
  if (!read_solvable(setting, text, &setup))
    return NULL;
  if (!takes_only(&setup))
    return refuse(setting, "error.not_playable", text,
                  "only Nim and take= games can be played; 'explain' solves this one");
  return narrate_game_play(setting->arena, &setting->narration,
                           game_trace_new(setting->arena, &setup), student, widget);
}

const Document *game_theory(Setting *setting, GameTopic topic, Span text) {
  Setup setup;
  if (!span_size(text))
    text = span_of(NULL, topic == TOPIC_POSITIONS ? "take=1-3 10" : "take=1-3 6 + take=1,3,4 5");
  if (topic == TOPIC_GRUNDY && setting->rule == RULE_MISERE)
    return refuse(setting, "error.misere_values", NOWHERE,
                  "Grundy values hold only when the last move wins; remove --misere");
  if (!read_solvable(setting, text, &setup))
    return NULL;
  return narrate_game_theory(setting->arena, &setting->narration,
                             trace_game_theory(setting->arena, topic, &setup));
}

const Document *game_values(const Command *command, Setting *setting, Span text) {
  Report *report = report_of(setting);
  uint64_t max = USUAL_MAX;
  Span rest = text;
  HeapGame *game;
  const Board *board;
  if (!read_game_name(&(GameShelf){setting->arena}, &rest, &game, &board, report) ||
      !number_option(command, OPTION_MAX, 0, MAX_GAME_HEAP, &max, report))
    return NULL;
  if (board)
    return refuse(setting, "error.board_values", text,
                  "a board has no table of values; 'explain' shows the Nim heaps in it");
  if (span_size(span_trim(rest)))
    return refuse(setting, "error.values_heaps", span_trim(rest),
                  "'values' takes one game and no heaps; give the largest size with --max");
  if (setting->rule == RULE_MISERE)
    return refuse(setting, "error.misere_values", NOWHERE,
                  "Grundy values hold only when the last move wins; for misère play, explain one "
                  "heap or use 'graph'");
  return count_positions(setting, 1, max + 1)
             ? narrate_values(setting->arena, &setting->narration,
                              trace_values(setting->arena, game, max))
             : NULL;
}

const Document *game_graph(Setting *setting, Span text) {
  Setup setup;
  if (!read_counted(setting, text, &setup))
    return NULL;
  if (setup.board)
    return refuse(setting, "error.board_values", text,
                  "a board has no graph here; 'explain' shows the Nim heaps in it");
  const GameTrace *trace = trace_graph(setting->arena, &setup);
  if (!trace)
    fail_as(report_of(setting), "error.large_graph", text,
            "the graph would be over the limit of %d positions or %d moves; use smaller heaps",
            MAX_GRAPH_NODES, MAX_GRAPH_MOVES);
  return trace && count_positions(setting, trace->nodes.count - 1, 0)
             ? narrate_graph(setting->arena, &setting->narration, trace)
             : NULL;
}

const Document *find_missing(Setting *setting, Span text) {
  Puzzle puzzle;
  if (!read_puzzle(setting->arena, text, &puzzle, report_of(setting)) ||
      !count_positions(setting, 1, puzzle.known.count + 1))
    return NULL;
  if (setting->rule == RULE_MISERE && !puzzle.is_equation)
    return refuse(
        setting, "error.misere_find", NOWHERE,
        "'find' makes the nim-sum zero, which decides only in normal play; remove --misere");
  return narrate_find(setting->arena, &setting->narration, trace_find(setting->arena, puzzle));
}
