#include "lesson/markdown/settings.h"

#include "base/letters.h"
#include "import/list_terms.h"

#include <string.h>

// Words of a key or of a value, without their accents.
#define OUTCOME_WORDS "lose loses losing win wins winning prohra prohrava vyhra vyhrava"
#define VARIANT_WORDS                                                                              \
  "rule rules ruleset variant mode convention play version type ending game pravidlo pravidla "    \
  "varianta rezim konvence verze typ konec hra hry"
#define GAME_WORDS "game games ruleset variant hra hry varianta"

typedef enum {
  ABOUT_NOTHING,
  ABOUT_SOLUTIONS,
  ABOUT_SOLUTIONS_UNCLEARLY,
  ABOUT_POINTS,
  ABOUT_MISERE, // as yes or no
  ABOUT_RULE,   // by its name
  ABOUT_RULE_UNCLEARLY,
  ABOUT_GAME,
  ABOUT_DETAIL,
  ABOUT_KNOWN,
} Subject;

bool is_any_of(const char *text, const char *words) {
  Span rest = span_of(NULL, text);
  return skip_any(&rest, words) && !span_size(rest);
}

bool is_misere(const Lesson *lesson) {
  return lesson->rule && *lesson->rule == RULE_MISERE;
}

static bool slug_has(Arena *arena, const char *slug, const char *words) {
  for (size_t size; *slug; slug += size + (slug[size] == '-')) {
    size = strcspn(slug, "-");
    if (is_among(arena_copy(arena, slug, size), words))
      return true;
  }
  return false;
}

static size_t slips_from(const char *typed, const char *word) {
  size_t slips;
  nearest_word(typed, word, &slips);
  return slips;
}

// "mizere", "betlová varianta", "last move loses"
static bool hints_at_rule(Arena *arena, const char *slug) {
  if (strstr(slug, "miser") || strstr(slug, "betl") || slips_from(slug, "misere") <= 1)
    return true;
  return slug_has(arena, slug, "last posledni") && slug_has(arena, slug, OUTCOME_WORDS);
}

static bool is_like_solutions(const char *slug) {
  return slips_from(slug, "solutions") <= 2 || ends_with(slug, "-solutions") ||
         ends_with(slug, "-answers") || ends_with(slug, "-reseni") ||
         is_among(slug, "answer answers reseni odpovedi");
}

static bool names_other_game(const char *value) {
  return !is_any_of(value, "nim") && is_game_name(span_of(NULL, value));
}

// A key such as "varianta" or "type" has other uses too, so there the value decides.
static Subject subject_of_play(Arena *arena, const char *name, const char *value) {
  switch (term_named(arena, name)) {
  case TERM_MISERE: return ABOUT_MISERE;
  case TERM_RULE: return ABOUT_RULE;
  case TERM_LAST_WINS: return ABOUT_RULE_UNCLEARLY;
  case TERM_GAME: return ABOUT_GAME;
  case NO_TERM: break;
  }
  if (hints_at_rule(arena, name) || is_rule(arena, name))
    return ABOUT_RULE_UNCLEARLY;
  if (slug_has(arena, name, VARIANT_WORDS) && hints_at_rule(arena, slug_of(arena, value)))
    return ABOUT_RULE_UNCLEARLY;
  if (slug_has(arena, name, GAME_WORDS) && names_other_game(value))
    return ABOUT_GAME;
  return is_among(name, "take moves tahy") ? ABOUT_GAME : ABOUT_NOTHING;
}

static Subject subject_of(Arena *arena, const char *name, const char *value) {
  name = slug_of(arena, name);
  if (is_among(name, "solutions solution"))
    return ABOUT_SOLUTIONS;
  if (is_like_solutions(name))
    return ABOUT_SOLUTIONS_UNCLEARLY;
  if (same(name, "points") || (is_among(name, "body marks total-points") && is_digit(*value)))
    return ABOUT_POINTS;
  if (same(name, "detail"))
    return ABOUT_DETAIL;
  if (same(name, "known"))
    return ABOUT_KNOWN;
  return subject_of_play(arena, name, value);
}

bool is_setting(Arena *arena, const char *name, const char *value) {
  return subject_of(arena, name, value) != ABOUT_NOTHING;
}

static bool says(const YamlKey *key, const char *words) {
  return key->shape == YAML_KEY_TEXT && is_any_of(key->text, words);
}

