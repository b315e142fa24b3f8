// Slides for Beamer. The looks, and the shrinking of a full frame, live in slides.tex.
#include "render/latex/beamer.h"

#include "render/latex/latex.h"
#include "slides/deck.h"
#include "slides/exhibit.h"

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
  latex_write(latex, frame->is_cue ? "\\nimcue\\begin{nimtext}\n" : "\\begin{nimtext}\n",
              frame->text, "\\end{nimtext}\n");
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
  return latex_finish(latex, document, "slides.tex",
                      babel_name(rendering->arena, rendering->catalog));
}
