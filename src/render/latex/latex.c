// LaTeX. The looks live in macros.tex, so that the body is plain enough to edit by hand.
#include "render/latex/latex.h"

#include "base/letters.h"
#include "doc/formula.h"
#include "doc/plain.h"
#include "render/latex/formula.h"
#include "render/latex/katex.h"
#include "render/latex/leaves.h"
#include "render/latex/tikz.h"
#include "render/layout.h"
#include "slides/exhibit.h"

#include <string.h>

// A table this long may break across pages.
enum { LONG_TABLE = 24, WORDY_TABLE = 1000, DEEPEST_LIST = 4, WIDE_FORMULA = 16 };

struct Latex {
  const Rendering *rendering;
  Arena *arena;
  Tex tex;
  Buffer *out;
  LIST(const Node *) footnotes;
  size_t images;
  size_t paragraph_end; // in `out`, of the last one
  // What a block has settled for a node within it; or NULL.
  const Node *before_proof, *proof_end, *captioned_figure;
  const char *section_id; // for its heading to carry
  LineCounter lines;
  LatexNeeds needs;
  int list_depth; // quotes are lists to LaTeX
  bool in_task;   // whose parts stay on one page
  bool in_math, in_long_formula, in_footnote, in_cell;
};

static void write_node(Latex *latex, const Node *node);

static void write_children(Latex *latex, const Node *node) {
  EACH (child, node->children)
    write_node(latex, *child);
}

static void write_between(Latex *latex, const char *before, const Node *node, const char *after) {
  put(latex->out, before);
  write_children(latex, node);
  put(latex->out, after);
}

static void end_line(Buffer *out) {
  if (out->size && out->data[out->size - 1] != '\n')
    put_char(out, '\n');
}

static const Node *first_block(const Node *node) {
  while (node->children.count && has_role(node, ROLE_NONE))
    node = node->children.items[0];
  return node;
}

// A generated proof is no box, but the steps that follow the statement.
static bool opens_proof(const Node *node) {
  const Node *first = first_block(node);
  return is_box(first, BOX_PROOF) ||
         (first->kind == NODE_PARAGRAPH && (node->focus || first->step));
}

static bool introduces_picture(const Node *text, const Node *next) {
  return text->kind == NODE_PARAGRAPH && !has_kind(text, NODE_IMAGE) &&
         next->kind == NODE_PARAGRAPH && next->children.count &&
         next->children.items[0]->kind == NODE_IMAGE;
}

static bool introduces_solution(const Node *box, const Node *text, const Node *next) {
  return is_box(box, BOX_SOLUTION) && text->kind == NODE_PARAGRAPH && next->kind == NODE_DEFERRED;
}

static bool is_whole_task(const Node *node) {
  return is_box(node, BOX_EXERCISE) && node->section.is_whole;
}

static bool is_answer(const Node *node) {
  return is_box(node, BOX_SOLUTION) || has_role(node, ROLE_FOLDED);
}

// Blocks that follow each other get an empty line between them.
static void write_blocks(Latex *latex, const Node *node) {
  EACH (child, node->children) {
    bool side_by_side = child > node->children.items && (*child)->kind == NODE_SECTION &&
                        (*child)->section.role == ROLE_TASK && child[-1]->kind == NODE_SECTION &&
                        child[-1]->section.role == ROLE_TASK;
    if (child > node->children.items && !side_by_side)
      separate_block(latex->out);
    if (child > node->children.items &&
        (introduces_picture(child[-1], *child) || introduces_solution(node, child[-1], *child)))
      put(latex->out, "\\nopagebreak\n");
    if (child > node->children.items && latex->in_task && !is_answer(*child))
      put(latex->out, "\\nimhold\n");
    const Node *last = last_block(*child);
    if (child != &LAST(node->children) && has_role(last, ROLE_BOX) &&
        ((is_claim(last->section.box->kind) && opens_proof(child[1])) ||
         (is_box(last, BOX_EXERCISE) && is_box(child[1], BOX_SOLUTION))))
      latex->before_proof = last;
    bool in_task = latex->in_task;
    latex->in_task = is_whole_task(*child) || (in_task && !is_answer(*child));
    put(latex->out, in_task && !latex->in_task ? "\\nimrelease\n" : "");
    write_node(latex, *child);
    latex->in_task = in_task;
  }
}

