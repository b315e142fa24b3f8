#include "command/options.h"

#include "notation/law.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#define ANY_VERB NULL
#define WITH_PIECES "explain theory game tree check values graph find play"
typedef enum { ANYWHERE, NOT_IN_LESSON, ONLY_IN_LESSON } Scope;

static const struct {
  const char *name;
  const char *value; // what it takes, or NULL for a flag
  const char *verbs; // that take it
  Scope scope;
  char letter;
} specs[NUMBER_OF_OPTIONS] = {
    [OPTION_FORMAT] = {"format", "a format", ANY_VERB, NOT_IN_LESSON, 'f'},
    [OPTION_OUTPUT] = {"output", "a file name", ANY_VERB, NOT_IN_LESSON, 'o'},
    [OPTION_LANG] = {"lang", "a language", ANY_VERB, ANYWHERE, 'l'},
    [OPTION_MISERE] = {"misere", NULL, ANY_VERB},
    [OPTION_DETAIL] = {"detail", "brief, normal or full", ANY_VERB},
    [OPTION_TITLE] = {"title", "a text", ANY_VERB},
    [OPTION_FRAGMENT] = {"fragment", NULL, ANY_VERB, NOT_IN_LESSON},
    [OPTION_TEMPLATES] = {"templates", "a folder", ANY_VERB, NOT_IN_LESSON},
    [OPTION_FROM] = {"from", "a file name", "explain exercises"},
    [OPTION_ADD] = {"add", "a number", "tree"},
    [OPTION_SECOND] = {"second", NULL, "play"},
    [OPTION_COUNT] = {"count", "a number", "exercises practice"},
    [OPTION_HEAPS] = {"heaps", "a number or a range", "exercises practice"},
    [OPTION_MIN] = {"min", "a number", "exercises practice"},
    [OPTION_MAX] = {"max", "a number", "exercises values practice check"},
    [OPTION_MIX] = {"mix", "a list such as zero=2,trap=3", "exercises practice"},
    [OPTION_SEED] = {"seed", "a text", "exercises build practice"},
    [OPTION_VARIANTS] = {"variants", "a number", "exercises build"},
    [OPTION_ROSTER] = {"roster", "a file name", "exercises build"},
    [OPTION_ID_COLUMN] = {"id-column", "a column's header", "exercises build"},
    [OPTION_KEY] = {"key", "a file name", "exercises build", NOT_IN_LESSON},
    [OPTION_ANSWERS] = {"answers", "folded or none", "exercises", ONLY_IN_LESSON},
    [OPTION_HELP] = {"help", NULL, ANY_VERB, NOT_IN_LESSON, 'h'},
    [OPTION_VERSION] = {"version", NULL, ANY_VERB, NOT_IN_LESSON},
    [OPTION_ID] = {"id", "a name such as thm-bouton", ANY_VERB},
    [OPTION_SLIDES] = {"slides", NULL, ANY_VERB, NOT_IN_LESSON},
    [OPTION_ROOT] = {"root", "a folder", "build answer"},
    [OPTION_WATCH] = {"watch", NULL, "build"},
    [OPTION_STRICT] = {"strict", NULL, "build"},
    [OPTION_JSON_LINKS] = {"json-links", NULL, "build"},
    [OPTION_ASK] = {"ask", "a list such as moves,sum", "exercises practice"},
    [OPTION_POINTS] = {"points", "a number", "exercises"},
    [OPTION_DISTINCT] = {"distinct", NULL, "exercises build"},
    [OPTION_COLUMNS] = {"columns", "headers such as a,b,c", "explain exercises"},
    [OPTION_ENCODING] = {"encoding", "a name such as ISO-8859-2", "explain exercises build"},
    [OPTION_ONLY] = {"only", "a list such as position,table", WITH_PIECES},
    [OPTION_BLANK] = {"blank", NULL, WITH_PIECES},
    [OPTION_KNOWN] = {"known", "a list such as rules,binary", ANY_VERB},
    [OPTION_SPACE] = {"space", "a length such as 4cm", "exercises"},
    [OPTION_NO_FIGURE] = {"no-figure", NULL, "exercises"},
    [OPTION_WITH] = {"with", "slides, pdf or both", "build"},
};

