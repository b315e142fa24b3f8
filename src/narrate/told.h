// What the reader knows: from before the page, or because the page has told it.
#pragma once

#include "base/text.h"
#include "games/game.h"

// What --known can name. A set of them is a `Known`.
enum {
  KNOWS_NIM_RULES = 1 << 0,
  KNOWS_BINARY = 1 << 1,
  KNOWS_SUM = 1 << 2,
  KNOWS_METHOD = 1 << 3,
  KNOWS_ENDGAME = 1 << 4, // of misère Nim
  KNOWS_POSITIONS = 1 << 5,
  KNOWS_MEX = 1 << 6,
  KNOWS_GRUNDY = 1 << 7,
  KNOWS_GAME_RULES = 1 << 8,
  KNOWS_CLASSICS = 1 << 9, // the method of every game
  KNOWS_NIM = KNOWS_NIM_RULES | KNOWS_BINARY | KNOWS_SUM | KNOWS_METHOD,
  // After the introduction to many examples.
  KNOWS_THEORY = KNOWS_NIM | KNOWS_ENDGAME | KNOWS_POSITIONS | KNOWS_MEX | KNOWS_GRUNDY,
};
typedef uint64_t Known;

Known known_game(const Game *game); // its rules and its method

#define KNOWN_NAMES                                                                                \
  "rules, binary, nim-sum, nim, positions, mex, grundy, a game's name, all or none"
// Reads a list such as "rules, nim-sum". False if it has a word that is none of KNOWN_NAMES.
bool read_known(const char *list, Known *known);

typedef struct {
  const char *key;
  uint64_t extent; // of a table: how many sizes it had
} Mention;

typedef struct {
  Arena *arena;
  bool is_shared;         // by the commands of a lesson
  uint64_t ideas;         // a bit for each general explanation
  const char *ending;     // the key of the rule that was last stated, or NULL
  uint64_t drawn, solved; // the hash of the position that was last drawn, and last solved; or 0
  LIST(Mention) mentions;
} Told;

uint64_t position_hash(Arena *arena, Position position);

Told *told_nothing(Arena *arena);
Told copy_told(Arena *arena, const Told *told);
// Forgets all that was told since `earlier` was copied from it.
void rewind_told(Told *told, const Told *earlier);

void merge_told(Told *told, const Told *more);

// `key` is that of a general explanation, or any other name.
bool has_heard(const Told *told, Known known, const char *key);
void note_told(Told *told, const char *key);
// The same for any sentence, which counts only if it gives a general explanation.
void note_sentence(Told *told, const char *key);
// The key of an explanation that the sentence needs and the reader lacks, or NULL.
const char *unmet_need(const Told *told, Known known, bool is_brief, const char *key);
// A walkthrough reminds the reader of its method, but the solutions of a key do so only once. Notes
// the sentence as told.
bool is_repeated_in_key(Told *told, const char *key);
void forget_told(Told *told, const char *key); // a general explanation

// The most that has been noted for the key, or 0.
uint64_t extent_told(const Told *told, const char *key);
void note_extent(Told *told, const char *key, uint64_t extent);
