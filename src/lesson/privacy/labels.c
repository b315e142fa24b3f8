#include "lesson/privacy/labels.h"

#include "doc/plain.h"
#include "lesson/clauses.h"
#include "lesson/privacy/solution_words.h"

#include <string.h>

#define ADVICE "students would see this solution; put it between ::: {.solution} and :::, or "

enum { LONGEST_LABEL = 120 }; // in bytes

typedef struct {
  Builder *builder;
  Span open_label; // the line of a label with nothing after it so far, or NOWHERE
} Reading;

void refuse_solution_name(Builder *builder, const Node *name, Span place) {
  if (names_solution(builder->arena, plain_text(builder->arena, name)))
    fail(builder->report, place, ADVICE "give it another name");
}

static void refuse_label(Reading *reading, Span line) {
  fail(reading->builder->report, line,
       ADVICE "reword the line; if students are to write here, follow the label with dots: ……");
  reading->open_label = NOWHERE;
}

// Whatever comes after a label that ended its paragraph is the solution.
static void meet_content(Reading *reading) {
  if (reading->open_label.at)
    refuse_label(reading, reading->open_label);
}

static bool is_label(Arena *arena, const Clause *clause) {
  if (span_size(clause->words) > LONGEST_LABEL)
    return false;
  const char *words = span_copy(arena, clause->words);
  if (clause->is_within_sentence)
    return clause->ending == ENDS_IN_COLON && only_names_solution(arena, words);
  switch (clause->ending) {
  case ENDS_IN_COLON: return names_solution(arena, words);
  case ENDS_EMPHASIS:
    return names_solution(arena, words) && !opens_with_instruction(arena, clause->rest);
  case ENDS_IN_STOP:
    if (clause->is_emphasised)
      return names_solution(arena, words);
    return only_names_solution(arena, words);
  case ENDS_LINE:
    return only_names_solution(arena, words) && !opens_with_instruction(arena, clause->rest);
  case ENDS_NOTHING: break;
  }
  return false;
}

// `line` is the first one of the text.
static void search_text(Reading *reading, const char *text, Span line, bool is_code) {
  Arena *arena = reading->builder->arena;
  if (opens_with_blank(text))
    reading->open_label = NOWHERE;
  else if (has_writing(span_of(NULL, text)))
    meet_content(reading);
  const char *counted = text;
  for (Clause clause = before_clauses(text); next_clause(&clause);) {
    clause.is_within_sentence |= is_code; // where "result = 0" is no label
    if (!is_label(arena, &clause) || opens_with_blank(clause.after))
      continue;
    for (; counted < clause.words.at; counted++)
      if (*counted == '\n')
        take_line(&line, &(Span){0});
    if (clause.ending == ENDS_IN_COLON && !has_writing(span_of(NULL, clause.after)))
      reading->open_label = line;
    else
      refuse_label(reading, line);
    return;
  }
}

// A column of answers that is filled in, or a row.
static void search_table(Reading *reading, const Node *table, Span line) {
  Arena *arena = reading->builder->arena;
  Nodes header = table->children.items[0]->children;
  bool *is_for_answers = NEW(arena, bool, header.count);
  for (size_t i = 0; i < header.count; i++)
    is_for_answers[i] = names_solution(arena, plain_text(arena, header.items[i]));
  EACH (row, table->children) {
    Nodes cells = (*row)->children;
    bool is_header = row == table->children.items, follows_label = false;
    for (size_t i = 0; i < cells.count; i++) {
      const char *text = marked_text(arena, cells.items[i]);
      bool is_filled = has_writing(span_of(NULL, text));
      if (is_filled && !is_header && (follows_label || is_for_answers[i])) {
        refuse_label(reading, line);
        return;
      }
      if (only_names_solution(arena, plain_text(arena, cells.items[i])) && !strchr(text, ':'))
        follows_label |= i == 0;
      else
        search_text(reading, text, line, false);
    }
    reading->open_label = NOWHERE;
    for (int lines = is_header ? 2 : 1; lines; lines--)
      take_line(&line, &(Span){0});
  }
}

static bool is_task(const Node *node) {
  if (has_role(node, ROLE_TASK))
    return true;
  return node->kind == NODE_SECTION && node->section.box && node->section.box->kind == BOX_EXERCISE;
}

// A command's tasks come after their rules.
static bool has_generated_task(const Node *node) {
  EACH (child, node->children)
    if (!(*child)->source && (is_task(*child) || has_generated_task(*child)))
      return true;
  return false;
}

// Room to write in, or the next task, shows that a label only invites the student to write.
static bool ends_invitation(const Node *node) {
  if (node->kind == NODE_RULE)
    return node->source && node->source->at[strspn(node->source->at, " \t>")] == '_';
  return has_role(node, ROLE_ROOM) || is_task(node) || (node->source && has_generated_task(node));
}

// Only the author's blocks have a source.
static void search_own(Reading *reading, const Node *node) {
  Builder *builder = reading->builder;
  Span line = *node->source;
  if (node->kind == NODE_HEADING) {
    meet_content(reading);
    refuse_solution_name(builder, node, line);
  } else if (node->kind == NODE_PARAGRAPH) {
    search_text(reading, marked_text(builder->arena, node), line, false);
  } else if (node->kind == NODE_CODE_BLOCK) {
    search_text(reading, node->code_block.text, line, true);
  } else if (node->kind == NODE_TABLE) {
    meet_content(reading);
    search_table(reading, node, line);
  }
}

static void search_node(Reading *reading, const Node *node) {
  if (reading->open_label.at && ends_invitation(node))
    reading->open_label = NOWHERE;
  bool is_container = node->kind == NODE_SECTION || node->kind == NODE_ITEM;
  if (node->source)
    search_own(reading, node);
  else if (!is_container && !is_inline(node) && node->kind != NODE_ROW && node->kind != NODE_CELL)
    meet_content(reading); // a command's output
  EACH (child, node->children) {
    if ((*child)->kind == NODE_FOOTNOTE) {
      search_node(&(Reading){reading->builder}, *child);
      continue;
    }
    bool is_next_question =
        node->kind == NODE_LIST && node->list.start != NO_NUMBER && child > node->children.items;
    if (is_next_question)
      reading->open_label = NOWHERE;
    search_node(reading, *child);
  }
}

void refuse_solution_labels(Builder *builder) {
  search_node(&(Reading){builder}, builder->document->body);
}
