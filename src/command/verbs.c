#include "command/verbs.h"

#include "base/limits.h"
#include "base/path.h"
#include "command/exercises.h"
#include "command/game_verbs.h"
#include "command/widgets.h"
#include "engine/engine.h"
#include "narrate/narrate.h"
#include "notation/claim.h"
#include "notation/list.h"
#include "notation/position.h"
#include "notation/setup.h"

#include <string.h>

enum { USUAL_STONES_ADDED = 3 };

static bool fits_on_table(const Command *command, const Setting *setting, Position position) {
  bool played =
      command->verb == VERB_GAME || command->verb == VERB_TREE || command->verb == VERB_PLAY;
  if (!played || position.count <= MAX_PLAYED_HEAPS)
    return true;
  return fail_as(report_of(setting), "error.many_played_heaps", NOWHERE,
                 "%zu heaps are over the limit of %d for '%s'; 'explain' takes up to %d",
                 position.count, MAX_PLAYED_HEAPS, verb_names[command->verb], MAX_HEAPS);
}

static bool has_operands(const Command *command, const Setting *setting) {
  return command->operands.count ||
         fail_as(report_of(setting), "error.no_position", NOWHERE,
                 "'%s' needs a position, as in: marienbad %s 3 3 2%s", verb_names[command->verb],
                 verb_names[command->verb], command->verb == VERB_CHECK ? " to 1 3 2" : "");
}

static const char *nearest_name(Arena *arena, const char *word) {
  Buffer names = {.arena = arena};
  for (Verb verb = 0; verb < NUMBER_OF_VERBS; verb++)
    put_format(&names, "%s ", verb_names[verb]);
  put(&names, game_names(arena));
  size_t slips;
  Word nearest = nearest_word(word, names.data, &slips);
  return arena_copy(arena, nearest.at, nearest.size);
}

static bool has_file_name(const Command *command, const Setting *setting) {
  return is_among(path_extension(setting->arena, command->operands.items[0]),
                  "md txt csv tsv json");
}

// The usual slips with a first word get a message of their own.
static bool check_first_word(const Command *command, const Setting *setting, Span text) {
  const char *word = command->operands.items[0];
  Arena *arena = setting->arena;
  if (command->verb == VERB_EXPLAIN && is_written_as_claim(text))
    return fail_as(report_of(setting), "error.claim_as_position", text,
                   "this is a claim, not a position; put 'check' before it");
  if (command->verb == VERB_EXPLAIN && has_file_name(command, setting))
    return fail_as(report_of(setting), "error.file_name", text,
                   "a file name is no position; write '%s %s'",
                   ends_with(word, ".md") ? "build" : "explain --from", word);
  bool is_word = !word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] && strlen(word) > 2;
  if (is_word && command->verb != VERB_THEORY && !is_among(word, "nim pozice position xor"))
    return fail_as(
        report_of(setting), "error.unknown_word", text,
        "'%s' is neither a command nor a position; did you mean %s? See 'marienbad --help'", word,
        nearest_name(arena, word));
  return true;
}

static bool read_operand(const Command *command, Setting *setting, size_t first,
                         Position *position) {
  Span text = operand_text(setting->arena, command, first);
  position->rule = setting->rule;
  if (names_game(text))
    return fail_as(
        report_of(setting), "error.only_nim", text,
        "this command is about Nim itself; for other games, see 'graph' and 'theory grundy'");
  return has_operands(command, setting) && check_first_word(command, setting, text) &&
         read_position(setting->arena, text, position, report_of(setting)) &&
         fits_on_table(command, setting, *position) && count_positions(setting, 1, position->count);
}

static const Document *explain_file(const Command *command, Setting *setting) {
  PositionList list = {.arena = setting->arena,
                       .report = report_of(setting),
                       .rule = setting->rule,
                       .columns = command->options[OPTION_COLUMNS]};
  if (command->operands.count) {
    fail(list.report, NOWHERE, "give either a position or --from FILE, not both");
    return NULL;
  }
  Span text;
  if (!read_named_file(setting, command->options[OPTION_FROM], FILE_POSITIONS, &text) ||
      !read_position_list(text, &list) || !count_positions(setting, list.entries.count, list.heaps))
    return NULL;
  return narrate_collection(setting->arena, &setting->narration, &list);
}

static const Document *explain(const Command *command, Setting *setting) {
  Position position = {0};
  if (command->options[OPTION_FROM])
    return explain_file(command, setting);
  return read_operand(command, setting, 0, &position)
             ? narrate_explanation(setting->arena, &setting->narration,
                                   trace_explanation(setting->arena, position))
             : NULL;
}

static const Document *theory(const Command *command, Setting *setting) {
  for (Topic topic = TOPIC_RULES; command->operands.count && topic <= TOPIC_MISERE; topic++) {
    if (!same(command->operands.items[0], topic_name(topic)))
      continue;
    Position position = default_illustration(topic, setting->rule);
    bool ready = command->operands.count > 1 ? read_operand(command, setting, 1, &position)
                                             : count_positions(setting, 1, position.count);
    return ready ? narrate_theory(setting->arena, &setting->narration,
                                  trace_theory(setting->arena, topic, position))
                 : NULL;
  }
  for (GameTopic topic = 0; command->operands.count && topic < NUMBER_OF_GAME_TOPICS; topic++)
    if (same(command->operands.items[0], game_topic_name(topic)))
      return game_theory(setting, topic, operand_text(setting->arena, command, 1));
  fail_as(report_of(setting), "error.no_topic", NOWHERE,
          "'theory' needs a topic first: rules, lemma, theorem, misere, positions or grundy");
  return NULL;
}

