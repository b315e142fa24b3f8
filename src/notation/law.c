// law   = [name {"+" name}] (("P" | "N") head "iff" condition | "g" head "=" term) ["if" condition]
// head  = "(" letter {"," letter} ")"
#include "notation/law.h"

#include "notation/expression.h"
#include "notation/sum.h"

#include <string.h>

#define QUOTES "' \" „ “ ” ‘ ’"

static bool starts_law(Span text) {
  if (!strchr("PNg", *text.at++))
    return false;
  skip_spaces(&text);
  if (!skip_text(&text, "("))
    return false;
  skip_spaces(&text);
  return span_size(text) && is_letter((unsigned char)*text.at);
}

const char *law_start(Span text) {
  for (bool in_word = false; text.at < text.end;) {
    if (!in_word && starts_law(text))
      return text.at;
    if (rule_end(text.at, text.end))
      text.at = rule_end(text.at, text.end) - 1;
    in_word = is_letter(next_rune(&text.at));
  }
  return NULL;
}

// A span of a lesson may keep the quotes that a shell needs.
static Span without_last_quote(Span text) {
  text = span_trim(text);
  EACH_WORD (quote, QUOTES)
    if (span_size(text) >= quote.size && !memcmp(text.end - quote.size, quote.at, quote.size))
      return span_trim(span_part(text, text.at, text.end - quote.size));
  return text;
}

static bool has_numbers(const Game *game) {
  return !game->network && !*game->factors && game->notation != NOTATION_EDGES;
}

static bool read_summands(Shelf *shelf, Span text, Law *law, Report *report) {
  do {
    Span name = span_trim(text);
    const Game *game;
    if (!read_game_name(shelf, &text, &game, report))
      return false;
    if (!has_numbers(game))
      return REFUSE(report, name, "error.law.game");
    PUSH(shelf->arena, law->summands, (Summand){game, game->numbers ? game->numbers : 1});
    text = span_trim(text);
  } while (law->summands.count < MAX_RULE_NUMBERS && skip_text(&text, "+"));
  return !span_size(text) || REFUSE(report, text, "error.law.position", excerpt(report, text));
}

// A game alone takes any number of letters, if it takes any number of numbers.
static bool share_letters(Law *law, Span head, Report *report) {
  Summand *first = law->summands.items;
  assert(first);
  size_t count = law->clause.letters.count, wanted = 0;
  bool has_coins = false;
  EACH (summand, law->summands) {
    wanted += summand->letters;
    has_coins |= summand->game->notation == NOTATION_COINS;
  }
  if (has_coins && (law->summands.count > 1 || count > 1))
    return REFUSE(report, head, "error.law.coins");
  bool is_completed = first->game->settle && count < first->game->numbers;
  if (law->summands.count == 1 && (!first->game->numbers || is_completed))
    wanted = first->letters = count;
  return count == wanted ||
         REFUSE(report, head, "error.law.letters", decimal(wanted).digits, decimal(count).digits);
}

static bool read_sides(Parser *parser, Law *law) {
  law->kind = *parser->rest.at == 'P'   ? LAW_OF_P
              : *parser->rest.at == 'N' ? LAW_OF_N
                                        : LAW_OF_VALUE;
  take_letter(parser);
  take_sign_among(parser, "(");
  if (!read_position_letters(parser))
    return false;
  parser->numbers = parser->clause.letters.count;
  if (!take_sign_among(parser, ")"))
    return expect_in_rule(parser, "error.rule.want.bracket");
  bool is_value = law->kind == LAW_OF_VALUE;
  if (!take_sign_among(parser, is_value ? "=" : "iff <=> <-> ⇔ ⟺ ↔"))
    return expect_in_rule(parser, is_value ? "error.rule.want.equals" : "error.rule.want.iff");
  Clause *clause = &parser->clause;
  clause->results[clause->result_count++] = is_value ? read_quantity(parser) : read_truth(parser);
  if (!*clause->results)
    return false;
  if (take_sign_among(parser, "if")) {
    clause->condition = read_truth(parser);
    if (!clause->condition)
      return false;
  }
  clause->text = spaced_out(parser->arena, clause->words);
  law->clause = *clause;
  return !span_size(parser->rest) || expect_in_rule(parser, "error.rule.want.limit");
}

static bool read_law(Shelf *shelf, Span text, Law *law, Report *report) {
  Span claim = without_last_quote(span_part(text, law_start(text), text.end));
  if (span_size(claim) > MAX_RULE_BYTES)
    return REFUSE(report, claim, "error.rule.long", decimal(MAX_RULE_BYTES).digits);
  if (!read_summands(shelf, without_last_quote(span_part(text, text.at, claim.at)), law, report) ||
      !read_sides(&(Parser){shelf->arena, report, claim}, law))
    return false;
  if (law->kind == LAW_OF_VALUE && law->rule == RULE_MISERE)
    return REFUSE(report, claim, "error.misere_values", .advice = " (remove --misere)");
  return share_letters(law, claim, report);
}

static const char *letters_text(Arena *arena, const Audit *audit) {
  Buffer text = {.arena = arena};
  for (size_t i = 0; i < audit->letters.count; i++)
    put_format(&text, "%s%s = %s", i ? ", " : "", audit->law.clause.letters.items[i],
               decimal(audit->letters.items[i]).digits);
  return buffer_text(&text);
}

// The search that has failed may know a better cause than its size.
static bool refuse_unsolved(const Audit *audit, Span text, Report *report) {
  EACH (summand, audit->law.summands) {
    const Search *failed = failed_search(summand->game);
    if (failed && failed->status != SEARCH_TOO_LARGE)
      return refuse_game(summand->game, text, report);
  }
  const Game *game = audit->law.summands.items->game;
  Stones tail = 0;
  if (game->notation == NOTATION_COINS &&
      !settle_board(report->text.arena, &(State){game, &tail, 1}, NULL, text, report))
    return false;
  return REFUSE(report, text, "error.law.large", decimal(audit->checked_up_to).digits);
}

const Audit *read_audited_law(Shelf *shelf, Span text, Rule rule, Stones bound, Report *report) {
  Law law = {.rule = rule};
  if (!read_law(shelf, text, &law, report))
    return NULL;
  const Audit *audit = audit_law(shelf->arena, law, bound);
  Span claim = span_part(text, law_start(text), text.end);
  switch (audit->status) {
  case AUDIT_DONE: return audit;
  case AUDIT_NO_VALUE:
    REFUSE(report, claim, "error.law.no_value", letters_text(shelf->arena, audit));
    break;
  case AUDIT_EMPTY:
    REFUSE(report, claim, "error.law.empty", decimal(audit->checked_up_to).digits);
    break;
  case AUDIT_UNSOLVED:
  case AUDIT_TOO_LARGE: refuse_unsolved(audit, text, report); break;
  }
  return NULL;
}

const char *law_text(Arena *arena, const Law *law) {
  Buffer text = {.arena = arena};
  EACH (summand, law->summands)
    put_format(&text, "%s%s", text.size ? " + " : "", summand->game->name);
  put_format(&text, " %s", law->clause.text);
  return text.data;
}
