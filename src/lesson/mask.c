#include "lesson/mask.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

// A masked ASCII character is MASK plus its code. A tag is an offset in digits between two marks.
enum {
  MASK = 0x10FF00,
  TAG_OPEN = MASK + 1,
  TAG_CLOSE,
  INLINE_MATH,
  DISPLAY_MATH,
  MASK_END = MASK + 0x80
};

#define PUNCTUATION "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
#define CONTAINER_SIGNS " \t>-+*.)0123456789"

static bool is_blank(char character) {
  return !character || strchr(" \t\n", character);
}

// Neither math nor a code span reaches past an empty line or a fence.
static bool ends_paragraph(const char *at) {
  if (*at != '\n')
    return !*at;
  at += 1 + strspn(at + 1, " \t>");
  return is_blank(*at) || starts_with(at, "```") || starts_with(at, "~~~");
}

static const char *code_span_end(const char *at) {
  size_t ticks = strspn(at, "`");
  for (const char *scan = at + ticks; !ends_paragraph(scan); scan++) {
    size_t run = *scan == '`' ? strspn(scan, "`") : 0;
    if (run == ticks)
      return scan + run;
    scan += run ? run - 1 : 0;
  }
  return at + ticks;
}

// Pandoc's rule, which leaves prices alone: no space inside the dollars, and no digit after them.
// Dollars within braces belong to a \text. GitHub's $`…`$ counts too.
static const char *math_end(const char *start, size_t dollars) {
  if (dollars == 1 && is_blank(start[1]))
    return NULL;
  bool ticked = starts_with(start, "$`");
  const char *at = start + dollars + ticked, *unbalanced = NULL;
  for (int braces = 0;
       at < start + MAX_FORMULA_BYTES && !ends_paragraph(at) && !starts_with(at, "-->"); at++) {
    braces += (*at == '{') - (*at == '}');
    if (*at == '`')
      return ticked && at[1] == '$' ? at + 1 : unbalanced;
    if (*at == '\\' && !is_blank(at[1]))
      at++;
    else if (dollars == 2 && starts_with(at, "$$"))
      return at;
    else if (dollars == 1 && *at == '$' && braces <= 0)
      return is_blank(at[-1]) || is_digit(at[1]) ? NULL : at;
    else if (dollars == 1 && *at == '$' && !unbalanced && !is_blank(at[-1]))
      unbalanced = at;
  }
  return unbalanced;
}

static void put_math(Buffer *out, const char *at, const char *end, size_t dollars, bool in_quote) {
  put_rune(out, dollars == 1 ? INLINE_MATH : DISPLAY_MATH);
  for (at += dollars; at < end;) {
    size_t size = *at == '\n' && in_quote ? 1 + strspn(at + 1, " \t>") : 1;
    if (strchr(PUNCTUATION, *at))
      put_rune(out, MASK + (Rune)*at);
    else
      put_bytes(out, at, size);
    at += size;
  }
  put_rune(out, dollars == 1 ? INLINE_MATH : DISPLAY_MATH);
}

typedef struct {
  Span source;
  Buffer *out;
  const char *at;
  const char *content;       // of the current line, after the signs of quotes and lists
  const char *literal_until; // no math starts before this
  bool in_quote;
} Masker;

static void copy(Masker *masker, size_t size) {
  put_bytes(masker->out, masker->at, size);
  masker->at += size;
}

static void put_tag(Masker *masker) {
  put_rune(masker->out, TAG_OPEN);
  put_format(masker->out, "%td", masker->at - masker->source.at);
  put_rune(masker->out, TAG_CLOSE);
}

static bool follows_fence_or_brace(const Masker *masker) {
  const char *before = masker->at;
  while (before > masker->source.at && before[-1] == ' ')
    before--;
  return before > masker->source.at && strchr("`~{", before[-1]);
}

static bool at_destination(const Masker *masker) {
  return starts_with(masker->at, "](") ||
         (starts_with(masker->at, "]:") && *masker->content == '[' && masker->content[1] != '^');
}

static void tag_destination(Masker *masker) {
  copy(masker, 2 + strspn(masker->at + 2, " \t"));
  copy(masker, *masker->at == '<');
  if (!is_blank(*masker->at))
    put_tag(masker);
  if (masker->at >= masker->literal_until)
    masker->literal_until = masker->at + strcspn(masker->at, ") \n");
}

