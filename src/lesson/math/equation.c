#include "lesson/math/equation.h"

#include "lesson/box.h"
#include "lesson/math/tex_syntax.h"
#include "lesson/targets.h"

#include <string.h>

typedef struct {
  Builder *builder;
  Formula *formula;
  const char *environment; // without its star; "" if the formula is not one of the displays
  bool numbers_rows;
  const char *own_number;
  const char *shared_number; // of subequations, whose rows add a letter to it
  int rows;
  Buffer out;
} Equation;

typedef struct {
  Strings labels;
  const char *tag;
  bool is_unnumbered, is_empty;
} Row;

// Reads up to the end of the row: a line break or an \end that stands in no group.
static Row copy_row(Equation *equation, const char **text) {
  Arena *arena = equation->builder->arena;
  bool has_rows = *equation->environment && !is_among(equation->environment, "equation multline");
  Row row = {.is_empty = true};
  for (int depth = 0, columns = 0; **text;) {
    const char *at = *text;
    bool ends = take_command(&at, "\\end");
    if (!depth && ((ends && *equation->environment) || (has_rows && starts_with(at, "\\\\"))))
      break;
    depth += (*at == '{' && !ends) - (*at == '}') - ends;
    if (ends || take_command(&at, "\\begin")) {
      depth += !ends;
      take_argument(arena, &at);
    } else if (take_command(&at, "\\label")) {
      PUSH(arena, row.labels, take_argument(arena, &at));
      // The document around a lesson may use the label, but in a book the lessons would clash.
      if (!equation->builder->medium.shares_labels || equation->builder->lesson->id_prefix)
        *text = at;
    } else if (take_command(&at, "\\notag") || take_command(&at, "\\nonumber")) {
      row.is_unnumbered = true;
      *text = at;
    } else if (take_command(&at, "\\tag")) {
      at += *at == '*';
      row.tag = take_argument(arena, &at);
    } else {
      row.is_empty &= strchr(" \t\n", *at) != NULL;
      columns += !depth && *at == '&';
      if (*at == '&' && !depth && columns == 2 && same(equation->environment, "eqnarray"))
        ++*text; // becomes align, which has no column of its own for the sign
      at += token_size(at);
    }
    put_bytes(&equation->out, *text, (size_t)(at - *text));
    *text = at;
  }
  return row;
}

static void add_label(Equation *equation, Target target, const char *id, Span place) {
  Builder *builder = equation->builder;
  target.id = id;
  target.place = place;
  target.node =
      append(builder->arena, equation->formula->node, styled(builder->arena, STYLE_NONE, NULL));
  // Markdown has no way to an anchor inside a formula.
  target.is_hidden = equation->formula->is_hidden || builder->medium.keeps_source;
  add_target(builder, target);
}

// The formula's own id goes to its first numbered row, or else numbers the last.
static void number_row(Equation *equation, Row row, bool is_last) {
  Builder *builder = equation->builder;
  const Formula *formula = equation->formula;
  bool id_is_free = formula->id && !equation->own_number;
  Target target = {.word = catalog_word(builder->setting.narration.catalog, "box.equation"),
                   .number = row.tag};
  if (!row.tag) {
    bool is_wanted = row.labels.count || (id_is_free && is_last);
    if (!is_wanted && (!equation->numbers_rows || row.is_unnumbered || row.is_empty))
      return;
    if (equation->shared_number)
      target.number = arena_format(builder->arena, "%s%c", equation->shared_number,
                                   'a' + equation->rows++ % 26);
    else
      new_box(builder, BOX_EQUATION, &target);
    put_format(&equation->out,
               builder->medium.formulas == FORMULAS_IN_TEXT ? " (%s) " : "\\tag{%s}",
               target.number);
  }
  formula->node->math.display = true;
  EACH (label, row.labels)
    add_label(equation, target, *label, formula->place);
  if (id_is_free) {
    add_label(equation, target, formula->id, formula->attributes);
    equation->own_number = target.number;
  }
}

// KaTeX lacks three of the displays, and eqnarray takes no \tag.
static const char *stand_in(const Equation *equation) {
  const char *name = equation->environment;
  bool for_katex = equation->builder->medium.formulas != FORMULAS_IN_TEX;
  if (same(name, "eqnarray") || (for_katex && same(name, "flalign")))
    return "align";
  return for_katex && same(name, "multline") ? "gather" : name;
}

// Consumes the \begin of a display that numbers its rows, or would without its star.
static void take_display(Equation *equation, const char **text) {
  Arena *arena = equation->builder->arena;
  const char *at = *text + strspn(*text, " \t\n");
  const char *name = take_command(&at, "\\begin") ? take_argument(arena, &at) : "";
  const char *bare = arena_copy(arena, name, strcspn(name, "*"));
  if (!is_among(bare, "align alignat eqnarray equation flalign gather multline"))
    return;
  equation->environment = bare;
  equation->numbers_rows = same(name, bare);
  equation->formula->node->math.display = true;
  put_format(&equation->out, "\\begin{%s*}", stand_in(equation));
  *text = at;
}

// Consumes its \begin and its \label, and cuts off its \end.
static void take_subequations(Equation *equation, const char **text) {
  Arena *arena = equation->builder->arena;
  Span inside = span_trim(span_of(NULL, *text));
  const char *end = strstr(inside.at, "\\end{subequations}");
  if (!end || !skip_text(&inside, "\\begin{subequations}"))
    return;
  inside.end = end;
  *text = span_copy(arena, span_trim(inside));
  Target whole = {0};
  new_box(equation->builder, BOX_EQUATION, &whole);
  equation->shared_number = whole.number;
  equation->numbers_rows = true;
  if (take_command(text, "\\label"))
    add_label(equation, whole, take_argument(arena, text), equation->formula->place);
  if (equation->formula->id) {
    add_label(equation, whole, equation->formula->id, equation->formula->attributes);
    equation->own_number = whole.number;
  }
}

static void number_display(Equation *equation, const char **text) {
  equation->environment = "";
  take_display(equation, text);
  for (bool is_last = false; !is_last;) {
    Row row = copy_row(equation, text);
    is_last = !starts_with(*text, "\\\\");
    number_row(equation, row, is_last);
    if (!is_last)
      copy_token(&equation->out, text);
  }
  if (take_command(text, "\\end")) {
    take_argument(equation->builder->arena, text);
    put_format(&equation->out, "\\end{%s*}", stand_in(equation));
  }
}

const char *number_equation(Builder *builder, Formula *formula) {
  const char *at = formula->tex;
  if (!formula->id && !strstr(at, "\\begin") && !strstr(at, "\\label") && !strstr(at, "\\tag"))
    return NULL;
  Equation equation = {builder, formula, "", .out.arena = builder->arena};
  take_subequations(&equation, &at);
  number_display(&equation, &at);
  while (equation.shared_number && starts_with(at + strspn(at, " \t\n"), "\\begin")) {
    put(&equation.out, builder->medium.formulas == FORMULAS_IN_HTML ? "\\\\" : "\n");
    number_display(&equation, &at);
  }
  if (equation.shared_number && at[strspn(at, " \t\n")])
    fail(builder->report, formula->place,
         "subequations can hold only displays; put this text outside: %s",
         quoted(builder->report, span_trim(span_of(NULL, at))));
  put(&equation.out, at);
  formula->tex = buffer_text(&equation.out);
  return equation.own_number;
}
