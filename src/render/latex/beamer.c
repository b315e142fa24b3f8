// Slides for Beamer. The looks, and the shrinking of a full frame, live in slides.tex.
#include "render/latex/beamer.h"

#include "render/latex/whole.h"
#include "slides/deck.h"
#include "slides/exhibit.h"

// The colour of the bar and the tint that set a box apart, or NULL if the node has none.
static const char *colour_of(const Node *node) {
  if (!has_role(node, ROLE_BOX))
    return NULL;
  BoxKind kind = node->section.box->kind;
  if (kind >= BOX_IMPORTANT)
    return "nimred";
  if (is_claim(kind) || kind == BOX_DEFINITION || kind >= BOX_NOTE)
    return "nimblue";
  if (kind == BOX_EXAMPLE || kind == BOX_EXERCISE || kind == BOX_SOLUTION)
    return "gray";
  return NULL;
}

// The blocks between two boxes are written together, as a display joins the paragraph before it.
static void write_text(Latex *latex, const Frame *frame) {
  Node run = {NODE_SECTION};
  EACH (block, frame->text->children) {
    const char *colour = colour_of(*block);
    if (!colour) {
      append(frame->arena, &run, *block);
      continue;
    }
    latex_write(latex, "", &run, "");
    run.children = (Nodes){0};
    put_format(latex_source(latex), "\\begin{nimblock}{%s}\n", colour);
    latex_write(latex, "", *block, "\\end{nimblock}\n");
  }
  latex_write(latex, "", &run, "");
}

static void write_text_frame(Latex *latex, const Frame *frame) {
  Buffer *out = latex_source(latex);
  if (frame->title)
    latex_write(latex, "\\frametitle{", frame->title, "}\n");
  if (frame->context)
    latex_write(latex, "\\framesubtitle{", frame->context, "}\n");
  if (frame->notes->children.count)
    latex_write(latex, "\\begin{nimnotes}\n", frame->notes, "\\end{nimnotes}\n");
  if (frame->exhibit && frame->exhibit_width == WHOLE_WIDTH)
    put(out, "\\nimabove\n");
  else if (frame->exhibit)
    put_format(out, "\\nimbeside{0.%02d}\n", frame->exhibit_width);
  put(out, frame->is_brief ? "\\nimcue\\begin{nimtext}\n" : "\\begin{nimtext}\n");
  write_text(latex, frame);
  put(out, "\\end{nimtext}\n");
  if (frame->exhibit)
    latex_write(latex, "\\begin{nimboard}\n",
                lit_exhibit(frame->arena, frame->exhibit, frame->focus), "\\end{nimboard}\n");
}

static void write_frame(void *writer, const Frame *frame) {
  Latex *latex = writer;
  Buffer *out = latex_source(latex);
  put(out, frame->kind == FRAME_TEXT ? "\\begin{frame}\n" : "\\begin{frame}[plain,c]\n");
  EACH (id, frame->anchors)
    put_format(out, "\\nimtarget{%s}\n", latex_anchor(latex, *id));
  switch (frame->kind) {
  case FRAME_TITLE:
    latex_write(latex, "\\begin{nimtext}\n\\nimtitleframe{", frame->title, "}\n");
    latex_write(latex, "", frame->text, "");
    latex_write(latex, "", frame->notes, "\\end{nimtext}\n");
    break;
  case FRAME_DIVIDER:
    latex_write(latex, "\\begin{nimtext}\n\\nimdivider{", frame->context, "}");
    latex_write(latex, "{", frame->title, "}\n");
    latex_write(latex, "", frame->notes, "\\end{nimtext}\n");
    break;
  case FRAME_TEXT: write_text_frame(latex, frame); break;
  }
  put(out, "\\end{frame}\n\n");
}

const char *render_beamer(const Document *document, const Rendering *rendering) {
  Latex *latex = latex_begin(rendering);
  cut_into_frames(rendering->arena, document->body, write_frame, latex);
  start_body_with(latex_source(latex), rendering, "blocks.tex");
  return latex_finish(latex, rendering, document, "slides.tex",
                      babel_name(rendering->arena, rendering->catalog));
}