static void mask_next(Masker *masker) {
  const char *at = masker->at, *end;
  bool literal = at < masker->literal_until;
  size_t dollars = starts_with(at, "$$") ? 2 : 1;
  if (*at == '\\' && !literal && !is_blank(at[1]) && strchr(PUNCTUATION, at[1])) {
    copy(masker, 2);
  } else if (*at == '`') {
    bool is_fence = at == masker->content && starts_with(at, "```");
    if (!literal && !is_fence)
      masker->literal_until = code_span_end(at);
    copy(masker, strspn(at, "`"));
  } else if (*at == '$' && !literal && (end = math_end(at, dollars))) {
    put_math(masker->out, at, end, dollars, masker->in_quote);
    masker->at = end + dollars;
  } else if (at_destination(masker)) {
    tag_destination(masker);
  } else if (starts_with(at, "marienbad") && follows_fence_or_brace(masker)) {
    copy(masker, strlen("marienbad"));
    put_tag(masker);
  } else {
    copy(masker, *at == '\n' ? 1 : 1 + strcspn(at + 1, "\\`$]m\n"));
  }
}

// cmark-gfm takes quadratic time over deep nesting, so that is refused before it starts.
static bool begin_line(Masker *masker, Report *report) {
  size_t signs = strspn(masker->at, CONTAINER_SIGNS), depth = 0;
  masker->content = masker->at + signs;
  const char *after = masker->content + strspn(masker->content, "#");
  if (after > masker->at && starts_with(after, NBSP) && strchr("#-*>", after[-1]) &&
      !memchr(masker->at, ' ', signs))
    warn(
        report, span_part(masker->source, after, after),
        "a no-break space here keeps Markdown from seeing a heading or a list; type a plain space");
  masker->in_quote = memchr(masker->at, '>', signs) != NULL;
  for (const char *at = masker->at; at < masker->content; at++)
    depth += *at == '>' || (strchr("-+*.)", *at) && at[1] == ' ' && !is_blank(*masker->content));
  return depth <= MAX_NESTING ||
         fail(report, span_part(masker->source, masker->at, masker->content),
              "nested deeper than the limit of %d levels", MAX_NESTING);
}

// All our characters start with this byte.
static const char *find_ours(const char *text, Rune first, Rune last, const char **end) {
  while ((text = strchr(text, '\xF4'))) {
    *end = text;
    Rune rune = next_rune(end);
    if (rune >= first && rune <= last)
      return text;
    text = *end;
  }
  return NULL;
}

bool mask_source(Arena *arena, Span source, Buffer *masked, Report *report) {
  const char *end, *clash = find_ours(source.at, MASK, MASK_END, &end);
  if (clash)
    return fail(report, span_part(source, clash, end),
                "this private-use character cannot be used in a lesson; remove it");
  *masked = (Buffer){.arena = arena};
  Masker masker = {source, masked, source.at, source.at, source.at, false};
  while (masker.at < source.end) {
    if ((masker.at == source.at || masker.at[-1] == '\n') && !begin_line(&masker, report))
      return false;
    mask_next(&masker);
  }
  return true;
}

const char *unmask(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (const char *ours, *end; (ours = find_ours(text, MASK, MASK_END - 1, &end)); text = end) {
    put_bytes(&out, text, (size_t)(ours - text));
    Rune rune = next_rune(&ours);
    if (rune == TAG_OPEN)
      end += strspn(end, "0123456789");
    else if (rune == INLINE_MATH || rune == DISPLAY_MATH)
      put(&out, rune == INLINE_MATH ? "$" : "$$");
    else if (rune > MASK + ' ')
      put_char(&out, (char)(rune - MASK));
  }
  put(&out, text);
  return buffer_text(&out);
}

// An author can spell a tag with an entity, so the offset is not trusted.
const char *tagged_place(Span source, const char *text) {
  const char *digits;
  if (!find_ours(text, TAG_OPEN, TAG_OPEN, &digits))
    return NULL;
  size_t offset = strtoul(digits, NULL, 10);
  return offset <= span_size(source) ? source.at + offset : NULL;
}

const char *find_math_delimiter(const char *text, bool *display, const char **end) {
  const char *found = find_ours(text, INLINE_MATH, DISPLAY_MATH, end), *at = found;
  if (found)
    *display = next_rune(&at) == DISPLAY_MATH;
  return found;
}
