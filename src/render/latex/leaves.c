#include "render/latex/leaves.h"

#include "base/path.h"
#include "base/random.h"
#include "render/layout.h"

#include <string.h>

enum { LINE_CHARACTERS = 92, COLUMN_GAP = 3 }; // about this many characters fit on a line

const char *tex_anchor_name(Arena *arena, const char *id) {
  id = url_decode(arena, id);
  return arena_format(arena, "nim-%08x", (unsigned)hash_bytes(id, strlen(id)));
}

void write_tex_anchor(Tex *tex, const char *id) {
  if (id)
    put_format(&tex->out, "\\nimanchor{%s}", tex_anchor_name(tex->out.arena, id));
}

void write_tex_link(Tex *tex, const char *url) {
  Buffer target = {.arena = tex->out.arena};
  for (const char *at = url_encode(tex->out.arena, url, "%:?#@!&()*+,;="); *at; at++)
    put_format(&target, strchr("%#&", *at) ? "\\%c" : "%c", *at);
  if (*url == '#')
    put_format(&tex->out, "\\hyperlink{%s}", tex_anchor_name(tex->out.arena, url + 1));
  else
    put_format(&tex->out, "\\href{%s}", buffer_text(&target));
}

// Counts from the place before, which is mostly near.
static size_t line_at(LineCounter *counter, Span place) {
  if (counter->text != place.text)
    *counter = (LineCounter){place.text, place.text, 1};
  while (counter->at < place.at)
    counter->line += *counter->at++ == '\n';
  while (counter->at > place.at)
    counter->line -= *--counter->at == '\n';
  return counter->line;
}

// \message is flushed at once, so it is seen even if pdflatex has to be stopped.
void write_tex_mark(Tex *tex, LineCounter *counter, const char *mark, Span place) {
  put_format(&tex->out, "\\message{%s", mark);
  for (const char *at = arena_format(tex->out.arena, "%s:%zu", place.file, line_at(counter, place));
       *at; at++)
    put_format(&tex->out, "%02x", (unsigned char)*at);
  put_char(&tex->out, '}');
}

// As in "*x* < *y*", and "… is 0.", which would start a line as if it numbered it.
const char *with_ties(Arena *arena, const char *text) {
  static const char *const signs[] = {"=", "<", ">", "⊕"};
  for (size_t i = 0; *text == ' ' && i < COUNT_OF(signs); i++)
    if (starts_with(text + 1, signs[i]) && text[1 + strlen(signs[i])] == ' ')
      return arena_format(arena, "\u00a0%s\u00a0%s", signs[i], text + 2 + strlen(signs[i]));
  Buffer tied = {.arena = arena};
  for (const char *space = text; (space = strchr(space, ' ')); space++) {
    size_t digits = strspn(space + 1, "0123456789");
    const char *after = space + 1 + digits; // the stop may open the next text
    if (digits && digits < 3 && (!*after || same(after, ".") || starts_with(after, ". "))) {
      put_format(&tied, "%.*s\u00a0", (int)(space - text), text);
      text = space + 1;
    }
  }
  if (!tied.size)
    return text;
  put(&tied, text);
  return tied.data;
}

// At the start of a paragraph the formula has room.
static bool is_early_in_paragraph(const Buffer *out) {
  enum { EARLY = 60 }; // bytes
  const char *tail = out->data + (out->size > EARLY ? out->size - EARLY : 0);
  return strstr(tail, "\\item") || strstr(tail, "\n\n");
}

// The stretch is finite, so no mere stub of a line is left. Czech babel makes the hyphen active.
void allow_short_line(Tex *tex) {
  if (tex->out.size && !is_early_in_paragraph(&tex->out) &&
      strchr(" \n", tex->out.data[tex->out.size - 1]))
    put(&tex->out, "\\hskip0pt plus.2\\hsize\\penalty500\\hskip0pt plus\\string-.2\\hsize");
}

// The separators of a formula come from the wording, so they too must stay text.
void write_tex_formula_text(Tex *tex, const char *text, bool may_break) {
  while (*text) {
    size_t safe = strspn(text, may_break ? "0123456789()+= " : "0123456789()+=, ");
    const char *end = text + safe;
    Rune rune = safe ? 0 : next_rune(&end);
    const char *piece = arena_copy(tex->out.arena, text, (size_t)(end - text));
    if (rune == ',') {
      put(&tex->out, ",\\nimbreak");
    } else if (safe || rune >= 0x80) {
      tex_math(tex, piece);
    } else {
      put(&tex->out, "\\text{");
      tex_text(tex, piece);
      put_char(&tex->out, '}');
    }
    text = end;
  }
}

