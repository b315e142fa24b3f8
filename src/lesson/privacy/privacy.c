#include "lesson/privacy/privacy.h"

#include "base/letters.h"
#include "doc/plain.h"
#include "lesson/privacy/labels.h"
#include "lesson/privacy/shown_tex.h"

#include <string.h>
#include <strings.h>

#define PRIVATE_CLASSES "content-hidden hidden notes"
#define POINT_NAMES "points point pts pt marks mark score body bod bodu"
#define HARMLESS_KEYS "one-of icon appearance width layout layout-ncol fig-align"
#define WITHHELD "where solutions are withheld"

const char *reason_to_leave_out(const Lesson *lesson) {
  if (lesson->is_draft)
    return "a draft";
  if (lesson->is_paper)
    return "a paper or a key that marienbad wrote";
  if (lesson->solutions == SOLUTIONS_OF_EXAM)
    return "an exam, since it has points; to publish it, put 'solutions: false' or 'solutions: "
           "true' into its front matter";
  return NULL;
}

bool withholds_solutions(const Lesson *lesson, const Exam *exam) {
  return exam ? !exam->is_key : lesson->solutions != SOLUTIONS_SHOWN;
}

static Privacy privacy_of_class(Arena *arena, const char *class) {
  class = slug_of(arena, class);
  if (is_among(class, PRIVATE_CLASSES))
    return PRIVACY_ALWAYS;
  return same(class, box_name(BOX_SOLUTION)) ? PRIVACY_SOLUTION : PRIVACY_NONE;
}

Privacy privacy_of_box(Attributes *attributes, bool is_folded) {
  Privacy privacy = is_folded ? PRIVACY_SOLUTION : PRIVACY_NONE;
  if (attributes->id && strncasecmp(attributes->id, "sol-", strlen("sol-")) == 0)
    privacy = PRIVACY_SOLUTION;
  EACH (attribute, attributes->others) {
    Privacy own =
        attribute->value ? PRIVACY_NONE : privacy_of_class(attributes->arena, attribute->key);
    attribute->is_taken |= own != PRIVACY_NONE;
    privacy = own > privacy ? own : privacy;
  }
  return privacy;
}

bool is_for_speaker(const Builder *builder, const Attributes *attributes) {
  bool is_notes = false;
  bool is_hidden =
      builder->hidden || builder->course->is_site || builder->setting.withholds_solutions;
  EACH (attribute, attributes->others) {
    bool says_notes = same(slug_of(builder->arena, attribute->key), "notes");
    is_notes |= says_notes;
    is_hidden |= !says_notes && privacy_of_class(builder->arena, attribute->key) == PRIVACY_ALWAYS;
  }
  return is_notes && !is_hidden && !builder->medium.keeps_source;
}

bool is_left_out(const Builder *builder, Privacy privacy) {
  return privacy == PRIVACY_ALWAYS ||
         (privacy == PRIVACY_SOLUTION && builder->setting.withholds_solutions);
}

bool gives_points(Arena *arena, const Attribute *attribute) {
  const char *key = slug_of(arena, attribute->key);
  return attribute->value ? is_among(key, POINT_NAMES) : starts_with(key, "points");
}

void report_slip(Builder *builder, Span place, const char *cause) {
  if (builder->setting.withholds_solutions || builder->hidden)
    fail(builder->report, place, "%s", cause);
  else
    warn(builder->report, place, "%s", cause);
}

void report_untaken(Builder *builder, const Attributes *attributes, bool is_box, Span place) {
  Report *report = builder->report;
  EACH (attribute, attributes->others) {
    const char *key = attribute->key;
    if (attribute->is_taken)
      continue;
    if (!attribute->value && is_left_out(builder, privacy_of_class(builder->arena, key)))
      fail(report, place,
           "the class '%s' hides only a box; put this between ::: {.%s} and :::", key, key);
    else if (is_among(slug_of(builder->arena, key), POINT_NAMES) || starts_with(key, "points:"))
      fail(report, place,
           "these points would not be counted; give them to an exercise, as in ::: {#exr-a "
           "points=4}");
    else if (is_box && builder->setting.withholds_solutions && !is_among(key, HARMLESS_KEYS))
      fail(report, place,
           "'%s' is unknown, and " WITHHELD " it might be meant to hide one; remove it, or write "
           ".solution",
           key);
    else if (starts_with(key, "when-") || starts_with(key, "unless-") || same(key, "visibility"))
      fail(report, place,
           "'%s' would hide nothing here; put this in a box such as ::: {.content-hidden} or "
           "::: {.content-visible when-format=\"html\"}",
           key);
    else
      warn(report, place, "the %s '%s' has no effect here",
           attribute->value ? "attribute" : "class", key);
  }
}