static void write_environment(Latex *latex, const char *name, const Node *node) {
  put_format(latex->out, "\\begin{%s}\n", name);
  write_blocks(latex, node);
  end_line(latex->out);
  put_format(latex->out, "\\end{%s}\n", name);
}

static const char *environment_of(BoxKind kind) {
  if (kind == BOX_EXERCISE)
    return "nimexercise";
  if (is_claim(kind))
    return "nimclaim";
  if (kind == BOX_FIGURE)
    return "nimpicture";
  return kind >= BOX_NOTE ? "nimcallout" : "nimpassage";
}

static void write_box(Latex *latex, const Node *node) {
  const Box *box = node->section.box;
  const Node *figure = figure_with_legend(node), *listed_end = end_of_listed_proof(node);
  Node title = {NODE_SPAN, .children = {&(Node *){whole_caption(latex->arena, node, figure)}, 1}};
  bool is_before_proof = node == latex->before_proof;
  if (is_before_proof)
    latex->before_proof = NULL;
  if (figure)
    latex->captioned_figure = figure;
  if (listed_end)
    latex->proof_end = listed_end;
  bool is_list = box->kind >= BOX_NOTE && latex->list_depth < DEEPEST_LIST;
  const char *environment =
      box->kind >= BOX_NOTE && !is_list ? "nimpassage" : environment_of(box->kind);
  latex->needs.lesson_macros = true;
  latex->list_depth += is_list;
  put_format(latex->out, "\\begin{%s}", environment);
  latex->needs.task_macros |= is_whole_task(node);
  put(latex->out, is_whole_task(node) ? "\\nimwhole" : "");
  if (box->kind != BOX_FIGURE)
    write_tex_anchor(&latex->tex, node->id);
  else if (node->id) // an anchor in a line would cost that line
    put_format(latex->out, "\\nimplace{%s}\n", tex_anchor_name(latex->arena, node->id));
  if (box->kind != BOX_FIGURE)
    write_between(latex, has_run_in_title(node) ? "\\nimhead{" : "\\nimheadline{", &title, "}\n");
  write_blocks(latex, node);
  if (box->kind == BOX_FIGURE)
    write_between(latex, "\\nimlegend{", &title, "}");
  if (box->kind == BOX_PROOF && !listed_end)
    put(latex->out, "\\nimqed");
  if (is_before_proof)
    put(latex->out, "\\par\\nopagebreak");
  end_line(latex->out);
  put_format(latex->out, "\\end{%s}\n", environment);
  latex->list_depth -= is_list;
}

// Two tall pictures in a paragraph must be free to part at the end of a page.
static void write_paragraph(Latex *latex, const Node *node) {
  bool ends_proof = node == latex->proof_end;
  write_between(latex, "", node, ends_proof ? "\\nimqed" : "");
  put(latex->out, has_kind(node, NODE_IMAGE) ? "\\nimloosepar\n" : "\n");
  latex->paragraph_end = latex->out->size;
}

// A display that started a paragraph would have an empty line above it.
static void join_display(Latex *latex, const Node *node) {
  const Node *first =
      node->kind == NODE_PARAGRAPH && node->children.count ? node->children.items[0] : NULL;
  if (first && first->kind == NODE_MATH && first->math.display && latex->paragraph_end &&
      latex->out->size == latex->paragraph_end + 1 &&
      latex->out->data[latex->paragraph_end] == '\n')
    buffer_cut(latex->out, latex->paragraph_end);
}

