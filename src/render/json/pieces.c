#include "render/json/pieces.h"

#include "doc/plain.h"
#include "render/svg.h"

// An empty cell that is to be filled in is null.
static void add_rows(Arena *arena, cJSON *tables, const Node *table) {
  cJSON *rows = push_value(tables, cJSON_CreateArray());
  EACH (row, table->children) {
    cJSON *cells = push_value(rows, cJSON_CreateArray());
    EACH (cell, (*row)->children) {
      Buffer text = {.arena = arena};
      EACH (content, (*cell)->children)
        put_plain(&text, *content);
      push_value(cells, (*cell)->cell.is_blank ? cJSON_CreateNull()
                                               : cJSON_CreateString(buffer_text(&text)));
    }
  }
}

static void add_exhibits(Arena *arena, cJSON *tables, cJSON *pictures, const Node *node) {
  if (node->kind == NODE_TABLE)
    add_rows(arena, tables, node);
  else if (node->kind == NODE_FIGURE)
    push_value(pictures, cJSON_CreateString(svg_file(arena, node)));
  else
    EACH (child, node->children)
      add_exhibits(arena, tables, pictures, *child);
}

void add_pieces(Arena *arena, cJSON *object, const Document *document) {
  if (document->pieces.label)
    add_string(object, "label", document->pieces.label);
  cJSON *pieces = add_array(object, "pieces");
  EACH (told, document->pieces.told) {
    Node blocks = {NODE_SECTION, .children = told->blocks};
    cJSON *entry = push_value(pieces, cJSON_CreateObject());
    add_string(entry, "piece", piece_names[told->piece]);
    add_string(entry, "text",
               span_copy(arena, span_trim(span_of(NULL, plain_text(arena, &blocks)))));
    cJSON *tables = add_array(entry, "tables");
    add_exhibits(arena, tables, add_array(entry, "pictures"), &blocks);
  }
}