void check_shown_name(Builder *builder, const Node *name, Span place) {
  if (builder->setting.withholds_solutions && !builder->hidden && name)
    refuse_solution_name(builder, name, place);
}

static bool has_private_word(const char *words) {
  return strstr(words, "-notes-") || strstr(words, "-content-visible-") ||
         (strstr(words, "-hidden-") && !strstr(words, "-aria-"));
}

void check_code_language(Builder *builder, const char *language, Span place) {
  Arena *arena = builder->arena;
  const char *words = arena_format(arena, "-%s-", slug_of(arena, language));
  bool is_solution = strstr(words, "-solution-") || strstr(words, "-dropdown-") ||
                     strstr(words, "-toggle-") || strstr(words, "-include-false-");
  bool is_private = has_private_word(words);
  if (!builder->hidden && (is_private || (is_solution && builder->setting.withholds_solutions)))
    fail(builder->report, place,
         "students would see this block as code; put its text between ::: {.%s} and :::",
         builder->setting.withholds_solutions ? "solution" : "content-hidden");
}

// How our dialect and others open or close something that may be hidden.
static bool opens_markup(const char *at, bool opens_line) {
  Span text = {.at = at, .end = at + strnlen(at, strlen("</template>"))};
  const char *name = at + strlen("{.");
  if (starts_with(at, "{{< pagebreak") || starts_with(at, "<div style=\"page-break"))
    return false;
  return skip_any(&text,
                  "::: \\iffalse <!-- <details </details <summary <div <section <aside <span "
                  "<template \\begin {#sol {{< {{% {% {:") ||
         (starts_with(at, "{.") && is_letter(next_rune(&name))) ||
         (opens_line && skip_any(&text, "??? !!! [!"));
}

static bool names_private_class(Arena *arena, const char *markup) {
  const char *words = arena_format(
      arena, "-%s-", slug_of(arena, arena_copy(arena, markup, strcspn(markup, "}>\n"))));
  if (starts_with(markup, "{%") || starts_with(markup, "{{") || *markup == '\\')
    return starts_with(words, "-comment-") || same(words, "-begin-comment-");
  return has_private_word(words);
}

// Code may hold any signs, but a fence that is not closed takes in the boxes below it.
static const char *find_markup(const Builder *builder, const char *text, bool is_code) {
  bool withholds = builder->setting.withholds_solutions;
  for (const char *at = text; *(at += strcspn(at, ":<\\{?![")); at++) {
    if (!opens_markup(at, at == text))
      continue;
    if (is_code
            ? withholds && (starts_with(at, ":::") || starts_with(at, "<details"))
            : withholds || (!starts_with(at, "<!--") && names_private_class(builder->arena, at)))
      return at;
  }
  return NULL;
}

static bool is_code_span(const Node *node) {
  return node->kind == NODE_SPAN && node->span.style == STYLE_CODE;
}

// `\note{…}`{=latex}
static bool is_raw_tex(const Node *code, const Node *next) {
  return is_code_span(code) && next->kind == NODE_TEXT && starts_with(next->text, "{=");
}

static void check_node(Builder *builder, const Node *node, Span place) {
  place = node->source ? *node->source : place;
  bool is_code = node->kind == NODE_CODE_BLOCK;
  const char *markup = is_code                   ? find_markup(builder, node->code_block.text, true)
                       : node->kind == NODE_TEXT ? find_markup(builder, node->text, false)
                                                 : NULL;
  if (markup)
    fail(builder->report, place, "%s would be shown as %s, with all that it was meant to hide; %s",
         quoted(builder->report, span_part(place, markup, markup + strcspn(markup, "\n"))),
         is_code ? "code" : "text",
         is_code ? "close the fence above it, or indent it less"
                 : "a box starts with a line such as ::: {.solution} and ends with one of :::, "
                   "and signs that are meant as text go in backticks");
  if (!markup && node->kind == NODE_TEXT)
    check_tex_in_text(builder, node->text, place);
  if (node->kind == NODE_SECTION && node->section.box && node->section.box->title)
    check_node(builder, node->section.box->title, place);
  if (is_code_span(node))
    return;
  EACH (child, node->children) {
    if (child > node->children.items && is_raw_tex(child[-1], *child))
      check_tex_in_text(builder, plain_text(builder->arena, child[-1]), place);
    check_node(builder, *child, place);
    if ((*child)->ends_line)
      take_line(&place, &(Span){0});
  }
}

void check_shown_text(Builder *builder) {
  const char *body = builder->lesson->body.at;
  size_t errors = builder->report->errors;
  if (builder->setting.withholds_solutions || strstr(body, ":::") || strpbrk(body, "{<\\"))
    check_node(builder, builder->document->body, builder->lesson->body);
  bool is_sound = builder->report->errors == errors; // or the same line would be reported twice
  if (builder->setting.withholds_solutions && is_sound)
    refuse_solution_labels(builder);
}