const char *verb_name(const Command *command) {
  return command->verbs[command->verb].name;
}

static bool take_verb(const char *word, Command *command) {
  for (Verb verb = 0; verb < NUMBER_OF_VERBS; verb++)
    if (strcasecmp(word, command->verbs[verb].name) == 0) {
      command->verb = verb;
      return true;
    }
  return false;
}

const char *option_name(Option option) {
  return specs[option].name;
}

static bool is_operand(const char *word) {
  return *word != '-' || is_digit(word[1]) || starts_with(word, "->") || starts_with(word, "-->");
}

// Sets `value` when the word carries one, as in --lang=en and -len.
static Option find_option(const char *word, const char **value) {
  for (Option option = 0; option < NUMBER_OF_OPTIONS; option++) {
    Span rest = span_of(NULL, word);
    bool has_name = skip_text(&rest, "--") && skip_text(&rest, specs[option].name);
    if (has_name && (!*rest.at || *rest.at == '=')) {
      *value = skip_text(&rest, "=") ? rest.at : NULL;
      return option;
    }
    if (word[1] == specs[option].letter) {
      *value = word[2] ? word + 2 : NULL;
      return option;
    }
  }
  return NUMBER_OF_OPTIONS;
}

static bool refuse_option(const char *word, Report *report) {
  const char *name = word + strspn(word, "-");
  for (Option option = 0; option < NUMBER_OF_OPTIONS; option++)
    if (strlen(name) >= 3 && strncmp(name, specs[option].name, 3) == 0)
      return REFUSE(report, NOWHERE, "error.near_option", word, specs[option].name);
  return REFUSE(report, NOWHERE, "error.unknown_option", word,
                .advice = "; see 'marienbad --help'");
}

static bool read_option(Strings words, size_t *next, Command *command, Report *report) {
  const char *word = words.items[(*next)++], *value = NULL;
  if (same(word, "-"))
    return REFUSE(report, NOWHERE, "error.stray_dash",
                  .advice =
                      ": the shell takes the '>' of an unquoted '->' as a redirection to a "
                      "file. Quote the move, or write 'to', as in: marienbad check 3 3 2 to 1 3 2");
  Option option = find_option(word, &value);
  if (option == NUMBER_OF_OPTIONS)
    return refuse_option(word, report);
  if (!specs[option].value && value) { // as a document's options are written
    command->options[option] = same(value, "true") ? "" : NULL;
    return is_among(value, "true false") ||
           REFUSE(report, NOWHERE, "error.option_flag", specs[option].name);
  }
  if (specs[option].value && !value && *next < words.count &&
      !starts_with(words.items[*next], "--"))
    value = words.items[(*next)++];
  if (specs[option].value && (!value || !*value))
    return REFUSE(report, NOWHERE, "error.option_value", specs[option].name, specs[option].value);
  command->options[option] = value ? value : "";
  return true;
}

static bool check_scopes(const Command *command, bool in_lesson, Report *report) {
  if (in_lesson && command->verb >= VERB_BUILD)
    return fail(report, NOWHERE, "a lesson cannot build other lessons; link to them instead");
  for (Option option = 0; option < NUMBER_OF_OPTIONS; option++) {
    const char *name = specs[option].name, *owners = specs[option].verbs;
    if (!command->options[option])
      continue;
    if (specs[option].scope == (in_lesson ? NOT_IN_LESSON : ONLY_IN_LESSON))
      return fail(report, NOWHERE,
                  in_lesson ? "--%s cannot be used in a lesson, which neither writes files nor "
                              "chooses their form; remove it"
                            : "--%s works only in a lesson; here, use --key FILE",
                  name);
    if (owners && !is_among(verb_name(command), owners))
      return fail(report, NOWHERE, "--%s belongs to 'marienbad %.*s'", name,
                  (int)strcspn(owners, " "), owners);
  }
  return true;
}

