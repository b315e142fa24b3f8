#include "lesson/math/formula.h"

#include "lesson/markdown/scan.h"
#include "lesson/math/equation.h"
#include "lesson/math/katex.h"
#include "lesson/math/sums.h"
#include "lesson/math/tex_syntax.h"
#include "lesson/privacy/shown_tex.h"
#include "lesson/splice.h"
#include "lesson/targets.h"

#include <string.h>

static size_t delimiter_size(Span formula) {
  const char *at = formula.at;
  bool is_ticked =
      span_size(formula) >= 2 && starts_with(at, "$`") && starts_with(formula.end - 2, "`$");
  if (starts_with(at, "$$") || starts_with(at, "\\[") || starts_with(at, "\\(") || is_ticked)
    return 2;
  return *at == '$';
}

const char *formula_content(Arena *arena, const char *source, bool *display) {
  size_t size = strlen(source), delimiter = delimiter_size(span_of(NULL, source));
  *display =
      starts_with(source, "$$") || starts_with(source, "\\[") || starts_with(source, "\\begin");
  if (size < 2 * delimiter)
    return "";
  return printable(arena, arena_copy(arena, source + delimiter, size - 2 * delimiter), true);
}

// Catches what would stop pdflatex with a message that has no line.
static bool is_well_formed(Report *report, const char *tex, Span place) {
  int braces = 0;
  bool commented = false;
  for (const char *at = tex; *at && braces >= 0; at += 1 + (*at == '\\' && at[1])) {
    commented = *at == '%' || (commented && *at != '\n');
    braces += commented ? 0 : (*at == '{') - (*at == '}');
  }
  if (braces || commented)
    warn(report, place, "the formula %s has %s", quoted(report, span_of(NULL, tex)),
         commented ? "a % that hides its end; write \\%" : "unbalanced braces");
  return !braces && !commented;
}

// What stands between a formula's delimiters, or below the fence of a block of math. Without the
// line ends around it, and the signs of a quote that follow them.
static Span inside_of(Span place) {
  size_t delimiter = delimiter_size(place);
  Span inside = span_part(place, place.at + delimiter, place.end - delimiter);
  if (*place.at != '$' && *place.at != '\\')
    inside.at += strcspn(inside.at, "\n");
  if (*inside.at == '\n')
    inside.at += strspn(inside.at, "\n \t>");
  const char *last = inside.end;
  while (last > inside.at && strchr(" \t>", last[-1]))
    last--;
  if (last > inside.at && last[-1] == '\n')
    inside.end = last - 1;
  inside.at = inside.at < inside.end ? inside.at : inside.end;
  return inside;
}

// Markdown output keeps a formula's source, and would so publish what a macro hides. In a lesson
// that has such a macro, it gets the formulas as they are typeset, and no definitions.
static void splice_expansion(Builder *builder, Node *node, const Formula *formula) {
  Arena *arena = builder->arena;
  if (!builder->hiding_macros.count || !formula->tex || same(formula->tex, node->math.tex))
    return;
  Span tex = span_trim(span_of(NULL, printable(arena, formula->tex, false)));
  bool ends_in_space_command = span_size(tex) && tex.end[-1] == '\\' && *tex.end;
  node->math.tex =
      arena_format(arena, "%s%s", span_copy(arena, tex), ends_in_space_command ? " {}" : "");
  Span place = formula->place;
  bool is_title = place.at < builder->lesson->body.at;
  if (is_title || span_size(place) < 2 * delimiter_size(place))
    return;
  bool is_block = *place.at != '$' && *place.at != '\\';
  splice_text(builder, span_size(tex) || is_block ? inside_of(place) : place, node->math.tex);
}

// TeX would print it as it stands.
static void refuse_references(Builder *builder, const char *tex, Span place) {
  const char *written = span_copy(builder->arena, place);
  for (const char *at = tex; *at; at += *at == '%' ? strcspn(at, "\n") : token_size(at)) {
    const char *end = *at == '@' ? reference_end(at, '\0') : NULL;
    if (!end)
      continue;
    const char *mention = arena_copy(builder->arena, at, (size_t)(end - at));
    const char *found = strstr(written, mention); // unless a macro has brought it
    if (found)
      place.at += found - written;
    fail(builder->report, place,
         "%s is no reference inside a formula; write \\ref{%s} for its number, or move it out",
         mention, mention + 1);
    return;
  }
}

