// The missing heap or operand, column by column.
#include "narrate/any/tellers.h"
#include "narrate/binary_table.h"
#include "narrate/figures.h"
#include "narrate/nim/documents.h"
#include "narrate/opening.h"

enum { COLUMNS_TOLD = 12 };

// The position or the equation, with `unknown` in the place of x.
static Node *puzzle_node(Narrator *n, Node *unknown) {
  const Puzzle *puzzle = &n->trace->puzzle;
  Nodes terms = {0};
  for (size_t i = 0; i <= puzzle->known.count; i++) {
    Stones known = i == puzzle->place ? 0 : puzzle->known.heaps[i - (i > puzzle->place)];
    PUSH(n->arena, terms,
         i == puzzle->place
             ? unknown
             : text_node(n->arena, arena_format(n->arena, "%s", decimal(known).digits)));
  }
  Node *formula = styled(n->arena, STYLE_NONE, text_node(n->arena, puzzle->is_equation ? "" : "("));
  EACH (term, terms) {
    append(n->arena, formula,
           term > terms.items ? SAY(n, puzzle->is_equation ? "formula.xor" : "list.comma") : NULL);
    append(n->arena, formula, *term);
  }
  append(n->arena, formula,
         text_node(n->arena, puzzle->is_equation
                                 ? arena_format(n->arena, " = %s", decimal(puzzle->result).digits)
                                 : ")"));
  return formula;
}

// An equation's right side joins the known numbers: x then pairs off every column.
Node *puzzle_table(Narrator *n, Stones lowest) {
  const Puzzle *puzzle = &n->trace->puzzle;
  Numbers terms = {0};
  Nodes names = {0};
  for (size_t i = 0; i < puzzle->known.count; i++) {
    PUSH(n->arena, terms, puzzle->known.heaps[i]);
    size_t place = i + (i >= puzzle->place);
    PUSH(n->arena, names,
         puzzle->is_equation ? SAY(n, "find.term", NUMBER("n", place + 1)) : heap_label(n, place));
  }
  if (puzzle->is_equation) {
    PUSH(n->arena, terms, puzzle->result);
    PUSH(n->arena, names, SAY(n, "find.result"));
  }
  PUSH(n->arena, names, SAY(n, "find.x"));
  return named_table(n, (Position){terms.items, terms.count, RULE_NORMAL}, names, lowest);
}

static bool tells_columns(const Narrator *n) {
  return is_detailed(n) ||
         (!is_brief(n) && !n->options.compact && n->trace->steps.count <= COLUMNS_TOLD);
}

static void tell_missing_digits(Narrator *n, const Step *first) {
  bool is_equation = n->trace->puzzle.is_equation;
  begin_slide(n, "");
  TELL(n, NULL,
       is_equation                                  ? "find.idea_equation"
       : n->trace->puzzle.known.rule == RULE_MISERE ? "find.idea_misere"
                                                    : "find.idea");
  (tells_columns(n) ? add_exhibit : stage_exhibit)(n, puzzle_table(n, UINT64_MAX));
  if (!tells_columns(n))
    return;
  Node *list = add_list(n->arena, end_paragraph(n), NO_NUMBER);
  EACH_IN_RUN (step, n, first) {
    MissingDigit missing = step->missing;
    begin_item(n, list, has_many_bits(n) ? "" : column_part(n, missing.column));
    if (!has_many_bits(n) && has_slides(n))
      stage_exhibit(n, puzzle_table(n, missing.column));
    TELL(n, step, "find.ones", column_slot(n, "column", missing.column),
         NUMBER("n", missing.ones + missing.wanted));
    TELL(n, step, missing.digit ? "find.odd" : "find.even");
  }
}

static void tell_missing_number(Narrator *n, const Step *step) {
  Stones x = n->trace->puzzle.x;
  begin_slide(n, "sum");
  (tells_columns(n) ? stage_exhibit : add_exhibit)(n, puzzle_table(n, 0));
  if (x > 1 && fits_inline(n))
    TELL(n, step, "flip.read", CONTENT("formula", expansion_formula(n, x, true)));
  begin_section(n, ROLE_RESULT);
  TELL(n, step, n->trace->puzzle.is_equation ? "find.answer_equation" : "find.answer",
       NUMBER("n", x), CONTENT("puzzle", puzzle_node(n, number(n, x))));
}

Document *tell_nim_puzzle(Narrator *n) {
  bool is_equation = n->trace->puzzle.is_equation;
  Node *shown = puzzle_node(n, SAY(n, "find.x"));
  Node *title = has_many_heaps(n) ? SAY(n, "find.title_long")
                                  : SAY(n, "find.title", CONTENT("puzzle", shown));
  Document *document = begin_document(n, DOCUMENT_FIND, ROLE_WALKTHROUGH, title);
  stage_exhibit(n, large_type(n, shown));
  if (!n->options.follows_task)
    TELL(n, NULL, is_equation ? "find.task_equation" : "find.task", CONTENT("puzzle", shown));
  if (!is_equation) {
    tell_move_rule(n);
    tell_ending(n, n->trace->puzzle.known.rule);
  }
  tell_story(n, &(Story){.of[STEP_MISSING_DIGIT] = tell_missing_digits,
                         .of[STEP_MISSING_NUMBER] = tell_missing_number});
  return document;
}
