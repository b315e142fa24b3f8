#include "command/documents.h"

#include "base/limits.h"
#include "base/path.h"
#include "command/collection.h"
#include "command/pieces.h"
#include "command/widgets.h"
#include "engine/engine.h"
#include "games/table.h"
#include "import/list.h"
#include "narrate/any/list.h"
#include "narrate/narrate.h"
#include "notation/claim.h"
#include "notation/law.h"
#include "notation/product.h"

#include <string.h>

enum {
  USUAL_STONES_ADDED = 3,
  USUAL_MAX = 20,
  USUAL_SIDE = 10,
  USUAL_FACTOR = 15,
  USUAL_MISERE_SIDE = 3
};

#define REFUSE_COMMAND(setting, ...) (REFUSE(report_of(setting), __VA_ARGS__), NULL)

static Span operands(const Command *command, const Setting *setting) {
  return operand_text(setting->arena, command, 0);
}

static const Document *narrated(const Command *command, Setting *setting, DocumentKind kind,
                                const Trace *trace) {
  if (!count_search(setting, trace->position))
    return NULL;
  if (setting->workspace->writes_json && trace->steps.count && kind != DOCUMENT_VALUES &&
      !(trace->audit && trace->holds))
    with_value(trace);
  return asks_for_pieces(command) ? pieces_document(command, setting, kind, trace)
                                  : narrate(setting->arena, &setting->narration, kind, trace);
}

static bool fits_on_table(const Command *command, const Setting *setting, Position position) {
  bool played =
      command->verb == VERB_GAME || command->verb == VERB_TREE || command->verb == VERB_PLAY;
  return !played || state_count(position) <= MAX_PLAYED_HEAPS ||
         REFUSE(report_of(setting), NOWHERE, "error.many_played_heaps",
                decimal(position.count).digits, decimal(MAX_PLAYED_HEAPS).digits,
                verb_name(command), decimal(MAX_HEAPS).digits);
}

static bool has_operands(const Command *command, const Setting *setting) {
  return command->operands.count ||
         REFUSE(report_of(setting), NOWHERE, "error.no_position", verb_name(command),
                command->verb == VERB_CHECK ? "3 3 2 to 1 3 2" : "3 3 2");
}

static bool refuse_word(const Command *command, const Setting *setting, Span text) {
  Arena *arena = setting->arena;
  const char *word = command->operands.items[0];
  Buffer names = {.arena = arena};
  for (Verb verb = 0; verb < NUMBER_OF_VERBS; verb++)
    put_format(&names, "%s ", command->verbs[verb].name);
  put(&names, game_names(arena));
  const char *near = name_near(arena, word, names.data);
  return REFUSE(report_of(setting), text, near ? "error.unknown_word" : "error.no_such_word", word,
                near ? near : game_examples(arena),
                .advice = near ? " See 'marienbad --help'" : "; see 'marienbad --help'");
}

// The usual slips with a first word get a message of their own.
static bool check_first_word(const Command *command, const Setting *setting) {
  const char *word = command->operands.items[0];
  Arena *arena = setting->arena;
  Span text = operands(command, setting);
  if (command->verb == VERB_EXPLAIN && is_written_as_claim(text))
    return REFUSE(report_of(setting), text, "error.claim_as_position");
  if (command->verb == VERB_EXPLAIN && is_among(path_extension(arena, word), "md txt csv tsv json"))
    return REFUSE(report_of(setting), text, "error.file_name",
                  .advice =
                      arena_format(arena, "; write '%s %s'",
                                   ends_with(word, ".md") ? "build" : "explain --from", word));
  bool is_word = !word[strspn(word, "abcdefghijklmnopqrstuvwxyz")] && strlen(word) > 2;
  return !is_word || names_game(text) || is_among(word, "nim pozice position xor") ||
         refuse_word(command, setting, text);
}

static bool read_counted(Setting *setting, Span text, Position *position) {
  return read_any_position(&(Shelf){setting->arena}, text, setting->rule, position,
                           report_of(setting)) &&
         count_positions(setting, 1, position->count);
}

static bool read_operands(const Command *command, Setting *setting, Position *position) {
  return has_operands(command, setting) && check_first_word(command, setting) &&
         read_counted(setting, operands(command, setting), position) &&
         fits_on_table(command, setting, *position);
}

static bool is_about_nim(const Setting *setting, Span text) {
  return !names_game(text) || REFUSE(report_of(setting), text, "error.only_nim");
}