static void write_page(Latex *latex, const Node *node) {
  const PaperHead *paper = node->section.paper;
  if (!paper) {
    put(latex->out, "\\clearpage\n");
    write_blocks(latex, node);
    return;
  }
  latex->needs.paper_macros = true;
  const char *words[] = {paper->owner, paper->page, paper->spare};
  put_format(latex->out, "\\begin{nimhandout}{%zu}", paper->sides);
  if (paper->source)
    latex->tex.place = *paper->source;
  for (size_t i = 0; i < COUNT_OF(words); i++) {
    put(latex->out, "{");
    tex_text(&latex->tex, words[i]);
    put(latex->out, "}");
  }
  put(latex->out, "\n");
  write_blocks(latex, node);
  end_line(latex->out);
  put(latex->out, "\\end{nimhandout}\n");
}

static void write_section(Latex *latex, const Node *node) {
  bool needs_anchor = node->id && !node->focus && node->section.role != ROLE_BOX;
  if (needs_anchor && heading_of(node)) { // a page may end before the heading
    latex->section_id = node->id;
  } else if (needs_anchor) {
    latex->needs.lesson_macros = true;
    put_format(latex->out, "\\nimplace{%s}\n", tex_anchor_name(latex->arena, node->id));
  }
  switch (node->section.role) {
  case ROLE_PAGE: write_page(latex, node); break;
  case ROLE_SIDE:
    if (node->section.side > 1 && node->children.count) // the paper adds its own spare page
      put(latex->out, "\\clearpage\n");
    write_blocks(latex, node);
    break;
  case ROLE_PAGE_BREAK: put(latex->out, "\\nimpagebreak\n"); break;
  case ROLE_ROOM:
    put_format(latex->out, "\\nimroom{%umm}\n", (node->section.room * 254 + 480) / 960);
    break;
  case ROLE_NONE:
  case ROLE_WALKTHROUGH:
  case ROLE_POSITION:
  case ROLE_NAVIGATION: write_blocks(latex, node); break;
  case ROLE_CONTENTS:
    if (!node->children.count || LAST(node->children)->list.start != NO_NUMBER) {
      write_blocks(latex, node);
      break;
    }
    latex->needs.lesson_macros = true;
    write_environment(latex, "nimoutline", node);
    break;
  case ROLE_SUBTITLE:
    latex->needs.lesson_macros = true;
    write_environment(latex, "nimsubtitle", node);
    break;
  case ROLE_BOX: write_box(latex, node); break;
  case ROLE_PAUSE:
  case ROLE_NOTES: break;
  case ROLE_FOLDED:
    write_between(latex, "\\nimminor{", node->children.items[0], "}\n");
    write_blocks(latex, &(Node){.children = children_after_first(node)});
    break;
  case ROLE_RESULT: write_environment(latex, "nimresult", node); break;
  case ROLE_STATEMENT: write_environment(latex, "nimstatement", node); break;
  case ROLE_QUOTE:
    if (++latex->list_depth > DEEPEST_LIST)
      write_blocks(latex, node);
    else
      write_environment(latex, "quote", node);
    latex->list_depth--;
    break;
  case ROLE_BYLINE: write_environment(latex, "nimbyline", node); break;
  case ROLE_TASK: write_environment(latex, "nimtask", node); break;
  case ROLE_BLANK: write_between(latex, "\\nimblank{", node->children.items[0], "}\n"); break;
  }
}

static void write_heading(Latex *latex, const Node *node) {
  static const char *const commands[] = {"\\nimtitle{",       "\\section*{", "\\subsection*{",
                                         "\\subsubsection*{", "\\nimminor{", "\\nimminor{"};
  put(latex->out, node->heading.level > 1 ? "\\nimneed" : "");
  put(latex->out, commands[node->heading.level - 1]);
  write_tex_anchor(&latex->tex, node->id);
  write_tex_anchor(&latex->tex, latex->section_id);
  latex->section_id = NULL;
  if (node->heading.is_listed)
    put_format(latex->out, "\\label{%s}", tex_anchor_name(latex->arena, node->id));
  write_between(latex, "", node, "}\n");
}

