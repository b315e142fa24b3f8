#include "slides/frame.h"

#include "doc/document.h"
#include "slides/exhibit.h"

// A frame may shrink by this much, rather than leave a line or two for the next one.
static const double SQUEEZE = 1.1;
// So few lines would be lost at the top of a frame.
static const double BRIEF_LINES = 5.5;

static Node *copy_of(Framer *framer, const Node *node);

static Node *copy_children(Framer *framer, const Node *node, Node *into) {
  EACH (child, node->children)
    append(framer->arena, into, copy_of(framer, *child));
  return into;
}

// Each frame has its own notes, numbered from 1.
static Node *note_mark(Framer *framer, const Node *note) {
  Arena *arena = framer->arena;
  size_t index = 0;
  while (index < framer->notes.count && framer->notes.items[index] != note)
    index++;
  if (index == framer->notes.count) {
    PUSH(arena, framer->notes, note);
    Node *notes = framer->frame.notes,
         *list = index ? notes->children.items[0] : add_list(arena, notes, 1);
    copy_children(framer, note, append(arena, list, node_new(arena, (Node){.kind = NODE_ITEM})));
  }
  return styled(arena, STYLE_SUPERSCRIPT, text_node(arena, arena_format(arena, "%zu", index + 1)));
}

// Without its children.
static Node *empty_copy(Framer *framer, const Node *node) {
  Node *copy = bare_copy(framer->arena, node);
  if (has_role(node, ROLE_WALKTHROUGH))
    *copy = (Node){NODE_SECTION, .id = node->id};
  if (node->kind == NODE_LINK)
    copy->link.shows_page = false;
  if (has_role(node, ROLE_BOX)) {
    Box *box = NEW(framer->arena, Box, 1);
    *box = *node->section.box;
    box->title = copy_of(framer, box->title);
    copy->section.box = box;
  }
  return copy;
}

static Node *copy_of(Framer *framer, const Node *node) {
  if (node->kind == NODE_FOOTNOTE)
    return note_mark(framer, node);
  if (has_role(node, ROLE_NOTES)) // within something that is placed whole
    PUSH(framer->arena, framer->spoken, (SpeakerNote){node->section.notes, framer->written + 1});
  if (node->kind == NODE_DEFERRED)
    return copy_of(framer, make_deferred(framer->arena, node->deferred)->body);
  return copy_children(framer, node, empty_copy(framer, node));
}

static Node *heading_text(Framer *framer, const Node *heading) {
  if (!heading)
    return NULL;
  Node *text = node_new(framer->arena, (Node){NODE_SPAN, .source = heading->source});
  return copy_children(framer, heading, text);
}

static void forget_ids(Node *node) {
  node->id = NULL;
  EACH (child, node->children)
    forget_ids(*child);
}

void show_frame(Framer *framer) {
  Frame *frame = &framer->frame;
  if (!framer->has_news)
    return;
  frame->title = heading_text(framer, framer->title);
  frame->context = heading_text(framer, framer->context);
  frame->arena = framer->arena;
  frame->exhibit = framer->exhibit;
  frame->focus = framer->focus;
  frame->exhibit_width = framer->layout.exhibit_width;
  framer->write(framer->writer, frame);
  framer->written++;
  framer->has_news = false;
  framer->is_paused = true;
  frame->anchors = (Strings){0};
  forget_ids(frame->text);
}

// What has been shown before a pause must not move, and a game grows as it is played.
static bool is_brief(const Framer *framer) {
  const Frame *frame = &framer->frame;
  if (frame->is_cue)
    return true;
  return framer->has_news && frame->kind == FRAME_TEXT && framer->lines <= BRIEF_LINES &&
         !framer->is_paused && !framer->exhibit && !has_kind(frame->text, NODE_WIDGET);
}

void end_frame(Framer *framer) {
  framer->frame.is_brief = is_brief(framer);
  show_frame(framer);
  framer->is_paused = false;
  framer->frame = (Frame){FRAME_TEXT, .text = node_new(framer->arena, (Node){.kind = NODE_SECTION}),
                          .notes = node_new(framer->arena, (Node){.kind = NODE_SECTION})};
  framer->number++;
  framer->lines = 0;
  framer->ends_in_lead_in = false;
  framer->notes.items = NULL;
  framer->notes.count = 0;
}

