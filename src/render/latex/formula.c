#include "render/latex/formula.h"

#include "doc/plain.h"

#include <string.h>

// The space ends any command, which the next letter would otherwise continue.
static void write_sign(Tex *tex, const char *sign) {
  tex_math(tex, sign);
  if (*sign & 0x80)
    put_char(&tex->out, ' ');
}

// A user's wording may put anything here, so only the signs of arithmetic pass as they are.
static void write_signs(Tex *tex, const char *text) {
  while (*text) {
    const char *start = text;
    Rune rune = next_rune(&text);
    while (rune < 0x80 && is_letter(rune) && *text > 0 && is_letter((Rune)*text)) // as in "mod"
      text++;
    const char *piece = arena_copy(tex->out.arena, start, (size_t)(text - start));
    if (rune == U'²') {
      put(&tex->out, "^2");
    } else if (rune == U'√') { // its radicand follows
      continue;
    } else if (rune >= 0x80 || strchr("0123456789()[]+=<>/,| ", (int)rune)) {
      write_sign(tex, piece);
    } else if (is_among(piece, "mod div")) {
      put_format(&tex->out, "\\mathbin{\\mathrm{%s}}", piece);
    } else {
      put(&tex->out, "\\text{");
      tex_text(tex, piece);
      put_char(&tex->out, '}');
    }
  }
}

static const char *opening_of(const Node *node) {
  if (node->kind != NODE_SPAN)
    return NULL;
  if (node->span.style == STYLE_RADICAND)
    return "\\sqrt{";
  if (node->span.style == STYLE_SUPERSCRIPT)
    return "^{";
  return node->span.style == STYLE_SUBSCRIPT ? "_{" : NULL;
}

static void write_variable(Tex *tex, const char *name) {
  const char *rest = name;
  if (is_letter(next_rune(&rest)) && !*rest) {
    write_sign(tex, name);
    return;
  }
  put(&tex->out, "\\textit{");
  tex_text(tex, name);
  put_char(&tex->out, '}');
}

void write_tex_formula(Tex *tex, const Node *formula) {
  const char *text = plain_text(tex->out.arena, formula);
  if (formula->kind != NODE_SPAN) {
    write_signs(tex, text);
    return;
  }
  if (formula->span.style == STYLE_EMPHASIS) {
    write_variable(tex, text);
    return;
  }
  const char *opening = opening_of(formula);
  put(&tex->out, opening ? opening : "");
  EACH (child, formula->children)
    write_tex_formula(tex, *child);
  put(&tex->out, opening ? "}" : "");
}
