#include "notation/claim.h"

#include "base/limits.h"
#include "engine/engine.h"
#include "notation/law.h"
#include "notation/position.h"

#include <string.h>

#define ARROWS "--> -> => → ⟶ ⇒ –> \\to \\rightarrow to"
#define FIRST_PLAYER "first první prvni N"
#define SECOND_PLAYER "second druhý druhy P"

// Such as P1, and not the letter P.
static bool is_vertex(const char *sign, const char *end) {
  return end == sign + 1 && strchr("PNpn", *sign) && (is_digit(*end) || *end == '_');
}

// Cuts `rest` at the first of `signs`; `before` is what preceded it, or all if there is none.
static bool split_at(Span *rest, const char *signs, Span *before) {
  *before = *rest;
  bool in_word = false;
  for (Span scan = *rest; scan.at < scan.end; in_word = is_letter(next_rune(&scan.at))) {
    if (rule_end(scan.at, scan.end)) {
      scan.at = rule_end(scan.at, scan.end) - 1;
      continue;
    }
    const char *sign = scan.at;
    Span after = scan;
    if (!in_word && !is_digit(*sign) && skip_any(&after, signs) && !is_vertex(sign, after.at)) {
      scan = after;
      before->end = sign;
      *rest = scan;
      return true;
    }
  }
  return false;
}

static bool split_at_arrow(Span *rest, Span *before) {
  return split_at(rest, ARROWS, before);
}

static bool contains(Span text, const char *signs) {
  Span before;
  return split_at(&text, signs, &before);
}

static Span without_dollars(Span text) {
  text = span_trim(text);
  bool wrapped = span_size(text) > 2 && *text.at == '$' &&
                 memchr(text.at + 1, '$', span_size(text) - 1) == text.end - 1;
  return wrapped ? span_part(text, text.at + 1, text.end - 1) : text;
}

// The last "=", unless that belongs to a game's name; or NULL.
static const char *equals_sign(Span text) {
  const char *sign = text.end;
  for (const char *at = text.at; at < text.end;
       at = rule_end(at, text.end) ? rule_end(at, text.end) : at + 1)
    sign = *at == '=' ? at : sign;
  Span word = span_trim(span_part(text, text.at, sign));
  for (word.at = word.end; word.at > text.at && is_letter((unsigned char)word.at[-1]);)
    word.at--;
  return sign < text.end && !awaits_parameter(word) && !rule_end(sign, text.end) ? sign : NULL;
}

static bool skip_mex(Span *text) {
  *text = span_trim(*text);
  return skip_any(text, "mex \\mex \\operatorname{mex}");
}

bool is_written_as_claim(Span text) {
  const char *sign = equals_sign(text);
  Span result = span_trim(span_part(text, sign ? sign + 1 : text.end, text.end));
  return law_start(text) || contains(text, ARROWS " " FIRST_PLAYER " " SECOND_PLAYER) ||
         skip_mex(&text) || (sign && (!span_size(result) || !is_letter((unsigned char)*result.at)));
}

static bool read_result(Arena *arena, Span text, Claim *claim, Report *report) {
  Position result;
  if (!read_position(arena, text, &result, report))
    return false;
  claim->number = result.heaps[0];
  return result.count == 1 || REFUSE(report, span_trim(text), "error.one_result");
}

// mex = "mex" ["{"] {number} ["}"] ["=" number]
static bool read_mex(Arena *arena, Span text, Claim *claim, Report *report) {
  const char *sign = equals_sign(text);
  Span set = span_trim(span_part(text, text.at, sign ? sign : text.end));
  Span inner = set;
  if (skip_any(&inner, "{ \\{ (") && span_size(inner) && strchr("})", inner.end[-1])) {
    inner.end -= 1 + (inner.end - inner.at > 1 && inner.end[-2] == '\\');
    set = span_trim(inner);
  }
  skip_any(&set, "∅ \\emptyset");
  claim->kind = CLAIM_MEX;
  if (span_size(set) && !read_position(arena, set, &claim->position, report))
    return false;
  claim->number = mex_of(arena, claim->position);
  return !sign || read_result(arena, span_part(text, sign + 1, text.end), claim, report);
}

