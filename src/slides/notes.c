#include "slides/notes.h"

#include "doc/plain.h"
#include "slides/deck.h"
#include "wording/sentence.h"

typedef struct {
  Arena *arena;
  const Catalog *catalog;
  Node *body;
  Nodes pages; // a section for each frame
} Notebook;

bool has_speaker_notes(const Node *node) {
  EACH (child, node->children)
    if (!is_inline(*child) && has_speaker_notes(*child))
      return true;
  return has_role(node, ROLE_NOTES);
}

static const char *lasting(Arena *arena, const char *text) {
  return text ? arena_format(arena, "%s", text) : NULL;
}

// A frame does not last. Its title keeps its formulas, and the rest of it is plain text.
static void keep_title(Arena *arena, const Node *node, Node *into) {
  if (node->kind == NODE_MATH)
    append(arena, into,
           node_new(arena, (Node){NODE_MATH, .math.tex = lasting(arena, node->math.tex),
                                  .math.classes = lasting(arena, node->math.classes)}));
  else if (!has_kind(node, NODE_MATH))
    append(arena, into, text_node(arena, lasting(arena, plain_text(arena, node))));
  else
    EACH (child, node->children)
      keep_title(arena, *child, into);
}

static void add_page(void *writer, const Frame *frame) {
  Notebook *book = writer;
  Arena *arena = book->arena;
  Node *page = node_new(arena, (Node){.kind = NODE_SECTION});
  PUSH(arena, book->pages, page);
  Node *title = styled(arena, STYLE_NONE, NULL);
  if (frame->title)
    keep_title(arena, frame->title, title);
  Slot slots[] = {NUMBER("n", book->pages.count), CONTENT("title", title), {0}};
  add_heading(arena, page, 2, compose(arena, book->catalog, "deck.frame", slots))->id =
      arena_format(arena, "nim-slide-%zu", book->pages.count);
}

const Document *speaker_notes(Arena *arena, const Catalog *catalog, const Document *talk) {
  if (!has_speaker_notes(talk->body))
    return NULL;
  Notebook book = {arena, catalog, node_new(arena, (Node){.kind = NODE_SECTION})};
  Node *title = compose(arena, catalog, "deck.notes",
                        (Slot[]){CONTENT("title", text_node(arena, talk->title)), {0}});
  add_heading(arena, book.body, 1, title);
  SpeakerNotes spoken = cut_into_frames(arena, talk->body, add_page, &book);
  EACH (note, spoken) {
    Node *page = book.pages.count ? book.pages.items[note->frame - 1] : book.body;
    append(arena, page, (Node *)note->text);
  }
  EACH (page, book.pages)
    EACH (child, (*page)->children)
      append(arena, book.body, *child);
  append(arena, book.body, node_new(arena, (Node){NODE_WIDGET, .widget = {"notes", "{}"}}));
  Document *notes = NEW(arena, Document, 1);
  *notes = (Document){DOCUMENT_LESSON, talk->lang, plain_text(arena, title), book.body};
  return notes;
}