static bool refuse_value(const YamlKey *key, const char *choices, Report *report) {
  return fail(report, key->value_place, "'%s' takes %s", key->name, choices);
}

static bool read_solutions(Lesson *lesson, const YamlKey *key, Report *report) {
  if (!says(key, YES))
    lesson->solutions = SOLUTIONS_WITHHELD;
  else if (lesson->solutions != SOLUTIONS_WITHHELD)
    lesson->solutions = SOLUTIONS_SHOWN;
  return says(key, YES " " NO) || refuse_value(key, "false or true", report);
}

static bool set_rule(Lesson *lesson, const YamlKey *key, bool misere, Report *report) {
  static const Rule rules[] = {RULE_NORMAL, RULE_MISERE};
  if (lesson->rule && lesson->rule != &rules[misere])
    return fail(report, key->place, "'%s' contradicts another key; keep one", key->name);
  lesson->rule = &rules[misere];
  return true;
}

static bool read_rule(Lesson *lesson, const YamlKey *key, Report *report) {
  Arena *arena = report->text.arena;
  if (key->shape != YAML_KEY_TEXT || !is_rule(arena, key->text))
    return refuse_value(key, "normal or misere", report);
  return set_rule(lesson, key, is_misere_rule(arena, key->text), report);
}

static bool read_detail(Lesson *lesson, const YamlKey *key, Report *report) {
  static const Detail details[] = {DETAIL_BRIEF, DETAIL_NORMAL, DETAIL_FULL};
  static const char *const names[] = {"brief", "normal", "full"};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (says(key, names[i])) {
      lesson->detail = &details[i];
      return true;
    }
  return refuse_value(key, "brief, normal or full", report);
}

static bool refuse_game(const YamlKey *key, Report *report) {
  return fail(report, key->place,
              "a position without a name is one of Nim, whatever '%s' says; remove the key, and "
              "name the game before each position, as in: kayles 1 11",
              key->name);
}

bool read_setting(Lesson *lesson, const YamlKey *key, Report *report) {
  switch (subject_of(report->text.arena, key->name, key->text)) {
  case ABOUT_NOTHING: break;
  case ABOUT_POINTS: lesson->has_total = true; break;
  case ABOUT_SOLUTIONS: return read_solutions(lesson, key, report);
  case ABOUT_SOLUTIONS_UNCLEARLY:
    return fail(report, key->place,
                "'%s' would hide nothing; write 'solutions: false' or 'solutions: true'",
                key->name);
  case ABOUT_MISERE:
    if (!says(key, YES " " NO))
      return refuse_value(key, "false or true", report);
    return set_rule(lesson, key, says(key, YES), report);
  case ABOUT_RULE: return read_rule(lesson, key, report);
  case ABOUT_RULE_UNCLEARLY:
    return fail(report, key->place,
                "'%s' would not set the rule of play; write 'misere: true' or 'misere: false' in "
                "its place",
                key->name);
  case ABOUT_GAME: return is_any_of(key->text, "nim") || refuse_game(key, report);
  case ABOUT_DETAIL: return read_detail(lesson, key, report);
  case ABOUT_KNOWN:
    if (key->shape == YAML_KEY_OTHER || !read_known(key->text, &lesson->known))
      return refuse_value(key, "a list of " KNOWN_NAMES, report);
  }
  return true;
}

// Other tools keep their own keys there, as in Quarto's params, so only a plain meaning counts.
bool read_inner_setting(Lesson *lesson, const YamlKey *key, Report *report) {
  Arena *arena = report->text.arena;
  Subject subject = subject_of(arena, key->name, key->text);
  if (subject == ABOUT_SOLUTIONS && says(key, NO))
    lesson->solutions = SOLUTIONS_WITHHELD;
  if (subject == ABOUT_GAME && names_other_game(key->text))
    return refuse_game(key, report);
  bool says_yes = subject == ABOUT_MISERE && says(key, YES);
  bool names_it = subject == ABOUT_RULE && hints_at_rule(arena, slug_of(arena, key->text));
  if ((says_yes || names_it) && !lesson->rule)
    return fail(report, key->place,
                "under another key, '%s' would not set the rule of play; write 'misere: true' or "
                "'misere: false' at the top of the front matter",
                key->name);
  return true;
}
