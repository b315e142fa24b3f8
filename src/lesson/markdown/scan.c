#include "lesson/markdown/scan.h"

#include "base/limits.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_REFERENCE = 200, LONGEST_ATTRIBUTES = 1000 };

bool is_marker(const char *language) {
  return is_among(language, "marienbad " SPAN_MARKER);
}

bool may_hold_address(const char *text) {
  return strstr(text, "www.") || strstr(text, "://") || strchr(text, '@');
}

bool is_blank(char character) {
  return !character || strchr(" \t\n", character);
}

// Neither math nor a code span reaches past an empty line or a fence of any kind.
static bool ends_paragraph(const char *at) {
  if (*at != '\n')
    return !*at;
  at += 1 + strspn(at + 1, " \t>");
  return is_blank(*at) || starts_with(at, "```") || starts_with(at, "~~~") ||
         starts_with(at, ":::");
}

const char *code_span_end(const char *at) {
  size_t ticks = strspn(at, "`");
  for (const char *scan = at + ticks; !ends_paragraph(scan); scan++) {
    size_t run = *scan == '`' ? strspn(scan, "`") : 0;
    if (run == ticks)
      return scan + run;
    scan += run ? run - 1 : 0;
  }
  return at + ticks;
}

// Pandoc's rule, which leaves prices alone: no space inside the dollars, and no digit after them.
// Dollars within braces belong to a \text. GitHub's $`…`$ counts too.
static const char *closing_dollar(const char *start, size_t dollars) {
  if (dollars == 1 && is_blank(start[1]))
    return NULL;
  bool ticked = starts_with(start, "$`");
  const char *at = start + dollars + ticked, *unbalanced = NULL;
  for (int braces = 0;
       at < start + MAX_FORMULA_BYTES && !ends_paragraph(at) && !starts_with(at, "-->"); at++) {
    braces += (*at == '{') - (*at == '}');
    if (*at == '`')
      return ticked && at[1] == '$' ? at + 1 : unbalanced;
    if (*at == '\\' && !is_blank(at[1]))
      at++;
    else if (dollars == 2 && starts_with(at, "$$"))
      return at;
    else if (dollars == 1 && *at == '$' && braces <= 0)
      return is_blank(at[-1]) || is_digit(at[1]) ? NULL : at;
    else if (dollars == 1 && *at == '$' && !unbalanced && !is_blank(at[-1]))
      unbalanced = at;
  }
  return unbalanced;
}

// The end of the first `closing` after the `opening` at `start`.
static const char *end_of_pair(const char *start, const char *opening, const char *closing) {
  for (const char *at = start + strlen(opening);
       at < start + MAX_FORMULA_BYTES && !ends_paragraph(at) && *at != '`' &&
       !starts_with(at, "-->") && !starts_with(at, opening);
       at += 1 + (*at == '\\' && !is_blank(at[1])))
    if (starts_with(at, closing))
      return at + strlen(closing);
  return NULL;
}

static bool has_signs_of_math(const char *at, const char *end) {
  for (; at < end; at += 1 + (*at == '\\'))
    if (strchr("^_=+<>", *at) || starts_with(at, " - ") ||
        (*at == '\\' && !strchr(PUNCTUATION, at[1])))
      return true;
  return false;
}

// In Markdown \[1\] is also a number in brackets. So a formula must look like one, or have its
// lines to itself.
static const char *display_end(const char *start, bool opens_line) {
  const char *end = end_of_pair(start, "\\[", "\\]");
  if (!end || start + 2 + strspn(start + 2, "0123456789") == end - 2)
    return NULL;
  const char *after = end + strspn(end, " \t");
  bool stands_alone = opens_line && (is_blank(*after) || attributes_end(after));
  return stands_alone || has_signs_of_math(start + 2, end - 2) ? end : NULL;
}

static const char *environment_end(const char *start) {
  char name[16] = "", opening[32], closing[32];
  const char *at = start + strlen("\\begin{");
  size_t size = strspn(at, "abcdefghijklmnopqrstuvwxyzBV");
  if (size >= sizeof name)
    return NULL;
  memcpy(name, at, size);
  if (!is_among(name, "align alignat aligned array Bmatrix bmatrix cases eqnarray equation flalign "
                      "gather gathered matrix multline pmatrix subequations Vmatrix vmatrix"))
    return NULL;
  snprintf(opening, sizeof opening, "\\begin{%s%s}", name, at[size] == '*' ? "*" : "");
  snprintf(closing, sizeof closing, "\\end{%s%s}", name, at[size] == '*' ? "*" : "");
  return starts_with(start, opening) ? end_of_pair(start, opening, closing) : NULL;
}

