// HTML. Every class starts with "nim", so that a fragment can sit in someone else's page.
#include "render/html/html.h"

#include "base/path.h"
#include "doc/plain.h"
#include "render/html/frames.h"
#include "render/html/leaves.h"
#include "render/layout.h"
#include "render/shell.h"
#include "render/svg.h"

#include <string.h>

#define LESSON_STYLE "lesson.css"

// Anything wider may need to scroll on a phone, and so must be reachable by keyboard.
enum { PHONE_CHARACTERS = 26, PHONE_FIGURE = 387 };

struct Html {
  const Rendering *rendering;
  Arena *arena;
  Xml *xml;
  LIST(const Node *) footnotes;
  const Node *proof_end, *captioned_figure; // as a box has settled for a node within it
  Assets assets;
};

static void write_node(Html *html, const Node *node);

static void write_children(Html *html, const Node *node) {
  EACH (child, node->children)
    write_node(html, *child);
}

static void need(Html *html, const char *asset) {
  need_asset(html->rendering->arena, &html->assets, asset);
}

static void open_tag(Html *html, const char *tag, const char *class, const Node *node) {
  xml_open(html->xml, tag);
  if (html->rendering->unstyled)
    return;
  xml_attribute(html->xml, "class", class);
  xml_attribute(html->xml, "id", node->id);
  xml_attribute(html->xml, "data-step", node->focus);
  xml_attribute(html->xml, "data-part", node->part);
  if (node->shows)
    xml_number(html->xml, "data-shows", node->shows->exhibit);
  if (node->exhibit)
    xml_number(html->xml, "data-board", node->exhibit);
}

static void close_block(Html *html) {
  xml_close(html->xml);
  xml_newline(html->xml);
}

// Writes the children into the tag that is open, and closes it.
static void finish_tag(Html *html, const Node *node) {
  if (node->children.count && !is_inline(node->children.items[0]) && node->kind != NODE_ROW)
    xml_newline(html->xml);
  write_children(html, node);
  xml_close(html->xml);
  if (!is_inline(node) && node->kind != NODE_CELL)
    xml_newline(html->xml);
}

static void write_tag(Html *html, const char *tag, const char *class, const Node *node) {
  open_tag(html, tag, class, node);
  finish_tag(html, node);
}

static const char *class_of_box(Html *html, const Box *box) {
  need(html, LESSON_STYLE);
  return arena_format(html->arena, "nim-box nim-box-%s%s", box_name(box->kind),
                      box->kind >= BOX_NOTE ? " nim-callout" : "");
}

static void write_box(Html *html, const Node *node) {
  const Box *box = node->section.box;
  assert(box);
  const Node *figure = html->rendering->unstyled ? NULL : figure_with_legend(node);
  Node title = {NODE_PARAGRAPH,
                .children = {&(Node *){whole_caption(html->arena, node, figure)}, 1}};
  if (figure)
    html->captioned_figure = figure;
  if (end_of_listed_proof(node))
    html->proof_end = end_of_listed_proof(node);
  if (box->kind == BOX_FIGURE) {
    open_tag(html, "figure", class_of_box(html, box), node);
    write_children(html, node);
    write_tag(html, "figcaption", NULL, &title);
    close_block(html);
    return;
  }
  bool runs_in = has_run_in_title(node);
  open_tag(html, "div", class_of_box(html, box), node);
  open_tag(html, "p", NULL, &title);
  open_tag(html, "span", "nim-box-title", &title);
  write_children(html, &title);
  xml_close(html->xml);
  if (runs_in) {
    xml_text(html->xml, " ");
    write_children(html, node->children.items[0]);
  }
  close_block(html);
  finish_tag(html, &(Node){.children = runs_in ? children_after_first(node) : node->children});
}

static void write_framed(void *html, const Node *node) {
  write_node(html, node);
}

