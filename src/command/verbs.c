#include "command/verbs.h"

#include "base/limits.h"
#include "base/path.h"
#include "command/exercises.h"
#include "engine/engine.h"
#include "narrate/narrate.h"
#include "notation/claim.h"
#include "notation/list.h"
#include "notation/position.h"

#include <string.h>

enum { USUAL_STONES_ADDED = 3 };

static bool fits_on_table(const Command *command, const Setting *setting, Position position) {
  bool played =
      command->verb == VERB_GAME || command->verb == VERB_TREE || command->verb == VERB_PLAY;
  if (!played || position.count <= MAX_PLAYED_HEAPS)
    return true;
  return fail(report_of(setting), NOWHERE,
              "%zu heaps are over the limit of %d for '%s'; 'explain' takes up to %d",
              position.count, MAX_PLAYED_HEAPS, verb_names[command->verb], MAX_HEAPS);
}

static bool has_operands(const Command *command, const Setting *setting) {
  return command->operands.count ||
         fail(report_of(setting), NOWHERE, "'%s' needs a position, as in: marienbad %s 3 3 2%s",
              verb_names[command->verb], verb_names[command->verb],
              command->verb == VERB_CHECK ? " to 1 3 2" : "");
}

// The usual slips with a first word get a message of their own.
static bool check_first_word(const Command *command, const Setting *setting, Span text) {
  const char *word = command->operands.items[0];
  Arena *arena = setting->arena;
  if (command->verb == VERB_EXPLAIN && is_written_as_claim(text))
    return fail(report_of(setting), text, "this is a claim, not a position; put 'check' before it");
  if (command->verb == VERB_EXPLAIN && is_among(path_extension(arena, word), "md txt csv tsv json"))
    return fail(report_of(setting), text, "a file name is no position; write '%s %s'",
                ends_with(word, ".md") ? "build" : "explain --from", word);
  bool is_word = !word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] && strlen(word) > 2;
  if (!command->verb_is_named && is_word && !is_among(word, "nim pozice position xor"))
    return fail(report_of(setting), text,
                "'%s' is neither a command nor a position; the commands are explain, theory, game, "
                "tree, check, play, exercises and build",
                word);
  return true;
}

static bool read_operand(const Command *command, Setting *setting, size_t first,
                         Position *position) {
  Span text = operand_text(setting->arena, command, first);
  position->rule = setting->rule;
  return has_operands(command, setting) && check_first_word(command, setting, text) &&
         read_position(setting->arena, text, position, report_of(setting)) &&
         fits_on_table(command, setting, *position) && count_positions(setting, 1, position->count);
}

static const Document *explain_file(const Command *command, Setting *setting) {
  PositionList list = {
      .arena = setting->arena, .report = report_of(setting), .rule = setting->rule};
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
  Position position;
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
  fail(report_of(setting), NOWHERE,
       "'theory' needs a topic first: rules, lemma, theorem or misere");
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
  Position position;
  uint64_t added = USUAL_STONES_ADDED;
  if (!number_option(command, OPTION_ADD, 0, MAX_TREE_POSITIONS, &added, report_of(setting)) ||
      !read_operand(command, setting, 0, &position))
    return NULL;
  if (position.heaps[census_of(position).largest] > MAX_STONES - added) {
    fail(report_of(setting), NOWHERE, "a heap would grow over the limit of %llu; lower --add",
         MAX_STONES);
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

static const Document *play(const Command *command, Setting *setting) {
  Position position;
  if (!read_operand(command, setting, 0, &position))
    return NULL;
  return narrate_play(setting->arena, &setting->narration, trace_new(setting->arena, position),
                      command->options[OPTION_SECOND] ? PLAYER_SECOND : PLAYER_FIRST);
}

bool run_verb(const Command *command, Setting *setting, Outcome *outcome) {
  *outcome = (Outcome){0};
  if (!apply_options(command, setting))
    return false;
  switch (command->verb) {
  case VERB_EXPLAIN: outcome->document = explain(command, setting); break;
  case VERB_THEORY: outcome->document = theory(command, setting); break;
  case VERB_GAME: outcome->document = game(command, setting); break;
  case VERB_TREE: outcome->document = tree(command, setting); break;
  case VERB_CHECK: outcome->document = check(command, setting); break;
  case VERB_PLAY: outcome->document = play(command, setting); break;
  case VERB_EXERCISES: return run_exercises(command, setting, outcome);
  case VERB_BUILD:
  case NUMBER_OF_VERBS: break;
  }
  return outcome->document != NULL;
}
