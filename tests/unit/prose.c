// Prints each distinct paragraph, cell and caption that the narrator gives for all small positions
// and some large ones, for the end-to-end tests to proofread. Usage: prose LANG [TEMPLATES]
#include "base/random.h"
#include "command/command.h"
#include "command/verbs.h"
#include "disk/input.h"
#include "doc/plain.h"
#include "engine/engine.h"
#include "narrate/narrate.h"

#include <stdio.h>
#include <string.h>

enum { SEEN_SLOTS = 1 << 21 };

static void print_once(const char *text) {
  static uint64_t seen[SEEN_SLOTS];
  uint64_t hash = hash_bytes(text, strlen(text));
  if (seen[hash % SEEN_SLOTS] != hash)
    puts(text);
  seen[hash % SEEN_SLOTS] = hash;
}

static void print_prose(Arena *arena, const Node *node) {
  if (node->kind == NODE_PARAGRAPH || node->kind == NODE_HEADING || node->kind == NODE_CELL) {
    print_once(plain_text(arena, node));
    return;
  }
  if (node->kind == NODE_ROW && node->row.sentence)
    print_once(node->row.sentence);
  if (node->kind == NODE_FIGURE) {
    print_once(node->figure.description);
    print_once(node->figure.caption ? node->figure.caption : "");
  }
  EACH (child, node->children)
    print_prose(arena, *child);
  if (has_role(node, ROLE_WALKTHROUGH))
    EACH (cue, node->section.walkthrough->cues)
      print_prose(arena, (*cue)->text);
}

static void print_position(const Catalog *catalog, Position position, Detail detail,
                           bool all_commands) {
  Arena *arena = arena_new();
  NarratorOptions options = usual_options(arena, catalog);
  options.detail = detail;
  print_prose(arena,
              narrate(arena, &options, DOCUMENT_EXPLAIN, trace_explanation(arena, position))->body);
  for (Stones to = 0; all_commands && to <= position.heaps[0] + 1 && to < 9; to++) {
    Move move = {0, position.heaps[0], to};
    Claim claims[] = {{CLAIM_MOVE, position, after_move(arena, position, move)},
                      {CLAIM_WINNER, position, .winner = (Player)(to % 2)},
                      {CLAIM_SUM, position, .number = to}};
    for (size_t i = 0; i < COUNT_OF(claims); i++)
      print_prose(arena,
                  narrate(arena, &options, DOCUMENT_CHECK, trace_claim(arena, claims[i]))->body);
    print_prose(arena, narrate(arena, &options, DOCUMENT_GAME,
                               trace_playout(arena, position, (Moves){&move, to < move.from}))
                           ->body);
    print_prose(arena, narrate(arena, &options, DOCUMENT_THEORY,
                               trace_theory(arena, (Topic)(to % 4), position))
                           ->body);
    print_prose(arena,
                narrate(arena, &options, DOCUMENT_TREE, trace_tree(arena, position, to % 2))->body);
    print_prose(
        arena,
        narrate_play(arena, &options, trace_new(arena, position), (Player)(to % 2), NULL)->body);
  }
  arena_free(arena);
}

static void print_command(Workspace *workspace, const Catalog *catalog, const char *line) {
  Setting setting = usual_setting(workspace);
  setting.arena = arena_new();
  setting.narration = usual_options(setting.arena, catalog);
  Outcome outcome;
  Command command;
  if (parse_lesson_line(setting.arena, span_of(NULL, line), &command, report_of(&setting)) &&
      run_verb(&command, &setting, &outcome))
    print_prose(setting.arena, outcome.document->body);
  arena_free(setting.arena);
}