// Columns that would run off the page, or that break lines themselves, become paragraphs.
const char *tex_columns(Arena *arena, const Node *table, const char *before_each) {
  size_t count = strlen(table->table.alignments), gaps = count * COLUMN_GAP;
  size_t *widths = column_widths(arena, table), *fitted = column_widths(arena, table);
  fit_columns(fitted, count, gaps < LINE_CHARACTERS ? LINE_CHARACTERS - gaps : 0);
  bool breaks = has_kind(table, NODE_BREAK);
  Buffer spec = {.arena = arena};
  for (size_t i = 0; i < count; i++)
    if (fitted[i] < widths[i] || breaks)
      put_format(&spec, "%s\\nimwrap{0.%02zu}", before_each,
                 (fitted[i] + breaks) * 96 / LINE_CHARACTERS);
    else
      put_format(&spec, "%s%c", before_each, table->table.alignments[i]);
  return buffer_text(&spec);
}

// Not verbatim, which could not show every character, nor its own end.
void write_tex_code(Tex *tex, const Node *node) {
  put(&tex->out, "\\begin{nimcode}\n");
  tex->wraps = false;
  tex->is_exact = true;
  for (Span rest = span_of(NULL, node->code_block.text), line; take_line(&rest, &line);) {
    put(&tex->out, "\\strut{}");
    while (line.at < line.end) {
      size_t size = strcspn(line.at, " \t\n");
      tex_text(tex, arena_copy(tex->out.arena, line.at, size));
      line.at += size;
      if (line.at < line.end)
        put_repeated(&tex->out, "\\ ", *line.at++ == '\t' ? 4 : 1);
    }
    put(&tex->out, "\\par\n");
  }
  tex->wraps = true;
  tex->is_exact = false;
  put(&tex->out, "\\end{nimcode}\n");
}

// Some environments are displays already, and a definition must outlive its formula.
static bool needs_no_delimiters(Arena *arena, const char *source) {
  Span text = span_trim(span_of(NULL, source));
  if (skip_text(&text, "\\begin{"))
    return is_among(arena_copy(arena, text.at, strcspn(text.at, "*}")),
                    "align alignat eqnarray equation flalign gather multline");
  return skip_text(&text, "\\def\\arraystretch{") && strchr(text.at, '}') == text.end - 1;
}

// An empty line would end the formula. One is left where a definition or a label stood.
static const char *without_empty_lines(Arena *arena, const char *source) {
  Buffer out = {.arena = arena};
  for (const char *at = source; *at; at++)
    if (*at != '\n' || at[1 + strspn(at + 1, " \t")] != '\n')
      put_char(&out, *at);
  return buffer_text(&out);
}

void write_tex_math(Tex *tex, const Node *math, bool in_cell) {
  Buffer *out = &tex->out;
  bool bare = !in_cell && needs_no_delimiters(out->arena, math->math.tex);
  bool display = math->math.display && !in_cell;
  EACH (anchor, math->children)
    write_tex_anchor(tex, (*anchor)->id);
  put(out, bare ? "" : display ? "\\[" : "$");
  put(out, in_cell && math->math.display ? "\\let\\tag\\niminlinetag " : "");
  tex_math(tex, without_empty_lines(out->arena, math->math.tex));
  put(out, bare ? "" : display ? "\\]" : "$");
}

static const char *tex_length(Arena *arena, Length length, const char *whole) {
  if (!length.amount)
    return "\\maxdimen";
  if (length.is_percent)
    return arena_format(arena, "%u.%02u%s", length.amount / 100, length.amount % 100, whole);
  return arena_format(arena, "%ubp", (length.amount * 3 + 2) / 4);
}

void write_tex_image(Tex *tex, const Rendering *rendering, const Node *image, size_t number) {
  Arena *arena = tex->out.arena;
  const OutputFile *file = image->image.file;
  const char *type = file ? path_extension(arena, file->path) : "";
  if (!file || !is_among(type, "png jpg jpeg pdf") || !rendering->side_files) {
    if (file)
      warn(rendering->report, tex->place, "the image %s is left out: %s", image->image.url,
           rendering->side_files ? "pdflatex cannot include it"
                                 : "write to a file with -o to get images");
    put(&tex->out, "\\emph{");
    tex_text(tex, image->image.description);
    put_char(&tex->out, '}');
    return;
  }
  const char *name =
      add_side_picture(rendering, arena_format(arena, "image-%zu.%s", number, type), file);
  if (image->image.width.amount || image->image.height.amount)
    put_format(&tex->out, "\\nimsized{%s}{%s}{%s}",
               tex_length(arena, image->image.width, "\\linewidth"),
               tex_length(arena, image->image.height, "\\textheight"), name);
  else
    put_format(&tex->out, "\\nimimage{%s}", name);
  put(&tex->out, "\\nimgap{}");
}
