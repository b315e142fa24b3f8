#include "command/typed.h"

#include "base/letters.h"
#include "doc/plain.h"
#include "games/table.h"
#include "narrate/any/phrases.h"
#include "notation/claim.h"
#include "notation/game_name.h"

#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz-"
#define CALLS_FOR_HELP "help h games hry napoveda pomoc commands prikazy"

// Words as a page prints them or a student would say them, and what the program calls that.
typedef struct {
  const char *words, *typed;
} Alias;
typedef LIST(Alias) Aliases;

static const Alias usual_aliases[] = {
    {"misere", "--misere "},
    {"misere play", "--misere "},
    {"betl", "--misere "},
    {"betlova", "--misere "},
    {"betlova varianta", "--misere "},
    {"marienbad", ""},
    {"kdo vyhraje", ""},
    {"who wins", ""},
    {"graf", "graph "},
    {"partie", "game "},
    {"krat", "times "},
    {"×", "times "},
    {"prave kdyz", "iff "},
    {": position", " "},
    {", position", " "},
    {": pozice", " "},
    {", pozice", " "},
    {"position", ""},
    {"pozice", ""},
};

static const Game *sample_of(Arena *arena, const Game *row) {
  Span name = span_of(NULL, example_name(arena, row->name));
  Report unheard = report_new(arena);
  const Game *game = NULL;
  read_game_name(&(Shelf){arena}, &name, &game, &unheard);
  return game;
}

// A game's parameter follows its name, in words as in the notation.
static Aliases all_aliases(const Setting *setting) {
  Arena *arena = setting->arena;
  Narrator *n = narrator_new(arena, &setting->narration, NULL);
  Aliases aliases = {0};
  for (size_t i = 0; i < COUNT_OF(usual_aliases); i++)
    PUSH(arena, aliases, usual_aliases[i]);
  for (const Game *const *row = games; *row; row++) {
    const Game *game = sample_of(arena, *row);
    if (game->rulebook || game->network)
      continue;
    Span name =
        span_trim(span_of(NULL, plain_text(arena, SAY(n, game_key(n, game, "name"),
                                                      CONTENT("detail", text_node(arena, ""))))));
    const char *typed = arena_format(arena, (*row)->parameter.kind ? "%s" : "%s ", (*row)->name);
    if (*game->factors) // whose own names follow
      typed = "";
    PUSH(arena, aliases, (Alias){span_copy(arena, name), typed});
    if (skip_any(&name, "the"))
      PUSH(arena, aliases, (Alias){span_copy(arena, span_trim(name)), typed});
  }
  return aliases;
}

static Rune folded(Rune rune) {
  if (is_space(rune))
    return ' ';
  return rune == U'’' ? '\'' : lower_case(without_accents(rune));
}

static bool is_in_word(Rune rune) {
  return is_letter(rune) || rune == '-' || rune == '=';
}

// Where the text goes on after those words, or NULL.
static const char *after_words(const char *text, const char *words) {
  while (*words)
    if (!*text || folded(next_rune(&text)) != folded(next_rune(&words)))
      return NULL;
  const char *next = text;
  return *text && is_in_word(next_rune(&next)) ? NULL : text;
}

// Returns where the text goes on, or NULL if no alias starts it.
static const char *put_alias(Buffer *out, const char *text, Aliases aliases) {
  const char *end = NULL, *typed = NULL;
  EACH (alias, aliases) {
    const char *own = *alias->words ? after_words(text, alias->words) : NULL;
    if (own && (!end || own > end)) {
      end = own;
      typed = alias->typed;
    }
  }
  if (!end)
    return NULL;
  if (starts_with(typed, "--")) { // a title has a comma before its rule
    while (out->size && strchr(", ", out->data[out->size - 1]))
      buffer_cut(out, out->size - 1);
    put_char(out, ' ');
  }
  put(out, typed);
  Span rest = span_of(NULL, end + strspn(end, ":,"));
  skip_spaces(&rest);
  return rest.at;
}

// "moves = {" and "take 1,3" are "moves={" and "take=1,3". Returns where the text goes on, or
// NULL if the text starts with no game that has one.
static const char *put_name_of_family(Buffer *out, const char *text) {
  size_t size = strspn(text, NAME_LETTERS);
  const char *rest = text + size + strspn(text + size, " ");
  if (!awaits_parameter((Span){.at = text, .end = text + size}) || (*rest != '=' && *rest != '{'))
    return NULL;
  put_format(out, "%.*s=", (int)size, text);
  rest += *rest == '=';
  rest += strspn(rest, " ");
  size = strspn(rest, NAME_LETTERS); // as in "take=squares"
  put_bytes(out, rest, size);
  return rest + size;
}

// Rules and quotes are copied whole.
static const char *end_of_piece(const char *at) {
  const char *closing = *at == '{' ? strchr(at, '}') : NULL, *next = at;
  if (closing)
    return closing + 1;
  bool is_word = is_in_word(next_rune(&next));
  for (const char *after = next; is_word && *next && is_in_word(next_rune(&after));)
    next = after;
  return next;
}

