#include "lesson/math/tex_syntax.h"

#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

size_t token_size(const char *at) {
  const char *end = at + (*at == '\\');
  size_t letters = *at == '\\' ? strspn(end, LETTERS) : 0;
  if (!letters && *end)
    next_rune(&end);
  return (size_t)(end - at) + letters;
}

void copy_token(Buffer *out, const char **text) {
  size_t size = token_size(*text);
  put_bytes(out, *text, size);
  *text += size;
}

bool take_command(const char **text, const char *command) {
  if (!starts_with(*text, command) || token_size(*text) != strlen(command))
    return false;
  *text += strlen(command);
  return true;
}

// Consumes the opening sign, and all up to a `closing` that stands in no group.
static const char *take_until(Arena *arena, const char **text, char closing) {
  const char *start = *text + 1, *at = start;
  for (int depth = 0; *at && (*at != closing || depth > 0); at += token_size(at))
    depth += (*at == '{') - (*at == '}');
  *text = at + (*at != '\0');
  return arena_copy(arena, start, (size_t)(at - start));
}

const char *take_argument(Arena *arena, const char **text) {
  *text += strspn(*text, " \t\n");
  if (**text == '{')
    return take_until(arena, text, '}');
  const char *token = arena_copy(arena, *text, **text == '}' ? 0 : token_size(*text));
  *text += strlen(token);
  return token;
}

const char *take_option(Arena *arena, const char **text) {
  const char *start = *text + strspn(*text, " \t\n");
  if (*start != '[')
    return NULL;
  *text = start;
  return take_until(arena, text, ']');
}

bool would_join(const Buffer *out, const char *tex) {
  size_t start = out->size;
  while (*tex && strchr(LETTERS, *tex) && start && strchr(LETTERS, out->data[start - 1]))
    start--;
  return start && start < out->size && out->data[start - 1] == '\\';
}

void put_apart(Buffer *out, const char *tex) {
  if (would_join(out, tex))
    put_char(out, ' ');
  put(out, tex);
}

const char *with_braced_scripts(Arena *arena, const char *tex) {
  Buffer out = {.arena = arena};
  for (const char *at = tex; *at;) {
    bool is_script = *at == '^' || *at == '_';
    copy_token(&out, &at);
    const char *command = at + strspn(at, " "),
               *end = command + (*command ? token_size(command) : 0);
    if (!is_script || *command != '\\' || !is_letter((unsigned char)command[1]) || !*end ||
        !strchr("{[", *end))
      continue;
    const char *name = arena_copy(arena, command + 1, (size_t)(end - command - 1));
    int arguments =
        is_among(name, "binom dbinom tbinom dfrac tfrac cfrac frac overset underset stackrel") ? 2
        : is_among(name, "sqrt overline underline operatorname boldsymbol hat bar tilde vec "
                         "widehat widetilde dot set")
            ? 1
            : 0;
    if (same(name, "sqrt"))
      take_option(arena, &end);
    for (int i = 0; i < arguments; i++)
      take_argument(arena, &end);
    if (arguments) {
      put_format(&out, "{%.*s}", (int)(end - command), command);
      at = end;
    }
  }
  return buffer_text(&out);
}