static void write_list(Latex *latex, const Node *list) {
  if (latex->list_depth >= DEEPEST_LIST) { // LaTeX nests no deeper
    write_blocks(latex, list);
    return;
  }
  const char *name = list->list.start == NO_NUMBER ? "itemize" : "enumerate";
  int number = list->list.start;
  latex->list_depth++;
  put_format(latex->out, "\\begin{%s}%s\n", name, is_tight(list, true) ? "\\nimtight" : "");
  EACH (item, list->children) {
    if ((*item)->item.is_continued) {
      put(latex->out, "\\item[] ");
      number++;
    } else if (list->list.start == NO_NUMBER ||
               (list->list.start == 1 && latex->list_depth == 1 && !list->list.letters &&
                !list->children.items[0]->item.is_continued))
      put(latex->out, "\\item ");
    else
      put_format(latex->out, "\\item[%s] ", item_marker(latex->arena, list, number++));
    write_blocks(latex, *item);
    end_line(latex->out);
  }
  put_format(latex->out, "\\end{%s}\n", name);
  latex->list_depth--;
}

// LaTeX would drop the text of a footnote in a head that it repeats.
static const char *end_of_head(const Node *table, bool is_long) {
  EACH (row, table->children)
    is_long &= !(*row)->row.is_heading; // the first band's names are not those of the others
  return is_long && !has_kind(table->children.items[0], NODE_FOOTNOTE) ? "\\endhead\n" : "";
}

// Ruled, so that it can be filled in.
static void write_form(Latex *latex, const Node *table) {
  bool is_long = !latex->in_footnote &&
                 (table->children.count > LONG_TABLE / 2 || has_kind(table, NODE_FOOTNOTE));
  put_format(latex->out, "\\begin{%s}{%s|}\n\\hline\n", is_long ? "longtable" : "nimtable",
             tex_columns(latex->arena, table, "|"));
  latex->needs.lesson_macros = latex->needs.task_macros = latex->in_cell = true;
  EACH (row, table->children) {
    size_t cells = cells_in_use(*row);
    for (size_t i = 0; i < cells; i++) {
      const Node *cell = (*row)->children.items[i];
      write_between(latex, cell->cell.is_blank ? "\\nimcell " : "", cell,
                    i + 1 < cells ? " & " : "");
    }
    if (row != &LAST(table->children) && cells_in_use(row[1]) > cells)
      cells = cells_in_use(row[1]);
    put_format(latex->out, "\\nimstrut \\\\ \\nimline{%zu}\n", cells);
    if (row == table->children.items)
      put(latex->out, end_of_head(table, is_long));
  }
  latex->in_cell = false;
  put_format(latex->out, "\\end{%s}\n", is_long ? "longtable" : "nimtable");
}

static bool is_wordy(Arena *arena, const Node *table) {
  size_t width = 0;
  EACH (row, table->children)
    EACH (cell, (*row)->children)
      width += plain_width(arena, *cell);
  return width > WORDY_TABLE && has_kind(table, NODE_BREAK);
}

static void write_table(Latex *latex, const Node *table) {
  bool is_long =
      !latex->in_footnote && (table->children.count > LONG_TABLE ||
                              has_kind(table, NODE_FOOTNOTE) || is_wordy(latex->arena, table));
  put_format(latex->out, "\\begin{%s}{%s}\n\\toprule\n", is_long ? "longtable" : "nimtable",
             tex_columns(latex->arena, table, ""));
  latex->in_cell = true;
  EACH (row, table->children) {
    if ((*row)->row.is_total || (*row)->row.is_heading)
      put(latex->out, "\\midrule\n");
    else if ((*row)->row.is_apart)
      put(latex->out, "\\addlinespace\n");
    EACH (cell, (*row)->children)
      write_between(latex, is_lit((*cell)->part) ? "\\nimlit " : "", *cell,
                    cell == &LAST((*row)->children) ? " \\\\\n" : " & ");
    if (row == table->children.items)
      put_format(latex->out, "\\midrule\n%s", end_of_head(table, is_long));
    else if ((*row)->row.is_heading)
      put(latex->out, "\\midrule\n");
  }
  latex->in_cell = false;
  put_format(latex->out, "\\bottomrule\n\\end{%s}\n", is_long ? "longtable" : "nimtable");
}

