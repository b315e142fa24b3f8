#include "tutor/heaps.h"

#include "base/limits.h"
#include "doc/plain.h"
#include "engine/record.h"
#include "narrate/phrases.h"
#include "notation/position.h"
#include "tutor/pointing.h"

enum { STONES_DRAWN = 30 };

// A stone stands for the move that takes it and all after it.
static void write_stone(Xml *xml, Narrator *n, const Tabletop *table, Move move) {
  xml_open(xml, "button");
  xml_attribute(xml, "type", "button");
  xml_attribute(xml, "class", "nim-stone");
  if (table->can_be_moved && is_legal(table->position, move)) {
    Node *label = SAY(n, "board.stone", CONTENT("move", move_phrase(n, "move.infinitive", move)),
                      NUMBER("n", move.to));
    xml_attribute(xml, "aria-label", plain_text(n->arena, label));
    xml_attribute(xml, "value", decimal(move.from - move.to).digits);
    xml_attribute(xml, "data-after",
                  position_text(n->arena, after_move(n->arena, table->position, move)));
  } else {
    xml_attribute(xml, "disabled", "");
    xml_attribute(xml, "aria-hidden", "true");
  }
  xml_close(xml);
}

static void write_stones(Xml *xml, Narrator *n, const Tabletop *table, size_t heap) {
  Stones size = table->position.heaps[heap];
  xml_attribute(xml, "role", "group");
  xml_attribute(xml, "aria-label", plain_text(n->arena, heap_label(n, heap)));
  for (Stones to = 0; to < size; to++)
    write_stone(xml, n, table, reduce_heap(n->arena, table->position, heap, to));
  for (Stones gone = size; gone < table->start.heaps[heap]; gone++) {
    xml_open(xml, "span");
    xml_attribute(xml, "class",
                  gone < before_reply(table).heaps[heap] ? "nim-stone nim-theirs" : "nim-stone");
    xml_attribute(xml, "aria-hidden", "true");
    xml_close(xml);
  }
}

static void write_field(Xml *xml, Narrator *n, size_t heap) {
  xml_attribute(xml, "class", "nim-controls");
  xml_open(xml, "label");
  xml_text(xml, plain_text(n->arena, SAY(n, "board.amount", heap_slot(n, heap))));
  xml_open(xml, "input");
  xml_attribute(xml, "inputmode", "numeric");
  xml_attribute(xml, "autocomplete", "off");
  xml_close_empty(xml);
  xml_close(xml);
  xml_element(xml, "button", catalog_word(n->options.catalog, "board.take"));
}

void reply_with_heaps(Request *request, Narrator *n, const Tabletop *table) {
  Xml *xml = request->xml;
  if (!takes_only(table->position)) {
    Narrator among = *n; // the heaps are named as in this position
    among.trace = blank_trace(n->arena, table->position);
    reply_with_figures(request, &among, table);
    return;
  }
  size_t count = table->position.count <= MAX_PLAYED_HEAPS ? table->position.count : 0;
  begin_part(request, "heaps");
  for (size_t heap = 0; heap < count; heap++) {
    bool is_drawn = table->start.heaps[heap] <= STONES_DRAWN;
    xml_element(xml, "span", plain_text(n->arena, heap_label(n, heap)));
    xml_element(xml, "b", plain_text(n->arena, number(n, table->position.heaps[heap])));
    xml_open(xml, !is_drawn && table->has_fields ? "form" : "div");
    xml_number(xml, "data-heap", (int)heap + 1);
    xml_attribute(xml, "tabindex", "-1");
    if (is_drawn)
      write_stones(xml, n, table, heap);
    else if (table->has_fields)
      write_field(xml, n, heap);
    xml_close(xml);
  }
  xml_close(xml);
}