// The brace that ends the line's last group.
static const char *definition_end(const char *start) {
  const char *end = NULL;
  int braces = 0;
  for (const char *at = start; at < start + MAX_FORMULA_BYTES && !ends_paragraph(at) &&
                               (braces > 0 || (*at != '\n' && *at != '<'));
       at += 1 + (*at == '\\' && !is_blank(at[1]))) {
    braces += (*at == '{') - (*at == '}');
    if (*at == '}' && !braces)
      end = at + 1;
  }
  return braces ? NULL : end;
}

const char *math_end(const char *at, bool opens_line) {
  if (*at == '$') {
    size_t dollars = at[1] == '$' ? 2 : 1;
    const char *closing = closing_dollar(at, dollars);
    return closing ? closing + dollars : NULL;
  }
  if (starts_with(at, "\\("))
    return end_of_pair(at, "\\(", "\\)");
  if (starts_with(at, "\\eqref{") || starts_with(at, "\\ref{"))
    return end_of_pair(at, at[1] == 'e' ? "\\eqref{" : "\\ref{", "}");
  if (starts_with(at, "\\begin{"))
    return environment_end(at);
  if (starts_with(at, "\\["))
    return display_end(at, opens_line);
  if (!opens_line)
    return NULL;
  if (starts_with(at, "\\newcommand") || starts_with(at, "\\renewcommand") ||
      starts_with(at, "\\providecommand") || starts_with(at, "\\DeclareMathOperator"))
    return definition_end(at);
  return NULL;
}

static bool is_word_character(const char *at) {
  return is_digit(*at) || is_letter(next_rune(&at));
}

// A sign belongs to the id only if more of it follows, so that "@thm-x." ends a sentence.
static const char *mention_end(const char *at) {
  Span text = {.at = at + 1, .end = at + 1 + strnlen(at + 1, strlen("thm-"))};
  if (!skip_any(&text, "def- thm- lem- cor- prp- cnj- exm- exr- sol- rem- fig- tbl- eq- sec-") ||
      !is_word_character(text.at))
    return NULL;
  while (is_word_character(text.at) ||
         (*text.at && strchr("-_.:", *text.at) && is_word_character(text.at + 1)))
    next_rune(&text.at);
  return text.at;
}

const char *reference_end(const char *at, char before) {
  if (*at == '@') {
    bool is_address =
        before && (is_word_character((char[]){before, '\0'}) || strchr("/.=", before));
    return is_address ? NULL : mention_end(at);
  }
  const char *sign = at + 1;
  while (sign < at + LONGEST_REFERENCE && !ends_paragraph(sign) && !strchr("@[]`$*_<|\\", *sign))
    sign++;
  const char *end = *sign == '@' ? reference_end(sign, sign[-1]) : NULL;
  bool is_link = before == '!' || (end && *end == ']' && (end[1] == '(' || end[1] == '['));
  return end && *end == ']' && !is_link ? end + 1 : NULL;
}

const char *attributes_end(const char *start) {
  if (*start != '{')
    return NULL;
  const char *first = start + 1 + strspn(start + 1, " "), *after = first + (*first != '\0');
  size_t key = strspn(first, "abcdefghijklmnopqrstuvwxyz-");
  bool is_name = (*first == '#' || *first == '.') && is_letter(next_rune(&after));
  if (!is_name && !(key > 2 && first[key] == '=') && !starts_with(first, "-}"))
    return NULL;
  bool in_quotes = false;
  for (const char *at = first; at < start + LONGEST_ATTRIBUTES && *at && *at != '\n'; at++) {
    in_quotes ^= *at == '"';
    if (*at == '}' && !in_quotes)
      return at + 1;
  }
  return NULL;
}

bool is_fence(const char *content) {
  Span line = {.at = content, .end = content + strnlen(content, strlen("</details>"))};
  return *content == '<' ? skip_any(&line, "<details </details> <summary </summary>")
                         : skip_text(&line, ":::");
}

bool is_page_break(const char *content) {
  if (*content != '\\' && *content != '{')
    return false;
  Span line = {.at = content, .end = content + strcspn(content, "\n")};
  if (skip_text(&line, "{{<")) {
    skip_spaces(&line);
    return skip_text(&line, "pagebreak") && (skip_spaces(&line), skip_text(&line, ">}}")) &&
           !span_size(span_trim(line));
  }
  return skip_any(&line, "\\newpage \\pagebreak \\clearpage") && !span_size(span_trim(line));
}

bool is_item_marker(const char *at, char letter) {
  at += strspn(at, "\n \t>");
  at += *at == '(';
  return letter >= 'a' && letter <= 'z' && *at == letter && at[1] == ')' &&
         (at[2] == ' ' || at[2] == '\t');
}
