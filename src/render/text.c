// Text for a terminal: wrapped lines, aligned tables, and colour if asked for.
#include "doc/plain.h"
#include "render/layout.h"
#include "render/render.h"

#include <string.h>

enum { USUAL_WIDTH = 80, MIN_WIDTH = 20, COLUMN_GAP = 2, UNBREAKABLE_SPACE = '\1', ESCAPE = '\33' };

typedef struct {
  Arena *arena;
  bool colour;
  size_t width; // of the lines being wrapped
  LIST(const Node *) footnotes;
} Text;

static void write_block(Text *text, Buffer *out, const Node *node, size_t width);
static void write_inline(Text *text, Buffer *out, const Node *node);

static void write_inlines(Text *text, Buffer *out, const Node *node) {
  EACH (child, node->children)
    write_inline(text, out, *child);
}

static void put_code(const Text *text, Buffer *out, const char *code) {
  if (text->colour)
    put_format(out, "%c[%sm", ESCAPE, code);
}

static void write_span(Text *text, Buffer *out, const Node *node) {
  size_t start = out->size;
  if (node->span.style == STYLE_SUBSCRIPT || node->span.style == STYLE_SUPERSCRIPT) {
    put_plain(out, node);
  } else if (node->span.style == STYLE_STRONG || node->span.style == STYLE_EMPHASIS) {
    put_code(text, out, node->span.style == STYLE_STRONG ? "1" : "3");
    write_inlines(text, out, node);
    put_code(text, out, node->span.style == STYLE_STRONG ? "22" : "23");
  } else {
    write_inlines(text, out, node);
  }
  if (stays_on_one_line(text->arena, node) && plain_width(text->arena, node) + 1 < text->width)
    for (size_t i = start; i < out->size; i++)
      out->data[i] = (char)(out->data[i] == ' ' ? UNBREAKABLE_SPACE : out->data[i]);
}

static void write_inline(Text *text, Buffer *out, const Node *node) {
  if (node->kind == NODE_SPAN) {
    write_span(text, out, node);
  } else if (node->kind == NODE_MARK) {
    put_code(text, out,
             node->mark == MARK_FAINT     ? "2"
             : node->mark == MARK_LEADING ? "1;31"
                                          : "31");
    put_plain(out, node);
    put_code(text, out, "0");
  } else if (node->kind == NODE_FOOTNOTE) {
    PUSH(text->arena, text->footnotes, node);
    put_format(out, "[%zu]", text->footnotes.count);
  } else if (node->kind == NODE_MATH && node->math.display) {
    while (out->size && out->data[out->size - 1] == ' ')
      buffer_cut(out, out->size - 1);
    put_format(out, "%s%s\n", out->size && out->data[out->size - 1] != '\n' ? "\n" : "",
               span_copy(text->arena, span_trim(span_of(NULL, node->math.tex))));
  } else if (node->kind == NODE_TEXT && out->size && out->data[out->size - 1] == '\n') {
    put(out, node->text + strspn(node->text, " "));
  } else if (node->kind == NODE_BREAK) {
    put_char(out, '\n');
  } else {
    put_plain(out, node);
  }
}

static size_t visible_width(const char *at, const char *end) {
  size_t width = 0;
  while (at < end)
    if (*at == ESCAPE)
      at = strchr(at, 'm') + 1;
    else
      width += rune_width(next_rune(&at));
  return width;
}

static Strings wrapped(Text *text, const Node *node, size_t width) {
  Buffer content = {.arena = text->arena};
  text->width = width;
  write_inlines(text, &content, node);
  Strings lines = {0};
  const char *at = buffer_text(&content);
  do {
    const char *end = at + strcspn(at, " \n");
    for (size_t used = visible_width(at, end); *end == ' ';) {
      const char *next = end + 1 + strcspn(end + 1, " \n");
      if ((used += visible_width(end, next)) > width)
        break;
      end = next;
    }
    char *line = arena_copy(text->arena, at, (size_t)(end - at));
    for (char *space = line; (space = strchr(space, UNBREAKABLE_SPACE));)
      *space = ' ';
    PUSH(text->arena, lines, line);
    at = end + (*end != '\0');
  } while (*at);
  return lines;
}

