#include "lesson/markdown/mask.h"

#include "base/limits.h"
#include "lesson/markdown/scan.h"

#include <stdlib.h>
#include <string.h>

// A masked ASCII character is MASK plus its code. A tag is an offset in digits between two marks.
enum {
  MASK = 0x10FF00,
  TAG_OPEN = MASK + 1,
  TAG_CLOSE,
  FENCE,      // stands inside "<?" and "?>"
  PAD_BEFORE, // follows a "$" that the author did not write
  PAD_AFTER,  // precedes one
  NOTHING,
  LETTER, // of a list's item; the marker follows, masked
  TOKEN_CLOSE,
  TOKEN_OPEN, // plus the token's kind
  MASK_END = MASK + 0x80
};

typedef struct {
  Span source;
  Buffer *out;
  const char *at;
  const char *content;       // of the current line, after the signs of quotes and lists
  const char *literal_until; // no math starts before this
  bool in_quote, in_fence;
  Spans hidden;                // those that are still to come
  size_t table_columns, cells; // of the table that the line may be in, and of all tables so far
  size_t pieces, splits;       // the latter at "w" and colons, which count as half a piece
  bool has_addresses;
  char letter; // of the last lettered item
} Masker;

static void copy(Masker *masker, size_t size) {
  put_bytes(masker->out, masker->at, size);
  masker->at += size;
}

static void put_tag(Masker *masker, const char *at) {
  put_rune(masker->out, TAG_OPEN);
  put_format(masker->out, "%td", at - masker->source.at);
  put_rune(masker->out, TAG_CLOSE);
}

static void put_token(Masker *masker, TokenKind kind, const char *end) {
  put_rune(masker->out, TOKEN_OPEN + kind);
  put_tag(masker, masker->at);
  put_tag(masker, end);
  while (masker->at < end) {
    const char *at = masker->at;
    if (strchr(PUNCTUATION, *at))
      put_rune(masker->out, MASK + (Rune)*masker->at++);
    else
      copy(masker, *at == '\n' && masker->in_quote ? 1 + strspn(at + 1, " \t>") : 1);
  }
  put_rune(masker->out, TOKEN_CLOSE);
}

static bool is_sign(const char *at) {
  Rune rune = next_rune(&at);
  return rune && !is_space(rune) && !is_letter(rune) && !(rune >= '0' && rune <= '9');
}

// To cmark-gfm a token is a word, so that *$k$*th works. But $P$**-positions** is bold only if
// the formula ends in punctuation, so there it gets some.
static void put_math(Masker *masker, const char *end) {
  const char *stars = masker->at;
  while (stars > masker->content && stars[-1] == '*')
    stars--;
  if (stars < masker->at && stars > masker->content + 1 && strchr("-:.,)", stars[-1])) {
    put_char(masker->out, '$');
    put_rune(masker->out, PAD_BEFORE);
  }
  put_token(masker, TOKEN_MATH, end);
  if (*end == '*' && is_sign(end + strspn(end, "*"))) {
    put_rune(masker->out, PAD_AFTER);
    put_char(masker->out, '$');
  }
}

// Makes the line a block of raw HTML, which needs no empty line around it.
static void mark_fence(Masker *masker) {
  copy(masker, (size_t)(masker->content - masker->at));
  put(masker->out, "<?");
  put_rune(masker->out, FENCE);
  put(masker->out, "?>");
  put_tag(masker, masker->at);
}

// An "a" does not start a list in the middle of a sentence.
static bool may_start_letters(const Masker *masker) {
  const char *before = masker->at - (masker->at > masker->source.at);
  const char *line = before;
  while (line > masker->source.at && line[-1] != '\n')
    line--;
  while (before > line && before[-1] == ' ')
    before--;
  return before == line || *line == '#' || masker->content > masker->at ||
         (strchr(PUNCTUATION, before[-1]) && before[-1] != ',') ||
         is_item_marker(masker->at + strcspn(masker->at, "\n"), 'b');
}

