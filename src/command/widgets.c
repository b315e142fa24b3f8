#include "command/widgets.h"

#include "command/exercises.h"
#include "command/typed.h"
#include "exercise/sheet.h"
#include "narrate/any/list.h"
#include "narrate/script_words.h"

static const char *const examples[] = {
    "13 22 27 9",  "3 3 2 → 2 3 2",        "1 ⊕ 5 ⊕ 7 = 3",     "5 9 x",        "take=1-3 21",
    "kayles 1 11", "take=1,3,4 6 + nim 3", "staircase 2 1 3 1", "game 1 3 5 7", "graph 2 2"};

const Document *explain_typed(const Command *base, Setting *setting, const char *text) {
  Command typed = *base;
  Setting nested = *setting;
  if (!read_typed(setting, text, &typed) || !apply_options(&typed, &nested))
    return NULL;
  nested.narration = nested_options(&nested);
  const Document *document = typed.verbs[typed.verb].document(&typed, &nested);
  if (document && typed.verb == VERB_GAMES)
    add_commands(setting->arena, &nested.narration, document->body);
  setting->positions = nested.positions;
  setting->heaps = nested.heaps;
  return document;
}

NarratorOptions nested_options(const Setting *setting) {
  NarratorOptions options = setting->narration;
  options.level++;
  options.title = NULL;
  options.known = 0;
  options.told = told_nothing(setting->arena); // a page replaces it, so it stands on its own
  return options;
}

static void put_json_list(Buffer *json, const char *const *items, size_t count) {
  put_char(json, '[');
  for (size_t i = 0; i < count; i++) {
    put(json, i ? "," : "");
    put_json_string(json, items[i]);
  }
  put_char(json, ']');
}

// The verb and those options that the engine needs again. The page gives the rest apart.
static Strings lasting_words(Arena *arena, const Command *command) {
  static const Option lasting[] = {OPTION_COUNT, OPTION_HEAPS, OPTION_MIN, OPTION_MAX,
                                   OPTION_MIX,   OPTION_SEED,  OPTION_ASK};
  Strings words = {0};
  PUSH(arena, words, verb_name(command));
  for (size_t i = 0; i < COUNT_OF(lasting); i++)
    if (command->options[lasting[i]])
      PUSH(arena, words,
           arena_format(arena, "--%s=%s", option_name(lasting[i]), command->options[lasting[i]]));
  EACH (operand, command->operands)
    PUSH(arena, words, *operand);
  return words;
}

// `script` also starts the keys of its words. `more` holds further members of the data, or "".
static Node *engine_widget(const Command *command, const Setting *setting, const char *script,
                           const char *more) {
  static const char *const details[] = {"brief", "normal", "full"};
  Arena *arena = setting->arena;
  const NarratorOptions *options = &setting->narration;
  Strings words = lasting_words(arena, command);
  Buffer data = {.arena = arena};
  put(&data, "{\"command\":");
  put_json_list(&data, words.items, words.count);
  put(&data, ",\"prefix\":");
  put_json_string(&data, options->id_prefix);
  put_format(
      &data, ",\"lang\":\"%s\",\"level\":%d,\"misere\":%s,\"detail\":\"%s\",%s\"words\":%s}",
      options->catalog->lang, options->level, setting->rule == RULE_MISERE ? "true" : "false",
      details[options->detail], more,
      script_words(arena, options->catalog, arena_format(arena, "%s.ui. engine. board.", script)));
  return node_new(arena,
                  (Node){NODE_WIDGET, .widget = {script, data.data, options->catalog->lang}});
}

// The document of `content`, whose body is now a title and the widget.
static const Document *titled(const Setting *setting, const char *key, Node *widget,
                              const Document *content) {
  Narrator *n = narrator_new(setting->arena, &setting->narration, NULL);
  Document *page = begin_document(n, content->kind, ROLE_NONE, SAY(n, key));
  append(n->arena, page->body, widget);
  Document whole = *content;
  whole.title = page->title;
  whole.body = page->body;
  *page = whole;
  return page;
}

const Document *explore_page(const Command *command, Setting *setting) {
  const char *text =
      command->operands.count ? operand_text(setting->arena, command, 0).at : "3 4 5";
  const Document *opening = explain_typed(command, setting, text);
  if (!opening)
    return NULL;
  Buffer more = {.arena = setting->arena};
  put(&more, "\"opening\":");
  put_json_string(&more, text);
  put(&more, ",\"examples\":");
  put_json_list(&more, examples, COUNT_OF(examples));
  put(&more, ",");
  Node *widget = engine_widget(command, setting, "explore", more.data);
  append(setting->arena, widget, opening->body);
  return titled(setting, "title.explore", widget, opening);
}

const Document *practice_page(const Command *command, Setting *setting) {
  Variants variants = {0};
  if (!choose_practice(command, setting, NULL, &variants))
    return NULL;
  NarratorOptions options = nested_options(setting);
  const Document *sheet = narrate_lesson_exercises(setting->arena, &options, variants, false);
  Node *widget = engine_widget(command, setting, "practice", "");
  append(setting->arena, widget, sheet->body);
  return titled(setting, "title.practice", widget, sheet);
}

Node *play_widget(const Command *command, const Setting *setting) {
  return engine_widget(command, setting, "take",
                       command->options[OPTION_SECOND] ? "\"second\":true," : "");
}