static size_t line_width(const char *line) {
  return visible_width(line, line + strlen(line));
}

static void put_row(Buffer *out, const Strings *cells, const size_t *widths,
                    const char *alignments) {
  for (size_t line = 0, more = 1; more; line++) {
    size_t pending = 0; // spaces, written only if something follows
    more = 0;
    for (size_t i = 0; alignments[i]; i++) {
      const char *cell = line < cells[i].count ? cells[i].items[line] : "";
      size_t spare = widths[i] - line_width(cell);
      size_t before = alignments[i] == 'r' ? spare : alignments[i] == 'c' ? spare / 2 : 0;
      pending += before;
      if (*cell) {
        put_repeated(out, " ", pending);
        put(out, cell);
        pending = 0;
      }
      pending += spare - before + COLUMN_GAP;
      more += line + 1 < cells[i].count;
    }
    put_char(out, '\n');
  }
}

static void write_table(Text *text, Buffer *out, const Node *table, size_t width) {
  size_t columns = strlen(table->table.alignments), gaps = (columns - 1) * COLUMN_GAP, total = gaps;
  size_t *room = column_widths(text->arena, table), *widths = NEW(text->arena, size_t, columns);
  fit_columns(room, columns, width > gaps ? width - gaps : 0);
  Strings *cells = NEW(text->arena, Strings, table->children.count * columns), *cell = cells;
  EACH (row, table->children)
    for (size_t i = 0; i < columns; i++, cell++) {
      *cell = wrapped(text, (*row)->children.items[i], room[i]);
      if ((*row)->children.items[i]->cell.is_blank)
        *cell->items = "___";
      EACH (line, *cell)
        widths[i] = line_width(*line) > widths[i] ? line_width(*line) : widths[i];
    }
  for (size_t i = 0; i < columns; i++)
    total += widths[i];
  for (size_t i = 0; i < table->children.count; i++) {
    if (i == 1 || table->children.items[i]->row.is_total ||
        table->children.items[i]->row.is_heading) {
      put_repeated(out, "─", total);
      put_char(out, '\n');
    }
    put_row(out, cells + i * columns, widths, table->table.alignments);
  }
}

static void write_blocks(Text *text, Buffer *out, const Node *node, size_t width) {
  EACH (child, node->children)
    write_block(text, out, *child, width);
}

static void write_indented(Text *text, Buffer *out, const Node *node, size_t width,
                           const char *first, const char *rest) {
  Buffer inner = {.arena = text->arena};
  size_t indent = text_width(first);
  write_blocks(text, &inner, node, width > MIN_WIDTH + indent ? width - indent : MIN_WIDTH);
  put_indented(out, buffer_text(&inner), first,
               rest ? rest : arena_format(text->arena, "%*s", (int)indent, ""));
}

static void write_list(Text *text, Buffer *out, const Node *list, size_t width) {
  bool tight = is_tight(list, false);
  int number = list->list.start;
  EACH (item, list->children) {
    if (!tight)
      separate_block(out);
    write_indented(text, out, *item, width,
                   number == NO_NUMBER
                       ? "• "
                       : arena_format(text->arena, "%s ", item_marker(text->arena, list, number++)),
                   NULL);
  }
}

static void write_box(Text *text, Buffer *out, const Node *node, size_t width) {
  Arena *arena = text->arena;
  const Box *box = node->section.box;
  Node content = {.kind = NODE_SECTION};
  if (box->kind == BOX_FIGURE) {
    write_blocks(text, out, node, width);
    write_block(text, out, add_paragraph(arena, &content, box->title), width);
    return;
  }
  Node *first = add_paragraph(arena, &content, box->title);
  bool runs_in = has_run_in_title(node);
  if (runs_in) {
    append(arena, first, text_node(arena, " "));
    append(arena, first,
           node_new(arena, (Node){NODE_SPAN, .children = node->children.items[0]->children}));
  }
  for (size_t i = runs_in; i < node->children.count; i++)
    append(arena, &content, node->children.items[i]);
  separate_block(out);
  if (box->kind != BOX_PROOF) {
    write_indented(text, out, &content, width, "│ ", "│ ");
    return;
  }
  write_blocks(text, out, &content, width);
  put(out, "∎\n");
}

