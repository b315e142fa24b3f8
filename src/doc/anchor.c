#include "doc/anchor.h"

#include "doc/plain.h"

#include <stdlib.h>

// What a character of a heading becomes in its id; 0 drops it.
typedef Rune (*Spelling)(Rune rune);

typedef struct {
  const char *id;
  size_t index;
} Anchored;

static Rune spelling(Rune rune) {
  if (rune == ' ' || rune == '-')
    return '-';
  return is_letter(rune) || (rune >= '0' && rune <= '9') || rune == '_' ? lower_case(rune) : 0;
}

// Version 1.0 knew letters by these ranges. Its ids stand in users' links, so never change this.
static Rune former_spelling(Rune rune) {
  if (rune < 0xC0)
    return rune < 0x80 ? spelling(rune) : 0;
  if (rune == 0xD7 || rune == 0xF7 || (rune > 0x1FFF && rune < 0x3040) || rune > 0xD7FF)
    return 0;
  if (rune <= 0xDE || (rune >= 0x400 && rune <= 0x42F))
    return lower_case(rune);
  if ((rune >= 0x139 && rune <= 0x148) || (rune >= 0x179 && rune <= 0x17E))
    return rune + rune % 2;
  return rune >= 0x100 && rune <= 0x177 ? rune | 1 : rune;
}

static const char *anchor_for(Arena *arena, const char *text, const char *prefix, Spelling spell) {
  Buffer id = {.arena = arena};
  put(&id, prefix);
  for (const char *at = text; *at;) {
    Rune rune = spell(next_rune(&at));
    if (rune)
      put_rune(&id, rune);
  }
  return id.size ? id.data : "section";
}

static int by_id_then_index(const void *a, const void *b) {
  int order = compare_strings(a, b);
  return order ? order : ((const Anchored *)a)->index < ((const Anchored *)b)->index ? -1 : 1;
}

// Headings that read the same get "-1", "-2" and so on.
static const char **distinct_ids(Arena *arena, Strings texts, const char *prefix, Spelling spell) {
  const char **ids = NEW(arena, const char *, texts.count);
  LIST(Anchored) sorted = {0};
  EACH (text, texts)
    PUSH(arena, sorted, (Anchored){anchor_for(arena, *text, prefix, spell), sorted.count});
  SORT(sorted, by_id_then_index);
  size_t repeat = 0;
  EACH (entry, sorted) {
    const char *id = entry->id;
    if (entry == sorted.items || !same(id, entry[-1].id))
      repeat = 0;
    else
      do
        id = arena_format(arena, "%s-%zu", entry->id, ++repeat);
      while (bsearch(&id, sorted.items, sorted.count, sizeof *entry, compare_strings));
    ids[entry->index] = id;
  }
  return ids;
}

static bool was_spelt_otherwise(const char *text) {
  while (*text) {
    Rune rune = next_rune(&text);
    if (rune >= 0x80 && former_spelling(rune) != spelling(rune))
      return true;
  }
  return false;
}

void assign_anchors(Arena *arena, Nodes headings, const char *prefix) {
  Strings texts = {0};
  bool has_former = false;
  EACH (heading, headings) {
    PUSH(arena, texts, plain_text(arena, *heading));
    has_former |= was_spelt_otherwise(LAST(texts));
  }
  const char **ids = distinct_ids(arena, texts, prefix, spelling);
  for (size_t i = 0; i < headings.count; i++)
    headings.items[i]->id = ids[i];
  if (!has_former)
    return;
  const char **former = distinct_ids(arena, texts, prefix, former_spelling);
  qsort(ids, headings.count, sizeof *ids, compare_strings);
  for (size_t i = 0; i < headings.count; i++)
    if (!bsearch(&former[i], ids, headings.count, sizeof *ids, compare_strings))
      headings.items[i]->heading.former_id = former[i];
}