// What a game does not allow, such as misère play, is refused and prints nothing.
static void narrate_other_games(Workspace *workspace, const Catalog *catalog) {
  static const char *const commands[] = {"%s %u",
                                         "%s %u --misere",
                                         "%s %u 3 5",
                                         "%s %u0 1 --detail full",
                                         "%s %u 2 --detail brief",
                                         "%s %u + nim 2 + kayles 7",
                                         "%s %u 1 2 3 4 5 6 7 8 9 30 11",
                                         "values %s --max %u",
                                         "graph %s %u",
                                         "graph %s %u --misere",
                                         "check %s %u first",
                                         "check %s %u 4 to 3 4",
                                         "check %s %u to 1",
                                         "check %s %u to 0 --misere",
                                         "check %s %u to 1 2",
                                         "game %s %u to 1",
                                         "game %s %u --misere",
                                         "game %s %u 4",
                                         "play %s %u"};
  Arena *arena = workspace->arena;
  EACH_WORD (game, "take=1 take=1-3 take=2,4,7 take=1-6,9 take=squares take=powers take=divisors "
                   "take=proper-divisors take=at-most-half take=at-least-half octal=4.137 kayles "
                   "dawson lasker grundy staircase nimble fibonacci chomp moore=2 wythoff "
                   "moves={n->n-1;n->n/2} moves={n->k+1|n-k*2-2if(k>=0)}")
    for (size_t i = 0; i < COUNT_OF(commands); i++)
      for (unsigned size = 0; size < 24; size += 1 + size / 6)
        print_command(
            workspace, catalog,
            arena_format(arena, commands[i], arena_copy(arena, game.at, game.size), size));
  static const char *const others[] = {"turtles T",
                                       "turtles H",
                                       "turtles HHH",
                                       "turtles THTTHH",
                                       "moore=2 3 3 3",
                                       "mock-turtles HHTH",
                                       "mock-turtles HTHHT",
                                       "mock-turtles HHH",
                                       "ruler HTHH",
                                       "ruler H",
                                       "ruler TT",
                                       "mock-turtles HHHH",
                                       "mock-turtles TTHTHHTTH",
                                       "mock-turtles H",
                                       "mock-turtles THHT",
                                       "ruler TH + mock-turtles HH",
                                       "values ruler",
                                       "wythoff 7 9",
                                       "wythoff 3 7",
                                       "wythoff 0 0",
                                       "wythoff 5 3",
                                       "wythoff 40 2",
                                       "wythoff 2 2 + nim 1",
                                       "fibonacci 20",
                                       "fibonacci 43",
                                       "chomp 3 3 3",
                                       "chomp 4 4 4",
                                       "chomp 3 1 1",
                                       "chomp 4 4",
                                       "chomp 4 2",
                                       "chomp 4 3",
                                       ("moves={a, b -> a - 1, b if not b = 1 or a > 2 and b < 9; "
                                        "a, b -> a - j, b - k if j > 0 and k > 0} 3 3"),
                                       "moves={n -> n + k if k <= 3 and n + k <= 50} 0",
                                       "edges={B -> C, D; C -> D} B",
                                       "edges={B -> C, D; C -> D} B C",
                                       "theory wythoff",
                                       "theory fibonacci",
                                       "theory moore",
                                       "theory mock-turtles",
                                       "theory ruler",
                                       "theory chomp",
                                       "theory positions",
                                       "theory grundy",
                                       "find 5 9 x",
                                       "find 7 7 7 7 7 x",
                                       "find 38 xor x = 25",
                                       "values nim",
                                       "check kayles 5 to 1 1 1",
                                       "check kayles 11 = 5",
                                       "check mex 0 1 3 = 4"};
  for (size_t i = 0; i < COUNT_OF(others); i++)
    print_command(workspace, catalog, others[i]);
}

int main(int argc, char **argv) {
  Arena *arena = arena_new();
  Workspace *workspace = workspace_new(arena);
  workspace->templates.reader = &inputs_new(arena, &workspace->report)->reader;
  workspace->templates.folder = argc > 2 ? argv[2] : NULL;
  const Catalog *catalog = catalog_for(&workspace->catalogs, argv[1]);
  Stones heaps[30];
  for (size_t count = 1, total = 8; count <= 4; count++, total *= 8)
    for (size_t code = 0; code < 2 * total; code++) {
      for (size_t i = 0, rest = code; i < count; i++, rest /= 8)
        heaps[i] = rest % 8;
      Position position = {heaps, count, (Rule)(code / total)};
      print_position(catalog, position, DETAIL_NORMAL, count <= 2);
      print_position(catalog, position, code % 3 ? DETAIL_FULL : DETAIL_BRIEF, false);
    }
  Random random = random_seeded("prose", "");
  static const Stones bounds[] = {2, 3, 30, 200, (Stones)1 << 50};
  for (size_t round = 0; round < 240; round++) {
    size_t count = 1 + random_below(&random, COUNT_OF(heaps));
    for (size_t i = 0; i < count; i++)
      heaps[i] = round % 7 == 0 && i % 2 ? heaps[i - 1]
                                         : random_below(&random, bounds[round % COUNT_OF(bounds)]);
    print_position(catalog, (Position){heaps, count, (Rule)(round % 2)}, (Detail)(round % 3),
                   round % 11 == 0);
  }
  narrate_other_games(workspace, catalog);
  arena_free(arena);
  return 0;
}
