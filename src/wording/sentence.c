// A sentence is text with {slot}, {slot:phrase}, {b}…{/b}, {i}…{/i} and the formula
// {m}…{/m}. A phrase is another entry
// of the catalog, which gets the slot as its {n}. A capital, as in {Slot}, capitalises the result.
#include "wording/sentence.h"

#include "base/limits.h"
#include "doc/formula.h"

#include <string.h>
#include <strings.h>

typedef struct {
  Arena *arena;
  const Catalog *catalog;
  const Slot *slots;
  int depth;
  Node *open[MAX_STYLE_DEPTH];
  size_t innermost;
  Buffer text; // not yet in a node
} Composer;

static Node *compose_at(Arena *arena, const Catalog *catalog, const char *key, const Slot *slots,
                        int depth);

Node *number_node(Arena *arena, uint64_t number) {
  Decimal whole = decimal(number);
  return node_new(arena,
                  (Node){NODE_TEXT, .text = arena_copy(arena, whole.digits, strlen(whole.digits))});
}

// Nodes are shared between sentences, so this copies what it changes.
static Node *capitalised(Arena *arena, const Node *node) {
  Node *copy = node_new(arena, *node);
  if (node->kind == NODE_TEXT && *node->text) {
    Buffer text = {.arena = arena};
    put_rune(&text, upper_case(next_rune(&copy->text)));
    put(&text, copy->text);
    copy->text = buffer_text(&text);
  }
  copy->children = (Nodes){0};
  EACH (child, node->children)
    append(arena, copy, child == node->children.items ? capitalised(arena, *child) : *child);
  return copy;
}

static void flush_text(Composer *composer) {
  Node *open = composer->open[composer->innermost];
  if (composer->text.size && open->span.style == STYLE_FORMULA)
    add_mathematics(composer->arena, open, composer->text.data);
  else if (composer->text.size)
    append(composer->arena, open,
           node_new(composer->arena, (Node){NODE_TEXT, .text = composer->text.data}));
  composer->text = (Buffer){.arena = composer->arena};
}

static void add_node(Composer *composer, Node *node) {
  if (node->kind == NODE_TEXT) {
    put(&composer->text, node->text);
    return;
  }
  flush_text(composer);
  append(composer->arena, composer->open[composer->innermost], node);
}

static const Slot *find_slot(const Slot *slots, const char *name) {
  for (; slots->name; slots++)
    if (strcasecmp(slots->name, name) == 0)
      return slots;
  return NULL;
}

static bool switch_style(Composer *composer, const char *name) {
  static const char *const names[] = {"b", "i", "m"};
  static const Style styles[] = {STYLE_STRONG, STYLE_EMPHASIS, STYLE_FORMULA};
  int style = index_of(name, names, COUNT_OF(names));
  if (style >= 0 && composer->innermost + 1 < MAX_STYLE_DEPTH) {
    Node *span = styled(composer->arena, styles[style], NULL);
    add_node(composer, span);
    composer->open[++composer->innermost] = span;
    return true;
  }
  if (!is_among(name, "/b /i /m") || !composer->innermost)
    return false;
  flush_text(composer);
  composer->innermost--;
  return true;
}

const char *key_for_noun(Arena *arena, const char *key, const char *noun) {
  if (!noun || same(noun, "heap") || !starts_with(key, "heap"))
    return key;
  return arena_format(arena, "%s%s", noun, key + strlen("heap"));
}

static bool fill_slot(Composer *composer, const SlotUse *use) {
  Arena *arena = composer->arena;
  const Slot *slot = find_slot(composer->slots, use->name);
  if (!slot)
    return switch_style(composer, use->name);
  Node *node = slot->node;
  if (*use->phrase) {
    const char *phrase = key_for_noun(arena, use->phrase, slot->noun);
    if (!find_message(composer->catalog, phrase)) // a user's own phrase knows only heaps
      phrase = use->phrase;
    if (composer->depth == MAX_PHRASE_DEPTH || !find_message(composer->catalog, phrase))
      return false;
    Slot only[] = {{"n", slot->number, slot->node, slot->in_digits, slot->noun}, {0}};
    node = compose_at(arena, composer->catalog, phrase, only, composer->depth + 1);
  } else if (!node) {
    node = number_node(arena, slot->number);
  }
  add_node(composer, *use->name >= 'A' && *use->name <= 'Z' ? capitalised(arena, node) : node);
  return true;
}

static Node *compose_at(Arena *arena, const Catalog *catalog, const char *key, const Slot *slots,
                        int depth) {
  const Message *message = own_message(catalog, key);
  const Slot *count = find_slot(slots, "n");
  const char *sentence = count ? form_for(catalog, message, count->number, !count->in_digits)
                               : LAST(message->forms).text;
  Node root = {.kind = NODE_SPAN};
  Composer composer = {arena, catalog, slots, depth, {&root}, 0, {.arena = arena}};
  for (const char *at = sentence; *at;) {
    SlotUse use;
    if (read_slot(sentence, at, &use) && fill_slot(&composer, &use)) {
      at = use.end;
    } else if (starts_with(at, "⊕")) {
      add_node(&composer,
               node_new(arena,
                        (Node){NODE_SYMBOL, .symbol = {"⊕", catalog_word(catalog, "spoken.xor")}}));
      at += strlen("⊕");
    } else {
      size_t size = 1 + strcspn(at + 1, "{\xE2");
      put_bytes(&composer.text, at, size);
      at += size;
    }
  }
  flush_text(&composer);
  return root.children.count == 1 ? root.children.items[0] : node_new(arena, root);
}

Node *compose(Arena *arena, const Catalog *catalog, const char *key, const Slot *slots) {
  return compose_at(arena, catalog, key, slots, 0);
}
