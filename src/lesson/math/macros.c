#include "lesson/math/macros.h"

#include "base/limits.h"
#include "lesson/math/tex_syntax.h"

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

Macro *find_macro(const Macros *macros, const char *at) {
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
static bool take_definition(Arena *arena, const Macros *macros, const char **text, Macro *macro) {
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
    if (*at != '{')
      return false;
    macro->body = take_argument(arena, &at);
  } else if (take_command(&at, "\\let")) {
    const char *name = take_name(arena, &at);
    at += strspn(at, " =");
    const char *meaning = take_argument(arena, &at);
    const Macro *known = *meaning ? find_macro(macros, meaning) : NULL;
    *macro = known ? *known : (Macro){.body = meaning, .is_alias = true};
    macro->name = name;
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

// Of the commands that are often given a macro without braces, as in \bar\R.
static int arguments_of(const char *at) {
  char name[16] = "";
  if (token_size(at) < sizeof name)
    memcpy(name, at + 1, token_size(at) - 1);
  if (is_among(name, "frac dfrac tfrac binom overset underset stackrel"))
    return 2;
  return is_among(name,
                  "bar hat tilde vec dot check widehat widetilde overline underline overbrace "
                  "underbrace sqrt boxed pmod text mathrm mathbf mathit mathsf mathbb mathcal "
                  "boldsymbol operatorname");
}

// What is yet to be read lies at the end of its memory, so that an expansion can be put before it.
typedef struct {
  Arena *arena, *scratch; // the latter is made for the first expansion
  Macros *macros;
  const char *at;
  char *memory;
  size_t room; // for further expansions
  Buffer out;
} Expander;

static Buffer begin_expansion(Expander *expander) {
  if (!expander->scratch) {
    size_t size = strlen(expander->at);
    expander->scratch = arena_new();
    expander->memory = NEW(expander->scratch, char, expander->room + size + 1);
    expander->at = memcpy(expander->memory + expander->room, expander->at, size);
  }
  return (Buffer){.arena = expander->scratch};
}

static bool read_next(Expander *expander, Buffer *expansion) {
  if (would_join(expansion, expander->at))
    put_char(expansion, ' ');
  if (expansion->size >= expander->room)
    return false;
  expander->room -= expansion->size + 1; // even an empty one counts
  char *at = expander->memory + (expander->at - expander->memory) - expansion->size;
  expander->at = memcpy(at, buffer_text(expansion), expansion->size);
  return true;
}

// To TeX a macro is one argument, however long it turns out to be. One that has arguments of its
// own is left as it is.
static bool brace_arguments(Expander *expander, int count) {
  const char *at = expander->at;
  Buffer braced = {.arena = expander->arena};
  bool has_macro = false;
  for (int i = 0; i < count; i++) {
    at += strspn(at, " ");
    const Macro *macro = *at == '\\' ? find_macro(expander->macros, at) : NULL;
    if (*at == '[' || *at == '*' || (*at == '\\' && (!macro || macro->arguments)))
      break;
    has_macro |= macro != NULL;
    put_format(&braced, "{%s}", take_argument(expander->arena, &at));
  }
  if (!has_macro)
    return true;
  size_t size = (size_t)(at - expander->at);
  begin_expansion(expander);
  expander->at += size;
  return read_next(expander, &braced);
}

static bool learn(Expander *expander, Macro macro, bool replaces) {
  Macro *known = find_macro(expander->macros, macro.name);
  if (same(macro.name, "\\arraystretch")) // which only the typesetter uses
    put_format(&expander->out, "\\def\\arraystretch{%s}", macro.body);
  else if (known && replaces)
    *known = macro;
  else if (!known && expander->macros->count < MAX_MACROS)
    PUSH(expander->arena, *expander->macros, macro);
  else
    return known;
  return true;
}

// False at a limit.
static bool expand_next(Expander *expander) {
  const char *at = expander->at;
  if (*at != '\\') {
    expander->at += strcspn(at, "\\");
    put_apart(&expander->out, arena_copy(expander->arena, at, (size_t)(expander->at - at)));
    return true;
  }
  Macro defined = {0};
  if (take_definition(expander->arena, expander->macros, &expander->at, &defined))
    return learn(expander, defined, !starts_with(at, "\\providecommand"));
  const Macro *macro = find_macro(expander->macros, at);
  if (!macro) {
    copy_token(&expander->out, &expander->at);
    return !expander->macros->count || brace_arguments(expander, arguments_of(at));
  }
  if (macro->is_alias) {
    put_apart(&expander->out, macro->body);
    expander->at += token_size(at);
    return true;
  }
  Buffer expansion = begin_expansion(expander);
  put_use(&expansion, macro, &expander->at);
  return read_next(expander, &expansion);
}

const char *expand_macros(Arena *arena, Macros *macros, const char *tex, Span place,
                          Report *report) {
  Expander expander = {arena, .macros = macros, .at = without_comments(arena, tex),
                       .room = MAX_EXPANDED_BYTES, .out.arena = arena};
  bool is_sound = true;
  while (is_sound && *expander.at)
    is_sound = expand_next(&expander);
  if (expander.scratch)
    arena_free(expander.scratch);
  if (is_sound)
    return buffer_text(&expander.out);
  warn(report, place,
       "the formula %s has a macro that never ends, or is over the limit of %d macros or of %d "
       "bytes that they add",
       quoted(report, span_of(NULL, tex)), MAX_MACROS, MAX_EXPANDED_BYTES);
  return NULL;
}

static const char *next_definition(const char *text) {
  for (; (text = strchr(text, '\\')); text++)
    if (skip_any(&(Span){.at = text, .end = text + token_size(text)},
                 "\\newcommand \\renewcommand \\providecommand \\def \\gdef \\let"))
      return text;
  return NULL;
}

static bool hides(const Macros *hiding, const Macro *macro) {
  for (int i = 1; i <= macro->arguments; i++)
    if (!strstr(macro->body, (char[]){'#', (char)('0' + i), '\0'}))
      return true;
  for (const char *at = macro->body; (at = strchr(at, '\\')); at += token_size(at))
    if (find_macro(hiding, at))
      return true;
  return false;
}

// Each is read only up to the next, so that braces that are never closed cost no more time.
Macros find_hiding_macros(Arena *arena, const char *text) {
  Macros hiding = {0};
  for (const char *at = next_definition(text), *next; at && hiding.count < MAX_MACROS; at = next) {
    next = next_definition(at + 1);
    size_t size = next ? (size_t)(next - at) : strlen(at);
    const char *definition = without_comments(arena, arena_copy(arena, at, size));
    Macro macro = {0};
    if (take_definition(arena, &hiding, &definition, &macro) && hides(&hiding, &macro) &&
        !find_macro(&hiding, macro.name))
      PUSH(arena, hiding, macro);
  }
  return hiding;
}
