// Prints each distinct paragraph, cell and caption that the narrator gives for all small positions
// and some large ones, for the end-to-end tests to proofread. Usage: prose LANG [TEMPLATES]
#include "base/random.h"
#include "command/command.h"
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
}

static void narrate(const Catalog *catalog, Position position, Detail detail, bool all_commands) {
  Arena *arena = arena_new();
  NarratorOptions options = usual_options(arena, catalog);
  options.detail = detail;
  print_prose(arena,
              narrate_explanation(arena, &options, trace_explanation(arena, position))->body);
  for (Stones to = 0; all_commands && to <= position.heaps[0] + 1 && to < 9; to++) {
    Move move = {0, position.heaps[0], to};
    Claim claims[] = {{CLAIM_MOVE, position, after_move(arena, position, move)},
                      {CLAIM_WINNER, position, .winner = (Player)(to % 2)},
                      {CLAIM_SUM, position, .sum = to}};
    for (size_t i = 0; i < COUNT_OF(claims); i++)
      print_prose(arena, narrate_check(arena, &options, trace_claim(arena, &claims[i]))->body);
    print_prose(arena, narrate_game(arena, &options,
                                    trace_game(arena, position, (Moves){&move, to < move.from}))
                           ->body);
    print_prose(
        arena,
        narrate_theory(arena, &options, trace_theory(arena, (Topic)(to % 4), position))->body);
    print_prose(arena, narrate_tree(arena, &options, trace_tree(arena, position, to % 2))->body);
    print_prose(arena,
                narrate_play(arena, &options, trace_new(arena, position), (Player)(to % 2))->body);
  }
  arena_free(arena);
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
      narrate(catalog, position, DETAIL_NORMAL, count <= 2);
      narrate(catalog, position, code % 3 ? DETAIL_FULL : DETAIL_BRIEF, false);
    }
  Random random = random_seeded("prose", "");
  static const Stones bounds[] = {2, 3, 30, 200, (Stones)1 << 50};
  for (size_t round = 0; round < 240; round++) {
    size_t count = 1 + random_below(&random, COUNT_OF(heaps));
    for (size_t i = 0; i < count; i++)
      heaps[i] = round % 7 == 0 && i % 2 ? heaps[i - 1]
                                         : random_below(&random, bounds[round % COUNT_OF(bounds)]);
    narrate(catalog, (Position){heaps, count, (Rule)(round % 2)}, (Detail)(round % 3),
            round % 11 == 0);
  }
  arena_free(arena);
  return 0;
}
