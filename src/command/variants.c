#include "command/variants.h"

#include "base/limits.h"
#include "base/random.h"
#include "import/roster.h"

#include <string.h>

enum { LETTERS = 26 };

static bool read_students(const Command *command, Setting *setting, Variants *variants) {
  Arena *arena = setting->arena;
  Roster roster = {0};
  Span text;
  if (!read_named_file(setting, command->options[OPTION_ROSTER], FILE_TABLE, &text) ||
      !read_roster(arena, text, command->options[OPTION_ID_COLUMN], &roster,
                   &setting->workspace->report))
    return false;
  EACH (student, roster)
    PUSH(arena, *variants,
         (Variant){.id = student->id, .name = student->name, .source = &student->line});
  return true;
}

// Groups are A to Z, then A2 to Z2 and so on.
static const char *group_name(Arena *arena, int index) {
  int letter = 'A' + index % LETTERS, round = index / LETTERS + 1;
  return round == 1 ? arena_format(arena, "%c", letter)
                    : arena_format(arena, "%c%d", letter, round);
}

bool read_variants(const Command *command, Setting *setting, Variants *variants) {
  Arena *arena = setting->arena;
  Report *report = &setting->workspace->report;
  if (command->options[OPTION_ROSTER] && command->options[OPTION_VARIANTS])
    return fail(report, NOWHERE, "give either --variants or --roster, not both");
  if (command->options[OPTION_ROSTER])
    return read_students(command, setting, variants);
  if (command->options[OPTION_ID_COLUMN])
    return fail(report, NOWHERE, "--id-column needs --roster FILE");
  uint64_t groups = 1;
  if (!number_option(command, OPTION_VARIANTS, 1, MAX_DOCUMENT_POSITIONS, &groups, report))
    return false;
  for (int i = 0; i < (int)groups; i++)
    PUSH(arena, *variants, (Variant){.id = group_name(arena, i)});
  return true;
}

const char *fresh_seed(Arena *arena) {
  Random random = random_from_clock();
  return arena_format(arena, "%u", (unsigned)random_below(&random, 900000000) + 100000000);
}

void note_seed(Report *report, const char *seed) {
  note(report, NOWHERE, "the seed is %s; give --seed %s for the same exercises again", seed, seed);
}

static void put_for_shell(Buffer *out, const char *word) {
  if (!word[strcspn(word, " \t\n!\"#$&'()*;<>?[\\]^`{|}~")]) {
    put(out, word);
    return;
  }
  char quote = strpbrk(word, "!\"$\\`") ? '\'' : '"'; // a typeset ' does not survive copying
  put_char(out, quote);
  for (; *word; word++)
    put(out, *word == quote ? "'\\''" : (char[]){*word, '\0'});
  put_char(out, quote);
}

Recipe recipe_of(Arena *arena, const Command *command, const char *seed) {
  Buffer text = {.arena = arena};
  put_format(&text, "marienbad %s", verb_name(command));
  EACH (operand, command->operands) {
    put_char(&text, ' ');
    put_for_shell(&text, *operand);
  }
  for (Option option = 0; option < NUMBER_OF_OPTIONS; option++) {
    const char *value = option == OPTION_SEED ? seed : command->options[option];
    if (!value ||
        is_among(option_name(option), "format output key fragment templates watch strict"))
      continue;
    put_format(&text, " --%s", option_name(option));
    if (*value)
      put_char(&text, starts_with(value, "--") ? '=' : ' ');
    put_for_shell(&text, value);
  }
  return (Recipe){seed, text.data};
}