// The number is as wide as the marker, so that the item's further lines are indented as before.
static void mark_letter(Masker *masker) {
  const char *at = masker->content;
  bool is_bracketed = *at == '(';
  char letter = at[is_bracketed];
  if (masker->at < masker->literal_until || !is_item_marker(at, letter) ||
      !(letter == 'a' ? may_start_letters(masker) : letter == masker->letter + 1))
    return;
  copy(masker, (size_t)(at - masker->at));
  put(masker->out, is_bracketed ? "01) " : "1) ");
  put_rune(masker->out, LETTER);
  for (; *masker->at != ' ' && *masker->at != '\t'; masker->at++)
    put_rune(masker->out, MASK + (Rune)*masker->at);
  masker->letter = letter;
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
    put_tag(masker, masker->at);
  if (masker->at >= masker->literal_until)
    masker->literal_until = masker->at + strcspn(masker->at, ") \n");
}

// Each line leaves a mark that reads as nothing, so that its paragraph goes on and lines keep their
// numbers.
static void hide(Masker *masker) {
  put_rune(masker->out, NOTHING);
  for (; masker->at < masker->hidden.items->end; masker->at++)
    if (*masker->at == '\n' && masker->at + 1 < masker->source.end) {
      put_char(masker->out, '\n');
      put_rune(masker->out, NOTHING);
    }
}

static bool at_hidden(Masker *masker) {
  Spans *hidden = &masker->hidden;
  for (; hidden->count && hidden->items->at < masker->at; hidden->count--)
    hidden->items++;
  return hidden->count && hidden->items->at == masker->at;
}

static void mask_next(Masker *masker) {
  const char *at = masker->at, *end;
  bool literal = at < masker->literal_until;
  char before = (char)(at > masker->source.at ? at[-1] : '\0');
  if (at_hidden(masker)) {
    hide(masker);
  } else if (starts_with(at, "<!--") && at[4] != '>' && !starts_with(at + 4, "->")) {
    copy(masker, strlen("<!--"));
    put_tag(masker, at);
  } else if (!literal && (*at == '$' || *at == '\\') &&
             (end = math_end(at, at == masker->content))) {
    put_math(masker, end);
  } else if (!literal && (*at == '@' || *at == '[') && (end = reference_end(at, before))) {
    put_token(masker, TOKEN_REFERENCE, end);
  } else if (!literal && !masker->in_fence && before != '{' && (end = attributes_end(at))) {
    put_token(masker, TOKEN_ATTRIBUTES, end);
  } else if (*at == '\\' && !literal && !is_blank(at[1]) && strchr(PUNCTUATION, at[1])) {
    copy(masker, 2);
  } else if (*at == '`') {
    bool opens_code = at == masker->content && starts_with(at, "```");
    if (!literal && !opens_code)
      masker->literal_until = code_span_end(at);
    copy(masker, strspn(at, "`"));
  } else if (at_destination(masker)) {
    tag_destination(masker);
  } else if (starts_with(at, "marienbad") && follows_fence_or_brace(masker)) {
    copy(masker, strlen("marienbad"));
    put_tag(masker, masker->at);
  } else {
    copy(masker, *at == '\n' ? 1 : 1 + strcspn(at + 1, "\\`$[]{@m<\n"));
  }
}

// The number of cells if the line is like "|--|:-:|", and otherwise 0.
static size_t delimiter_cells(const char *line) {
  size_t cells = 0, size = strspn(line, "|-: \t\v\f");
  if ((line[size] && line[size] != '\n') || !memchr(line, '|', size))
    return 0;
  for (size_t i = 0; i < size; i++)
    cells += line[i] == '-' && line[i + 1] != '-';
  return cells;
}

// cmark-gfm fills each short row up to the header's width, so a small text can make a huge table.
static bool count_cells(Masker *masker, Report *report) {
  const char *row = masker->at + strspn(masker->at, " \t>");
  size_t columns = delimiter_cells(row);
  if (is_blank(*row) || columns > masker->table_columns)
    masker->table_columns = columns;
  masker->cells += masker->table_columns;
  return masker->cells <= MAX_LESSON_CELLS ||
         fail(report, span_part(masker->source, row, row),
              "the lesson's tables are over the limit of %d cells, empty ones included; split it",
              MAX_LESSON_CELLS);
}

