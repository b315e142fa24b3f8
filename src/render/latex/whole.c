#include "render/latex/whole.h"

#include "base/letters.h"
#include "render/latex/tex.h"
#include "render/shell.h"

#include <string.h>

void start_body_with(Buffer *body, const Rendering *rendering, const char *template) {
  const char *macros = find_template(rendering->templates, template).at;
  put_in_front(body, arena_format(rendering->arena, "%s\n", macros));
}

// It follows all of our looks, so that it can change any. Empty if the user has none.
static const char *custom_looks(const Rendering *rendering) {
  Span custom = user_template(rendering->templates, "custom.tex");
  if (!custom.text)
    return "";
  return arena_format(
      rendering->arena,
      "%s\\chardef\\nimatcode=\\catcode`\\@ \\makeatletter\n%s\n\\catcode`\\@=\\nimatcode\n",
      find_template(rendering->templates, "lesson.tex").at, custom.at);
}

// At the end of the preamble, where it may still load a package.
static const char *with_custom_looks(const Rendering *rendering, const char *document) {
  const char *looks = custom_looks(rendering);
  const char *body = *looks ? strstr(document, "\n\\begin{document}") : NULL;
  if (*looks && !body)
    fail(rendering->report, NOWHERE,
         "custom.tex needs a page shell with \\begin{document} at the start of a line");
  if (!body)
    return document;
  return arena_format(rendering->arena, "%.*s\n%s%s", (int)(body - document), document, looks,
                      body + 1);
}

const char *latex_finish(Latex *latex, const Rendering *rendering, const Document *document,
                         const char *shell, const char *babel) {
  Buffer *body = latex_source(latex);
  const LatexNeeds *needs = latex_needs(latex);
  Arena *arena = rendering->arena;
  const char *macros = find_template(rendering->templates, "macros.tex").at;
  if (rendering->fragment)
    put_in_front(body, custom_looks(rendering));
  if (needs->katex_commands.size)
    put_in_front(body, arena_format(arena, "%s\n", needs->katex_commands.data));
  if (needs->page_numbers && !rendering->fragment)
    start_body_with(body, rendering, "contents.tex");
  if (needs->lesson_macros)
    start_body_with(body, rendering, "lesson.tex");
  if (needs->task_macros)
    start_body_with(body, rendering, "tasks.tex");
  if (needs->paper_macros)
    start_body_with(body, rendering, "paper.tex");
  if (needs->figure_macros)
    start_body_with(body, rendering, "figures.tex");
  if (rendering->fragment) {
    start_body_with(body, rendering, "macros.tex");
    return buffer_text(body);
  }
  Report unheard = report_new(arena); // the body has the title too
  Tex title = {{.arena = arena}, &unheard};
  tex_text(&title, document->title);
  Filling fillings[] = {{"lang", document->lang},
                        {"babel", babel},
                        {"title", buffer_text(&title.out)},
                        {"macros", macros},
                        {0}};
  return with_custom_looks(rendering, fill_shell(rendering, shell, body, fillings));
}

const char *babel_name(Arena *arena, const Catalog *catalog) {
  return slug_of(arena, catalog_word(catalog, "language.babel"));
}

const char *render_latex(const Document *document, const Rendering *rendering) {
  Latex *latex = latex_begin(rendering);
  latex_write(latex, "", document->body, "");
  return latex_finish(latex, rendering, document, "page.tex",
                      babel_name(rendering->arena, rendering->catalog));
}

static bool opens_with_text(const Node *node) {
  while ((has_role(node, ROLE_NONE) || has_role(node, ROLE_WALKTHROUGH)) && node->children.count)
    node = *node->children.items;
  enum { MINOR = 5 }; // the level from which a heading is a mere line of text
  return node->kind == NODE_PARAGRAPH ||
         (node->kind == NODE_HEADING && node->heading.level >= MINOR);
}

const char *render_latex_part(const Document *document, const Rendering *rendering) {
  Latex *latex = latex_begin(rendering);
  Nodes content = document->body->children;
  if (content.count && is_inline(*content.items))
    latex_write(latex, "{\\nimfont ", *content.items, "}");
  else if (content.count)
    latex_write(latex,
                opens_with_text(document->body) ? "\\begin{nimanswer}\n"
                                                : "\\nimflush\\begin{nimanswer}\n",
                document->body, "\\end{nimanswer}");
  return buffer_text(latex_source(latex));
}

const char *latex_preamble(const Rendering *rendering) {
  Buffer out = {.arena = rendering->arena};
  EACH_WORD (name, "host.tex macros.tex lesson.tex tasks.tex figures.tex")
    put(&out, find_template(rendering->templates, arena_copy(out.arena, name.at, name.size)).at);
  put(&out, custom_looks(rendering));
  return out.data;
}
