#include "import/entries.h"

#include "base/limits.h"
#include "notation/position.h"
#include "notation/sum.h"

#include <string.h>

bool add_entry(PositionList *list, Span place, const char *label, Position position) {
  list->heaps += position.count;
  if (list->entries.count == MAX_DOCUMENT_POSITIONS || list->heaps > MAX_DOCUMENT_HEAPS)
    return fail(list->report, place,
                "over the limit of %d positions or %d heaps in a document; split the file",
                MAX_DOCUMENT_POSITIONS, MAX_DOCUMENT_HEAPS);
  PUSH(list->arena, list->entries, (Entry){label && *label ? label : NULL, position, place});
  return true;
}

bool add_heap(PositionList *list, Span text, Position *position) {
  Position one;
  if (!read_position(list->arena, text, &one, list->report))
    return false;
  if (one.count > 1)
    return fail(list->report, text,
                "%s stands among single heaps: one heap that is not a whole number, or a position? "
                "Write either a heap or a whole position in every cell, or choose the columns with "
                "--columns",
                quoted(list->report, text));
  if (position->count == MAX_HEAPS)
    return fail(list->report, text, "over the limit of %d heaps in a position", MAX_HEAPS);
  Stones *heaps =
      list_make_room(list->arena, (void *)position->heaps, position->count, sizeof *heaps);
  heaps[position->count++] = one.heaps[0];
  position->heaps = heaps;
  return true;
}

bool add_written_entry(PositionList *list, Span text, const char *label, Rule rule) {
  Position position;
  list->shelf.arena = list->arena;
  return read_any_position(&list->shelf, text, rule, &position, list->report) &&
         add_entry(list, text, label, position);
}

// A game's name alone, or before a word, is a title or a label.
bool looks_like_entry(Span text) {
  if (!starts_with_game(text))
    return looks_like_position(text) || (names_game(text) && is_digit(span_trim(text).end[-1]));
  text = span_trim(text);
  const char *space = text.at, *equals = memchr(text.at, '=', span_size(text));
  if (equals && rule_end(equals, text.end) && rule_end(equals, text.end) < text.end)
    return true;
  for (const char *next = space; space < text.end && !is_space(next_rune(&next));)
    space = next;
  Span rest = span_trim(span_part(text, space, text.end)), heaps = rest;
  const char *plus = memchr(rest.at, '+', span_size(rest));
  heaps.end = plus ? plus : rest.end;
  return looks_like_position(heaps) ||
         (span_size(rest) && strspn(rest.at, "HTht ") >= span_size(rest));
}
