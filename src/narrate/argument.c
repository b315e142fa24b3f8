#include "narrate/argument.h"

#include "narrate/any/phrases.h"
#include "narrate/story.h"

#include <string.h>

static const Step *statement_in(const Trace *trace) {
  EACH_STEP (step, trace, STEP_ARGUMENT)
    if (ends_with(step->argument, ".statement"))
      return step;
  return NULL;
}

bool has_statement(const Trace *trace) {
  return statement_in(trace);
}

static const char *key_for(Narrator *n, const Step *step) {
  return key_of(n, "theory", step->argument);
}

Document *begin_theory(Narrator *n) {
  Node *title = SAY(n, key_of(n, "title.theory", topic_name(n->trace)));
  Document *document = begin_document(n, DOCUMENT_THEORY, ROLE_WALKTHROUGH, title);
  if (n->options.is_numbered && has_statement(n->trace)) {
    n->section->children = (Nodes){0};
    n->options.level--;
  }
  return document;
}

// A statement's sentence opens with its own label, such as "Theorem.".
static Node *without_label(Narrator *n, Node *sentence) {
  Node *const *parts = sentence->children.items;
  if (sentence->children.count < 2 || parts[0]->kind != NODE_SPAN ||
      parts[0]->span.style != STYLE_STRONG || parts[1]->kind != NODE_TEXT)
    return sentence;
  parts[1]->text += strspn(parts[1]->text, " ");
  return node_new(n->arena, (Node){NODE_SPAN, .children = children_after_first(sentence)});
}

// The rule and the terms that the statement and its proof use.
static void tell_definitions(Narrator *n) {
  const Trace *trace = n->trace;
  const Step *statement = statement_in(trace);
  if (trace->topic == TOPIC_GAME)
    introduce_game(n, sole_game(trace->position));
  EACH_STEP (step, trace, STEP_ARGUMENT) {
    if (step == statement)
      return;
    bool is_known = trace->topic == TOPIC_GAME && knows_game(n, sole_game(trace->position));
    if (statement && (is_known || !is_news(n, key_for(n, step))))
      continue;
    begin_slide(n, "");
    show_exhibit(n, NULL);
    n->cue_title = NULL;
    TELL(n, step, key_for(n, step));
  }
}

void tell_terms(Narrator *n) {
  tell_definitions(n);
  begin_slide(n, "");
  meet_needs(n, key_for(n, statement_in(n->trace)));
}

void tell_statement(Narrator *n) {
  const Step *step = statement_in(n->trace);
  const char *key = key_for(n, step),
             *name = key_of(n, key_of(n, "theory", topic_name(n->trace)), "name");
  Node *sentence = SAY(n, key);
  if (!n->is_unlabelled) // the author's theorem is no place for definitions
    tell_terms(n);
  begin_slide(n, "");
  show_exhibit(n, NULL);
  Node *section =
      add_section(n->arena, end_paragraph(n), n->is_unlabelled ? ROLE_NONE : ROLE_STATEMENT);
  if (n->options.is_numbered || n->is_unlabelled)
    sentence = without_label(n, sentence);
  add_paragraph(n->arena, section, sentence)->step = step->id;
  if (n->cue)
    append(n->arena, n->cue->text, section);
  note_told(n->options.told, key);
  n->document->statement = (Statement){section, has_sentence(n, name) ? SAY(n, name) : NULL};
}

static bool is_remark(const Step *step) {
  return ends_with(step->argument, ".remark");
}

void tell_proof(Narrator *n) {
  const Step *first = statement_in(n->trace) + 1;
  tell_definitions(n);
  meet_needs(n, key_for(n, first));
  for (const Step *step = first; step->kind == STEP_ARGUMENT && !is_remark(step); step++) {
    begin_slide(n, "");
    if (step == first) {
      show_exhibit(n, n->document->statement.section);
      name_cues(n, "heading.proof");
      Node *label = SAY(n, "box.title", CONTENT("label", SAY(n, "heading.proof")));
      if (!n->is_unlabelled)
        tell_aside(n, NULL, styled(n->arena, STYLE_EMPHASIS, label));
    }
    TELL(n, step, key_for(n, step));
    if (!n->cue)
      continue;
    n->cue->exhibit = NULL; // so that the whole proof is in sight
    n->cue->is_item = step > first;
  }
  if (!n->is_unlabelled)
    tell_aside(n, NULL, styled(n->arena, STYLE_END_MARK, text_node(n->arena, "∎")));
}

void tell_arguments(Narrator *n) {
  if (!has_statement(n->trace)) {
    tell_definitions(n);
    return;
  }
  tell_statement(n);
  if (is_brief(n))
    return;
  tell_proof(n);
  EACH_STEP (step, n->trace, STEP_ARGUMENT)
    if (is_remark(step)) {
      begin_slide(n, "");
      show_exhibit(n, NULL);
      n->cue_title = NULL;
      TELL(n, step, key_for(n, step));
    }
}
