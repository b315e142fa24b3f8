#include "lesson/markdown/fence.h"

#include "base/letters.h"
#include "command/options.h"
#include "exercise/height.h"
#include "lesson/box.h"
#include "lesson/markdown/attributes.h"
#include "lesson/markdown/conditions.h"
#include "lesson/markdown/mask.h"
#include "lesson/markdown/scan.h"
#include "lesson/splice.h"
#include "lesson/targets.h"
#include "lesson/tasks.h"

#include <string.h>
#include <strings.h>

Node *innermost(const Nest *nest) {
  return nest->open.count ? LAST(nest->open).node : nest->parent;
}

static Node *new_section(Arena *arena, Role role) {
  return node_new(arena, (Node){NODE_SECTION, .section.role = role});
}

// Converts a masked piece of a fence's line as inline content. NULL if it is empty.
static Node *convert_piece(Converter *converter, const char *text, Span line) {
  text = text ? span_copy(converter->arena, span_trim(span_of(NULL, text))) : "";
  if (!*text)
    return NULL;
  cmark_node *root = parse_markdown(as_paragraph(converter->arena, text));
  converter->piece = line;
  Node *content = convert_inlines(converter, cmark_node_first_child(root),
                                  styled(converter->arena, STYLE_NONE, NULL));
  converter->piece = NOWHERE;
  cmark_node_free(root);
  return content;
}

// A task's words count for the code up to the first thing in it that is private.
static void end_task_words(Builder *builder, OpenBox *box, Span end) {
  if (box->words)
    note_task_words(builder, span_part(end, box->words, end.at));
  box->words = NULL;
}

// From here on the text stands in the box, and so does its title.
static OpenBox begin_box(Converter *converter, Nest *nest, Privacy privacy, Span opening) {
  Builder *builder = converter->builder;
  EACH (outer, nest->open)
    if (privacy != PRIVACY_NONE)
      end_task_words(builder, outer, opening);
  OpenBox box = {new_section(converter->arena, ROLE_NONE), .opening = opening, .privacy = privacy,
                 .level = builder->level, .told = *builder->setting.narration.told};
  const Exam *exam = builder->setting.exam;
  box.apart = builder->is_apart;
  builder->is_apart |= is_left_out(builder, privacy) || (exam && privacy != PRIVACY_NONE);
  box.own_task = builder->own_task;
  builder->hidden += is_left_out(builder, privacy);
  if (privacy == PRIVACY_SOLUTION)
    begin_solution(builder, box.node);
  box.uncounted = builder->is_uncounted;
  builder->is_uncounted |= privacy != PRIVACY_NONE;
  return box;
}

static void note_innermost_box(Converter *converter, const Nest *nest) {
  NarratorOptions *narration = &converter->builder->setting.narration;
  const Node *box = nest->open.count ? LAST(nest->open).node : NULL;
  narration->is_in_theorem = box && has_role(box, ROLE_BOX) && is_claim(box->section.box->kind);
  narration->is_in_proof = box && is_box(box, BOX_PROOF);
}

static void open_box(Converter *converter, Nest *nest, OpenBox box, cmark_node *fence) {
  if (!is_left_out(converter->builder, box.privacy))
    append(converter->arena, innermost(nest), box.node);
  PUSH(converter->arena, nest->open, box);
  converter->in_details = box.is_details;
  note_innermost_box(converter, nest);
  descend(converter, fence);
}

// What was explained only in a box that is left out has yet to be explained.
static void close_box(Converter *converter, Nest *nest, Span closing) {
  Builder *builder = converter->builder;
  OpenBox box = nest->open.items[--nest->open.count];
  converter->in_details = nest->open.count && LAST(nest->open).is_details;
  note_innermost_box(converter, nest);
  converter->depth--;
  end_task_words(builder, &box, closing);
  if (box.one_of)
    end_one_of(builder, box.one_of, box.node, box.opening);
  builder->own_task = box.own_task;
  builder->level = box.level;
  builder->is_uncounted = box.uncounted;
  builder->is_apart = box.apart;
  add_room(converter->arena, box.node, box.room);
  if (is_box(box.node, BOX_EXERCISE))
    keep_task_whole(converter->arena, box.node);
  if (is_left_out(builder, box.privacy)) {
    builder->hidden--;
    rewind_told(builder->setting.narration.told, &box.told);
    splice_text(builder, span_part(closing, box.opening.at, closing.end), "");
  } else if (!box.is_details && span_size(closing)) {
    splice_text(builder, closing, "");
  }
}