static const char *in_notation(const Setting *setting, const char *text) {
  Aliases aliases = all_aliases(setting);
  Buffer out = {.arena = setting->arena};
  while (*text) {
    const char *next = put_name_of_family(&out, text);
    next = next ? next : put_alias(&out, text, aliases);
    if (!next) {
      next = end_of_piece(text);
      put_bytes(&out, text, (size_t)(next - text));
    }
    text = next;
  }
  return buffer_text(&out);
}

// Outside braces, the signs of a rule would be taken for options.
static bool check_braces(Arena *arena, const char *text, Report *report) {
  const char *opening = strchr(text, '{'), *closing = strchr(text, '}');
  const char *family = "moves=";
  for (const Game *const *row = games; *row; row++) {
    const char *name = strstr(text, (*row)->name);
    if (!name || ((*row)->parameter.kind != A_RULEBOOK && (*row)->parameter.kind != A_NETWORK))
      continue;
    if (name[strlen((*row)->name)] != '{')
      return REFUSE(report, NOWHERE, "error.rule.no_opening", example_name(arena, (*row)->name));
    family = (*row)->name;
  }
  if (opening && !closing)
    return REFUSE(report, NOWHERE, "error.unclosed", "}");
  if (opening && (opening == text || opening[-1] != '=') && strstr(opening, "->"))
    return REFUSE(report, NOWHERE, "error.rule.no_name", example_name(arena, family));
  return true;
}

// A page reads no file, and has its one language and place.
static bool take_options(const Command *typed, Command *command, Report *report) {
  for (Option option = 0; option < NUMBER_OF_OPTIONS; option++) {
    if (!typed->options[option])
      continue;
    if (!is_among(option_name(option), "misere detail add max"))
      return REFUSE(report, NOWHERE, "error.other_option", option_name(option));
    command->options[option] = typed->options[option];
  }
  return true;
}

// "take=1,3,4 values"
static void take_last_verb(Command *typed) {
  for (Verb verb = 0; !typed->verb_is_named && typed->operands.count > 1 && verb < NUMBER_OF_VERBS;
       verb++)
    if (same(LAST(typed->operands), typed->verbs[verb].name)) {
      typed->verb = verb;
      typed->verb_is_named = true;
      typed->operands.count--;
    }
}

// A game's name alone gets its example, or its table if it is not the example's game.
static void complete_name(Arena *arena, Command *typed) {
  if (typed->operands.count == 1 && typed->verb != VERB_THEORY &&
      awaits_parameter(span_of(NULL, *typed->operands.items)))
    *typed->operands.items =
        example_name(arena, arena_format(arena, "%s=", *typed->operands.items));
  Span rest = operand_text(arena, typed, 0);
  Report unheard = report_new(arena);
  const Game *game = NULL;
  if (!span_size(rest) || !is_letter((unsigned char)*rest.at) ||
      !read_game_name(&(Shelf){arena}, &rest, &game, &unheard) || span_size(span_trim(rest)))
    return;
  if (!typed->verb_is_named && game->parameter.kind && stands_apart(game)) {
    typed->verb = VERB_VALUES;
    typed->verb_is_named = true;
  } else if (typed->verb != VERB_VALUES && typed->verb != VERB_THEORY &&
             (game->notation == NOTATION_COINS || (!game->rulebook && !game->network))) {
    PUSH(arena, typed->operands, game->example);
  }
}

bool read_typed(const Setting *setting, const char *text, Command *command) {
  Arena *arena = setting->arena;
  Report *report = report_of(setting);
  Strings words = {0};
  Command typed = {command->verbs};
  Span all = span_trim(span_of(NULL, text));
  if (is_among(slug_of(arena, text + strspn(text, " -")), CALLS_FOR_HELP) || !span_size(all) ||
      same(span_copy(arena, all), "?")) {
    command->verb = VERB_GAMES;
    command->operands = (Strings){0};
    return true;
  }
  if (!skip_any(&all, "theory")) // whose topics have such names as "misere"
    text = in_notation(setting, text);
  if (!check_braces(arena, text, report) ||
      !split_words(arena, span_of(NULL, text), &words, report) ||
      !read_words(arena, words, &typed, report))
    return false;
  take_last_verb(&typed);
  complete_name(arena, &typed);
  Span rest = operand_text(arena, &typed, 0);
  command->operands = typed.operands;
  command->verb = typed.verb_is_named          ? typed.verb
                  : is_written_as_puzzle(rest) ? VERB_FIND
                  : is_written_as_claim(rest)  ? VERB_CHECK
                                               : VERB_EXPLAIN;
  return (command->verbs[command->verb].can_be_explored ||
          REFUSE(report, NOWHERE, "error.other_command", verb_name(command))) &&
         take_options(&typed, command, report);
}
