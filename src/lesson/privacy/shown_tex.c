#include "lesson/privacy/shown_tex.h"

#include "lesson/privacy/solution_words.h"

#include <string.h>

// In text their arguments hide nothing.
#define LAYOUT_COMMANDS "vspace hspace rule makebox underline textbf textit emph"

typedef struct {
  const char *at, *end; // from its backslash
  const char *name;
} TexCommand;

// Its name may have accents.
static bool next_command(Arena *arena, TexCommand *command) {
  for (const char *at = command->end; (at = strchr(at, '\\')); at += 1 + (at[1] != '\0')) {
    const char *end = at + 1;
    for (const char *next = end; *next && is_letter(next_rune(&next));)
      end = next;
    if (end > at + 1) {
      *command = (TexCommand){at, end, arena_copy(arena, at + 1, (size_t)(end - at - 1))};
      return true;
    }
  }
  return false;
}

static bool is_hiding_macro(const Builder *builder, const TexCommand *command) {
  return find_macro(&builder->hiding_macros, command->at);
}

static bool may_mark_solution(const Builder *builder, const TexCommand *command) {
  bool is_conditional = starts_with(command->name, "if") && !same(command->name, "iff");
  return builder->setting.withholds_solutions &&
         (is_conditional || is_solution_command(builder->arena, command->name));
}

static bool refuse_solution(Builder *builder, const TexCommand *command, Span place) {
  return fail(builder->report, place,
              "'\\%s' hides nothing here, and students would see what follows; put a solution "
              "between ::: {.solution} and :::, and any other TeX in $…$",
              command->name);
}

// For a command that reaches the reader as it is written. False after an error.
static bool check_command(Builder *builder, const TexCommand *command, Span place) {
  if (is_hiding_macro(builder, command))
    return fail(builder->report, place,
                "'\\%s' would be shown with what it was meant to hide, as a macro works only in a "
                "sound formula below its definition; put the text between ::: {.content-hidden} "
                "and :::",
                command->name);
  if (is_among(command->name, "note pnote pdfnote"))
    return fail(builder->report, place,
                "this note would be shown to everyone; put it between ::: {.notes} and :::");
  if (same(command->name, "iffalse"))
    return fail(
        builder->report, place,
        "'\\iffalse' hides nothing here; put the text between ::: {.content-hidden} and :::");
  return !may_mark_solution(builder, command) || refuse_solution(builder, command, place);
}

// Where solutions are withheld, an unknown command might be one that hides its argument.
void check_tex_in_text(Builder *builder, const char *text, Span line) {
  for (TexCommand command = {.end = text}; next_command(builder->arena, &command);) {
    if (!check_command(builder, &command, line))
      return;
    bool has_argument = *command.end == '{' || *command.end == '[';
    if (builder->setting.withholds_solutions && has_argument &&
        !is_among(command.name, LAYOUT_COMMANDS)) {
      refuse_solution(builder, &command, line);
      return;
    }
  }
}

void check_tex_in_formula(Builder *builder, const char *written, const char *expanded, Span place) {
  if (builder->hidden)
    return;
  if (builder->setting.withholds_solutions && strstr(written, "phantom{#"))
    fail(builder->report, place,
         "a phantom stays in the source of a page, where students could read it; put a solution "
         "between ::: {.solution} and :::");
  if (expanded && !expanded[strspn(expanded, " \t\n")]) // it only defines macros
    return;
  const char *shown = expanded ? expanded : written;
  for (TexCommand command = {.end = shown}; next_command(builder->arena, &command);)
    if (!check_command(builder, &command, place))
      return;
  // The author's own \solution, which this time shows its argument.
  for (TexCommand command = {.end = written}; next_command(builder->arena, &command);)
    if (may_mark_solution(builder, &command) && !is_hiding_macro(builder, &command)) {
      refuse_solution(builder, &command, place);
      return;
    }
}
