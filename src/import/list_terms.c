#include "import/list_terms.h"

#include "base/letters.h"
#include "import/headers.h"
#include "notation/position.h"
#include "notation/sum.h"

#include <string.h>
#include <strings.h>

#define LAST_WINS                                                                                  \
  "last-wins last-move-wins last-stone-wins posledni-vyhrava posledni-tah-vyhrava "                \
  "posledni-kamen-vyhrava"
#define LAST_LOSES                                                                                 \
  "last-loses last-move-loses last-stone-loses posledni-prohrava posledni-tah-prohrava "           \
  "posledni-kamen-prohrava"
#define NORMAL "normal normalni normal-play normalni-hra " LAST_WINS
#define MISERE "misere misere-play betl betlova betlovy betlove betlovka betlova-hra " LAST_LOSES
#define YES "yes y true ano a pravda"
#define NO "no n false ne nepravda"

Term term_named(Arena *arena, const char *name) {
  const char *slug = slug_of(arena, name);
  if (is_among(slug, "rule rules pravidlo pravidla"))
    return TERM_RULE;
  if (is_among(slug, MISERE " is-misere ismisere"))
    return TERM_MISERE;
  if (is_among(slug, LAST_WINS))
    return TERM_LAST_WINS;
  return is_among(slug, "game hra") ? TERM_GAME : NO_TERM;
}

bool is_rule(Arena *arena, const char *text) {
  return is_among(slug_of(arena, text), NORMAL " " MISERE);
}

// A lone letter is more often a label.
bool is_misere_rule(Arena *arena, const char *text) {
  return is_among(slug_of(arena, text), MISERE);
}

bool is_yes_or_no(Arena *arena, const char *text) {
  return strlen(text) > 1 && is_among(slug_of(arena, text), YES " " NO);
}

static bool names_nim(Span name) {
  return skip_any(&name, "nim") && !span_size(name);
}

bool is_game_name(Span text) {
  bool spaced = memchr(text.at, ' ', span_size(text)) && !memchr(text.at, '=', span_size(text));
  return names_nim(text) || (!spaced && starts_with_game(text));
}

static bool read_rule(PositionList *list, Term term, Span value, Terms *terms) {
  const char *text = span_copy(list->arena, value), *slug = slug_of(list->arena, text);
  bool yes = is_among(slug, YES) || same(text, "1"), no = is_among(slug, NO) || same(text, "0");
  bool misere =
      is_among(slug, MISERE) || (term == TERM_MISERE && yes) || (term == TERM_LAST_WINS && no);
  bool normal =
      is_among(slug, NORMAL) || (term == TERM_MISERE && no) || (term == TERM_LAST_WINS && yes);
  if (!misere && !normal && term == TERM_RULE)
    return fail(list->report, value, "%s is not a rule; write normal or misere",
                quoted(list->report, value));
  if (!misere && !normal)
    return fail(list->report, value, "%s does not say whether %s; write yes or no",
                quoted(list->report, value),
                term == TERM_MISERE ? "play is misère" : "the last move wins");
  Rule rule = misere ? RULE_MISERE : RULE_NORMAL;
  if (terms->has_rule && terms->rule != rule)
    return fail(list->report, value,
                "normal play, or misère? %s contradicts the rule given before it; keep one",
                quoted(list->report, value));
  terms->has_rule = true;
  terms->rule = rule;
  return true;
}

static bool begins_with_name(Span text, Span name) {
  size_t size = span_size(name);
  return span_size(text) >= size && !strncasecmp(text.at, name.at, size) &&
         (span_size(text) == size || strchr(" (", text.at[size]));
}

static bool refuse_two_games(PositionList *list, Span place, Span game) {
  return fail(list->report, place, "is the game %s, or that of %s? Keep one",
              quoted(list->report, game), quoted(list->report, place));
}

