/* marienbad: explains positions of the game of Nim step by step.
 *
 * Build with `pkg-config --cflags --libs marienbad`. Text is UTF-8. The library keeps no state of
 * its own and never prints or exits, except that exhausted memory ends the process with a message
 * and status 2, and a failed assertion aborts it. Use each walkthrough from one thread at a time.
 */
#ifndef MARIENBAD_H
#define MARIENBAD_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* Whether taking the last stone wins or loses. */
typedef enum { MARIENBAD_NORMAL_PLAY, MARIENBAD_MISERE_PLAY } marienbad_rule;
typedef enum { MARIENBAD_BRIEF, MARIENBAD_NORMAL_DETAIL, MARIENBAD_FULL } marienbad_detail;
typedef enum {
  MARIENBAD_TEXT,
  MARIENBAD_HTML,
  MARIENBAD_MARKDOWN,
  MARIENBAD_JSON,
  MARIENBAD_LATEX
} marienbad_format;
/* The first player is the one to move. */
typedef enum { MARIENBAD_FIRST_PLAYER = 1, MARIENBAD_SECOND_PLAYER = 2 } marienbad_player;

typedef struct {
  size_t heap; /* counts from 1 */
  uint64_t from, to;
} marienbad_move;

typedef struct {
  char cause[256]; /* in English, with what to write instead */
  size_t column;   /* in the position, counting characters from 1; 0 if there is no such place */
} marienbad_error;

/* Runs a command line, given without the program's name: {"check", "3 3 2 to 2 3 2", "-f", "json"}.
 * Returns the program's exit status. For 0, and for 1 (a false claim), `*output` is what the
 * program would print; release it with free(). For 2 it is NULL, and `error`, which may be NULL, is
 * filled. Whatever needs a file or a terminal gives 2. Warnings and notes are dropped. */
int marienbad_run(const char *const *words, size_t count, char **output, marienbad_error *error);

/* One explained position. It owns every string that is returned for it. */
typedef struct marienbad_walkthrough marienbad_walkthrough;

/* Reads a position as people type it, such as "1 5 7" or "(1,101,111)2", and explains it in
 * `lang`: "cs" or "en". For bad input it returns NULL and fills `error`, which may be NULL. */
marienbad_walkthrough *marienbad_explain(const char *position, marienbad_rule rule,
                                         const char *lang, marienbad_detail detail,
                                         marienbad_error *error);
/* Accepts NULL. */
void marienbad_free(marienbad_walkthrough *walkthrough);

uint64_t marienbad_nim_sum(const marienbad_walkthrough *walkthrough);
marienbad_player marienbad_winner(const marienbad_walkthrough *walkthrough);
/* The winning moves in the order of their heaps, from index 0; NULL past the last. */
const marienbad_move *marienbad_winning_move(const marienbad_walkthrough *walkthrough,
                                             size_t index);

/* The steps of the reasoning, from index 0; both return NULL past the last. The kinds are those of
 * the JSON output, and later versions may add more. A step that the narration skips has text "". */
const char *marienbad_step_kind(const marienbad_walkthrough *walkthrough, size_t index);
const char *marienbad_step_text(const marienbad_walkthrough *walkthrough, size_t index);

/* The whole document; Markdown has no figures. NULL for an unknown format. */
const char *marienbad_render(marienbad_walkthrough *walkthrough, marienbad_format format);

/* Such as "1.0.0". */
const char *marienbad_version(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
