// Slides for the browser, as a file of their own.
#include "render/html/deck.h"

#include "render/html/frames.h"
#include "render/html/html.h"
#include "slides/notes.h"

static void write_node(void *html, const Node *node) {
  html_write(html, node);
}

const char *render_deck(const Document *document, const Rendering *rendering) {
  Xml *xml = xml_begin(rendering->arena, false);
  Html *html = html_begin(rendering, xml);
  xml_open(xml, "div");
  xml_attribute(xml, "class", "nim nim-deck");
  xml_attribute(xml, "lang", document->lang);
  xml_attribute(xml, "data-back", catalog_word(rendering->catalog, "deck.back"));
  xml_attribute(xml, "data-next", catalog_word(rendering->catalog, "deck.next"));
  xml_attribute(xml, "data-full", catalog_word(rendering->catalog, "deck.full"));
  xml_attribute(xml, "data-notes", has_speaker_notes(document->body) ? "" : NULL);
  xml_newline(xml);
  write_frames(rendering->arena, document->body, (FrameOutput){xml, write_node, html});
  xml_close(xml);
  xml_newline(xml);
  return html_finish(html, document, "slides.html", "deck.css", "deck.js");
}
