#include "notation/claim.h"

#include "base/limits.h"
#include "notation/position.h"

#include <string.h>

#define ARROWS "--> -> => → ⟶ ⇒ –> \\to \\rightarrow to"
#define FIRST_PLAYER "first první prvni N"
#define SECOND_PLAYER "second druhý druhy P"

// Cuts `rest` at the first of `signs`; `before` is what preceded it, or all if there is none.
static bool split_at(Span *rest, const char *signs, Span *before) {
  *before = *rest;
  bool in_word = false;
  for (Span scan = *rest; scan.at < scan.end; in_word = is_letter(next_rune(&scan.at))) {
    const char *sign = scan.at;
    if (!in_word && !is_digit(*sign) && skip_any(&scan, signs)) {
      before->end = sign;
      *rest = scan;
      return true;
    }
  }
  return false;
}

bool split_at_arrow(Span *rest, Span *before) {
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

bool has_move_or_winner(Span text) {
  return contains(text, ARROWS " " FIRST_PLAYER " " SECOND_PLAYER);
}

bool is_written_as_claim(Span text) {
  return has_move_or_winner(text) || contains(text, "=");
}

// sum = position "=" number
static bool read_sum(Arena *arena, Span terms, Span result, Claim *claim, Report *report) {
  if (contains(terms, "+") && !contains(terms, "* ∗"))
    return fail_as(report, "error.plus", terms,
                   "an ordinary sum, or a nim-sum? Join the numbers with ⊕ or xor");
  result = span_trim(result);
  bool bits = is_written_in_binary(terms) && span_size(result) > 1 &&
              strspn(result.at, "01") >= span_size(result);
  bool padded = bits && *result.at == '0'; // which no decimal number is
  if (padded)
    result = span_of(NULL, arena_format(arena, "0b%s", span_copy(arena, result)));
  Position sum;
  if (!read_position(arena, result, &sum, report))
    return false;
  claim->sum = sum.heaps[0];
  if (bits && !padded && claim->sum != nim_sum(claim->position))
    return fail_as(report, "error.which_base", result,
                   "is %s binary, like the left side, or decimal? Add ₂ or ₁₀",
                   quoted(report, result));
  return sum.count == 1 || fail_as(report, "error.one_result", span_trim(result),
                                   "one number must follow '=', as in '1 xor 5 xor 7 = 3'");
}

// winner = position ("first" | "second" | "první" | "druhý" | "N" | "P") {"player" | "wins" | …}
bool read_winner(Span text, Span *position, Player *winner, Report *report) {
  Span rest = text;
  *winner = contains(rest, FIRST_PLAYER) ? PLAYER_FIRST : PLAYER_SECOND;
  if (!split_at(&rest, FIRST_PLAYER " " SECOND_PLAYER, position))
    return fail_as(report, "error.no_claim", text,
                   "not a claim; write a move '3 3 2 to 1 3 2', a winner '1 3 5 7 second' or a sum "
                   "'1 xor 5 xor 7 = 3'");
  do
    skip_spaces(&rest);
  while (skip_any(&rest, "player wins hráč hrac vyhrává position pozice - ‑ ."));
  return rest.at == rest.end ||
         fail_as(report, "error.after_winner", rest,
                 "%s after the winner; write '(1,3,5,7) second'", quoted(report, rest));
}

// claim = position arrow position | sum | winner
bool read_claim(Arena *arena, Span text, Rule rule, Claim *claim, Report *report) {
  Span rest = without_dollars(text), before;
  *claim = (Claim){.position.rule = rule, .after.rule = rule};
  if (split_at_arrow(&rest, &before)) {
    claim->kind = CLAIM_MOVE;
    Span after;
    if (split_at_arrow(&rest, &after))
      return fail_as(report, "error.one_move", span_part(after, after.end, rest.at),
                     "a claim is about one move; use 'marienbad game' for several");
    return read_position(arena, before, &claim->position, report) &&
           read_position(arena, after, &claim->after, report);
  }
  if (split_at(&rest, "=", &before)) {
    claim->kind = CLAIM_SUM;
    return read_position(arena, before, &claim->position, report) &&
           read_sum(arena, before, rest, claim, report);
  }
  claim->kind = CLAIM_WINNER;
  return read_winner(rest, &before, &claim->winner, report) &&
         read_position(arena, before, &claim->position, report);
}

const char *fault_message(Fault fault) {
  switch (fault) {
  case FAULT_NONE: break;
  case FAULT_HEAP_COUNT: return "the number of heaps differs; write an emptied heap as 0";
  case FAULT_NO_CHANGE: return "no heap changes; take at least one stone";
  case FAULT_REORDERED: return "the heaps only change places; keep their order and reduce one";
  case FAULT_SEVERAL_HEAPS:
    return "more than one heap changes; keep their order and reduce only one";
  case FAULT_HEAP_GROWS: return "a heap grows; stones can only be taken";
  }
  return "";
}

// game = position {arrow position}
bool read_game(Arena *arena, Span text, Position *position, Moves *moves, Report *report) {
  Span rest = without_dollars(text), part;
  bool more = split_at_arrow(&rest, &part);
  if (!read_position(arena, part, position, report))
    return false;
  for (Position before = *position, after = before; more; before = after) {
    more = split_at_arrow(&rest, &part);
    if (!read_position(arena, part, &after, report))
      return false;
    Change change = compare_heaps(arena, before, after);
    if (change.fault != FAULT_NONE)
      return fail_as(report, "error.illegal_move", span_trim(part), "move %zu is illegal: %s",
                     moves->count + 1, fault_message(change.fault));
    PUSH(arena, *moves, change.move);
    if (moves->count >= MAX_DOCUMENT_POSITIONS ||
        (moves->count + 1) * after.count > MAX_DOCUMENT_HEAPS)
      return fail_as(report, "error.large_document", span_trim(part),
                     "over the limit of %d positions or %d heaps in a document",
                     MAX_DOCUMENT_POSITIONS, MAX_DOCUMENT_HEAPS);
  }
  return true;
}