// value = position "=" number
static bool read_value(Shelf *shelf, Span text, Claim *claim, Report *report) {
  const char *sign = equals_sign(text);
  claim->kind = CLAIM_VALUE;
  if (claim->position.rule == RULE_MISERE)
    return REFUSE(report, text, "error.misere_values", .advice = " (remove --misere)");
  return read_any_position(shelf, span_part(text, text.at, sign), RULE_NORMAL, &claim->position,
                           report) &&
         check_values(claim->position, text, report) &&
         read_result(shelf->arena, span_part(text, sign + 1, text.end), claim, report);
}

// sum = position "=" number
static bool read_equation(Arena *arena, Span terms, Span result, Claim *claim, Report *report) {
  if (contains(terms, "+") && !contains(terms, "* ∗"))
    return REFUSE(report, terms, "error.plus");
  result = span_trim(result);
  bool bits = is_written_in_binary(terms) && span_size(result) > 1 &&
              strspn(result.at, "01") >= span_size(result);
  bool padded = bits && *result.at == '0'; // which no decimal number is
  if (padded)
    result = span_of(NULL, arena_format(arena, "0b%s", span_copy(arena, result)));
  return read_result(arena, result, claim, report) &&
         (!bits || padded || claim->number == nim_sum(claim->position) ||
          REFUSE(report, result, "error.which_base", excerpt(report, result)));
}

// winner = position ("first" | "second" | "první" | "druhý" | "N" | "P") {"player" | "wins" | …}
static bool read_winner(Span text, Span *position, Player *winner, Report *report) {
  Span rest = text;
  *winner = contains(rest, FIRST_PLAYER) ? PLAYER_FIRST : PLAYER_SECOND;
  if (!split_at(&rest, FIRST_PLAYER " " SECOND_PLAYER, position))
    return REFUSE(report, text, "error.no_claim");
  do
    skip_spaces(&rest);
  while (skip_any(&rest, "player wins hráč hrac vyhrává position pozice - ‑ ."));
  return rest.at == rest.end || REFUSE(report, rest, "error.after_winner", excerpt(report, rest));
}

// claim = position arrow position | mex | value | sum | winner
bool read_claim(Shelf *shelf, Span text, Rule rule, Claim *claim, Report *report) {
  Arena *arena = shelf->arena;
  Span rest = without_dollars(text), before;
  *claim = (Claim){.position.rule = rule, .after.rule = rule};
  if (split_at_arrow(&rest, &before)) {
    claim->kind = CLAIM_MOVE;
    Span after;
    if (split_at_arrow(&rest, &after))
      return REFUSE(report, span_part(after, after.end, rest.at), "error.one_move");
    return read_any_position(shelf, before, rule, &claim->position, report) &&
           check_playable(claim->position, before, report) &&
           read_after(arena, after, claim->position, &claim->after, report);
  }
  if (skip_mex(&rest))
    return read_mex(arena, rest, claim, report);
  if (names_game(rest) && equals_sign(rest))
    return read_value(shelf, rest, claim, report);
  if (!names_game(rest) && split_at(&rest, "=", &before)) {
    claim->kind = CLAIM_SUM;
    return read_position(arena, before, &claim->position, report) &&
           read_equation(arena, before, rest, claim, report);
  }
  claim->kind = CLAIM_WINNER;
  return read_winner(rest, &before, &claim->winner, report) &&
         read_any_position(shelf, before, rule, &claim->position, report);
}

const char *fault_key(Arena *arena, Fault fault) {
  return arena_format(arena, "error.fault.%s", fault_names[fault]);
}

