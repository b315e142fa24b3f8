#include "lesson/clauses.h"

#include "doc/plain.h"
#include "lesson/math/tex_syntax.h"

#include <string.h>

// Control characters, which a document's text does not have.
#define OPEN "\1"
#define CLOSE "\2"
#define THING "\3"
#define SPACING " \t" OPEN CLOSE
#define ROOM_COMMANDS                                                                              \
  "dots ldots cdots dotfill hrulefill hfill underline quad qquad square Box boxed fbox hspace "    \
  "vspace rule makebox"

enum { LONGEST_ASIDE = 60, LONGEST_COMMAND = 15, LONGEST_BLANK = 2000 };

// A formula with words may hold a label itself.
static void put_formula(Buffer *out, const char *tex) {
  if (strstr(tex, "\\text") || strstr(tex, "\\mbox")) {
    put(out, tex);
    return;
  }
  put(out, has_writing(span_of(NULL, tex)) ? THING : "…");
  for (; (tex = strchr(tex, '\n')); tex++)
    put_char(out, '\n');
}

static void put_marked(Buffer *out, const Node *node) {
  Style style = node->kind == NODE_SPAN ? node->span.style : STYLE_NONE;
  bool is_emphasis = style == STYLE_EMPHASIS || style == STYLE_STRONG;
  if (node->ends_line) {
    put_char(out, '\n');
  } else if (node->kind == NODE_TEXT) {
    put(out, node->text);
  } else if (node->kind == NODE_MATH) {
    put_formula(out, node->math.tex);
  } else if (node->kind == NODE_BREAK) {
    put_char(out, '!'); // <br> ends a clause, but no line of the source
  } else if (node->kind == NODE_IMAGE || node->kind == NODE_NUMERAL || style == STYLE_CODE) {
    put(out, THING);
  } else if (node->kind != NODE_FOOTNOTE) {
    put(out, is_emphasis ? OPEN : "");
    EACH (child, node->children)
      put_marked(out, *child);
    put(out, is_emphasis ? CLOSE : "");
  }
}

const char *marked_text(Arena *arena, const Node *block) {
  Buffer text = {.arena = arena};
  put_marked(&text, block);
  return buffer_text(&text);
}

static bool is_one_of(Rune rune, const char *signs) {
  while (*signs)
    if (next_rune(&signs) == rune)
      return true;
  return false;
}

static Rune rune_at(const char *at) {
  return *at ? next_rune(&at) : 0;
}

static bool is_writing(Rune rune) {
  return is_letter(rune) || (rune >= '0' && rune <= '9') || rune == (Rune)*THING;
}

// The size of "\dotfill", or of a length such as "{3cm}"; otherwise 0.
static size_t size_of_room(const char *at) {
  if (*at == '{') {
    size_t digits = strspn(at + 1, "0123456789."), unit = strspn(at + 1 + digits, "cmpteinx");
    return digits && unit == 2 ? 1 + digits + unit : 0;
  }
  char name[LONGEST_COMMAND + 1] = "";
  if (*at == '\\' && token_size(at) <= LONGEST_COMMAND)
    memcpy(name, at + 1, token_size(at) - 1);
  return is_among(name, ROOM_COMMANDS) ? token_size(at) : 0;
}

bool has_writing(Span text) {
  for (const char *at = text.at; at < text.end;)
    if (size_of_room(at))
      at += size_of_room(at);
    else if (is_writing(next_rune(&at)))
      return true;
  return false;
}

static bool is_blank_at(const char *at) {
  return starts_with(at, "...") || starts_with(at, ". . .") || starts_with(at, "__") ||
         starts_with(at, "---") || is_one_of(rune_at(at), "…⋯☐□") || size_of_room(at);
}

// Words may stand between blanks: "…… Body: ……".
bool opens_with_blank(const char *text) {
  const char *first = NULL, *last = NULL, *at = text;
  for (; *at && at < text + LONGEST_BLANK && !(first && *at == '\n'); next_rune(&at)) {
    if (is_blank_at(at)) {
      first = first ? first : at;
      last = at;
    } else if (!first && is_writing(rune_at(at))) {
      return false;
    }
  }
  return first && !has_writing((Span){.at = last, .end = at});
}

Clause before_clauses(const char *text) {
  return (Clause){.next = text, .follows_stop = true, .follows_line = true};
}

// A hyphen ends a clause only as a dash.
static bool is_boundary(const char *at) {
  if (*at == '-')
    return strchr(" ->", at[1]);
  return !*at || is_one_of(rune_at(at), OPEN CLOSE "\n:.!?;()[]{}<>=_|\\–—→⇒…");
}

static void pass_boundary(Clause *clause) {
  const char *at = clause->next;
  Rune rune = next_rune(&clause->next);
  if (rune == '\\')
    clause->next = at + token_size(at);
  clause->emphases += (rune == (Rune)*OPEN) - (rune == (Rune)*CLOSE);
  clause->follows_line |= rune == '\n';
  clause->follows_stop |= is_one_of(rune, ".!?:([{>|-–—");
}

static bool is_lower_case(Rune rune) {
  return upper_case(rune) != rune;
}

// "Řešení (3 body): …" ends in its colon.
static const char *past_aside(const char *at) {
  const char *end = *at == '(' ? memchr(at, ')', strnlen(at, LONGEST_ASIDE)) : NULL;
  return end ? end + 1 : at;
}

static void find_ending(Clause *clause) {
  const char *end = clause->words.end;
  const char *sign = past_aside(end + strspn(end, SPACING));
  sign += strspn(sign, SPACING);
  clause->after = sign;
  clause->rest = sign + strspn(sign, SPACING "\n");
  Rune rune = rune_at(sign), following = rune_at(clause->rest);
  bool wraps = !clause->opens_line && (is_lower_case(following) || following == (Rune)*THING);
  if (rune == ':')
    clause->ending = ENDS_IN_COLON;
  else if (is_one_of(rune, ".!)]}<=_-–—→⇒…"))
    clause->ending = ENDS_IN_STOP;
  else if (clause->is_emphasised && memchr(end, *CLOSE, (size_t)(sign - end)))
    clause->ending = ENDS_EMPHASIS;
  else if (!rune || (rune == '\n' && !wraps))
    clause->ending = ENDS_LINE;
  else
    clause->ending = ENDS_NOTHING;
}

bool next_clause(Clause *clause) {
  while (*clause->next && !is_writing(rune_at(clause->next)))
    pass_boundary(clause);
  if (!*clause->next)
    return false;
  const char *start = clause->next;
  while (!is_boundary(clause->next))
    next_rune(&clause->next);
  clause->words = (Span){.at = start, .end = clause->next};
  clause->is_emphasised = clause->emphases > 0;
  clause->opens_line = clause->follows_line;
  clause->is_within_sentence = !clause->follows_stop && is_lower_case(rune_at(start));
  clause->follows_line = clause->follows_stop = false;
  find_ending(clause);
  return true;
}
