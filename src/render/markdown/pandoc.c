#include "render/markdown/pandoc.h"

#include "render/latex/tex.h"

#include <string.h>

#define KEY "header-includes"

// Unicode's blocks from Greek to the mathematical signs.
enum { FIRST_SIGN = 0x370, SIGNS_END = 0x2B00 };

static void declare(Buffer *out, Rune sign) {
  Report unheard = report_new(out->arena);
  Buffer text = {.arena = out->arena};
  put_rune(&text, sign);
  Tex tex = {.out.arena = out->arena, .report = &unheard};
  tex_text(&tex, text.data);
  if (unheard.messages || same(buffer_text(&tex.out), text.data)) // hopeless, or needless
    return;
  put_format(out, "\\DeclareUnicodeCharacter{%04X}", sign);
  if (starts_with(buffer_text(&tex.out), "$")) // it may also stand in a formula
    put_format(out, "{\\ensuremath{%.*s}}", (int)tex.out.size - 2, tex.out.data + 1);
  else
    put_format(out, "{%s}", tex.out.size ? tex.out.data : " ");
}

static const char *declarations(Arena *arena, const char *text) {
  bool *is_used = NEW(arena, bool, SIGNS_END);
  while (*text) {
    Rune rune = next_rune(&text);
    if (rune < SIGNS_END)
      is_used[rune] = true;
  }
  Buffer out = {.arena = arena};
  for (Rune sign = FIRST_SIGN; sign < SIGNS_END; sign++)
    if (is_used[sign])
      declare(&out, sign);
  return out.data;
}

// Where a key can be added to the front matter that `rest` continues, or NULL.
static const char *end_of_keys(Span rest) {
  if (strchr("{ ", rest.at[strspn(rest.at, "\n")])) // its keys do not start their lines
    return NULL;
  for (Span line; take_line(&rest, &line) && !starts_with(line.at, KEY);)
    if (starts_with(line.at, "---") || starts_with(line.at, "..."))
      return line.at;
  return NULL;
}

const char *with_tex_signs(Arena *arena, const char *markdown) {
  const char *signs = declarations(arena, markdown);
  if (!signs)
    return markdown;
  // XeTeX and LuaTeX have no such command.
  const char *key = arena_format(
      arena, KEY ": | # for pandoc's PDF\n  `\\ifdefined\\DeclareUnicodeCharacter%s\\fi`{=latex}\n",
      signs);
  Span rest = span_of(NULL, markdown + strspn(markdown, " \t\n")), opening;
  take_line(&rest, &opening);
  const char *first = rest.at + strspn(rest.at, " \t\n");
  bool is_rule = first != rest.at && first[strcspn(first, ": \n")] != ':';
  if (!skip_text(&opening, "---") || span_size(span_trim(opening)) || is_rule)
    return arena_format(arena, "---\n%s---\n\n%s", key, markdown);
  const char *end = end_of_keys(rest);
  return end ? arena_format(arena, "%.*s%s%s", (int)(end - markdown), markdown, key, end)
             : markdown;
}
