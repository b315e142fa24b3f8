#include "command/own_positions.h"

#include "exercise/pose.h"
#include "import/list.h"
#include "notation/claim.h"
#include "notation/sum.h"

#include <string.h>

// "5 9 x" is short for "5 9 --ask find".
static bool read_operands(Span text, PositionList *list, Asks *asks) {
  if (!ends_with(text.at, "x") && !ends_with(text.at, "x)"))
    return add_written_entry(list, text, NULL, list->rule);
  Puzzle puzzle;
  if (!read_puzzle(list->arena, text, &puzzle, list->report))
    return false;
  if (puzzle.is_equation || asks->count > 1 || (asks->count && asks->items[0] != ASK_FIND))
    return fail(list->report, text, "an x stands only for the heap of --ask find, as in '5 9 x'");
  if (!asks->count)
    PUSH(list->arena, *asks, ASK_FIND);
  puzzle.known.rule = list->rule;
  return add_entry(list, text, NULL, puzzle.known);
}

static bool read_positions(const Command *command, Setting *setting, PositionList *list,
                           Asks *asks) {
  static const Option choosing[] = {OPTION_COUNT, OPTION_HEAPS, OPTION_MIN,
                                    OPTION_MAX,   OPTION_MIX,   OPTION_DISTINCT};
  for (const Option *option = choosing; option < choosing + COUNT_OF(choosing); option++)
    if (command->options[*option])
      return fail(list->report, NOWHERE,
                  "--%s is for positions that marienbad chooses, and these are your own; remove "
                  "one or the other",
                  option_name(*option));
  const char *file = command->options[OPTION_FROM];
  Span text = operand_text(setting->arena, command, 0);
  if (!file)
    return read_operands(text, list, asks);
  if (command->operands.count)
    return fail(list->report, NOWHERE,
                "give either a position or --from FILE, not both; a game's name goes in the file");
  list->columns = command->options[OPTION_COLUMNS];
  return read_named_file(setting, file, FILE_POSITIONS, &text) && read_position_list(text, list);
}

static bool pose_entry(const PositionList *list, const Entry *entry, Ask ask,
                       Exercises *exercises) {
  Arena *arena = list->arena;
  Span shown = span_of(NULL, typed_position(arena, entry->position));
  const char *obstacle = obstacle_to(ask, entry->position);
  if (obstacle)
    return fail(list->report, NOWHERE, "in %s, %s", quoted(list->report, shown), obstacle);
  PUSH(arena, *exercises, pose(arena, ask, entry->position));
  LAST(*exercises).label = entry->label;
  return true;
}

// Every position is used and every kind is asked: the shorter of the two lists starts again.
bool pose_own_positions(const Command *command, Setting *setting, Asks asks, Exercises *exercises) {
  PositionList list = {setting->arena, report_of(setting), setting->rule};
  if (!read_positions(command, setting, &list, &asks))
    return false;
  assert(list.entries.count);
  for (size_t i = 0; i < list.entries.count || i < asks.count; i++) {
    const Entry *entry = &list.entries.items[i % list.entries.count];
    if (!count_positions(setting, 1, entry->position.count) ||
        !pose_entry(&list, entry, ask_at(asks, i), exercises))
      return false;
  }
  return true;
}