static void write_section(Text *text, Buffer *out, const Node *node, size_t width) {
  if (node->section.role == ROLE_BOX) {
    write_box(text, out, node, width);
    return;
  }
  if (node->section.role == ROLE_RESULT || node->section.role == ROLE_STATEMENT ||
      node->section.role == ROLE_QUOTE) {
    separate_block(out);
    write_indented(text, out, node, width, "│ ", "│ ");
    return;
  }
  if (node->section.role == ROLE_ROOM)
    put_repeated(out, "\n", node->section.room / LINE_PIXELS);
  if ((node->section.role == ROLE_PAGE || node->section.role == ROLE_PAGE_BREAK) && out->size)
    put(out, "\f");
  write_blocks(text, out, node, width);
  if (node->section.role == ROLE_BLANK) {
    buffer_cut(out, out->size - 1);
    put(out, " ______________________________\n");
  } else if (node->section.role == ROLE_TASK) {
    put_repeated(out, "\n", 6);
  }
}

static void write_lines(Text *text, Buffer *out, const Node *node, size_t width) {
  bool is_heading = node->kind == NODE_HEADING;
  Strings lines = wrapped(text, node, width);
  if (is_heading)
    put_code(text, out, "1");
  EACH (line, lines) {
    put(out, *line);
    if (is_heading && line == &LAST(lines))
      put_code(text, out, "22");
    put_char(out, '\n');
  }
  if (is_heading && node->heading.level <= 3) {
    put_repeated(out,
                 node->heading.level == 1   ? "="
                 : node->heading.level == 2 ? "-"
                                            : "·",
                 line_width(lines.items[0]));
    put_char(out, '\n');
  }
}

static void write_deferred(Text *text, Buffer *out, const Node *node, size_t width) {
  Arena *lasting = text->arena;
  text->arena = arena_new();
  write_block(text, out, make_deferred(text->arena, node->deferred)->body, width);
  arena_free(text->arena);
  text->arena = lasting;
}

static void write_block(Text *text, Buffer *out, const Node *node, size_t width) {
  if (node->kind != NODE_SECTION && node->kind != NODE_FIGURE && node->kind != NODE_WIDGET &&
      node->kind != NODE_DEFERRED)
    separate_block(out);
  switch (node->kind) {
  case NODE_SECTION: write_section(text, out, node, width); break;
  case NODE_HEADING:
  case NODE_PARAGRAPH: write_lines(text, out, node, width); break;
  case NODE_LIST: write_list(text, out, node, width); break;
  case NODE_TABLE: write_table(text, out, node, width); break;
  case NODE_CODE_BLOCK: put_indented(out, node->code_block.text, "    ", "    "); break;
  case NODE_DEFERRED: write_deferred(text, out, node, width); break;
  case NODE_RULE: put(out, "* * *\n"); break;
  case NODE_FIGURE:
  case NODE_WIDGET: write_blocks(text, out, node, width); break;
  case NODE_ITEM: // the rest are written by their parents
  case NODE_ROW:
  case NODE_CELL:
  case NODE_TEXT:
  case NODE_SPAN:
  case NODE_NUMERAL:
  case NODE_SYMBOL:
  case NODE_MARK:
  case NODE_MATH:
  case NODE_LINK:
  case NODE_IMAGE:
  case NODE_BREAK:
  case NODE_FOOTNOTE: break;
  }
}

const char *render_text(const Document *document, const Rendering *rendering) {
  Text text = {.arena = rendering->arena, .colour = rendering->colour};
  Buffer out = {.arena = rendering->arena};
  size_t width =
      rendering->columns && rendering->columns < USUAL_WIDTH ? rendering->columns : USUAL_WIDTH;
  write_block(&text, &out, document->body, width);
  for (size_t i = 0; i < text.footnotes.count; i++) {
    separate_block(&out);
    write_indented(&text, &out, text.footnotes.items[i], width,
                   arena_format(text.arena, "[%zu] ", i + 1), NULL);
  }
  return buffer_text(&out);
}