static void write_figure(Latex *latex, const Node *node) {
  latex->needs.figure_macros = true;
  put(latex->out, "\\begin{nimfigure}{");
  if (node->figure.caption && node != latex->captioned_figure)
    tex_text(&latex->tex, node->figure.caption);
  put(latex->out, "}\n");
  write_tikz(&latex->tex, node->figure.drawing);
  put(latex->out, "\n\\end{nimfigure}\n");
}

static void write_text(Latex *latex, const char *text) {
  if (latex->in_math)
    write_tex_formula_text(&latex->tex, text, latex->in_long_formula);
  else
    tex_text(&latex->tex, with_ties(latex->arena, text));
}

static void write_formula(Latex *latex, const Node *node) {
  if (latex->in_math) {
    write_children(latex, node);
    return;
  }
  if (has_letters(node)) {
    put(latex->out, "$");
    write_tex_formula(&latex->tex, node);
    put(latex->out, "$");
    return;
  }
  bool stays = stays_on_one_line(latex->arena, node), has_signs = has_kind(node, NODE_SYMBOL);
  if (stays && has_signs && plain_width(latex->arena, node) > WIDE_FORMULA)
    allow_short_line(&latex->tex);
  latex->in_math = true;
  latex->in_long_formula = !stays;
  write_between(latex, stays && has_signs ? "${" : "$", node, stays && has_signs ? "}$" : "$");
  latex->in_math = false;
}

static void write_span(Latex *latex, const Node *node) {
  bool math = latex->in_math;
  switch (node->span.style) {
  case STYLE_END_MARK:
    put(latex->out, "\\nobreak\\hfill\\penalty50\\hskip1em\\hbox{}\\nobreak\\hfill$\\square$");
    break;
  case STYLE_RADICAND: // which stands only in a formula
  case STYLE_NONE:
    write_tex_anchor(&latex->tex, node->id);
    write_children(latex, node);
    break;
  case STYLE_EMPHASIS: write_between(latex, "\\emph{", node, "}"); break;
  case STYLE_STRONG: write_between(latex, "\\textbf{", node, "}"); break;
  case STYLE_STRUCK: write_between(latex, "\\nimstruck{", node, "}"); break;
  case STYLE_CODE:
    latex->tex.is_exact = true;
    write_between(latex, "\\texttt{", node, "}");
    latex->tex.is_exact = false;
    break;
  case STYLE_SUBSCRIPT: write_between(latex, math ? "_{" : "\\textsubscript{", node, "}"); break;
  case STYLE_SUPERSCRIPT:
    write_between(latex, math ? "^{" : "\\textsuperscript{", node, "}");
    break;
  case STYLE_FORMULA: write_formula(latex, node); break;
  }
}

static void write_numeral(Latex *latex, const Node *node) {
  put(latex->out, latex->in_math ? "" : "$");
  write_text(latex, node->numeral.text);
  put(latex->out, latex->in_math ? "_2" : "_2$");
}

static void write_link(Latex *latex, const Node *node) {
  write_tex_link(&latex->tex, node->link.url);
  latex->tex.in_address = same(node->link.url, plain_text(latex->arena, node));
  write_between(latex, "{", node, "}");
  latex->tex.in_address = false;
  latex->needs.page_numbers |= node->link.shows_page;
  if (node->link.shows_page)
    put_format(latex->out, "\\nimpageof{%s}", tex_anchor_name(latex->arena, node->link.url + 1));
}

static void write_footnote(Latex *latex, const Node *node) {
  EACH (known, latex->footnotes)
    if (*known == node) {
      put_format(latex->out, "\\footref{%s}", node->id);
      return;
    }
  bool nested = latex->in_footnote; // LaTeX would lose its text
  if (nested) {
    put(latex->out, " (");
  } else {
    PUSH(latex->arena, latex->footnotes, node);
    put_format(latex->out, "\\footnote{\\label{%s}", node->id);
  }
  latex->in_footnote = true;
  write_blocks(latex, node);
  latex->in_footnote = nested;
  buffer_cut(latex->out, latex->out->size - (latex->out->data[latex->out->size - 1] == '\n'));
  put(latex->out, nested ? ")" : "}");
}