// Its script finds the exhibits that only steps show, and the Projector's frames, in a template.
static void write_walkthrough(Html *html, const Node *node) {
  const Walkthrough *walkthrough = node->section.walkthrough;
  bool is_live = !html->rendering->unstyled;
  need_stepper(html->rendering->arena, &html->assets);
  open_tag(html, "section", "nim-walkthrough", node);
  xml_attribute(html->xml, "data-words", is_live ? walkthrough->words : NULL);
  xml_newline(html->xml);
  write_children(html, node);
  if (is_live) {
    Arena *scratch = arena_new();
    xml_open(html->xml, "template");
    write_children(html, &(Node){.children = walkthrough->offstage});
    write_frames(scratch, node, (FrameOutput){html->xml, write_framed, html, true});
    close_block(html);
    arena_free(scratch);
  }
  close_block(html);
}

static void write_running_head(Html *html, const Node *side) {
  const PaperHead *paper = side->section.paper;
  open_tag(html, "p", "nim-running", &(Node){0});
  xml_element(html->xml, "span", paper->owner);
  xml_text(html->xml, " ");
  xml_element(
      html->xml, "span",
      arena_format(html->arena, "%s %u/%zu", paper->page, side->section.side, paper->sides));
  close_block(html);
}

// The tasks that stand two in a row come last, and share the rest of the page.
static void write_side(Html *html, const Node *node) {
  Nodes blocks = node->children;
  size_t opening = 0;
  while (opening < blocks.count && !has_role(blocks.items[opening], ROLE_TASK))
    opening++;
  need(html, "paper.css");
  open_tag(html, "div", blocks.count ? "nim-leaf" : "nim-leaf nim-spare", node);
  xml_newline(html->xml);
  write_running_head(html, node);
  if (!blocks.count)
    xml_element(html->xml, "b", node->section.paper->spare);
  write_children(html, &(Node){.children = {blocks.items, opening}});
  if (opening < blocks.count)
    write_tag(html, "div", "nim-tasks",
              &(Node){.children = {blocks.items + opening, blocks.count - opening}});
  close_block(html);
}

static void write_section(Html *html, const Node *node) {
  switch (node->section.role) {
  case ROLE_NONE:
    if (node->focus || node->id || node->exhibit)
      write_tag(html, "div", NULL, node);
    else
      write_children(html, node);
    break;
  case ROLE_WALKTHROUGH: write_walkthrough(html, node); break;
  case ROLE_PAUSE:
  case ROLE_NOTES: break;
  case ROLE_CONTENTS:
    if (node->children.count && LAST(node->children)->list.start == NO_NUMBER)
      need(html, LESSON_STYLE);
    open_tag(html, "nav", "nim-contents", node);
    xml_attribute(html->xml, "aria-label", node->section.label);
    finish_tag(html, node);
    break;
  case ROLE_NAVIGATION:
    need(html, "site.css");
    open_tag(html, "nav", node->section.navigation->look, node);
    xml_attribute(html->xml, "aria-label", node->section.navigation->label);
    xml_attribute(html->xml, "lang", node->section.navigation->lang);
    finish_tag(html, node);
    break;
  case ROLE_ROOM:
    open_tag(html, "div", "nim-room", node);
    xml_attribute(html->xml, "style",
                  arena_format(html->arena, "height: %upx", node->section.room));
    close_block(html);
    break;
  case ROLE_PAGE_BREAK: write_tag(html, "div", "nim-page-break", node); break;
  case ROLE_FOLDED:
    open_tag(html, "details", NULL, node);
    xml_attribute(html->xml, "open", node->section.is_open ? "" : NULL);
    write_tag(html, "summary", NULL, node->children.items[0]);
    finish_tag(html, &(Node){.children = children_after_first(node)});
    break;
  case ROLE_RESULT: write_tag(html, "div", "nim-result", node); break;
  case ROLE_STATEMENT: write_tag(html, "div", "nim-statement", node); break;
  case ROLE_POSITION:
    open_tag(html, "p", "nim-position", node);
    finish_tag(html, node->children.items[0]);
    break;
  case ROLE_QUOTE: write_tag(html, "blockquote", NULL, node); break;
  case ROLE_BYLINE: write_tag(html, "div", "nim-byline", node); break;
  case ROLE_PAGE: write_tag(html, "section", "nim-sheet", node); break;
  case ROLE_SIDE: write_side(html, node); break;
  case ROLE_TASK: write_tag(html, "div", "nim-task", node); break;
  case ROLE_BLANK: write_tag(html, "div", "nim-blank", node); break;
  case ROLE_SUBTITLE:
    need(html, LESSON_STYLE);
    write_tag(html, "div", "nim-subtitle", node);
    break;
  case ROLE_BOX: write_box(html, node); break;
  }
}