// digits [ ( "." | "," ) digit [ digit ] ]
static unsigned take_points(Builder *builder, Attributes *attributes, Span place) {
  const char *text = take_attribute(attributes, "points"), *rest = text;
  if (!text)
    return 0;
  uint64_t whole = 0, hundredths = 0;
  bool is_number = take_number(&rest, &whole);
  if (*rest == '.' || *rest == ',')
    for (unsigned unit = POINT / 10; is_digit(*++rest) && unit; unit /= 10)
      hundredths += (uint64_t)(*rest - '0') * unit;
  if (is_number && !rest[*rest == ','] && whole + (hundredths > 0) <= MAX_BOX_POINTS)
    return (unsigned)(whole * POINT + hundredths);
  fail(builder->report, place, "points takes a number such as 4 or 2.5, up to %d, not '%s'",
       MAX_BOX_POINTS, text);
  return 0;
}

static unsigned take_room(Builder *builder, Attributes *attributes, Span place) {
  const char *text = take_attribute(attributes, "space");
  unsigned room = 0;
  if (text && !read_room(text, &room))
    fail(builder->report, place, "space takes " ROOM_FORMS ", not '%s'", text);
  return builder->setting.exam && builder->setting.exam->is_key ? 0 : room;
}

// By its class, or else by its id. A solution is one whatever else it is called.
static BoxKind take_kind(Attributes *attributes) {
  BoxKind kind = NUMBER_OF_BOX_KINDS;
  EACH (attribute, attributes->others) {
    BoxKind own = attribute->value ? NUMBER_OF_BOX_KINDS : box_kind_of_class(attribute->key);
    attribute->is_taken |= own != NUMBER_OF_BOX_KINDS;
    if (own == NUMBER_OF_BOX_KINDS && !attribute->value && starts_with(attribute->key, "callout"))
      own = BOX_NOTE;
    if (kind == NUMBER_OF_BOX_KINDS || own == BOX_SOLUTION)
      kind = own;
  }
  return kind == NUMBER_OF_BOX_KINDS && attributes->id ? box_kind_of_id(attributes->id) : kind;
}

// An opening heading names the box, and then counts as a part of `opening`.
static Node *take_heading(Converter *converter, cmark_node *fence, Span *opening) {
  cmark_node *heading = cmark_node_next(fence);
  if (!cmark_node_get_heading_level(heading))
    return NULL;
  Span line = line_around(converter->builder, line_of(converter, heading).at);
  if (line.at[strspn(line.at, CONTAINER_SIGNS)] != '#')
    return NULL;
  opening->end = line.end;
  Node *name = styled(converter->arena, STYLE_NONE, NULL);
  convert_heading_text(converter, heading, name);
  cmark_node_free(heading);
  return name;
}

// ":::" ( "{" attributes "}" | class ) [ name ] [ ":::" ]
static bool read_opening(Arena *arena, const char *text, Attributes *attributes,
                         const char **name) {
  if (*text == '{') {
    text++;
    if (!read_attributes(arena, &text, '}', attributes))
      return false;
  } else {
    *attributes = (Attributes){arena};
    PUSH(arena, attributes->others, (Attribute){arena_copy(arena, text, strcspn(text, " \t\n:"))});
    text += strlen(attributes->others.items[0].key);
  }
  *name = text[strspn(text, " \t\n:")] ? text : NULL;
  return !strstr(text, ":::") || !*name;
}

static void fold(Arena *arena, Node *section, Node *summary, bool is_open) {
  section->section.role = ROLE_FOLDED;
  section->section.is_open = is_open;
  add_paragraph(arena, section, summary);
}

static void make_box(Converter *converter, OpenBox *open, Attributes *attributes, const char *name,
                     cmark_node *fence) {
  Builder *builder = converter->builder;
  Box *box = open->box;
  box->points = box->kind < BOX_NOTE ? take_points(builder, attributes, open->opening) : 0;
  name = name ? name : take_attribute(attributes, "name");
  name = name ? name : take_attribute(attributes, "title");
  Node *content = name ? convert_piece(converter, name, open->opening)
                       : take_heading(converter, fence, &open->opening);
  box->title = box_title(builder, box, content);
  count_own_task(builder, box, content);
  if (box->kind == BOX_EXERCISE) {
    begin_own_task(builder, open->node);
    open->words = open->opening.end;
  }
  builder->is_uncounted |= box->points > 0;
  check_shown_name(builder, content, open->opening);
  const char *collapse = take_attribute(attributes, "collapse");
  if (collapse && !builder->medium.keeps_source) {
    fold(converter->arena, open->node, box->title, same(collapse, "false"));
  } else {
    open->node->section.role = ROLE_BOX;
    open->node->section.box = box;
  }
}

