#include "lesson/markdown/foreign.h"

#include "base/letters.h"
#include "lesson/markdown/scan.h"

#include <string.h>

enum { LONGEST_MARK = 200 }; // how far the end of a mark, or its place in a line, is looked for

typedef struct {
  const char *opening, *closing;
  const char *message; // follows the quoted text
  bool opens_line;
  bool is_a_generators; // and so is left to it in Markdown output
  const char *written;  // the opening in the source, where Markdown drops a backslash of it
} Dialect;

#define NOT_READ(what) "is " what ", which marienbad does not read, and is shown as text"
#define FILTER "; or keep pandoc or Quarto, with the filter marienbad.lua"

#define PIPES "; write its rows as | a | b |, with |---|---| under the first"

static const Dialect dialects[] = {
    {"[^", "]", "is a footnote that is not defined, and is shown as text"},
    {"{{<", "", NOT_READ("a shortcode"), .is_a_generators = true},
    {"{{%", "", NOT_READ("a shortcode"), .is_a_generators = true},
    {"{{ ", "", NOT_READ("Liquid"), .is_a_generators = true},
    {"{{site.", "}}", NOT_READ("Liquid"), .is_a_generators = true},
    {"{{page.", "}}", NOT_READ("Liquid"), .is_a_generators = true},
    {"{%", "", NOT_READ("Liquid"), .is_a_generators = true},
    {"{:", "}", NOT_READ("an attribute of kramdown"), .is_a_generators = true},
    {"[[", "]]", NOT_READ("a wikilink") "; write [text](lesson.md)"},
    {"[@", "]", NOT_READ("a citation"), .is_a_generators = true},
    {"^[", "]", NOT_READ("an inline footnote") "; write [^name]", .is_a_generators = true},
    {"[!", "]", "is shown as text; a callout is a NOTE, TIP, IMPORTANT, WARNING or CAUTION", true},
    {"!!! ", "", NOT_READ("an admonition of MkDocs") "; write ::: {.callout-note}", true, true},
    {"??? ", "", NOT_READ("an admonition of MkDocs") "; write <details>", true, true},
    {"???+ ", "", NOT_READ("an admonition of MkDocs") "; write <details>", true, true},
    {"=== \"", "", NOT_READ("a tab of MkDocs"), true, true},
    {"@ref(", ")", NOT_READ("a reference of bookdown") "; write @thm-name", false, true, "\\@ref("},
    {"\\(", "", NOT_READ("a formula with doubled backslashes") "; write $…$", false, true, "\\\\("},
    {"\\[", "", NOT_READ("a formula with doubled backslashes") "; write $$…$$", false, true,
     "\\\\["},
    {"+--", "", NOT_READ("a grid table of pandoc") PIPES, true, true},
    {"+:--", "", NOT_READ("a grid table of pandoc") PIPES, true, true},
    {": ", "", NOT_READ("a table's caption or a definition in pandoc"), true, true},
    {"Table: ", "", NOT_READ("a table's caption in pandoc"), true, true},
    {"^", "^", NOT_READ("a superscript of pandoc") "; write <sup>…</sup>", false, true},
    {"~", "~", NOT_READ("a subscript of pandoc") "; write <sub>…</sub>", false, true},
};

// Where the author wrote `mark` in the line. NULL if it came from escapes, such as \[\[.
static const char *written_at(Span line, const char *mark) {
  for (const char *at = line.at; *at && *at != '\n' && at < line.at + MAX_FORMULA_BYTES; at++)
    if (starts_with(at, mark) && (at == line.at || at[-1] != '\\'))
      return at;
  return NULL;
}

static const char *mark_end(const char *at, const Dialect *dialect) {
  const char *inside = at + strlen(dialect->opening);
  if (!*dialect->closing) { // it may go on beyond this text
    const char *brace = at + strcspn(at, "}");
    return brace + strspn(brace, "}");
  }
  if (is_digit(*inside) && same(dialect->opening, "[[")) // a matrix
    return NULL;
  bool is_script = same(dialect->opening, dialect->closing); // which is one short word
  for (const char *end = inside;
       *end && end < at + LONGEST_MARK && !(is_script && strchr(" +*=,()", *end)); end++)
    if (end > inside && starts_with(end, dialect->closing))
      return end + strlen(dialect->closing);
  return NULL;
}

static void warn_of_dialect(Builder *builder, const Dialect *dialect, const char *text, Span line) {
  const char *at = strstr(text, dialect->opening), *end = at ? mark_end(at, dialect) : NULL;
  const char *written =
      end ? written_at(line, dialect->written ? dialect->written : dialect->opening) : NULL;
  if (!written || (dialect->opens_line && written > line.at + strspn(line.at, CONTAINER_SIGNS)) ||
      (dialect->is_a_generators && builder->medium.keeps_source))
    return;
  warn(builder->report, span_part(line, written, line.end), "%s %s%s",
       quoted(builder->report, span_part(span_of(NULL, text), at, end)), dialect->message,
       dialect->is_a_generators && !strstr(dialect->message, "MkDocs") ? FILTER : "");
}

void warn_if_foreign(Builder *builder, const char *text, Span line) {
  if (!strpbrk(text, "[{@\\^~") && !strchr("!?=+:", *text) && !starts_with(text, "Table: "))
    return;
  for (size_t i = 0; i < COUNT_OF(dialects); i++)
    warn_of_dialect(builder, &dialects[i], text, line);
}

void warn_if_chunk(Builder *builder, const char *language, Span line) {
  if (*language == '{' && !builder->medium.keeps_source)
    warn(builder->report, line,
         "a block that opens with %s is for another program; marienbad does not run or read it, "
         "and shows it as code" FILTER,
         quoted(builder->report, span_of(NULL, language)));
}

// "------ -------"
void warn_if_table_rule(Builder *builder, Span line) {
  const char *rule = arena_copy(builder->arena, line.at, strcspn(line.at, "\n"));
  if (strstr(rule, "--- ") && strstr(strstr(rule, "--- "), " ---") && !builder->medium.keeps_source)
    warn(builder->report, line,
         "this is a table of pandoc's, which marienbad does not read" PIPES FILTER);
}

bool warn_if_tex(Builder *builder, const char *text, Span line) {
  const char *command = strchr(text, '\\');
  if (!command || strspn(command + 1, "abcdefghijklmnopqrstuvwxyz") < 2)
    return false;
  warn(builder->report, line,
       "%s looks like TeX but is shown as text; put it in $…$, with no space inside the dollars, "
       "or in $$…$$",
       quoted(builder->report, span_of(NULL, command)));
  return true;
}

// A mistyped marker would let a false claim through unchecked.
void refuse_near_marker(Builder *builder, const char *text, Span line) {
  const char *word = slug_of(builder->arena, arena_copy(builder->arena, text, strcspn(text, " }")));
  size_t slips;
  nearest_word(word, "marienbad", &slips);
  if (slips <= 2)
    fail(builder->report, line,
         "this would be shown as code, and not run; did you mean `{marienbad} …` or ```marienbad?");
}
