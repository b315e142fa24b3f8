#include "render/html/frames.h"

#include "slides/deck.h"
#include "slides/exhibit.h"

typedef struct {
  FrameOutput output;
  size_t frames;
} Deck;

static void open_tag(Xml *xml, const char *tag, const char *class) {
  xml_open(xml, tag);
  xml_attribute(xml, "class", class);
}

static void write_in(const FrameOutput *output, const char *tag, const char *class,
                     const Node *node) {
  if (!node || (node->kind == NODE_SECTION && !node->children.count))
    return;
  open_tag(output->xml, tag, class);
  output->write_node(output->writer, node);
  xml_close(output->xml);
}

static const char *class_of(const Frame *frame) {
  switch (frame->kind) {
  case FRAME_TITLE: return "nim-frame nim-title-frame";
  case FRAME_DIVIDER: return "nim-frame nim-divider";
  case FRAME_TEXT: break;
  }
  if (frame->exhibit_width == WHOLE_WIDTH)
    return frame->is_brief ? "nim-frame nim-cue nim-stacked" : "nim-frame nim-stacked";
  return frame->is_brief ? "nim-frame nim-cue" : "nim-frame";
}

static void write_exhibit(const FrameOutput *output, const Frame *frame) {
  if (!output->is_in_page || !frame->exhibit->exhibit || is_tall_table(frame->exhibit)) {
    write_in(output, "div", "nim-frame-board",
             lit_exhibit(frame->arena, frame->exhibit, frame->focus));
    return;
  }
  open_tag(output->xml, "div", "nim-frame-board");
  xml_number(output->xml, "data-shows", frame->exhibit->exhibit);
  xml_attribute(output->xml, "data-lit", frame->focus);
  xml_close(output->xml);
}

static void write_anchors(Deck *deck, const Frame *frame) {
  Xml *xml = deck->output.xml;
  if (deck->output.is_in_page) {
    xml_attribute(xml, "data-of", frame->slide);
    return;
  }
  xml_attribute(xml, "id", arena_format(frame->arena, "nim-slide-%zu", ++deck->frames));
  xml_newline(xml);
  EACH (id, frame->anchors) {
    xml_open(xml, "span");
    xml_attribute(xml, "id", *id);
    xml_close(xml);
  }
}

static void write_frame(void *writer, const Frame *frame) {
  Deck *deck = writer;
  const FrameOutput *output = &deck->output;
  Xml *xml = output->xml;
  open_tag(xml, "section", class_of(frame));
  if (frame->exhibit)
    xml_attribute(xml, "style",
                  arena_format(frame->arena, "--nim-board: %d%%", frame->exhibit_width));
  write_anchors(deck, frame);
  open_tag(xml, "div", "nim-frame-title");
  write_in(output, "p", "nim-context", frame->context);
  write_in(output, frame->kind == FRAME_TITLE ? "h1" : "h2", NULL, frame->title);
  xml_close(xml);
  open_tag(xml, "div", "nim-frame-body");
  write_in(output, "div", "nim-frame-text", frame->text);
  if (frame->exhibit)
    write_exhibit(output, frame);
  xml_close(xml);
  write_in(output, "div", "nim-frame-notes", frame->notes);
  xml_close(xml);
  xml_newline(xml);
}

void write_frames(Arena *arena, const Node *body, FrameOutput output) {
  cut_into_frames(arena, body, write_frame, &(Deck){output});
}
