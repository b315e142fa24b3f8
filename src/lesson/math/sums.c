#include "lesson/math/sums.h"

#include "base/limits.h"
#include "lesson/math/tex_syntax.h"

#include <inttypes.h>
#include <string.h>

// What stands on one side of an equals sign. Numbers of noughts and ones may be binary without
// saying so, so a side has two readings.
typedef struct {
  Span text;
  uint64_t as_written, as_binary;
  size_t terms;
  int depth; // of brackets
  bool awaits_term, is_other;
} Side;

static bool take_any(const char **text, const char *tokens) {
  size_t size = token_size(*text);
  EACH_WORD (token, tokens)
    if (token.size == size && strncmp(token.at, *text, size) == 0) {
      *text += size;
      return true;
    }
  return false;
}

static void take_term(Side *side, const char **text) {
  size_t size = strspn(*text, "0123456789");
  bool has_bits = strspn(*text, "01") == size;
  uint64_t decimal = 0, binary = 0;
  for (size_t i = 0; i < size; i++) {
    decimal = decimal > MAX_STONES ? decimal : decimal * 10 + (uint64_t)((*text)[i] - '0');
    binary = binary > MAX_STONES ? binary : binary * 2 + (uint64_t)((*text)[i] - '0');
  }
  Span rest = {.at = *text + size, .end = *text + size + strnlen(*text + size, strlen("_{10}"))};
  bool says_binary = skip_any(&rest, "_2 _{2} ₂"),
       says_decimal = !says_binary && skip_text(&rest, "_{10}");
  *text = rest.at;
  uint64_t value = says_binary ? binary : decimal;
  side->as_written ^= value;
  side->as_binary ^= has_bits && !says_decimal ? binary : value;
  side->is_other |= !side->awaits_term || value > MAX_STONES || (says_binary && !has_bits);
  side->awaits_term = false;
  side->terms++;
}

// A row that starts with "=" goes on with the equation above it.
static bool continues(const char *at) {
  at += strspn(at, " \t\n&");
  return *at == '=' || starts_with(at, "\\oplus") || starts_with(at, "⊕");
}

// Consumes what parts two statements.
static bool take_separator(Arena *arena, const char **text) {
  if (take_any(text, "\\begin \\end \\tag \\label")) {
    take_argument(arena, text);
    return true;
  }
  if (strchr(",.", **text) && is_digit((*text)[1]))
    return false;
  return take_any(text, ", . ; \\\\ \\quad \\qquad \\Rightarrow \\implies \\iff \\Leftrightarrow");
}

// Reads up to an equals sign or a separator, and consumes that too. `is_equal` tells which.
static Side take_side(Arena *arena, const char **text, bool *is_equal) {
  Side side = {.text.at = *text, .awaits_term = true};
  *is_equal = false;
  for (int groups = 0; *(side.text.end = *text);) {
    const char *at = *text;
    if (take_any(&at, "\\tag") && take_argument(arena, &at) &&
        starts_with(at += strspn(at, " \n"), "\\\\") && continues(at + 2)) {
      *text = at;
    } else if (starts_with(*text, "\\\\") && continues(*text + 2)) {
      *text += 2;
    } else if (!groups && ((*is_equal = take_any(text, "=")) || take_separator(arena, text))) {
      break;
    } else if (is_digit(**text)) {
      take_term(&side, text);
    } else if (take_any(text, "\\oplus ⊕")) {
      side.is_other |= side.awaits_term;
      side.awaits_term = true;
    } else if (strchr("()", **text)) {
      side.is_other |= side.awaits_term != (**text == '(');
      side.depth += *(*text)++ == '(' ? 1 : -1;
    } else if (strchr(" \t\n&~", **text) || starts_with(*text, "\\ ")) {
      *text += token_size(*text);
    } else if (!take_any(text, "\\, \\; \\: \\! \\left \\right \\displaystyle")) {
      side.is_other = true;
      groups += (**text == '{') - (**text == '}' && groups);
      *text += token_size(*text);
    }
  }
  side.is_other |= side.awaits_term || side.depth;
  return side;
}

void check_sums(Arena *arena, const char *tex, Span place, Report *report) {
  if (!strstr(tex, "\\oplus") && !strstr(tex, "⊕"))
    return;
  Side left = {.is_other = true};
  while (*tex) {
    bool goes_on = false;
    Side right = take_side(arena, &tex, &goes_on);
    const Side *sum = left.terms > 1 ? &left : &right;
    bool holds_in_binary = left.as_binary == right.as_binary;
    if (!left.is_other && !right.is_other && sum->terms > 1 &&
        left.as_written != right.as_written && !holds_in_binary)
      fail_claim(report, place,
                 "false equation: %s is %" PRIu64 ", not %" PRIu64
                 "; if that is on purpose, write {.unchecked} after the formula",
                 quoted(report, span_trim(sum->text)), sum->as_written,
                 (sum == &left ? right : left).as_written);
    left = right;
    left.is_other |= !goes_on;
  }
}