// Nim too is then one game among others.
static bool read_as_sum(Setting *setting, Span text, Position *position) {
  return read_sum(&(Shelf){setting->arena}, text, setting->rule, position, report_of(setting)) &&
         count_positions(setting, 1, position->count);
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
  if (!asks_for_pieces(command))
    return narrate_collection(setting->arena, &setting->narration, &list,
                              setting->workspace->writes_json);
  Pieces wanted = {0};
  if (!read_pieces_of_list(command, setting, &list, &wanted))
    return NULL;
  bool with_heading = setting->narration.title || command->options[OPTION_ID];
  return collect_pieces(setting->arena, &setting->narration, &list, wanted, with_heading);
}

// The verb must suit what is asked about it.
static const Document *product_document(const Command *command, Setting *setting, DocumentKind kind,
                                        ProductKind wanted) {
  static const char *const suiting[] = {"explain", "check", "find"};
  Span text = operands(command, setting);
  Product product;
  if (!read_product(setting->arena, text, &product, report_of(setting)) ||
      !count_positions(setting, 1, product.factors.count))
    return NULL;
  if (product.kind != wanted)
    return REFUSE_COMMAND(setting, text, "error.product.verb", suiting[product.kind]);
  return narrated(command, setting, kind, trace_product(setting->arena, product));
}

const Document *explain_document(const Command *command, Setting *setting) {
  Position position;
  if (command->options[OPTION_FROM])
    return explain_file(command, setting);
  if (is_written_as_product(operands(command, setting)))
    return product_document(command, setting, DOCUMENT_EXPLAIN, PRODUCT_ASKED);
  if (!read_operands(command, setting, &position))
    return NULL;
  setting->narration.asks_sum = is_plain_nim(position) && position.rule == RULE_NORMAL &&
                                is_written_as_sum(operands(command, setting));
  return narrated(command, setting, DOCUMENT_EXPLAIN, trace_explanation(setting->arena, position));
}

// The example of a game's own theory is one board of it, whose name may be left out.
static bool read_example(Setting *setting, Span text, const char *usual, Position *position) {
  Span board = span_of(NULL, usual);
  const Game *game;
  if (!read_game_name(&(Shelf){setting->arena}, &board, &game, report_of(setting)))
    return false;
  if (!names_game(text))
    text = span_of(
        NULL, arena_format(setting->arena, "%s %s", game->name, span_copy(setting->arena, text)));
  return read_counted(setting, text, position) &&
         ((is_lone_board(*position) && sole_game(*position)->row == game->row) ||
          REFUSE(report_of(setting), text, "error.theory_example", usual));
}

// Of `theory period`: one heap, and a finite set of takes.
static bool read_periodic(Setting *setting, Span text, const char *usual, Position *position) {
  return read_counted(setting, text, position) &&
         ((position->states.count == 1 && sole_game(*position)->takes.count) ||
          REFUSE(report_of(setting), text, "error.theory_example", usual));
}

// Its example uses no theorem that the reader has yet to meet.
static bool read_searched(Setting *setting, Span text, Position *position) {
  return read_as_sum(setting, text, position) &&
         check_solvable(*position, text, report_of(setting)) &&
         (position->rule == RULE_MISERE || check_values(*position, text, report_of(setting)));
}

static const char *topics_listed(Arena *arena) {
  Buffer topics = {.arena = arena};
  for (Topic topic = 0; topic < TOPIC_GAME; topic++)
    put_format(&topics, "%s%s", topic ? ", " : "", topic_names[topic]);
  for (const Game *const *game = games; *game; game++)
    if ((*game)->theorem)
      put_format(&topics, ", %s", (*game)->theorem->topic);
  return topics.data;
}

const Document *theory_document(const Command *command, Setting *setting) {
  static const char *const illustrations[TOPIC_GAME] = {
      "1 3 5 7",       "3 4 5", "1 5 7", "1 1 5", "take=1-3 10", "take=1-3 6 + take=1,3,4 5",
      "take=1,3,4 100"};
  const char *name = command->operands.count ? command->operands.items[0] : "";
  const Game *game = game_of_topic(name);
  int topic = game ? TOPIC_GAME : index_of(name, topic_names, TOPIC_GAME);
  bool is_misere = setting->rule == RULE_MISERE;
  if (topic < 0)
    return REFUSE_COMMAND(setting, NOWHERE, "error.no_topic", topics_listed(setting->arena));
  if ((topic == TOPIC_GRUNDY || topic == TOPIC_PERIOD) && is_misere)
    return REFUSE_COMMAND(setting, NOWHERE, "error.misere_values", .advice = " (remove --misere)");
  if (game && is_misere)
    return REFUSE_COMMAND(setting, NOWHERE, "error.misere_theory", .advice = " (remove --misere)");
  if (topic == TOPIC_THEOREM && is_misere)
    topic = TOPIC_MISERE;
  const char *usual = game ? game->theorem->illustration : illustrations[topic];
  Span text = operand_text(setting->arena, command, 1);
  if (!span_size(text))
    text = span_of(NULL, usual);
  Position position;
  bool is_read;
  if (game)
    is_read = read_example(setting, text, usual, &position);
  else if (topic == TOPIC_PERIOD)
    is_read = read_periodic(setting, text, usual, &position);
  else if (topic >= TOPIC_POSITIONS)
    is_read = read_searched(setting, text, &position);
  else
    is_read = is_about_nim(setting, text) && read_counted(setting, text, &position);
  if (!is_read)
    return NULL;
  return narrated(command, setting, DOCUMENT_THEORY,
                  trace_theory(setting->arena, (Topic)topic, position));
}

