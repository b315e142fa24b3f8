// definition = "define" name game ["--title" text] ["--text" text]
#include "lesson/definitions.h"

#include "base/limits.h"
#include "command/verbs.h"
#include "engine/trace.h"
#include "notation/game_name.h"

#include <string.h>

#define USAGE "define halve moves={n -> n - 1; n -> n / 2} --title \"Halving\""
#define RESERVED "define marienbad help to xor mex first second player wins position pozice"
// Words of ours that an author is likely to want. A definition takes their place.
#define OVERRIDABLE "coins hackenbush period"

bool starts_with_word(Span line, const char *word) {
  return skip_any(&line, word) && (!span_size(line) || *line.at == ' ' || *line.at == '\t');
}

static size_t name_size(const char *text) {
  const char *end = text;
  for (const char *next = text;
       *next && (end > text && strchr("-_", *next) ? *next++ : is_letter(next_rune(&next)));)
    end = next;
  return (size_t)(end - text);
}

static bool is_taken(Arena *arena, const char *name) {
  if (is_among(name, OVERRIDABLE))
    return false;
  for (Verb verb = 0; verb < NUMBER_OF_VERBS; verb++)
    if (same(name, verbs[verb].name))
      return true;
  return is_among(name, RESERVED) || is_among(name, game_names(arena)) ||
         awaits_parameter(span_of(NULL, name)) || index_of(name, topic_names, TOPIC_GAME) >= 0;
}

// The value of the option at `word`, if that is the one; then `word` moves on to it.
static const char *take_option(Strings words, size_t *word, const char *option) {
  Span rest = span_of(NULL, words.items[*word]);
  if (!skip_text(&rest, option))
    return NULL;
  return skip_text(&rest, "=")                  ? rest.at
         : !*rest.at && *word + 1 < words.count ? words.items[++*word]
                                                : NULL;
}

bool check_new_name(Arena *arena, const char *name, const char *thing, Definitions definitions,
                    Report *report) {
  if (name_size(name) != strlen(name) || strlen(name) < 2)
    return fail(report, NOWHERE,
                "a %s's name is a word of two letters or more, such as '%s', not '%s'", thing,
                same(thing, "game") ? "halve" : "start", name);
  if (is_taken(arena, name) || !name[strspn(name, "HTht")]) // which is a row of coins
    return fail(report, NOWHERE, "'%s' already has a meaning; give the %s another name", name,
                thing);
  return definitions.count < MAX_DEFINITIONS ||
         fail(report, NOWHERE, "the lesson is over the limit of %d definitions", MAX_DEFINITIONS);
}

bool read_definition(Arena *arena, Span line, Definitions *definitions, Report *report) {
  Strings words = {0};
  if (!split_words(arena, line, &words, report))
    return false;
  if (words.count < 3)
    return fail(report, NOWHERE, "'define' needs a name and a game, as in: " USAGE);
  const char *name = words.items[1], *title = NULL, *text = NULL;
  if (!check_new_name(arena, name, "game", *definitions, report))
    return false;
  for (size_t word = 3; word < words.count; word++) {
    const char *value = take_option(words, &word, "--title");
    title = value ? value : title;
    if (!value && !(text = take_option(words, &word, "--text")))
      return fail(report, NOWHERE,
                  "after its game, 'define' takes only --title TEXT and --text TEXT, not '%s'",
                  words.items[word]);
  }
  Span rest = span_of(NULL, with_definitions(arena, *definitions, words.items[2], NULL));
  const Game *game;
  if (!read_game_name(&(Shelf){arena}, &rest, &game, report))
    return false;
  if (span_size(span_trim(rest)))
    return fail(report, NOWHERE, "'define' names a game, with no position after it, as in: " USAGE);
  if ((title || text) && !game->rulebook && !game->network)
    return fail(report, NOWHERE,
                "--title and --text are for moves={…}, coins={…} and edges={…}; %s has its own",
                game->name);
  PUSH(arena, *definitions, (Definition){name, with_title(arena, game->name, title, text)});
  rest = span_of(NULL, LAST(*definitions).text);
  return read_game_name(&(Shelf){arena}, &rest, &game, report); // which is longer now
}

const char *with_definitions(Arena *arena, Definitions definitions, const char *text,
                             Exercises *drawn) {
  Buffer out = {.arena = arena};
  const char *end = text + strlen(text);
  for (size_t replaced = 0, size; definitions.count && text < end; text += size) {
    size = rule_end(text, end) ? (size_t)(rule_end(text, end) - text)
           : name_size(text)   ? name_size(text)
                               : 1;
    const Definition *found = NULL;
    EACH (definition, definitions)
      found = strlen(definition->name) == size && starts_with(text, definition->name) ? definition
                                                                                      : found;
    if (!found || rule_end(text + size, end) || replaced++ > 2 * (size_t)MAX_GAME_HEAPS) {
      put_bytes(&out, text, size);
      continue;
    }
    put(&out, found->text);
    if (found->drawn && drawn)
      PUSH(arena, *drawn, *found->drawn);
  }
  return definitions.count ? buffer_text(&out) : text;
}