// cmark-gfm makes up to two nodes, of some 200 bytes each, for every one of these.
static bool count_pieces(Masker *masker, size_t depth, Report *report) {
  const char *at = masker->content;
  masker->pieces += depth + !is_blank(masker->at[strspn(masker->at, " \t")]);
  for (; *(at += strcspn(at, "#*_~`[]<&\\$@!{:w\n")) && *at != '\n'; at++)
    if (*at != 'w' && *at != ':')
      masker->pieces++;
    else
      masker->splits += masker->has_addresses;
  return masker->pieces + masker->splits / 2 + masker->cells <= MAX_LESSON_PIECES ||
         fail(report, span_part(masker->source, masker->at, masker->at),
              "the lesson is over the limit of %d lines, cells and signs of markup; split it",
              MAX_LESSON_PIECES);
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
  if (depth > MAX_NESTING)
    return fail(report, span_part(masker->source, masker->at, masker->content),
                "nested deeper than the limit of %d levels", MAX_NESTING);
  masker->in_fence = masker->at >= masker->literal_until &&
                     (is_fence(masker->content) || is_page_break(masker->content));
  if (masker->in_fence)
    mark_fence(masker);
  bool fits = count_cells(masker, report) && count_pieces(masker, depth, report);
  if (!masker->in_fence)
    mark_letter(masker);
  return fits;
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

bool mask_source(Arena *arena, Span source, Spans hidden, Buffer *masked, Report *report) {
  const char *end, *clash = find_ours(source.at, MASK, MASK_END, &end);
  if (clash)
    return fail(report, span_part(source, clash, end),
                "this private-use character cannot be used in a lesson; remove it");
  *masked = (Buffer){.arena = arena};
  Masker masker = {source,
                   masked,
                   source.at,
                   source.at,
                   source.at,
                   .hidden = hidden,
                   .has_addresses = may_hold_address(source.at)};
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
    else if (rune > MASK + ' ')
      put_char(&out, (char)(rune - MASK));
    size_t number = rune != LETTER ? 0 : strlen(next_rune(&ours) == MASK + '(' ? "01) " : "1) ");
    if (number && out.size >= number)
      buffer_cut(&out, out.size - number);
    size_t ahead = rune == FENCE ? 2 : rune == PAD_BEFORE;
    const char *behind = rune == FENCE ? "?>" : rune == PAD_AFTER ? "$" : "";
    if (ahead && out.size >= ahead &&
        starts_with(out.data + out.size - ahead, ahead == 2 ? "<?" : "$"))
      buffer_cut(&out, out.size - ahead);
    end += starts_with(end, behind) ? strlen(behind) : 0;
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

const char *find_comment(const char *text) {
  for (; (text = strstr(text, "<!--\xF4")); text++) {
    const char *tag = text + strlen("<!--");
    if (next_rune(&tag) == TAG_OPEN)
      return text;
  }
  return NULL;
}

const char *find_token(const char *text, TokenKind *kind) {
  const char *end, *found = find_ours(text, TOKEN_OPEN, TOKEN_OPEN + TOKEN_ATTRIBUTES, &end),
                   *at = found;
  if (found)
    *kind = (TokenKind)(next_rune(&at) - TOKEN_OPEN);
  return found;
}

const char *find_token_end(const char *text) {
  const char *end;
  return find_ours(text, TOKEN_CLOSE, TOKEN_CLOSE, &end) ? end : NULL;
}

Span token_place(Span source, const char *token) {
  const char *second, *at = tagged_place(source, token);
  const char *end =
      find_ours(token, TAG_CLOSE, TAG_CLOSE, &second) ? tagged_place(source, second) : NULL;
  return at && end >= at ? span_part(source, at, end) : span_part(source, source.at, source.at);
}

Lettering read_lettering(const char **text) {
  const char *at = *text;
  if (!*at || next_rune(&at) != LETTER)
    return (Lettering){0};
  Rune first = next_rune(&at) - MASK, letter = first == '(' ? next_rune(&at) - MASK : first;
  if (letter < 'a' || letter > 'z' || next_rune(&at) != MASK + ')')
    return (Lettering){0};
  *text = at + strspn(at, " \t");
  return (Lettering){first == '(' ? LETTERS_BRACKETED : LETTERS_CLOSED, (int)(letter - 'a' + 1)};
}

const char *fence_content(const char *text) {
  const char *content;
  text += strspn(text, " \t");
  if (!starts_with(text, "<?\xF4"))
    return NULL;
  text += strlen("<?");
  return next_rune(&text) == FENCE && find_ours(text, TAG_CLOSE, TAG_CLOSE, &content) ? content
                                                                                      : NULL;
}

const char *as_paragraph(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  put_rune(&out, PAD_AFTER);
  put_format(&out, "$%s", text);
  return out.data;
}
