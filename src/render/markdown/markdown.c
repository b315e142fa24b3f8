// Markdown that reads the same in GitHub, pandoc, Hugo and MkDocs: literal ₂ and ⊕, only the
// escapes that all four know, and no raw HTML but the anchors that links lead to. A lesson keeps
// its source, with our parts spliced in.
#include "base/path.h"
#include "doc/formula.h"
#include "doc/plain.h"
#include "render/html/assets.h"
#include "render/latex/formula.h"
#include "render/layout.h"
#include "render/markdown/ids.h"
#include "render/markdown/pandoc.h"
#include "render/render.h"
#include "render/svg.h"

#include <string.h>

typedef struct {
  const Rendering *rendering;
  Arena *arena;
  size_t figures;
  const Node *captioned_figure; // its legend is in the caption of its box
} Markdown;

static void write_node(Markdown *markdown, Buffer *out, const Node *node);

static void put_escaped(Buffer *out, const char *text) {
  for (; *text; text++) {
    if (strchr("\\`*_{}[]#|", *text))
      put_char(out, '\\');
    if (strchr("<>&~$^@", *text))
      put_format(out, "&#%d;", *text);
    else
      put_char(out, *text);
  }
}

// Keeps a line such as "3. hromádka" or "(1) vyhrává" from starting a list.
static void put_line(Buffer *out, const char *line) {
  line += strspn(line, " ");
  size_t marker = strspn(line, "(");
  size_t digits = strspn(line + marker, "0123456789");
  marker += digits ? digits : *line != '\0';
  if (*line && strchr("-+=:%", *line))
    put_format(out, "&#%d;%s", *line, line + 1);
  else if (*line && line[marker] && strchr(".)", line[marker]) && strchr(" \xC2", line[marker + 1]))
    put_format(out, "%.*s\\%s", (int)marker, line, line + marker);
  else
    put(out, line);
  put_char(out, '\n');
}

static void write_children(Markdown *markdown, Buffer *out, const Node *node) {
  EACH (child, node->children)
    write_node(markdown, out, *child);
}

static const char *content_of(Markdown *markdown, const Node *node) {
  Buffer content = {.arena = markdown->arena};
  write_children(markdown, &content, node);
  return buffer_text(&content);
}

static bool has_figures(const Markdown *markdown) {
  return markdown->rendering->side_files || markdown->rendering->embeds_figures;
}

static void write_list(Markdown *markdown, Buffer *out, const Node *list) {
  bool tight = is_tight(list, has_figures(markdown));
  int number = list->list.start;
  EACH (item, list->children) {
    if (!tight)
      separate_block(out);
    const char *marker =
        number == NO_NUMBER ? "- " : arena_format(markdown->arena, "%d. ", number++);
    int indent = strlen(marker) > 4 ? (int)strlen(marker) : 4; // MkDocs wants four
    put_indented(out, content_of(markdown, *item), marker,
                 arena_format(markdown->arena, "%*s", indent, ""));
  }
}

static void write_cell(Markdown *markdown, Buffer *out, const Node *cell, bool names_total) {
  const char *content = content_of(markdown, cell);
  // Next to other digits, the asterisks would not count as bold.
  bool leads = cell->children.count == 1 && cell->children.items[0]->kind == NODE_MARK &&
               cell->children.items[0]->mark == MARK_LEADING;
  bool is_bold = leads || (names_total && *content && !strchr(content, '*'));
  put_format(out, is_bold ? "| **%s%s** " : "| %s%s ", content,
             cell->cell.is_blank ? "\\_\\_\\_" : "");
}

// Markdown has no rule within a table. So each band is a table of its own, and a total's name is
// bold.
static void write_table(Markdown *markdown, Buffer *out, const Node *table) {
  size_t columns = strlen(table->table.alignments);
  EACH (row, table->children) {
    bool is_head = row == table->children.items || (*row)->row.is_heading;
    if (is_head)
      separate_block(out);
    if ((*row)->row.is_heading)
      columns = cells_in_use(*row);
    for (size_t i = 0; i < columns && i < (*row)->children.count; i++)
      write_cell(markdown, out, (*row)->children.items[i], !i && (*row)->row.is_total);
    put(out, "|\n");
    for (size_t i = 0; is_head && i < columns; i++) {
      char alignment = table->table.alignments[i];
      put(out, alignment == 'r' ? "|--:" : alignment == 'c' ? "|:-:" : "|:--");
    }
    put(out, is_head ? "|\n" : "");
  }
}