// playout = position {arrow position}
bool read_playout(Shelf *shelf, Span text, Rule rule, Position *position, Moves *moves,
                  Report *report) {
  Arena *arena = shelf->arena;
  Span rest = without_dollars(text), part;
  bool more = split_at_arrow(&rest, &part);
  if (!read_any_position(shelf, part, rule, position, report) ||
      (more && !check_playable(*position, part, report)))
    return false;
  for (Position before = *position, after; more; before = after_move(arena, before, LAST(*moves))) {
    more = split_at_arrow(&rest, &part);
    if (!read_after(arena, part, before, &after, report))
      return false;
    Change change = change_between(arena, before, after);
    Decimal number = decimal(moves->count + 1);
    if (change.fault == FAULT_NOT_ALLOWED && takes_only(before) && change.move.parts.count == 1)
      return REFUSE(report, span_trim(part), "error.illegal_take", number.digits,
                    state_at(before, change.move.heap).game->name,
                    decimal(taken_by(change.move)).digits, decimal(change.move.from).digits);
    if (change.fault == FAULT_NOT_ALLOWED)
      return REFUSE(report, span_trim(part), "error.illegal_move", number.digits,
                    .c = change.breach.c, change.breach.d, change.breach.key);
    if (change.fault == FAULT_NO_CHANGE && !takes_only(before)) // whose advice is to take a stone
      change.fault = FAULT_NOT_ALLOWED;
    if (change.fault != FAULT_NONE)
      return REFUSE(report, span_trim(part), "error.illegal_move", number.digits,
                    .reason = fault_key(arena, change.fault));
    PUSH(arena, *moves, change.move);
    if (moves->count >= MAX_DOCUMENT_POSITIONS ||
        (moves->count + 1) * before.count > MAX_DOCUMENT_HEAPS)
      return REFUSE(report, span_trim(part), "error.large_document",
                    decimal(MAX_DOCUMENT_POSITIONS).digits, decimal(MAX_DOCUMENT_HEAPS).digits);
  }
  return true;
}

static Span before_equals(Span text) {
  const char *equals = memchr(text.at, '=', span_size(text));
  return span_part(text, text.at, equals ? equals : text.end);
}

// The lone "x" or "?" of the text, or NULL if there are none or several.
static const char *find_unknown(Span text) {
  Span rest = text, before, after;
  if (!split_at(&rest, "x ?", &before) || split_at(&rest, "x ?", &after))
    return NULL;
  const char *at = before.end;
  return (at > text.at && is_digit(at[-1])) || is_digit(at[1]) ? NULL : at;
}

bool is_written_as_puzzle(Span text) {
  return !law_start(text) && !rule_end(before_equals(text).end, text.end) && contains(text, "x") &&
         find_unknown(before_equals(text));
}

// puzzle = position ["=" number], where one number of the position is "x"
// The position is read twice, with x as 0 and as 1, which also tells where x stands.
bool read_puzzle(Arena *arena, Span text, Puzzle *puzzle, Report *report) {
  Span terms = before_equals(text);
  const char *equals = terms.end < text.end ? terms.end : NULL;
  const char *unknown = find_unknown(terms);
  if (names_game(text))
    return REFUSE(report, text, "error.find_in_game");
  if (!unknown)
    return REFUSE(report, text, "error.one_x");
  Position with[2], result = {(Stones[]){0}, 1, RULE_NORMAL};
  for (size_t i = 0; i < COUNT_OF(with); i++) {
    char *copy = span_copy(arena, terms);
    copy[unknown - terms.at] = (char)('0' + i);
    if (!read_position(arena, span_of(text.file, copy), &with[i], report))
      return false;
  }
  if (equals && !read_position(arena, span_part(text, equals + 1, text.end), &result, report))
    return false;
  if (equals && memchr(terms.at, '+', span_size(terms)))
    return REFUSE(report, terms, "error.plus");
  if (result.count > 1 || with[0].count == 1)
    return REFUSE(report, text, "error.lone_x");
  Numbers known = {0};
  *puzzle = (Puzzle){.result = result.heaps[0], .is_equation = equals};
  for (size_t i = 0; i < with[0].count; i++)
    if (with[0].heaps[i] == with[1].heaps[i])
      PUSH(arena, known, with[0].heaps[i]);
    else
      puzzle->place = i;
  puzzle->known = (Position){known.items, known.count, RULE_NORMAL};
  return true;
}