Node *formula_node(Formulas *formulas, const char *source, Span place) {
  Builder *builder = formulas->builder;
  Node node = {.kind = NODE_MATH};
  node.math.tex = formula_content(builder->arena, source, &node.math.display);
  Formula formula = {
      .place = place, .is_hidden = builder->hidden > 0, .is_apart = builder->is_apart};
  if (is_well_formed(builder->report, node.math.tex, place))
    formula.tex =
        expand_macros(builder->arena, &formulas->macros, node.math.tex, place, builder->report);
  check_tex_in_formula(builder, node.math.tex, formula.tex, place);
  if (formula.tex && strchr(formula.tex, '@'))
    refuse_references(builder, formula.tex, place);
  splice_expansion(builder, &node, &formula);
  if (formula.tex && !formula.tex[strspn(formula.tex, " \t\n")])
    return NULL;
  formula.node = node_new(builder->arena, node);
  PUSH(builder->arena, formulas->all, formula);
  return formula.node;
}

void describe_formula(Formulas *formulas, Attributes *attributes, Span place) {
  Formula *formula = &LAST(formulas->all);
  formula->id = attributes->id;
  formula->attributes = place;
  formula->is_unchecked = take_attribute(attributes, "unchecked");
}

// Markdown keeps the formula as it is, and gets the number in place of the attributes.
static void splice_number(Builder *builder, const Formula *formula, const char *number) {
  Span place = span_part(formula->place, formula->place.end, formula->attributes.end);
  const char *closing = place.at - strlen("$$");
  if (span_size(formula->place) > 4 && formula->place.end <= formula->attributes.at && number &&
      (starts_with(closing, "$$") || starts_with(closing, "\\]")) &&
      !strstr(formula->node->math.tex, "\\tag") && !strstr(formula->node->math.tex, "\\begin{e")) {
    place.at = closing;
    while (place.at > formula->place.at && strchr(" \t\n>", place.at[-1]))
      place.at--;
    splice_text(builder, place,
                arena_format(builder->arena, " \\tag{%s}%.*s", number,
                             (int)(formula->place.end - place.at), place.at));
  } else {
    splice_text(builder, formula->attributes,
                number ? arena_format(builder->arena, "(%s)", number) : "");
  }
}

void number_formulas(Formulas *formulas) {
  Builder *builder = formulas->builder;
  EACH (formula, formulas->all) {
    builder->is_apart = formula->is_apart;
    const char *number = formula->tex ? number_equation(builder, formula) : NULL;
    if (formula->attributes.at)
      splice_number(builder, formula, number);
  }
}

// What \eqref{x} or \ref{x} prints, after a warning if there is no such number.
static const char *cited_number(Builder *builder, const Formula *formula, const char *id,
                                bool in_brackets, const Target **target) {
  *target = find_target(builder, id);
  const char *number = *target ? (*target)->number : NULL;
  if (!number) {
    warn(builder->report, formula->place, "broken reference: nothing numbered has the label '%s'",
         id);
    *target = NULL;
  }
  return arena_format(builder->arena, in_brackets ? "(%s)" : "%s", number ? number : "??");
}

// A formula that is nothing but a reference becomes a link. False in that case.
static bool resolve_citations(Builder *builder, Formula *formula) {
  Arena *arena = builder->arena;
  Buffer out = {.arena = arena};
  const char *start = formula->tex + strspn(formula->tex, " \n");
  for (const char *at = formula->tex; *at;) {
    const char *command = at;
    bool in_brackets = take_command(&at, "\\eqref");
    if (!in_brackets && !take_command(&at, "\\ref")) {
      copy_token(&out, &at);
      continue;
    }
    const Target *target = NULL;
    const char *text =
        cited_number(builder, formula, take_argument(arena, &at), in_brackets, &target);
    if (target && command == start && !at[strspn(at, " \n")]) {
      point_at(builder, formula->node, target, text);
      return false;
    }
    if (!target && builder->medium.shares_labels) // the document around it may know
      put_bytes(&out, command, (size_t)(at - command));
    else
      put_format(&out, "\\text{%s}", text);
  }
  formula->tex = buffer_text(&out);
  return true;
}

void finish_formulas(Formulas *formulas) {
  Builder *builder = formulas->builder;
  Katex katex = {builder};
  EACH (formula, formulas->all) {
    if (!formula->tex || (strstr(formula->tex, "ref") && !resolve_citations(builder, formula)))
      continue;
    if (!formula->is_unchecked)
      check_sums(builder->arena, formula->tex, formula->place, builder->report);
    Node *node = formula->node;
    formula->tex = with_braced_scripts(builder->arena, formula->tex);
    if (builder->medium.formulas != FORMULAS_IN_TEX)
      typeset_formula(&katex, formula);
    if (!builder->medium.keeps_source)
      node->math.tex = formula->tex;
    node->source = &formula->place;
  }
  end_katex(&katex);
}