static void write_figure(Markdown *markdown, Buffer *out, const Node *node) {
  Arena *arena = markdown->arena;
  const char *svg = svg_file(arena, node),
             *name = arena_format(arena, "figure-%zu.svg", ++markdown->figures);
  separate_block(out);
  put(out, "![");
  put_escaped(out, node->figure.description);
  put(out, "](");
  if (markdown->rendering->embeds_figures) {
    put(out, "data:image/svg+xml;base64,");
    put_base64(out, svg, strlen(svg));
  } else {
    put(out, url_encode(arena, add_side_file(markdown->rendering, name, svg, strlen(svg)), ""));
  }
  put(out, ")\n");
  if (node->figure.caption && node != markdown->captioned_figure) {
    put(out, "\n*");
    put_escaped(out, node->figure.caption);
    put(out, "*\n");
  }
}

// pandoc keeps a span's id in every format, and a link's only in HTML.
static void put_anchor(Buffer *out, const char *id) {
  if (id)
    put_format(out, "<span id=\"%s\"></span>", xml_escaped(out->arena, id));
}

static void write_numbered_figure(Markdown *markdown, Buffer *out, const Node *box) {
  const Node *figure = has_figures(markdown) ? figure_with_legend(box) : NULL;
  markdown->captioned_figure = figure;
  write_children(markdown, out, box);
  Node *caption = whole_caption(markdown->arena, box, figure);
  write_node(markdown, out, add_paragraph(markdown->arena, &(Node){0}, caption));
}

static void write_section(Markdown *markdown, Buffer *out, const Node *node) {
  if (node->section.role == ROLE_RESULT || node->section.role == ROLE_STATEMENT ||
      node->section.role == ROLE_QUOTE) {
    separate_block(out);
    put_indented(out, content_of(markdown, node), "> ", "> ");
    return;
  }
  if (node->section.role == ROLE_BOX && node->section.box->kind == BOX_FIGURE) {
    write_numbered_figure(markdown, out, node);
    return;
  }
  if (node->section.role == ROLE_BOX) // a generated one
    write_node(markdown, out, add_paragraph(markdown->arena, &(Node){0}, node->section.box->title));
  write_children(markdown, out, node);
  if (node->section.role == ROLE_BLANK) {
    buffer_cut(out, out->size - 1);
    put_char(out, ' ');
    put_repeated(out, "\\_", 30);
    put_char(out, '\n');
  } else if (node->section.role == ROLE_TASK) {
    put_repeated(out, "\n&nbsp;\n", 3);
  } else if (node->section.role == ROLE_ROOM) {
    put_repeated(out, "\n&nbsp;\n", node->section.room / LINE_PIXELS / 2);
  }
}

static void write_span(Markdown *markdown, Buffer *out, const Node *node) {
  put_anchor(out, node->id);
  if (node->span.style == STYLE_CODE) {
    const char *code = plain_text(markdown->arena, node);
    put_format(out, strchr(code, '`') ? "`` %s ``" : "`%s`", code);
    return;
  }
  if (node->span.style == STYLE_FORMULA && has_letters(node)) {
    Report unheard = report_new(markdown->arena); // of letters that only TeX's fonts lack
    Tex tex = {{.arena = markdown->arena}, &unheard};
    write_tex_formula(&tex, node);
    Span source = span_trim(span_of(NULL, buffer_text(&tex.out)));
    put_format(out, "$%.*s$", (int)span_size(source), source.at);
    return;
  }
  if (node->span.style == STYLE_SUBSCRIPT || node->span.style == STYLE_SUPERSCRIPT) {
    put_escaped(out, plain_text(markdown->arena, node));
    return;
  }
  const char *sign = node->span.style == STYLE_STRONG     ? "**"
                     : node->span.style == STYLE_EMPHASIS ? "*"
                                                          : "";
  put(out, sign);
  write_children(markdown, out, node);
  put(out, sign);
}

static void write_deferred(Markdown *markdown, Buffer *out, const Node *node) {
  Arena *lasting = markdown->arena;
  markdown->arena = arena_new();
  write_node(markdown, out, make_deferred(markdown->arena, node->deferred)->body);
  arena_free(markdown->arena);
  markdown->arena = lasting;
}