// Whether the innermost thing that hides the current text is a solution.
static bool is_in_withheld_solution(const Builder *builder, const Nest *nest, const OpenBox *open) {
  bool in_solution = open->privacy == PRIVACY_SOLUTION;
  EACH (outer, nest->open) {
    if (outer->privacy == PRIVACY_ALWAYS)
      return false;
    in_solution |= outer->privacy == PRIVACY_SOLUTION;
  }
  return in_solution && open->privacy != PRIVACY_ALWAYS && builder->setting.withholds_solutions;
}

// The exercises directly within the box that `opening` opens.
static size_t count_exercises(Converter *converter, cmark_node *opening) {
  size_t count = 0, depth = 1;
  for (cmark_node *node = cmark_node_next(opening); node && depth; node = cmark_node_next(node)) {
    const char *text = fence_content(is_a(node, "html_block") ? cmark_node_get_literal(node) : "");
    if (!text || *text != ':')
      continue;
    text += strspn(text, ": \t\n");
    Attributes attributes;
    const char *name = NULL;
    if (!*text)
      depth--;
    else if (read_opening(converter->arena, text, &attributes, &name))
      count += depth++ == 1 && take_kind(&attributes) == BOX_EXERCISE;
  }
  return count;
}

static bool take_class(Attributes *attributes, const char *class) {
  bool has_class = false;
  EACH (attribute, attributes->others)
    if (!attribute->value && same(attribute->key, class))
      has_class = attribute->is_taken = true;
  return has_class;
}

static bool open_div(Converter *converter, Nest *nest, cmark_node *fence, const char *text,
                     Span line) {
  Builder *builder = converter->builder;
  Attributes attributes;
  const char *name = NULL;
  if (!read_opening(converter->arena, text, &attributes, &name))
    return false;
  bool only_has_conditions = settle_conditions(builder, &attributes, line) && !attributes.id;
  BoxKind kind = take_kind(&attributes);
  Privacy privacy = privacy_of_box(&attributes, take_attribute(&attributes, "collapse"));
  if (name && kind == NUMBER_OF_BOX_KINDS && privacy == PRIVACY_NONE)
    return false;
  bool is_spoken = is_for_speaker(builder, &attributes);
  OneOf *one_of = nest->open.count ? LAST(nest->open).one_of : NULL;
  if (one_of && passes_over(builder, one_of, kind, line))
    privacy = PRIVACY_ALWAYS;
  OpenBox open = begin_box(converter, nest, privacy, line);
  if (take_class(&attributes, "one-of"))
    open.one_of = begin_one_of(builder, count_exercises(converter, fence));
  if (is_spoken)
    add_section(converter->arena, innermost(nest), ROLE_NOTES)->section.notes = open.node;
  Target target = {attributes.id, line, open.node};
  if (kind == BOX_EXERCISE && is_in_withheld_solution(builder, nest, &open))
    fail(builder->report, line,
         "this exercise would be withheld, as it is folded or stands in a solution; unfold it, or "
         "close the solution above it with a line of ':::'");
  if (kind == NUMBER_OF_BOX_KINDS && !attributes.others.count && !only_has_conditions &&
      !builder->hidden && !(attributes.id && starts_with(attributes.id, "tbl-")) &&
      builder->setting.withholds_solutions)
    fail(builder->report, line,
         "this box is of no known kind, and where solutions are withheld it might be one; write "
         "::: {.solution}, or give it an id such as #exr-a");
  if (kind != NUMBER_OF_BOX_KINDS) {
    open.box = new_box(builder, kind, &target);
    make_box(converter, &open, &attributes, name, fence);
  }
  if (one_of && kind == BOX_EXERCISE)
    check_points(builder, one_of, open.box, line);
  open.room = take_room(builder, &attributes, line);
  if (target.id)
    add_target(builder, target);
  if (privacy != PRIVACY_ALWAYS)
    report_untaken(builder, &attributes, !builder->hidden, line);
  Node *title = node_new(converter->arena, *open.node);
  title->children = (Nodes){0}; // they follow in the source
  if (!is_left_out(builder, privacy))
    splice_node(builder, open.opening, title);
  open_box(converter, nest, open, fence);
  return true;
}