static const Document *game(const Command *command, Setting *setting) {
  Position position = {.rule = setting->rule};
  Moves moves = {0};
  if (!has_operands(command, setting) ||
      !read_game(setting->arena, operand_text(setting->arena, command, 0), &position, &moves,
                 report_of(setting)) ||
      !fits_on_table(command, setting, position) ||
      !count_positions(setting, moves.count + 1, (moves.count + 1) * position.count))
    return NULL;
  return narrate_game(setting->arena, &setting->narration,
                      trace_game(setting->arena, position, moves));
}

static const Document *tree(const Command *command, Setting *setting) {
  Position position = {0};
  uint64_t added = USUAL_STONES_ADDED;
  if (!number_option(command, OPTION_ADD, 0, MAX_TREE_POSITIONS, &added, report_of(setting)) ||
      !read_operand(command, setting, 0, &position))
    return NULL;
  assert(position.heaps);
  if (position.heaps[census_of(position).largest] > MAX_STONES - added) {
    fail_as(report_of(setting), "error.large_heap", NOWHERE,
            "a heap would grow over the limit of %llu; lower --add", MAX_STONES);
    return NULL;
  }
  const Trace *trace = trace_tree(setting->arena, position, added);
  if (!trace)
    fail(report_of(setting), NOWHERE,
         "the tree would be over the limit of %d positions; lower --add", MAX_TREE_POSITIONS);
  return trace && count_positions(setting, trace->nodes.count - 1, 0)
             ? narrate_tree(setting->arena, &setting->narration, trace)
             : NULL;
}

static const Document *check(const Command *command, Setting *setting) {
  Claim *claim = NEW(setting->arena, Claim, 1);
  if (!has_operands(command, setting) ||
      !read_claim(setting->arena, operand_text(setting->arena, command, 0), setting->rule, claim,
                  report_of(setting)) ||
      !count_positions(setting, 1, claim->position.count))
    return NULL;
  return narrate_check(setting->arena, &setting->narration, trace_claim(setting->arena, claim));
}

static Player student_of(const Command *command) {
  return command->options[OPTION_SECOND] ? PLAYER_SECOND : PLAYER_FIRST;
}

static const Document *play(const Command *command, Setting *setting) {
  Position position = {0};
  if (!read_operand(command, setting, 0, &position))
    return NULL;
  return narrate_play(setting->arena, &setting->narration, trace_new(setting->arena, position),
                      student_of(command));
}

static const Document *document_of(const Command *command, Setting *setting) {
  Span text = operand_text(setting->arena, command, 0);
  bool is_game =
      names_game(text) && !command->options[OPTION_FROM] && !has_file_name(command, setting);
  switch (command->verb) {
  case VERB_EXPLAIN: return is_game ? explain_game(setting, text) : explain(command, setting);
  case VERB_THEORY: return theory(command, setting);
  case VERB_GAME: return is_game ? play_out_game(setting, text) : game(command, setting);
  case VERB_TREE: return tree(command, setting);
  case VERB_CHECK: return is_game ? check_game(setting, text) : check(command, setting);
  case VERB_PLAY:
    return is_game ? play_game(setting, text, student_of(command), take_widget(command, setting))
                   : play(command, setting);
  case VERB_VALUES: return game_values(command, setting, text);
  case VERB_GRAPH: return has_operands(command, setting) ? game_graph(setting, text) : NULL;
  case VERB_FIND: return find_missing(setting, text);
  case VERB_PRACTICE: return practice_page(command, setting);
  case VERB_EXPLORE: // these have documents of their own making
  case VERB_EXERCISES:
  case VERB_BUILD:
  case NUMBER_OF_VERBS: break;
  }
  return NULL;
}

const Document *explain_typed(const Command *base, Setting *setting, const char *text) {
  NarratorOptions outer = setting->narration;
  Command typed;
  setting->narration = nested_options(setting);
  const Document *document =
      typed_command(setting, base, text, &typed) ? document_of(&typed, setting) : NULL;
  setting->narration = outer;
  return document;
}

static const Document *explore(const Command *command, Setting *setting) {
  const Document *opening = explain_typed(command, setting, opening_text(setting->arena, command));
  return opening ? explore_page(command, setting, opening) : NULL;
}

bool run_verb(const Command *command, Setting *setting, Outcome *outcome) {
  *outcome = (Outcome){0};
  if (!apply_options(command, setting))
    return false;
  if (command->verb == VERB_EXERCISES)
    return run_exercises(command, setting, outcome);
  outcome->document =
      command->verb == VERB_EXPLORE ? explore(command, setting) : document_of(command, setting);
  return outcome->document != NULL;
}