void open_frame(Framer *framer) {
  end_frame(framer);
  framer->is_opening = true;
}

void add_speaker_note(Framer *framer, const Node *text) {
  bool is_unwritten = framer->has_news || framer->is_opening || !framer->written;
  PUSH(framer->arena, framer->spoken, (SpeakerNote){text, framer->written + is_unwritten});
}

void close_frame(Framer *framer) {
  end_frame(framer);
  framer->is_opening = false;
  if (!framer->written)
    return;
  SpeakerNote *notes = framer->spoken.items;
  for (size_t i = framer->spoken.count; i && notes[i - 1].frame > framer->written; i--)
    notes[i - 1].frame = framer->written;
}

void set_exhibit(Framer *framer, const Node *exhibit) {
  if (exhibit == framer->exhibit)
    return;
  framer->exhibit = exhibit;
  framer->layout = layout_for(framer->arena, exhibit);
  framer->lines = lines_of(framer->arena, framer->frame.text, framer->layout.columns);
}

bool fits_layout(Layout layout, double lines) {
  return lines <= layout.lines * SQUEEZE;
}

bool has_room_beside(const Framer *framer, const Node *exhibit, const Node *more) {
  Layout layout = exhibit == framer->exhibit ? framer->layout : layout_for(framer->arena, exhibit);
  return lines_of(framer->arena, framer->frame.text, layout.columns) +
             (more ? lines_of(framer->arena, more, layout.columns) : 0) <=
         layout.lines * SQUEEZE;
}

static double lines_here(const Framer *framer, const Node *node) {
  return lines_of(framer->arena, node, framer->layout.columns);
}

bool has_lines_left(const Framer *framer, double lines) {
  return fits_layout(framer->layout, framer->lines + lines);
}

bool has_room_for(const Framer *framer, const Node *node) {
  return has_lines_left(framer, lines_here(framer, node));
}

bool fits_a_frame(const Framer *framer, const Node *node) {
  return fits_layout(framer->layout, lines_here(framer, node));
}

static void set_kind(Node *copy, BoxKind kind) {
  ((Box *)copy->section.box)->kind = kind;
}

// A list goes on counting, and a table repeats its header. Until a proof ends it is set as a
// remark, which looks the same but for the final square.
static Node *opened(Framer *framer, Container *container) {
  if (!container)
    return framer->frame.text;
  if (container->copy && container->frame == framer->number)
    return container->copy;
  const Node *original = container->original;
  Node *copy = empty_copy(framer, original);
  if (is_box(copy, BOX_PROOF))
    set_kind(copy, BOX_REMARK);
  append(framer->arena, opened(framer, container->parent), copy);
  framer->lines += lines_here(framer, copy);
  if (container->copy)
    copy->id = NULL;
  if (container->copy && copy->kind == NODE_ITEM)
    copy->item.is_continued = true;
  if (copy->kind == NODE_LIST && copy->list.start != NO_NUMBER)
    copy->list.start += (int)container->passed;
  if (copy->kind == NODE_TABLE)
    framer->lines += lines_here(
        framer, append(framer->arena, copy, copy_of(framer, original->children.items[0])));
  container->frame = framer->number;
  return container->copy = copy;
}

void close_container(Framer *framer, const Container *container) {
  if (!container->copy)
    anchor_next(framer, container->original->id);
  else if (container->frame == framer->number && is_box(container->original, BOX_PROOF))
    set_kind(container->copy, BOX_PROOF);
}

void anchor_next(Framer *framer, const char *id) {
  if (id)
    PUSH(framer->arena, framer->anchors, id);
}

void keep_frame(Framer *framer, FrameKind kind) {
  framer->frame.kind = kind;
  framer->frame.is_cue = framer->slide && kind == FRAME_TEXT;
  framer->frame.slide = framer->frame.slide ? framer->frame.slide : framer->slide;
  framer->has_news = true;
  framer->is_opening = false;
  EACH (id, framer->anchors)
    PUSH(framer->arena, framer->frame.anchors, *id);
  framer->anchors = (Strings){0};
}

void place(Framer *framer, Container *container, const Node *node) {
  Node *parent = opened(framer, container);
  append(framer->arena, parent, copy_of(framer, node));
  framer->lines += lines_here(framer, node);
  framer->ends_in_lead_in = false;
  keep_frame(framer, framer->frame.kind);
}