// As in Quarto, the last paragraph of a figure is its caption.
static void take_caption(Builder *builder, const OpenBox *open) {
  Nodes *blocks = &open->node->children;
  if (blocks->count < 2 || LAST(*blocks)->kind != NODE_PARAGRAPH || builder->medium.keeps_source ||
      open->box->title->kind != NODE_TEXT)
    return;
  Node *caption = LAST(*blocks);
  EACH (child, caption->children)
    if ((*child)->kind == NODE_IMAGE)
      return;
  blocks->count--;
  caption->kind = NODE_SPAN;
  open->box->title = box_title(builder, open->box, caption);
}

static bool close_div(Converter *converter, Nest *nest, Span line) {
  if (!nest->open.count || LAST(nest->open).is_details)
    return false;
  const OpenBox *open = &LAST(nest->open);
  if (open->box && open->box->kind == BOX_FIGURE)
    take_caption(converter->builder, open);
  if (open->box && open->box->kind == BOX_PROOF) {
    Node *end = new_section(converter->arena, ROLE_NONE);
    add_paragraph(converter->arena, end, text_node(converter->arena, "∎"));
    splice_node(converter->builder, line, end);
    line.at = line.end;
  }
  close_box(converter, nest, line);
  return true;
}

static void convert_div(Converter *converter, Nest *nest, cmark_node *fence, const char *text,
                        Span line) {
  const char *rest = text + strspn(text, ": \t\n");
  if (*rest ? open_div(converter, nest, fence, rest, line) : close_div(converter, nest, line))
    return;
  report_slip(converter->builder, line,
              *rest
                  ? "this opens no box; one opens with a line such as ::: {#thm-x name=\"Bouton\"}"
                  : "this ':::' closes no box; if one is open, indent all its lines alike");
  if (!converter->builder->setting.withholds_solutions) // where one message is enough
    add_paragraph(converter->arena, innermost(nest), convert_piece(converter, text, line));
}

static bool in_details(const Nest *nest) {
  return nest->open.count && LAST(nest->open).is_details;
}

static void set_summary(Nest *nest, Node *summary) {
  LAST(nest->open).node->children.items[0]->children = summary->children;
  LAST(nest->open).awaits_summary = false;
}

static bool take_tag(Arena *arena, Span *text, const char *start, Attributes *attributes) {
  Span rest = *text;
  if (!skip_any(&rest, start) || !read_attributes(arena, &rest.at, '>', attributes))
    return false;
  *text = rest;
  return true;
}

// Consumes a tag of <details> or <summary> that belongs here.
static bool take_details_tag(Converter *converter, Nest *nest, cmark_node *fence, Span *text,
                             Span line) {
  Builder *builder = converter->builder;
  Arena *arena = converter->arena;
  Attributes attributes;
  if (take_tag(arena, text, "<details", &attributes)) {
    settle_conditions(builder, &attributes, line);
    OpenBox open = begin_box(converter, nest, privacy_of_box(&attributes, true), line);
    open.is_details = true;
    fold(arena, open.node,
         text_node(arena, catalog_word(builder->setting.narration.catalog, "box.folded")),
         take_attribute(&attributes, "open"));
    if (attributes.id)
      add_target(builder, (Target){attributes.id, line, open.node});
    open_box(converter, nest, open, fence);
  } else if (in_details(nest) && take_tag(arena, text, "<summary", &attributes)) {
    LAST(nest->open).awaits_summary = true;
  } else if (in_details(nest) && skip_any(text, "</details>")) {
    close_box(converter, nest, line);
  } else {
    return in_details(nest) && skip_any(text, "</summary>");
  }
  return true;
}

// Without this attribute, MkDocs leaves the Markdown within the tags as it is.
static void mark_for_mkdocs(Builder *builder, Span line) {
  bool has_mark = strstr(span_copy(builder->arena, line), "markdown=");
  for (Span rest = line; builder->course->is_site && !has_mark && span_size(rest);)
    if (skip_any(&rest, "<details <summary"))
      splice_text(builder, span_part(rest, rest.at, rest.at), " markdown=\"1\"");
    else
      rest.at++;
}

static void convert_details(Converter *converter, Nest *nest, cmark_node *fence, Span text,
                            Span line) {
  mark_for_mkdocs(converter->builder, line);
  for (text = span_trim(text); text.at < text.end && !converter->too_deep; skip_spaces(&text)) {
    if (take_details_tag(converter, nest, fence, &text, line))
      continue;
    Span piece = span_part(text, text.at, text.at + 1);
    while (piece.end < text.end && !(*piece.end == '<' && is_fence(piece.end)))
      piece.end++;
    text.at = piece.end;
    add_paragraph(converter->arena, innermost(nest),
                  convert_piece(converter, span_copy(converter->arena, piece), line));
    after_block(converter, nest, fence);
  }
}