bool read_words(Arena *arena, Strings words, Command *command, Report *report) {
  bool options_ended = false;
  for (size_t next = 0; next < words.count;) {
    const char *word = words.items[next];
    if (!command->verb_is_named && !command->operands.count && take_verb(word, command)) {
      command->verb_is_named = true;
    } else if (next == 0 && same(word, "help")) {
      command->options[OPTION_HELP] = "";
    } else if (options_ended || is_operand(word) ||
               (command->verb == VERB_BUILD && same(word, "-"))) {
      PUSH(arena, command->operands, word);
    } else if (same(word, "--")) {
      options_ended = true;
    } else if (read_option(words, &next, command, report)) {
      continue;
    } else {
      return false;
    }
    next++;
  }
  return true;
}

bool parse_command(Arena *arena, Strings words, bool in_lesson, Command *command, Report *report) {
  return read_words(arena, words, command, report) &&
         ((command->options[OPTION_HELP] && !in_lesson) ||
          check_scopes(command, in_lesson, report));
}

// A space that does not break may group a number's digits, which is for its reader to judge.
static bool ends_word(Span line, const Buffer *word) {
  const char *next = line.at;
  Rune rune = line.at < line.end ? next_rune(&next) : ' ';
  bool is_in_number = word->size && is_digit(word->data[word->size - 1]) && is_digit(*next);
  return is_space(rune) && (rune < 0x80 || !is_in_number);
}

bool split_words(Arena *arena, Span line, Strings *words, Report *report) {
  const char *law = law_start(line);
  for (skip_spaces(&line); line.at < line.end; skip_spaces(&line)) {
    Buffer word = {.arena = arena};
    if (line.at == law) { // which runs up to the options, and needs no quotes either
      const char *option = strstr(law, " --");
      line.at = option && option < line.end ? option : line.end;
      put_bytes(&word, law, (size_t)(line.at - law));
    }
    while (!ends_word(line, &word)) {
      Span opening = line;
      if (rule_end(line.at, line.end)) { // which may hold spaces, and needs no quotes
        line.at = rule_end(line.at, line.end);
        put_bytes(&word, opening.at, (size_t)(line.at - opening.at));
        continue;
      }
      const char *closing = skip_text(&line, "\"")  ? "\""
                            : skip_text(&line, "'") ? "'"
                            : skip_text(&line, "„") ? "“"
                            : skip_text(&line, "“") ? "”"
                                                    : NULL;
      if (!closing)
        put_rune(&word, next_rune(&line.at));
      while (closing && !skip_text(&line, closing)) {
        if (line.at == line.end)
          return REFUSE(report, opening, "error.open_quote", closing);
        put_char(&word, *line.at++);
      }
    }
    PUSH(arena, *words, buffer_text(&word));
  }
  return true;
}

Span operand_text(Arena *arena, const Command *command, size_t first) {
  Buffer text = {.arena = arena};
  for (size_t i = first; i < command->operands.count; i++)
    put_format(&text, "%s%s", i > first ? " " : "", command->operands.items[i]);
  return span_of(NULL, buffer_text(&text));
}

bool take_number(const char **text, uint64_t *value) {
  size_t digits = strspn(*text, "0123456789");
  *value = 0;
  for (size_t i = 0; i < digits && digits <= 18; i++)
    *value = *value * 10 + (uint64_t)(*(*text)++ - '0');
  return digits && digits <= 18;
}

bool number_option(const Command *command, Option option, uint64_t least, uint64_t most,
                   uint64_t *value, Report *report) {
  const char *text = command->options[option];
  if (!text || (take_number(&text, value) && !*text && *value >= least && *value <= most))
    return true;
  return REFUSE(report, NOWHERE, "error.option_number", specs[option].name, decimal(least).digits,
                decimal(most).digits, command->options[option]);
}

bool choice_option(const Command *command, Option option, const char *choices, int *index,
                   Report *report) {
  const char *text = command->options[option];
  if (!text)
    return true;
  int place = 0;
  Buffer listed = {.arena = report->text.arena};
  EACH_WORD (choice, choices) {
    if (choice.size == strlen(text) && starts_with(choice.at, text)) {
      *index = place;
      return true;
    }
    put_format(&listed, "%s%.*s", place++ ? ", " : "", (int)choice.size, choice.at);
  }
  return REFUSE(report, NOWHERE, "error.option_choice", specs[option].name, buffer_text(&listed),
                text);
}
