// Slides for the browser: plain sections one below another, which deck.js shows one at a time.
#include "render/html/deck.h"

#include "render/html/html.h"
#include "slides/deck.h"

typedef struct {
  Arena *arena;
  Xml *xml;
  Html *html;
  size_t frames;
} Deck;

static void open_tag(Deck *deck, const char *tag, const char *class) {
  xml_open(deck->xml, tag);
  xml_attribute(deck->xml, "class", class);
}

static void write_in(Deck *deck, const char *tag, const char *class, const Node *node) {
  if (!node || (node->kind == NODE_SECTION && !node->children.count))
    return;
  open_tag(deck, tag, class);
  html_write(deck->html, node);
  xml_close(deck->xml);
  xml_newline(deck->xml);
}

static const char *class_of(const Frame *frame) {
  switch (frame->kind) {
  case FRAME_TITLE: return "nim-frame nim-title-frame";
  case FRAME_DIVIDER: return "nim-frame nim-divider";
  case FRAME_TEXT: break;
  }
  return frame->exhibit_width == WHOLE_WIDTH ? "nim-frame nim-stacked" : "nim-frame";
}

static void write_frame(void *writer, const Frame *frame) {
  Deck *deck = writer;
  Xml *xml = deck->xml;
  open_tag(deck, "section", class_of(frame));
  xml_attribute(xml, "id", arena_format(deck->arena, "nim-slide-%zu", ++deck->frames));
  if (frame->exhibit)
    xml_attribute(xml, "style",
                  arena_format(deck->arena, "--nim-board: %d%%", frame->exhibit_width));
  xml_newline(xml);
  EACH (id, frame->anchors) {
    xml_open(xml, "span");
    xml_attribute(xml, "id", *id);
    xml_close(xml);
  }
  open_tag(deck, "div", "nim-frame-title");
  write_in(deck, "p", "nim-context", frame->context);
  write_in(deck, frame->kind == FRAME_TITLE ? "h1" : "h2", NULL, frame->title);
  xml_close(xml);
  open_tag(deck, "div", "nim-frame-body");
  write_in(deck, "div", "nim-frame-text", frame->text);
  write_in(deck, "div", "nim-frame-board", frame->exhibit);
  xml_close(xml);
  write_in(deck, "div", "nim-frame-notes", frame->notes);
  xml_close(xml);
  xml_newline(xml);
}

const char *render_deck(const Document *document, const Rendering *rendering) {
  Xml *xml = xml_begin(rendering->arena, false);
  Deck deck = {rendering->arena, xml, html_begin(rendering, xml)};
  open_tag(&deck, "div", "nim nim-deck");
  xml_attribute(xml, "lang", document->lang);
  xml_attribute(xml, "data-back", catalog_word(rendering->catalog, "deck.back"));
  xml_attribute(xml, "data-next", catalog_word(rendering->catalog, "deck.next"));
  xml_attribute(xml, "data-full", catalog_word(rendering->catalog, "deck.full"));
  xml_newline(xml);
  cut_into_frames(rendering->arena, document, write_frame, &deck);
  xml_close(xml);
  xml_newline(xml);
  return html_finish(deck.html, document, "slides.html", "deck.css", "deck.js");
}