// A command's output that is a box keeps its own looks, inside the box's frame.
static void write_framed_section(Html *html, const Node *node) {
  bool is_framed = node->section.box && node->section.role != ROLE_BOX;
  if (is_framed)
    open_tag(html, "div",
             arena_format(html->arena, "%s nim-generated", class_of_box(html, node->section.box)),
             &(Node){0});
  write_section(html, node);
  if (is_framed)
    close_block(html);
}

static void write_heading(Html *html, const Node *node) {
  open_tag(html, (char[]){'h', (char)('0' + node->heading.level), '\0'}, NULL, node);
  finish_tag(html, node);
}

static void write_deferred(Html *html, const Node *node) {
  Arena *lasting = html->arena;
  html->arena = arena_new();
  write_node(html, make_deferred(html->arena, node->deferred)->body);
  arena_free(html->arena);
  html->arena = lasting;
}

static void write_list(Html *html, const Node *list) {
  bool tight = is_tight(list, true);
  static const char *const classes[] = {NULL, "nim-lettered", "nim-lettered nim-bracketed"};
  open_tag(html, list->list.start == NO_NUMBER ? "ul" : "ol", classes[list->list.letters], list);
  xml_attribute(html->xml, "type", list->list.letters ? "a" : NULL);
  if (list->list.start != NO_NUMBER && list->list.start != 1)
    xml_number(html->xml, "start", list->list.start);
  xml_newline(html->xml);
  EACH (item, list->children) {
    const char *class = (*item)->item.is_continued ? "nim-continued" : NULL;
    if (tight && last_block(*item) == html->proof_end)
      class = class ? "nim-continued nim-qed" : "nim-qed";
    open_tag(html, "li", class, *item);
    finish_tag(html, tight && (*item)->children.count ? (*item)->children.items[0] : *item);
  }
  close_block(html);
}

static void write_row(Html *html, const Node *row, const Node *table, bool is_form,
                      bool is_header) {
  const char *alignments = table->table.alignments;
  Nodes cells = {row->children.items, is_form ? cells_in_use(row) : row->children.count};
  const char *class = row->row.is_heading ? "nim-heading" : NULL;
  open_tag(html, "tr", row->row.is_total ? "nim-total" : class, row);
  EACH (cell, cells) {
    char alignment = *alignments++;
    bool heads = (is_header && (*cell)->children.count) || (*cell)->cell.names_row;
    open_tag(html, heads ? "th" : "td",
             alignment == 'r'   ? "nim-r"
             : alignment == 'c' ? "nim-c"
                                : NULL,
             *cell);
    xml_attribute(html->xml, "scope", !heads ? NULL : is_header ? "col" : "row");
    finish_tag(html, *cell);
  }
  close_block(html);
}

static void write_table(Html *html, const Node *table) {
  size_t *widths = column_widths(html->arena, table);
  bool is_form = has_blanks(table);
  open_tag(html, "div", is_form ? "nim-table nim-ruled" : "nim-table", table);
  if (fit_columns(widths, strlen(table->table.alignments), PHONE_CHARACTERS) ||
      strlen(table->table.alignments) > 4)
    xml_attribute(html->xml, "tabindex", "0");
  xml_open(html->xml, "table");
  xml_attribute(html->xml, "border", html->rendering->unstyled ? "1" : NULL);
  xml_attribute(html->xml, "cellpadding", html->rendering->unstyled ? "6" : NULL);
  xml_open(html->xml, "thead");
  write_row(html, table->children.items[0], table, is_form, true);
  xml_close(html->xml);
  xml_open(html->xml, "tbody");
  for (size_t i = 1; i < table->children.count; i++)
    write_row(html, table->children.items[i], table, is_form,
              table->children.items[i]->row.is_heading);
  xml_close(html->xml);
  xml_close(html->xml);
  close_block(html);
}