static bool read_game(PositionList *list, Span value, Terms *terms) {
  if (!is_game_name(value))
    return fail(list->report, value,
                "%s is no game that marienbad knows; write one such as nim, kayles or take=1-3, or "
                "give it as a 'label'",
                quoted(list->report, value));
  if (span_size(terms->game) && !begins_with_name(value, terms->game))
    return refuse_two_games(list, value, terms->game);
  const Game *game;
  terms->game = value;
  list->shelf.arena = list->arena;
  return read_game_name(&list->shelf, &value, &game, list->report) &&
         (!span_size(value) || fail(list->report, value, "only the game's name belongs here"));
}

bool read_term(PositionList *list, Term term, Span value, Terms *terms) {
  value = span_trim(value);
  if (!span_size(value))
    return true;
  return term == TERM_GAME ? read_game(list, value, terms) : read_rule(list, term, value, terms);
}

static bool add_in_game(PositionList *list, Span place, const char *heaps, const char *label,
                        Terms terms) {
  Span context = list->report->context;
  const char *text = arena_format(list->arena, "%s %s", span_copy(list->arena, terms.game), heaps);
  list->report->context = place.file ? place : context;
  bool done = add_written_entry(list, span_of(NULL, text), label, terms.rule);
  list->report->context = context;
  if (done)
    LAST(list->entries).place = place;
  return done;
}

bool add_heaps_on_terms(PositionList *list, Span place, const char *label, Position heaps,
                        Terms terms) {
  heaps.rule = terms.rule;
  return span_size(terms.game) && !names_nim(terms.game)
             ? add_in_game(list, place, position_text(list->arena, heaps), label, terms)
             : add_entry(list, place, label, heaps);
}

bool add_written_on_terms(PositionList *list, Span text, const char *label, Terms terms) {
  if (!span_size(terms.game) || begins_with_name(span_trim(text), terms.game))
    return add_written_entry(list, text, label, terms.rule);
  if (names_game(text) || begins_with_name(span_trim(text), span_of(NULL, "nim")))
    return refuse_two_games(list, text, terms.game);
  if (!looks_like_position(text))
    return add_in_game(list, text, span_copy(list->arena, text), label, terms); // coins
  Position heaps = {0};
  return read_position(list->arena, text, &heaps, list->report) &&
         add_heaps_on_terms(list, text, label, heaps, terms);
}

// Spelt exactly, since "Tasker" is no slip for "lasker" in a label.
static bool is_other_game(Arena *arena, Span words) {
  if (names_nim(words) || !is_game_name(words))
    return false;
  const char *text = span_copy(arena, words);
  return strchr(text, '=') || is_among(slug_of(arena, text), game_names(arena));
}

static bool mentions_misere(Arena *arena, Span words) {
  if (!span_size(words))
    return false;
  const char *text = span_copy(arena, words);
  return has_word(arena, text, MISERE) ||
         (has_word(arena, text, WORDS_FOR_LAST) && has_word(arena, text, WORDS_FOR_LOSES));
}

bool check_label(PositionList *list, Span label, Terms terms) {
  const Entry *entry = &LAST(list->entries);
  if (is_plain_nim(entry->position) && !span_size(terms.game) && is_other_game(list->arena, label))
    return fail(list->report, label,
                "is %s the game, or only a label in Nim? Write the game right before the heaps, as "
                "in kayles 1 11, or under 'game'; or reword the label",
                quoted(list->report, label));
  if (!terms.has_rule && terms.rule == RULE_NORMAL && mentions_misere(list->arena, label))
    return fail(list->report, label,
                "does %s ask for misère play, or is it only a label? Give --misere or a "
                "'rule', or reword the label",
                quoted(list->report, label));
  return true;
}

bool check_title(PositionList *list, Span title) {
  bool says_game = is_other_game(list->arena, title);
  bool says_rule = mentions_misere(list->arena, title);
  if (!says_game && !says_rule)
    return true;
  EACH (entry, list->entries) {
    says_game &= is_plain_nim(entry->position);
    says_rule &= entry->position.rule == RULE_NORMAL;
  }
  return (!says_game && !says_rule) ||
         fail(list->report, title,
              "is %s the %s of the positions below, or only a title? %s, or remove the title",
              quoted(list->report, title), says_game ? "game" : "rule",
              says_game ? "Name the game in each" : "Give --misere");
}
