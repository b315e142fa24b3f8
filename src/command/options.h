// The grammar of a command line, which the program and lessons share.
#pragma once

#include "base/report.h"

typedef enum {
  VERB_EXPLAIN,
  VERB_THEORY,
  VERB_GAME,
  VERB_TREE,
  VERB_CHECK,
  VERB_VALUES,
  VERB_GAMES,
  VERB_GRAPH,
  VERB_FIND,
  VERB_PLAY,
  VERB_EXERCISES,
  VERB_EXPLORE,
  VERB_PRACTICE,
  VERB_BUILD, // the verbs from here on need the program
  VERB_LATEX,
  VERB_ANSWER,
  NUMBER_OF_VERBS,
} Verb;

typedef enum {
  OPTION_FORMAT,
  OPTION_OUTPUT,
  OPTION_LANG,
  OPTION_MISERE,
  OPTION_DETAIL,
  OPTION_TITLE,
  OPTION_FRAGMENT,
  OPTION_TEMPLATES,
  OPTION_FROM,
  OPTION_ADD,
  OPTION_SECOND,
  OPTION_COUNT,
  OPTION_HEAPS,
  OPTION_MIN,
  OPTION_MAX,
  OPTION_MIX,
  OPTION_SEED,
  OPTION_VARIANTS,
  OPTION_ROSTER,
  OPTION_ID_COLUMN,
  OPTION_KEY,
  OPTION_ANSWERS,
  OPTION_HELP,
  OPTION_VERSION,
  OPTION_ID,
  OPTION_SLIDES,
  OPTION_ROOT,
  OPTION_WATCH,
  OPTION_STRICT,
  OPTION_JSON_LINKS,
  OPTION_ASK,
  OPTION_POINTS,
  OPTION_DISTINCT,
  OPTION_COLUMNS,
  OPTION_ENCODING,
  OPTION_ONLY,
  OPTION_BLANK,
  OPTION_KNOWN,
  OPTION_SPACE,
  OPTION_NO_FIGURE,
  OPTION_WITH,
  NUMBER_OF_OPTIONS,
} Option;

typedef struct Command Command;
typedef struct Setting Setting;
typedef struct Document Document;

// Of the table in verbs.c.
typedef struct {
  const char *name;
  // NULL after an error. Those that make several documents, as `exercises` does, have none.
  const Document *(*document)(const Command *command, Setting *setting);
  bool can_be_explored;
  const char *summary, *help;
} VerbRow;

// Start it as {verbs}.
struct Command {
  const VerbRow *verbs;
  Verb verb;
  bool verb_is_named;
  Strings operands;
  const char *options[NUMBER_OF_OPTIONS]; // NULL when not given; "" for a given flag
};

const char *verb_name(const Command *command);

const char *option_name(Option option); // without its dashes

// Without asking whether the options suit the verb, as `parse_command` does.
bool read_words(Arena *arena, Strings words, Command *command, Report *report);
bool parse_command(Arena *arena, Strings words, bool in_lesson, Command *command, Report *report);

// Splits a lesson's line on spaces. Only quotes are special.
bool split_words(Arena *arena, Span line, Strings *words, Report *report);

// The operands from `first` on, joined with spaces.
Span operand_text(Arena *arena, const Command *command, size_t first);

// These leave the result alone when the option is not given.
bool number_option(const Command *command, Option option, uint64_t least, uint64_t most,
                   uint64_t *value, Report *report);
bool choice_option(const Command *command, Option option, const char *choices, int *index,
                   Report *report);

// Reads digits from the front of a text. False if there are none, or too many.
bool take_number(const char **text, uint64_t *value);