static void write_figure(Html *html, const Node *node) {
  bool wide = node->figure.drawing->width > PHONE_FIGURE;
  open_tag(html, "figure", wide ? "nim-figure nim-wide" : "nim-figure", node);
  xml_attribute(html->xml, "tabindex", wide ? "0" : NULL);
  xml_attribute(html->xml, "style",
                arena_format(html->arena, "--nim-width: %dpx; --nim-tall: %dpx",
                             node->figure.drawing->width, node->figure.drawing->height));
  write_svg(html->arena, html->xml, node);
  if (node->figure.caption && node != html->captioned_figure)
    xml_element(html->xml, "figcaption", node->figure.caption);
  close_block(html);
}

static void write_span(Html *html, const Node *node) {
  switch (node->span.style) {
  case STYLE_EMPHASIS: write_tag(html, "em", NULL, node); break;
  case STYLE_STRONG: write_tag(html, "strong", NULL, node); break;
  case STYLE_STRUCK: write_tag(html, "del", NULL, node); break;
  case STYLE_CODE: write_tag(html, "code", NULL, node); break;
  case STYLE_SUBSCRIPT: write_tag(html, "sub", NULL, node); break;
  case STYLE_SUPERSCRIPT: write_tag(html, "sup", NULL, node); break;
  case STYLE_RADICAND: write_tag(html, "span", "nim-radicand", node); break;
  case STYLE_END_MARK: write_tag(html, "span", "nim-end-mark", node); break;
  case STYLE_FORMULA:
  case STYLE_NONE:
    if (stays_on_one_line(html->arena, node))
      write_tag(html, "span", "nim-formula", node);
    else if (node->id)
      write_tag(html, "span", NULL, node);
    else
      write_children(html, node);
    break;
  }
}

static void write_mark(Html *html, const Node *node) {
  if (node->mark == MARK_LEADING && html->rendering->unstyled)
    xml_element(html->xml, "strong", plain_text(html->arena, node));
  else if (node->mark == MARK_LEADING)
    write_tag(html, "mark", NULL, node);
  else
    write_tag(html, "span", node->mark == MARK_FAINT ? "nim-faint" : "nim-unpaired", node);
}

static void write_math(Html *html, const Node *node) {
  need_math(html->rendering->arena, &html->assets, node);
  need(html, LESSON_STYLE);
  write_children(html, node);
  open_tag(html, "span", node->math.display ? "nim-math nim-display" : "nim-math", node);
  xml_text(html->xml, node->math.tex);
  xml_close(html->xml);
}

static void write_footnote_mark(Html *html, const Node *node) {
  size_t index = 0;
  while (index < html->footnotes.count && html->footnotes.items[index] != node)
    index++;
  xml_open(html->xml, "sup");
  xml_open(html->xml, "a");
  xml_attribute(html->xml, "href", arena_format(html->arena, "#%s", node->id));
  if (index == html->footnotes.count) {
    PUSH(html->arena, html->footnotes, node);
    xml_attribute(html->xml, "id", arena_format(html->arena, "%s-mark", node->id));
  }
  xml_text(html->xml, arena_format(html->arena, "%zu", index + 1));
  xml_close(html->xml);
  xml_close(html->xml);
}

static void write_footnotes(Html *html) {
  if (!html->footnotes.count)
    return;
  open_tag(html, "ol", "nim-footnotes", &(Node){0});
  for (size_t i = 0; i < html->footnotes.count; i++) {
    const Node *footnote = html->footnotes.items[i];
    open_tag(html, "li", NULL, footnote);
    write_children(html, footnote);
    xml_open(html->xml, "a");
    xml_attribute(html->xml, "href", arena_format(html->arena, "#%s-mark", footnote->id));
    xml_attribute(html->xml, "aria-label", catalog_word(html->rendering->catalog, "site.back"));
    xml_text(html->xml, "↑");
    xml_close(html->xml);
    close_block(html);
  }
  close_block(html);
}

