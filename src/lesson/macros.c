#include "lesson/macros.h"

#include "base/limits.h"
#include "lesson/tex_syntax.h"

#include <string.h>

enum { MOST_ARGUMENTS = 9 };

static const char *without_comments(Arena *arena, const char *tex) {
  if (!strchr(tex, '%'))
    return tex;
  Buffer out = {.arena = arena};
  while (*tex)
    if (*tex == '%')
      tex += strcspn(tex, "\n") + (strchr(tex, '\n') != NULL);
    else
      copy_token(&out, &tex);
  return buffer_text(&out);
}

static Macro *find_macro(const Macros *macros, const char *at) {
  size_t size = token_size(at);
  EACH (macro, *macros)
    if (strncmp(macro->name, at, size) == 0 && !macro->name[size])
      return macro;
  return NULL;
}

static bool take_star(const char **text) {
  bool is_starred = **text == '*';
  *text += is_starred;
  return is_starred;
}

static const char *take_name(Arena *arena, const char **text) {
  return span_copy(arena, span_trim(span_of(NULL, take_argument(arena, text))));
}

// \newcommand{\name}[arguments][usual]{body} | \DeclareMathOperator{\name}{text} |
// \def\name#1{body}
static bool take_definition(Arena *arena, const char **text, Macro *macro) {
  const char *at = *text;
  if (take_command(&at, "\\newcommand") || take_command(&at, "\\renewcommand") ||
      take_command(&at, "\\providecommand")) {
    take_star(&at);
    macro->name = take_name(arena, &at);
    const char *count = take_option(arena, &at);
    if (count && (!is_digit(*count) || count[1]))
      return false;
    macro->arguments = count ? *count - '0' : 0;
    macro->usual = macro->arguments ? take_option(arena, &at) : NULL;
    macro->body = take_argument(arena, &at);
  } else if (take_command(&at, "\\DeclareMathOperator")) {
    const char *star = take_star(&at) ? "*" : "";
    macro->name = take_name(arena, &at);
    macro->body = arena_format(arena, "\\operatorname%s{%s}", star, take_argument(arena, &at));
  } else if (take_command(&at, "\\def") || take_command(&at, "\\gdef")) {
    macro->name = take_name(arena, &at);
    for (at += strspn(at, " "); *at == '#' && is_digit(at[1]) && at[1] == '1' + macro->arguments;
         at += 2)
      macro->arguments++;
    if (*at != '{' || same(macro->name, "\\arraystretch")) // which only the typesetter uses
      return false;
    macro->body = take_argument(arena, &at);
  } else {
    return false;
  }
  if (*macro->name != '\\' || macro->name[token_size(macro->name)])
    return false;
  *text = at;
  return true;
}

// Consumes a macro's use, and gives its body with the arguments filled in.
static void put_use(Buffer *out, const Macro *macro, const char **text) {
  const char *arguments[MOST_ARGUMENTS] = {0};
  *text += strlen(macro->name);
  for (int i = 0; i < macro->arguments; i++) {
    bool is_optional = i == 0 && macro->usual;
    const char *given =
        is_optional ? take_option(out->arena, text) : take_argument(out->arena, text);
    arguments[i] = given ? given : macro->usual;
  }
  for (const char *at = macro->body; *at && out->size <= MAX_EXPANDED_BYTES;) {
    if (*at != '#' || at[1] < '1' || at[1] > '0' + macro->arguments) {
      at += starts_with(at, "##");
      put_apart(out, arena_copy(out->arena, at, token_size(at)));
      at += token_size(at);
    } else {
      put_apart(out, arguments[at[1] - '1']);
      at += 2;
    }
  }
}

// What is yet to be read ends at the end of its memory, so that an expansion can be put before it.
typedef struct {
  char *start;
  const char *at;
} Input;

static bool push_back(Input *input, size_t *room, const Buffer *expansion) {
  size_t size = expansion->size + 1; // each use counts, even one that gives nothing
  if (size > *room)
    return false;
  *room -= size;
  char *at = input->start + (input->at - input->start) - expansion->size;
  memcpy(at, buffer_text(expansion), expansion->size);
  input->at = at;
  return true;
}

static bool learn(Arena *arena, Macros *macros, Macro macro, bool replaces) {
  Macro *known = find_macro(macros, macro.name);
  if (known && replaces)
    *known = macro;
  else if (!known && macros->count < MAX_MACROS)
    PUSH(arena, *macros, macro);
  else
    return known;
  return true;
}

const char *expand_macros(Arena *arena, Macros *macros, const char *tex, Span place,
                          Report *report) {
  tex = without_comments(arena, tex);
  Buffer out = {.arena = arena};
  Arena *scratch = NULL;
  Input input = {.at = tex};
  size_t room = MAX_EXPANDED_BYTES;
  const char *fault = NULL;
  while (*input.at && !fault) {
    Macro defined = {0};
    const Macro *used = *input.at == '\\' ? find_macro(macros, input.at) : NULL;
    bool replaces = !starts_with(input.at, "\\providecommand");
    if (*input.at == '\\' && take_definition(arena, &input.at, &defined)) {
      if (!learn(arena, macros, defined, replaces))
        fault = "is over the limit of macros in a lesson";
    } else if (used) {
      if (!scratch) {
        scratch = arena_new();
        input.start = NEW(scratch, char, room + strlen(input.at) + 1);
        input.at = memcpy(input.start + room, input.at, strlen(input.at));
      }
      Buffer expansion = {.arena = scratch};
      put_use(&expansion, used, &input.at);
      size_t size = expansion.size;
      put_apart(&expansion, (char[]){*input.at, '\0'}); // may add a space
      buffer_cut(&expansion, expansion.size - (expansion.size > size));
      if (!push_back(&input, &room, &expansion))
        fault = "has a macro that never ends, or grows too long";
    } else {
      // A run of letters may follow a command that a macro or an argument ended with.
      size_t size = *input.at == '\\' ? token_size(input.at) : strcspn(input.at, "\\");
      put_apart(&out, arena_copy(arena, input.at, size));
      input.at += size;
    }
  }
  if (scratch)
    arena_free(scratch);
  if (fault)
    warn(report, place, "the formula %s %s", quoted(report, span_of(NULL, tex)), fault);
  return fault ? NULL : buffer_text(&out);
}