static void write_deferred(Latex *latex, const Node *node) {
  Arena *lasting = latex->arena;
  latex->arena = arena_new();
  write_node(latex, make_deferred(latex->arena, node->deferred)->body);
  arena_free(latex->arena);
  latex->arena = lasting;
}

static void write_math(Latex *latex, const Node *node) {
  bool is_marked = node->source && latex->rendering->marks_places;
  latex->needs.lesson_macros = true;
  if (is_marked)
    write_tex_mark(&latex->tex, &latex->lines, FORMULA_MARK, *node->source);
  define_katex_commands(&latex->needs.katex_commands, latex->rendering->templates, node->math.tex);
  write_tex_math(&latex->tex, node, latex->in_cell);
  if (is_marked)
    put_format(latex->out, "\\message{" FORMULA_MARK "}%s",
               node->math.display && !latex->in_cell ? "\\ignorespaces " : "");
}

static void write_node(Latex *latex, const Node *node) {
  join_display(latex, node);
  if (node->source)
    latex->tex.place = *node->source;
  if (node->source && latex->rendering->marks_places && !is_inline(node))
    write_tex_mark(&latex->tex, &latex->lines, BLOCK_MARK, *node->source);
  switch (node->kind) {
  case NODE_SECTION: write_section(latex, node); break;
  case NODE_HEADING: write_heading(latex, node); break;
  case NODE_PARAGRAPH: write_paragraph(latex, node); break;
  case NODE_LIST: write_list(latex, node); break;
  case NODE_TABLE: (has_blanks(node) ? write_form : write_table)(latex, node); break;
  case NODE_ITEM:
  case NODE_ROW:
  case NODE_CELL:
  case NODE_WIDGET: write_blocks(latex, node); break;
  case NODE_CODE_BLOCK: write_tex_code(&latex->tex, node); break;
  case NODE_RULE: put(latex->out, "\\nimrule\n"); break;
  case NODE_FIGURE: write_figure(latex, node); break;
  case NODE_DEFERRED: write_deferred(latex, node); break;
  case NODE_TEXT: write_text(latex, node->text); break;
  case NODE_SYMBOL: write_text(latex, node->symbol.text); break;
  case NODE_SPAN: write_span(latex, node); break;
  case NODE_NUMERAL: write_numeral(latex, node); break;
  case NODE_MARK:
    write_between(latex, node->mark == MARK_LEADING ? "\\nimleading{" : "", node,
                  node->mark == MARK_LEADING ? "}" : "");
    break;
  case NODE_MATH: write_math(latex, node); break;
  case NODE_LINK: write_link(latex, node); break;
  case NODE_IMAGE:
    latex->needs.lesson_macros = true;
    write_tex_image(&latex->tex, latex->rendering, node, ++latex->images);
    break;
  case NODE_BREAK: put(latex->out, "\\leavevmode\\newline{}"); break;
  case NODE_FOOTNOTE: write_footnote(latex, node); break;
  }
}

Latex *latex_begin(const Rendering *rendering) {
  Latex *latex = NEW(rendering->arena, Latex, 1);
  *latex = (Latex){.rendering = rendering,
                   .arena = rendering->arena,
                   .needs.katex_commands.arena = rendering->arena,
                   .tex = {{.arena = rendering->arena}, rendering->report, .wraps = true}};
  latex->out = &latex->tex.out;
  return latex;
}

Buffer *latex_source(Latex *latex) {
  return latex->out;
}

const LatexNeeds *latex_needs(const Latex *latex) {
  return &latex->needs;
}

void latex_write(Latex *latex, const char *before, const Node *node, const char *after) {
  put(latex->out, before);
  if (node)
    write_node(latex, node);
  put(latex->out, after);
}

const char *latex_anchor(Latex *latex, const char *id) {
  return tex_anchor_name(latex->arena, id);
}
