// Each exercise is one embedded-answers (cloze) question with three gaps, so that a quiz drawing
// at random from a category asks for the sum, the winner and the move of the same position.
#include "exercise/moodle.h"

#include "doc/plain.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "render/xml.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Up to this many moves are all offered; beyond it, a few for each heap.
enum { ALL_MOVES_UP_TO = 64, CHOICES_PER_HEAP = 4 };
// Moodle compares numbers as floating point, with a small tolerance.
#define LARGEST_NUMERICAL 1000000000000U

typedef struct {
  Position sorted;
  const Exercise *exercise;
} Question;

static int by_type_then_position(const void *a, const void *b) {
  const Question *first = a, *second = b;
  int order = strcmp(first->exercise->type, second->exercise->type);
  return order ? order : compare_positions(&first->sorted, &second->sorted);
}

// Wording must not be read as part of a gap, nor start one.
static void put_words(Buffer *out, const Node *words, bool in_gap) {
  for (const char *at = xml_escaped(out->arena, plain_text(out->arena, words)); *at; at++) {
    if (in_gap && strchr("}#~\\", *at))
      put_char(out, '\\');
    if (!in_gap && *at == '{')
      put(out, "&#123;");
    else
      put_char(out, *at);
  }
}

static void put_choice(Buffer *out, const char *separator, const Node *words, bool right) {
  put(out, separator);
  put(out, right ? "=" : "%0%");
  put_words(out, words, true);
}

static void put_prompt(Buffer *out, const Node *words, const char *gap_type) {
  put(out, "<p>");
  put_words(out, words, false);
  put_format(out, " {1:%s:", gap_type);
}

// Without a trial it is 0: the endgame's moves leave 0 or 1, and a lost position has none.
static Stones tried_size(const Trace *trace, size_t heap) {
  EACH_STEP (step, trace, STEP_HEAP_TRIAL)
    if (step->trial.move.heap == heap)
      return step->trial.move.to;
  return 0;
}

// A short list is a run of sizes around the heap's trial, whether that wins or not, so that the
// list gives no winning move away.
static void put_move_choices(Narrator *n, Buffer *out, size_t heap) {
  const Trace *trace = n->trace;
  Stones from = trace->position.heaps[heap], lowest = 0, end = from;
  if (trace->census.stones > ALL_MOVES_UP_TO && from > CHOICES_PER_HEAP) {
    Stones target = tried_size(trace, heap) % from;
    lowest = target - target % CHOICES_PER_HEAP;
    lowest = lowest < from - CHOICES_PER_HEAP ? lowest : from - CHOICES_PER_HEAP;
    end = lowest + CHOICES_PER_HEAP;
  }
  while (end-- > lowest) {
    Move move = {heap, from, end};
    put_choice(out, "~",
               SAY(n, "quiz.choice", CONTENT("move", move_phrase(n, "move.infinitive", move)),
                   NUMBER("n", move.to)),
               has_move(trace->winning_moves, move));
  }
}

static const char *question_text(Narrator *n) {
  const Trace *trace = n->trace;
  const Node *opening[] = {
      SAY(n, "quiz.position", CONTENT("position", position_node(n, trace->position))),
      SAY(n, "rule.move"), SAY(n, key_for_rule(n, "rule")), SAY(n, "rule.players")};
  Buffer out = {.arena = n->arena};
  for (size_t i = 0; i < COUNT_OF(opening); i++) {
    put(&out, i ? " " : "<p>");
    put_words(&out, opening[i], false);
  }
  put(&out, "</p>\n");
  bool numerical = trace->pairing->sum <= LARGEST_NUMERICAL;
  put_prompt(&out, SAY(n, "quiz.sum"), numerical ? "NUMERICAL" : "SHORTANSWER");
  put_format(&out, "=%" PRIu64 "%s}</p>\n", trace->pairing->sum, numerical ? ":0" : "");
  put_prompt(&out, SAY(n, "quiz.winner"), "MULTICHOICE");
  put_choice(&out, "", SAY(n, "player.first"), trace->winner == PLAYER_FIRST);
  put_choice(&out, "~", SAY(n, "player.second"), trace->winner == PLAYER_SECOND);
  put(&out, "}</p>\n");
  put_prompt(&out, SAY(n, "quiz.move"), "MULTICHOICE");
  put_choice(&out, "", SAY(n, "quiz.no_move"), trace->winning_moves.count == 0);
  for (size_t heap = 0; heap < trace->position.count; heap++)
    put_move_choices(n, &out, heap);
  put(&out, "}</p>");
  return out.data;
}

static void write_field(Xml *xml, const char *tag, const char *format, const char *text) {
  xml_open(xml, tag);
  xml_attribute(xml, "format", format);
  xml_element(xml, "text", text);
  xml_close(xml);
  xml_newline(xml);
}

static void open_question(Xml *xml, const char *type) {
  xml_newline(xml);
  xml_open(xml, "question");
  xml_attribute(xml, "type", type);
  xml_newline(xml);
}

static void write_category(Narrator *n, Xml *xml, const char *title, const char *type) {
  const char *names[] = {title, word(n->options.catalog, key_of(n, "quiz.type", type))};
  Buffer path = {.arena = n->arena};
  put(&path, "$course$/top");
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    put_char(&path, '/');
    for (const char *at = names[i]; *at; at++)
      put(&path, *at == '/' ? "//" : (char[]){*at, '\0'});
  }
  open_question(xml, "category");
  write_field(xml, "category", NULL, path.data);
  xml_close(xml);
}

static void write_question(Narrator *n, Xml *xml, Rendering feedback) {
  Node *title = position_title(n, "title.explain", n->trace->position);
  const Document *walkthrough = narrate_explanation(n->arena, &n->options, n->trace);
  feedback.arena = n->arena;
  feedback.fragment = feedback.unstyled = true;
  open_question(xml, "cloze");
  write_field(xml, "name", NULL, plain_text(n->arena, title));
  write_field(xml, "questiontext", "html", question_text(n));
  write_field(xml, "generalfeedback", "html", render_html(walkthrough, &feedback));
  xml_close(xml);
}

const char *render_moodle(const Document *exercises, const Rendering *rendering) {
  Arena *arena = rendering->arena;
  LIST(Question) questions = {0};
  EACH (variant, exercises->exercises.variants)
    EACH (exercise, variant->exercises)
      PUSH(arena, questions,
           (Question){.sorted = sorted_position(arena, exercise->trace->position), exercise});
  SORT(questions, by_type_then_position);
  Xml *xml = xml_begin(arena, true);
  xml_open(xml, "quiz");
  EACH (question, questions) {
    if (question > questions.items && by_type_then_position(question - 1, question) == 0)
      continue;
    Arena *scratch = arena_new();
    NarratorOptions options = usual_options(scratch, rendering->catalog);
    options.detail = exercises->exercises.detail;
    options.level = 3;
    options.compact = true;
    Narrator *n = narrator_new(scratch, &options, question->exercise->trace);
    if (question == questions.items || !same(question[-1].exercise->type, question->exercise->type))
      write_category(n, xml, exercises->title, question->exercise->type);
    write_question(n, xml, *rendering);
    arena_free(scratch);
  }
  xml_newline(xml);
  xml_close(xml);
  xml_newline(xml);
  return buffer_text(xml_finish(xml));
}