bool convert_fence(Converter *converter, Nest *nest, cmark_node *node) {
  const char *html = is_a(node, "html_block") ? cmark_node_get_literal(node) : "";
  const char *text = fence_content(html),
             *at = tagged_place(converter->builder->lesson->body, html);
  if (!text || !at)
    return false;
  Span line = line_around(converter->builder, at);
  line.at = at;
  if (is_page_break(at)) {
    add_section(converter->arena, innermost(nest), ROLE_PAGE_BREAK);
    splice_text(converter->builder, line, PAGE_BREAK_HTML "\n");
  } else if (*text == ':')
    convert_div(converter, nest, node, text, line);
  else
    convert_details(converter, nest, node, span_of(NULL, text), line);
  return true;
}

// The last line of a block that holds </details>. cmark-gfm ends some raw HTML a line early.
static Span closing_line(const Converter *converter, cmark_node *block) {
  size_t last = (size_t)cmark_node_get_end_line(block) - 1;
  const char *at = line_of(converter, block).at;
  while (*at && strncasecmp(at, "</details>", strlen("</details>")) != 0)
    at++;
  if (last < converter->line_starts.count && converter->line_starts.items[last] > at)
    at = converter->line_starts.items[last];
  return line_around(converter->builder, at);
}

void after_block(Converter *converter, Nest *nest, cmark_node *block) {
  if (!in_details(nest))
    return;
  Nodes *blocks = &LAST(nest->open).node->children;
  if (LAST(nest->open).awaits_summary && blocks->count == 2 &&
      LAST(*blocks)->kind == NODE_PARAGRAPH)
    set_summary(nest, blocks->items[--blocks->count]);
  if (converter->ends_details)
    close_box(converter, nest, closing_line(converter, block));
  converter->ends_details = false;
}

void close_nest(Converter *converter, Nest *nest) {
  Span body = converter->builder->lesson->body;
  while (nest->open.count) {
    report_slip(converter->builder, LAST(nest->open).opening,
                in_details(nest) ? "this box is not closed; end it with a line of '</details>'"
                                 : "this box is not closed; end it with a line of ':::', and in a "
                                   "list indent all its lines alike");
    close_box(converter, nest, span_part(body, body.end, body.end));
  }
}

Node *quote_or_callout(Converter *converter, cmark_node *quote) {
  Arena *arena = converter->arena;
  cmark_node *paragraph = cmark_node_first_child(quote), *first = cmark_node_first_child(paragraph);
  const char *text = first && is_a(first, "text") ? cmark_node_get_literal(first) : "";
  const char *end =
      starts_with(text, "[!") && is_a(paragraph, "paragraph") ? strchr(text, ']') : NULL;
  if (!end)
    return new_section(arena, ROLE_QUOTE);
  BoxKind kind = box_kind_of_class(slug_of(arena, arena_copy(arena, text, (size_t)(end - text))));
  if (kind < BOX_NOTE || kind == NUMBER_OF_BOX_KINDS)
    return new_section(arena, ROLE_QUOTE);
  if (end[1] == '-' && is_left_out(converter->builder, PRIVACY_SOLUTION))
    fail(converter->builder->report, line_of(converter, quote),
         "a callout is not folded by '-', and students would see it; write ::: {.solution}");
  cmark_node_set_literal(first, arena_format(arena, "%s", end + 1 + strspn(end + 1, "+- ")));
  // The rest of the first line names the callout.
  cmark_node *line = cmark_node_new(CMARK_NODE_PARAGRAPH);
  while ((first = cmark_node_first_child(paragraph)) && !is_a(first, "softbreak") &&
         !is_a(first, "linebreak"))
    cmark_node_append_child(line, first);
  converter->piece = line_of(converter, quote);
  Node *name = convert_inlines(converter, line, styled(arena, STYLE_NONE, NULL));
  converter->piece = NOWHERE;
  cmark_node_free(line);
  cmark_node_free(first ? first : paragraph); // only now, as the line's text lay in it
  check_shown_name(converter->builder, name, line_of(converter, quote));
  Box *box = new_box(converter->builder, kind, &(Target){0});
  box->title = box_title(converter->builder, box, name->children.count ? name : NULL);
  return node_new(arena, (Node){NODE_SECTION, .section = {ROLE_BOX, .box = box}});
}
