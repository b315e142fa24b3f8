// A game's look is its second row, beside its rules in games/: all that a reader sees of it. Each
// file here gives the looks of one game, or of a few that are alike, and leaves no field out.
#pragma once

#include "narrate/drawing/canvas.h"

typedef enum { VOICE_OURS, VOICE_THEIRS, VOICE_INFINITIVE, VOICE_SHORT } Voice;

// A move as a student points at it: at these spots of its figure, in any order.
typedef Numbers Pick;
typedef LIST(Pick) Picks;

// What stands beside an inference, and which of its parts are lit. Without an exhibit, the last one
// stays.
typedef struct {
  Node *exhibit;
  const char *focus;
} Sight;

typedef enum {
  IS_ITEM = 1 << 0,  // of a list
  IS_IDEA = 1 << 1,  // told once, and not in brief
  ON_PAPER = 1 << 2, // its exhibit
} Manner;

// How some inferences of the game's theorem are told. One whose idea the reader has had is told as
// KEY.again, if the wording has that.
typedef struct {
  const char *names;
  Sight (*sight)(Narrator *n, const Inference *inference);
  unsigned manner;
  const char *heading;                                   // or NULL
  Slot (*slot)(Narrator *n, const Inference *inference); // one more than its facts give; or NULL
} Telling;

typedef struct {
  const char *key;  // starts those of its sentences: KEY.name and KEY.rule at least
  const char *noun; // for one of its states beside another: "heap", "row", "token" or "summand"
  Node *(*detail)(Narrator *n, const Game *game); // its parameter, for its name
  void (*tell_rule)(Narrator *n, const Game *game, const char *key);
  Node *(*number_name)(Narrator *n, const Game *game, size_t place); // heads an axis or a row
  // `heap` names the state, for a game whose noun is its own.
  Node *(*words)(Narrator *n, Voice voice, State before, Move move, Slot heap);
  // With its spots, and a part "move" for a move. False if it would not be legible.
  bool (*draw)(Canvas *canvas, const Scene *scene);
  Picks (*picks)(Arena *arena, State before, Move move); // each way to point at it; see below
  const char *how_to_point;                              // the key of a sentence
  const Telling *tellings;                               // they end with a zeroed one
} Look;

// For a look to fill its fields with.
Node *no_detail(Narrator *n, const Game *game);
void tell_plain_rule(Narrator *n, const Game *game, const char *key);
Node *just_position(Narrator *n, const Game *game, size_t place);
extern const Telling no_theorem[];

const char *voiced(Narrator *n, const char *key, Voice voice); // KEY.move, .theirs or .infinitive
// A way whose spots are not drawn is passed over. On a heap, a second way is the mirror image.
// The spots are numbers; PICK(arena, 3, 5) is the one way to point at a move.
#define PICK(arena, ...)                                                                           \
  add_pick(arena, (Picks){0}, (Stones[]){__VA_ARGS__}, COUNT_OF(((Stones[]){__VA_ARGS__})))
Picks add_pick(Arena *arena, Picks picks, const Stones *spots, size_t count);
State our_board(const Narrator *n); // of a theorem
