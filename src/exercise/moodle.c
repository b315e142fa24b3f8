// Each exercise is one embedded-answers (cloze) question, so that a quiz drawing at random from a
// category asks all its gaps of the same position.
#include "exercise/moodle.h"

#include "doc/plain.h"
#include "exercise/pose.h"
#include "exercise/tasks.h"
#include "notation/sum.h"
#include "render/html/assets.h"
#include "render/svg.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Moodle compares numbers as floating point, with a small tolerance.
#define LARGEST_NUMERICAL 1000000000000U
#define PICTURE_FILE "board.svg"
enum { LONGEST_NAME = 250 }; // in characters; the import fails at 256

typedef struct {
  const char *category; // the key of its name
  size_t number;        // of the task, in an exam
  const char *game;
  Position sorted;
  const Exercise *exercise;
} Item;

static int by_category_then_position(const void *a, const void *b) {
  const Item *first = a, *second = b;
  int order = first->number != second->number ? (first->number < second->number ? -1 : 1)
                                              : strcmp(first->category, second->category);
  if (!order)
    order = strcmp(first->game, second->game);
  if (!order)
    order = (int)first->sorted.rule - (int)second->sorted.rule;
  return order ? order : compare_positions(&first->sorted, &second->sorted);
}

// Wording must not be read as markup or as part of a gap. Moodle undoes only some backslashes,
// and takes "&amp;" before a gap's end for an escape, but it reads every numeric entity.
static void put_words(Buffer *out, const Node *words) {
  for (const char *at = plain_text(out->arena, words); *at; at++)
    if (strchr("&<>\"{}#~\\", *at))
      put_format(out, "&#%d;", *at);
    else
      put_char(out, *at);
}

static void put_gap(Buffer *out, const Gap *gap, size_t weight) {
  put_format(out, "{%zu:", weight);
  if (gap->choices.count)
    put(out, "MULTICHOICE:");
  else if (gap->number <= LARGEST_NUMERICAL)
    put_format(out, "NUMERICAL:=%" PRIu64 ":0", gap->number);
  else
    put_format(out, "SHORTANSWER:=%" PRIu64, gap->number);
  EACH (choice, gap->choices) {
    put(out, choice > gap->choices.items ? "~" : "");
    put(out, choice->right ? "=" : "%0%");
    put_words(out, choice->words);
  }
  put_char(out, '}');
}

// A question is worth the sum of its gaps, and each of them a whole number. The last are the
// hardest: they get what is left over, and they are kept if there are more gaps than points.
static void fit_to_points(Quiz *quiz, size_t points) {
  if (!points || points >= quiz->gaps.count)
    return;
  quiz->gaps.items += quiz->gaps.count - points;
  quiz->gaps.count = points;
}

static size_t weight_of(size_t gap, size_t gaps, size_t points) {
  return points ? (points + gap) / gaps : 1;
}

static void put_picture(Buffer *out, const Node *figure) {
  Arena *arena = out->arena;
  put(out, "\n<p><img src=\"@@PLUGINFILE@@/" PICTURE_FILE "\" alt=\"");
  put_words(out, text_node(arena, figure->figure.description));
  put(out, "\">");
  if (figure->figure.caption) {
    put(out, "<br>");
    put_words(out, text_node(arena, figure->figure.caption));
  }
  put(out, "</p>");
}

static const char *question_text(Arena *arena, const Quiz *quiz, const Node *figure,
                                 size_t points) {
  Buffer out = {.arena = arena};
  put(&out, "<p>");
  put_words(&out, quiz->given);
  put(&out, "</p>");
  if (figure)
    put_picture(&out, figure);
  for (size_t i = 0; i < quiz->gaps.count; i++) {
    put(&out, "\n<p>");
    put_words(&out, quiz->gaps.items[i].prompt);
    put_char(&out, ' ');
    put_gap(&out, &quiz->gaps.items[i], weight_of(i, quiz->gaps.count, points));
    put(&out, "</p>");
  }
  return out.data;
}

// As CDATA, because Moodle's parser drops the white space between two entities.
static void open_field(Xml *xml, const char *tag, const char *format, const char *text) {
  xml_open(xml, tag);
  xml_attribute(xml, "format", format);
  xml_open(xml, "text");
  xml_cdata(xml, text);
  xml_close(xml);
}

static void close_field(Xml *xml) {
  xml_close(xml);
  xml_newline(xml);
}

static void write_field(Xml *xml, const char *tag, const char *format, const char *text) {
  open_field(xml, tag, format, text);
  close_field(xml);
}

static void write_picture_file(Arena *arena, Xml *xml, const Node *figure) {
  const char *svg = svg_file(arena, figure);
  Buffer encoded = {.arena = arena};
  put_base64(&encoded, svg, strlen(svg));
  xml_open(xml, "file");
  xml_attribute(xml, "name", PICTURE_FILE);
  xml_attribute(xml, "path", "/");
  xml_attribute(xml, "encoding", "base64");
  xml_text(xml, encoded.data);
  xml_close(xml);
}

