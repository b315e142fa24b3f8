#include "notation/entries.h"

#include "base/limits.h"
#include "notation/position.h"

bool add_entry(PositionList *list, Span place, const char *label, Position position) {
  list->heaps += position.count;
  if (list->entries.count == MAX_DOCUMENT_POSITIONS || list->heaps > MAX_DOCUMENT_HEAPS)
    return fail(list->report, place,
                "over the limit of %d positions or %d heaps in a document; split the file",
                MAX_DOCUMENT_POSITIONS, MAX_DOCUMENT_HEAPS);
  PUSH(list->arena, list->entries, (Entry){label && *label ? label : NULL, position});
  return true;
}

bool add_heap(PositionList *list, Span text, Position *position) {
  Position one;
  if (!read_position(list->arena, text, &one, list->report))
    return false;
  if (one.count > 1)
    return fail(list->report, text,
                "%s stands among single heaps: one heap that is not a whole number, or a position? "
                "Write either a heap or a whole position in every cell",
                quoted(list->report, text));
  if (position->count == MAX_HEAPS)
    return fail(list->report, text, "over the limit of %d heaps in a position", MAX_HEAPS);
  Stones *heaps =
      list_make_room(list->arena, (void *)position->heaps, position->count, sizeof *heaps);
  heaps[position->count++] = one.heaps[0];
  position->heaps = heaps;
  return true;
}