static void write_node(Markdown *markdown, Buffer *out, const Node *node) {
  switch (node->kind) {
  case NODE_SECTION: write_section(markdown, out, node); break;
  case NODE_HEADING:
    separate_block(out);
    put_format(out, "%.*s ", node->heading.level, "######");
    put_anchor(out, node->id && !is_portable_id(node->id) ? node->id : NULL);
    put_format(out, "%s\n", content_of(markdown, node));
    break;
  case NODE_PARAGRAPH:
    separate_block(out);
    put_line(out, content_of(markdown, node));
    break;
  case NODE_LIST:
    separate_block(out);
    write_list(markdown, out, node);
    break;
  case NODE_TABLE: write_table(markdown, out, node); break;
  case NODE_FIGURE:
    if (has_figures(markdown))
      write_figure(markdown, out, node);
    else
      write_children(markdown, out, node);
    break;
  case NODE_ITEM:
  case NODE_ROW:
  case NODE_CELL:
  case NODE_WIDGET: write_children(markdown, out, node); break;
  case NODE_DEFERRED: write_deferred(markdown, out, node); break;
  case NODE_SPAN: write_span(markdown, out, node); break;
  case NODE_LINK: put_format(out, "[%s](%s)", content_of(markdown, node), node->link.url); break;
  case NODE_TEXT:
  case NODE_NUMERAL:
  case NODE_SYMBOL:
  case NODE_MARK: put_escaped(out, plain_text(markdown->arena, node)); break;
  case NODE_MATH: put_format(out, "$%s$", node->math.tex); break; // in the name of a box
  case NODE_CODE_BLOCK:
    separate_block(out);
    put_indented(out, node->code_block.text, "    ", "    ");
    break;
  case NODE_RULE: // only authors write these, and their source is kept as it is
  case NODE_IMAGE:
  case NODE_BREAK:
  case NODE_FOOTNOTE: break;
  }
}

// Whether `out` ends with `prefix` alone on a line, right below a line of text.
static bool follows_text(const Buffer *out, const char *prefix) {
  const char *text = buffer_text(out);
  size_t end = out->size > strlen(prefix) ? out->size - strlen(prefix) - 1 : 0;
  if (!end || text[end] != '\n' || !ends_with(text, prefix))
    return false;
  while (end && strchr(" \t>", text[end - 1]))
    end--;
  return end && text[end - 1] != '\n';
}

// The blocks of an author's box stay in the source, so only its anchor and its title are written.
static void write_opening(Markdown *markdown, Buffer *out, const Splice *splice) {
  const Box *box = splice->node->section.box;
  if (box && box->kind == BOX_FIGURE && splice->node->children.count) // after its picture
    put_format(out, "\n%s", splice->text);
  if (follows_text(out, splice->text))
    put_format(out, "\n%s", splice->text);
  put_anchor(out, splice->node->id);
  if (box)
    write_node(markdown, out, box->title);
  put_format(out, "\n%s", splice->text);
}

// Blank lines go around generated blocks: a fence needs none, but a heading or a table does.
static void write_splice(Markdown *markdown, Buffer *out, const Splice *splice) {
  Buffer content = {.arena = markdown->arena};
  if (!splice->node) {
    put(out, splice->text);
  } else if (is_inline(splice->node)) {
    write_node(markdown, out, splice->node);
  } else if (has_role(splice->node, ROLE_BOX) || !splice->node->children.count) {
    write_opening(markdown, out, splice);
  } else {
    if (follows_text(out, splice->text))
      put_format(out, "\n%s", splice->text);
    write_node(markdown, &content, splice->node);
    put_char(&content, '\n');
    put_indented(out, buffer_text(&content), "", splice->text);
    buffer_cut(out, out->size - 1);
  }
}

static void write_original(Markdown *markdown, Buffer *out, const Original *original) {
  const char *source = original->source.at;
  EACH (splice, original->splices) {
    put_bytes(out, source, (size_t)(splice->at - source));
    write_splice(markdown, out, splice);
    source = splice->end;
  }
  put(out, source);
}

// A file of its own, with something of ours in it. A site's page has no prefix, and what is printed
// has no side files.
static bool is_for_pandoc(const Rendering *rendering) {
  return rendering->side_files && *rendering->side_prefix && !rendering->fragment &&
         (!rendering->original || rendering->original->splices.count);
}

const char *render_markdown(const Document *document, const Rendering *rendering) {
  Markdown markdown = {rendering, rendering->arena, 0};
  Buffer out = {.arena = rendering->arena};
  if (rendering->original)
    write_original(&markdown, &out, rendering->original);
  else
    write_node(&markdown, &out, document->body);
  if (document->is_paper)
    put(&out, "\n" PAPER_MARK "\n");
  return is_for_pandoc(rendering) ? with_tex_signs(rendering->arena, buffer_text(&out))
                                  : buffer_text(&out);
}