static void open_question(Xml *xml, const char *type) {
  xml_newline(xml);
  xml_open(xml, "question");
  xml_attribute(xml, "type", type);
  xml_newline(xml);
}

// Moodle would cut a name at "<", so that becomes its full-width form.
static const char *safe_name(Arena *arena, const char *text) {
  Buffer name = {.arena = arena};
  for (size_t length = 0; *text && length < LONGEST_NAME; length++) {
    Rune rune = next_rune(&text);
    put_rune(&name, rune == '<' ? U'＜' : rune);
  }
  put(&name, *text ? "…" : "");
  return buffer_text(&name);
}

// A slash within a name is doubled, and is kept by a space from the slashes between names.
static void put_category(Buffer *path, const char *text) {
  const char *name = safe_name(path->arena, span_copy(path->arena, span_trim(span_of(NULL, text))));
  if (same(name, "top")) // the name of the root
    name = "\"top\"";
  put(path, starts_with(name, "/") ? "/ " : "/");
  for (const char *at = name; *at; at++)
    put(path, *at == '/' ? "//" : (char[]){*at, '\0'});
  put(path, ends_with(name, "/") || !*name ? " " : "");
}

static void write_category(Xml *xml, Arena *arena, const char *title, const char *name) {
  Buffer path = {.arena = arena};
  put(&path, "$course$/top");
  put_category(&path, title);
  put_category(&path, name);
  open_question(xml, "category");
  write_field(xml, "category", NULL, path.data);
  xml_close(xml);
}

static void write_question(Narrator *n, Xml *xml, const Exercise *exercise, Rendering feedback) {
  const Question *question = question_of(exercise);
  Quiz quiz = question->quiz(n, exercise);
  fit_to_points(&quiz, exercise->points);
  const Node *figure = task_figure(n, exercise);
  const Document *solution = question->solution(n->arena, &n->options, exercise);
  const char *name = exercise->label
                         ? arena_format(n->arena, "%s: %s", exercise->label, solution->title)
                         : solution->title;
  feedback.arena = n->arena;
  feedback.fragment = feedback.unstyled = true;
  open_question(xml, "cloze");
  write_field(xml, "name", NULL, safe_name(n->arena, printable(n->arena, name, false)));
  open_field(xml, "questiontext", "html", question_text(n->arena, &quiz, figure, exercise->points));
  if (figure)
    write_picture_file(n->arena, xml, figure);
  close_field(xml);
  write_field(xml, "generalfeedback", "html", render_html(solution, &feedback));
  if (exercise->points) {
    xml_element(xml, "defaultgrade", decimal(exercise->points).digits);
    xml_newline(xml);
  }
  xml_close(xml);
}

static const char *category_of(Arena *arena, const Exercise *exercise) {
  if (exercise->ask == ASK_MOVES && exercise->type)
    return arena_format(arena, "quiz.type.%s", exercise->type);
  return arena_format(arena, "quiz.ask.%s", ask_names[exercise->ask]);
}

const char *render_moodle(const Document *exercises, const Rendering *rendering) {
  Arena *arena = rendering->arena;
  bool is_exam = exercises->exercises.is_exam;
  LIST(Item) items = {0};
  EACH (variant, exercises->exercises.variants)
    EACH (exercise, variant->exercises) {
      Position position = exercise->trace->position;
      PUSH(arena, items,
           (Item){is_exam ? "box.numbered" : category_of(arena, exercise),
                  is_exam ? exercise->number : 0,
                  (has_board(position) ? typed_position : game_text)(arena, position),
                  in_usual_order(arena, position), exercise});
    }
  SORT(items, by_category_then_position);
  Xml *xml = xml_begin(arena, true);
  xml_open(xml, "quiz");
  EACH (item, items) {
    if (item > items.items && by_category_then_position(item - 1, item) == 0)
      continue;
    Arena *scratch = arena_new();
    NarratorOptions options = usual_options(scratch, rendering->catalog);
    options.detail = exercises->exercises.detail;
    options.level = 3;
    options.compact = true;
    Narrator *n = narrator_for(narrator_new(scratch, &options, NULL), item->exercise);
    if (item == items.items || !same(item[-1].category, item->category) ||
        item[-1].number != item->number)
      write_category(
          xml, scratch, exercises->title,
          plain_text(scratch, SAY(n, item->category, CONTENT("kind", SAY(n, "box.exercise")),
                                  NUMBER("n", item->number))));
    write_question(n, xml, item->exercise, *rendering);
    arena_free(scratch);
  }
  xml_newline(xml);
  xml_close(xml);
  xml_newline(xml);
  return buffer_text(xml_finish(xml));
}