const Document *games_document(const Command *command, Setting *setting) {
  Arena *arena = setting->arena;
  if (command->operands.count)
    return REFUSE_COMMAND(setting, operands(command, setting), "error.games_alone");
  Positions examples = {0};
  for (const Game *const *game = games; *game; game++) {
    const char *text =
        arena_format(arena, "%s %s", example_name(arena, (*game)->name), (*game)->example);
    PUSH(arena, examples, (Position){0});
    if (!read_sum(&(Shelf){arena}, span_of(NULL, text), RULE_NORMAL, &LAST(examples),
                  report_of(setting)))
      return NULL;
  }
  return narrate_games(arena, &setting->narration, examples);
}

const Document *game_document(const Command *command, Setting *setting) {
  Span text = operands(command, setting);
  Position position;
  Moves moves = {0};
  if (!has_operands(command, setting) ||
      !read_playout(&(Shelf){setting->arena}, text, setting->rule, &position, &moves,
                    report_of(setting)) ||
      !fits_on_table(command, setting, position) ||
      !count_positions(setting, moves.count + 1, (moves.count + 1) * position.count))
    return NULL;
  const Trace *trace = trace_playout(setting->arena, position, moves);
  return trace ? narrated(command, setting, DOCUMENT_GAME, trace)
               : REFUSE_COMMAND(setting, text, "error.long_game", decimal(MAX_GAME_MOVES).digits);
}

const Document *tree_document(const Command *command, Setting *setting) {
  Position position;
  uint64_t added = USUAL_STONES_ADDED;
  if (!number_option(command, OPTION_ADD, 0, MAX_TREE_POSITIONS, &added, report_of(setting)) ||
      !is_about_nim(setting, operands(command, setting)) ||
      !read_operands(command, setting, &position))
    return NULL;
  if (position.heaps[census_of(position).largest] > MAX_STONES - added)
    return REFUSE_COMMAND(setting, NOWHERE, "error.growing_heap", decimal(MAX_STONES).digits,
                          .advice = "; lower --add");
  const Trace *trace = trace_tree(setting->arena, position, added);
  if (!trace)
    return REFUSE_COMMAND(setting, NOWHERE, "error.large_tree", decimal(MAX_TREE_POSITIONS).digits);
  return count_positions(setting, trace->nodes.count - 1, 0)
             ? narrated(command, setting, DOCUMENT_TREE, trace)
             : NULL;
}

static const Document *law_document(const Command *command, Setting *setting) {
  uint64_t bound = USUAL_BOUND;
  if (!number_option(command, OPTION_MAX, 1, MAX_LAW_POSITIONS - 1, &bound, report_of(setting)))
    return NULL;
  const Audit *audit = read_audited_law(&(Shelf){setting->arena}, operands(command, setting),
                                        setting->rule, bound, report_of(setting));
  if (!audit || !count_audit(setting, audit))
    return NULL;
  return narrated(command, setting, DOCUMENT_CHECK, trace_law(setting->arena, audit));
}

const Document *check_document(const Command *command, Setting *setting) {
  if (law_start(operands(command, setting)))
    return law_document(command, setting);
  if (command->options[OPTION_MAX])
    return REFUSE_COMMAND(setting, NOWHERE, "error.law.max");
  if (is_written_as_product(operands(command, setting)))
    return product_document(command, setting, DOCUMENT_CHECK, PRODUCT_CLAIMED);
  Claim claim;
  if (!has_operands(command, setting) ||
      !read_claim(&(Shelf){setting->arena}, operands(command, setting), setting->rule, &claim,
                  report_of(setting)) ||
      !count_positions(setting, 1, claim.position.count))
    return NULL;
  return narrated(command, setting, DOCUMENT_CHECK, trace_claim(setting->arena, claim));
}