static void write_node(Html *html, const Node *node) {
  Xml *xml = html->xml;
  switch (node->kind) {
  case NODE_SECTION: write_framed_section(html, node); break;
  case NODE_HEADING: write_heading(html, node); break;
  case NODE_DEFERRED: write_deferred(html, node); break;
  case NODE_PARAGRAPH:
    write_tag(html, "p", node == html->proof_end ? "nim-qed" : NULL, node);
    break;
  case NODE_LIST: write_list(html, node); break;
  case NODE_TABLE: write_table(html, node); break;
  case NODE_ITEM: // these three are written by their parents
  case NODE_ROW:
  case NODE_CELL: break;
  case NODE_CODE_BLOCK:
    xml_open(xml, "pre");
    xml_element(xml, "code", node->code_block.text);
    close_block(html);
    break;
  case NODE_RULE:
  case NODE_BREAK:
    xml_open(xml, node->kind == NODE_RULE ? "hr" : "br");
    xml_close_empty(xml);
    break;
  case NODE_FIGURE:
    if (html->rendering->unstyled)
      write_children(html, node);
    else
      write_figure(html, node);
    break;
  case NODE_WIDGET:
    if (node->widget.engine_lang && !html->rendering->fragment)
      need_engine(html->rendering, &html->assets, node->widget.engine_lang);
    need(html, arena_format(html->arena, "%s.js", node->widget.script));
    open_tag(html, "div", arena_format(html->arena, "nim-%s", node->widget.script), node);
    xml_attribute(xml, "data-widget", node->widget.data);
    finish_tag(html, node);
    break;
  case NODE_TEXT: xml_text(xml, node->text); break;
  case NODE_SPAN: write_span(html, node); break;
  case NODE_NUMERAL:
  case NODE_SYMBOL: write_html_spoken(xml, node); break;
  case NODE_MARK: write_mark(html, node); break;
  case NODE_MATH: write_math(html, node); break;
  case NODE_LINK:
    open_tag(html, "a", NULL, node);
    xml_attribute(xml, "href", url_encode(html->arena, node->link.url, "%:?#@!$&'()*+,;=~"));
    xml_attribute(xml, "aria-current", node->link.is_current ? "page" : NULL);
    finish_tag(html, node);
    break;
  case NODE_IMAGE:
    need(html, LESSON_STYLE);
    write_html_image(html->arena, xml, html->rendering, node);
    break;
  case NODE_FOOTNOTE: write_footnote_mark(html, node); break;
  }
}

Html *html_begin(const Rendering *rendering, Xml *xml) {
  Html *html = NEW(rendering->arena, Html, 1);
  *html = (Html){.rendering = rendering, .arena = rendering->arena, .xml = xml};
  return html;
}

void html_write(Html *html, const Node *node) {
  write_node(html, node);
}

const char *html_finish(Html *html, const Document *document, const char *shell, const char *style,
                        const char *script) {
  const Rendering *rendering = html->rendering;
  Arena *arena = rendering->arena;
  Buffer *body = xml_finish(html->xml);
  if (rendering->fragment)
    return buffer_text(body);

  Buffer styles = {.arena = arena}, scripts = {.arena = arena};
  if (style)
    need(html, style);
  if (script)
    need(html, script);
  put_assets(rendering, &html->assets, &styles, &scripts);
  return fill_shell(rendering, shell, body,
                    (Filling[]){{"lang", document->lang},
                                {"title", xml_escaped(arena, document->title)},
                                {"styles", buffer_text(&styles)},
                                {"scripts", buffer_text(&scripts)},
                                {0}});
}

static Html *written_body(const Document *document, const Rendering *rendering, Assets assets) {
  Html *html = html_begin(rendering, xml_begin(rendering->arena, false));
  html->assets = assets;
  open_tag(html, "div", "nim", &(Node){0});
  xml_attribute(html->xml, "lang", document->lang);
  xml_newline(html->xml);
  write_node(html, document->body);
  write_footnotes(html);
  if (rendering->footer)
    write_node(html, rendering->footer);
  close_block(html);
  return html;
}

const char *render_html(const Document *document, const Rendering *rendering) {
  return html_finish(written_body(document, rendering, (Assets){0}), document, "page.html", NULL,
                     NULL);
}

const char *render_html_part(const Document *document, const Rendering *rendering, Assets *assets) {
  Html *html = written_body(document, rendering, *assets);
  *assets = html->assets;
  return buffer_text(xml_finish(html->xml));
}
