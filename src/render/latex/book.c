#include "render/latex/book.h"

#include "doc/plain.h"
#include "render/latex/whole.h"
#include "render/layout.h"

// Without the notes and links of the heading, which cannot stand within a link.
static Node *entry_text(Arena *arena, const Node *node) {
  bool is_plain = node->kind == NODE_HEADING || node->kind == NODE_LINK;
  Node *copy = node_new(arena, is_plain ? (Node){.kind = NODE_SPAN} : *node);
  copy->id = NULL;
  copy->children = (Nodes){0};
  EACH (child, node->children)
    if ((*child)->kind != NODE_FOOTNOTE && (*child)->kind != NODE_IMAGE)
      append(arena, copy, entry_text(arena, *child));
  return copy;
}

static void write_entry(Latex *latex, Arena *arena, const Node *heading) {
  Node *text = entry_text(arena, heading);
  put_format(latex_source(latex), "\\addcontentsline{toc}{%s}",
             heading->heading.level == 1 ? "section" : "subsection");
  latex_write(latex, "{\\texorpdfstring{\\unexpanded{", text, "}}");
  latex_write(latex, "{", text_node(arena, plain_text(arena, text)), "}}\n");
}

// Whether it is, or holds, a heading of the first two levels that stands in no box or list.
static bool has_entry(const Node *node) {
  if (has_role(node, ROLE_NONE) || has_role(node, ROLE_WALKTHROUGH))
    EACH (child, node->children)
      if (has_entry(*child))
        return true;
  return node->kind == NODE_HEADING && node->heading.level <= 2;
}

static void write_listed(Latex *latex, Arena *arena, const Node *node) {
  separate_block(latex_source(latex));
  if (!has_entry(node)) {
    latex_write(latex, "", node, "");
  } else if (node->kind == NODE_HEADING) {
    latex_write(latex, "", node, "");
    write_entry(latex, arena, node);
  } else {
    latex_write(latex, "", &(Node){NODE_SECTION, .id = node->id}, "");
    EACH (child, node->children)
      write_listed(latex, arena, *child);
  }
}

static void write_chapter(Latex *latex, Arena *arena, const Chapter *chapter) {
  put_format(latex_source(latex),
             "\n\\clearpage\\selectlanguage{%s}\\setcounter{footnote}{0}\\phantomsection\n",
             babel_name(arena, chapter->catalog));
  write_listed(latex, arena, chapter->document->body);
}

static const char *languages(Arena *arena, const Book *book, const Catalog *main) {
  const char *last = babel_name(arena, main);
  Strings others = {0};
  Buffer list = {.arena = arena};
  EACH (chapter, book->chapters) {
    const char *name = babel_name(arena, chapter->catalog);
    if (same(name, last) || index_of(name, others.items, others.count) >= 0)
      continue;
    PUSH(arena, others, name);
    put_format(&list, "%s,", name);
  }
  put(&list, last);
  return buffer_text(&list);
}

// The lessons start at page 1, so the length of the contents moves no page and two runs suffice.
const char *render_book(const Document *document, const Rendering *rendering) {
  const Book *book = (const Book *)document;
  Arena *arena = rendering->arena;
  Latex *latex = latex_begin(rendering);
  latex_write(latex, "\\pagenumbering{roman}\\thispagestyle{empty}\n", document->body, "\n");
  latex_write(latex, "\\renewcommand\\contentsname{",
              text_node(arena, catalog_word(rendering->catalog, "heading.contents")),
              "}\n\\IfFileExists{\\jobname.toc}{}{\\typeout{Rerun LaTeX to get the contents.}}\n"
              "\\tableofcontents\n\\clearpage\\pagenumbering{arabic}\n");
  EACH (chapter, book->chapters)
    write_chapter(latex, arena, chapter);
  return latex_finish(latex, rendering, document, "page.tex",
                      languages(arena, book, rendering->catalog));
}