static const Document *product_table_document(const Command *command, Setting *setting) {
  Stones *max = NEW(setting->arena, Stones, 1);
  *max = USUAL_FACTOR;
  if (!number_option(command, OPTION_MAX, 0, MAX_TABLE_SIDE, max, report_of(setting)) ||
      !count_positions(setting, 1, (size_t)((*max + 1) * (*max + 1))))
    return NULL;
  return narrated(command, setting, DOCUMENT_VALUES,
                  trace_product(setting->arena, (Product){PRODUCT_TABLE, {max, 1}}));
}

static uint64_t largest_in_table(const Game *game) {
  if (game->notation == NOTATION_COINS)
    return *game->factors ? MAX_COIN_SIDE : MAX_COINS_IN_ROW;
  return game->numbers == 2 ? MAX_TABLE_SIDE : MAX_GAME_HEAP;
}

const Document *values_document(const Command *command, Setting *setting) {
  Span text = operands(command, setting), rest = text, sign = span_trim(text);
  if (skip_any(&sign, TIMES_SIGNS) && !span_size(sign))
    return product_table_document(command, setting);
  const Game *game;
  if (!read_game_name(&(Shelf){setting->arena}, &rest, &game, report_of(setting)))
    return NULL;
  bool is_square = game->numbers == 2, has_coins = game->notation == NOTATION_COINS;
  uint64_t max = is_square || has_coins ? USUAL_SIDE : USUAL_MAX;
  if (*game->factors && setting->rule == RULE_MISERE)
    max = USUAL_MISERE_SIDE;
  if (!number_option(command, OPTION_MAX, *game->factors != NULL, largest_in_table(game), &max,
                     report_of(setting)))
    return NULL;
  if (!stands_apart(game) && !is_square && !has_coins)
    return REFUSE_COMMAND(setting, text, "error.board_values");
  if (span_size(span_trim(rest)))
    return REFUSE_COMMAND(setting, span_trim(rest), "error.values_heaps",
                          .advice = "; give the largest size with --max");
  State corner = last_board(setting->arena, game, max);
  if (has_coins && !settle_board(setting->arena, &corner, NULL, text, report_of(setting)))
    return NULL;
  const Trace *trace = trace_values(setting->arena, game, setting->rule, max);
  if (!trace)
    refuse_game(game, text, report_of(setting));
  return trace && count_positions(setting, 1, trace->values.count)
             ? narrated(command, setting, DOCUMENT_VALUES, trace)
             : NULL;
}

const Document *graph_document(const Command *command, Setting *setting) {
  Span text = operands(command, setting);
  Position position;
  if (!has_operands(command, setting) || !read_as_sum(setting, text, &position))
    return NULL;
  if (has_general_game(position) && !check_solvable(position, text, report_of(setting)))
    return NULL;
  const Trace *trace = trace_graph(setting->arena, position);
  if (!trace)
    return REFUSE_COMMAND(setting, text, "error.large_graph", decimal(MAX_GRAPH_NODES).digits,
                          decimal(MAX_GRAPH_MOVES).digits);
  return count_positions(setting, trace->nodes.count - 1, 0)
             ? narrated(command, setting, DOCUMENT_GRAPH, trace)
             : NULL;
}

const Document *find_document(const Command *command, Setting *setting) {
  if (is_written_as_product(operands(command, setting)))
    return product_document(command, setting, DOCUMENT_FIND, PRODUCT_WITH_X);
  Puzzle puzzle;
  if (!read_puzzle(setting->arena, operands(command, setting), &puzzle, report_of(setting)) ||
      !count_positions(setting, 1, puzzle.known.count + 1))
    return NULL;
  if (setting->rule == RULE_MISERE && !puzzle.is_equation)
    return REFUSE_COMMAND(setting, NOWHERE, "error.misere_find", .advice = " (remove --misere)");
  return narrated(command, setting, DOCUMENT_FIND, trace_find(setting->arena, puzzle));
}

const Document *play_document(const Command *command, Setting *setting) {
  Position position;
  if (!read_operands(command, setting, &position) ||
      !check_playable(position, operands(command, setting), report_of(setting)) ||
      !count_search(setting, position))
    return NULL;
  if (asks_for_pieces(command))
    return pieces_document(command, setting, DOCUMENT_PLAY, trace_new(setting->arena, position));
  return narrate_play(setting->arena, &setting->narration, trace_new(setting->arena, position),
                      command->options[OPTION_SECOND] ? PLAYER_SECOND : PLAYER_FIRST,
                      is_plain_nim(position) ? NULL : play_widget(command, setting));
}
