// One request of a page, and the reply that is being written to it.
#pragma once

#include "command/setting.h"
#include "render/html/html.h"

typedef struct {
  Arena *arena;
  Strings fields;
  Command command;
  Setting setting;
  Xml *xml;
  Html *html;
} Request;

Request *read_request(Arena *arena, const Catalog *catalog, Strings fields);
const char *request_field(const Request *request, const char *name); // "" if it is missing
// The numbers of the field "state", as far as they go.
Numbers read_state(const Request *request);

// For a few sentences, with no headings and no slides. `trace` may be NULL.
Narrator *speaker(const Request *request, const Trace *trace);

// xml_close ends the part.
void begin_part(Request *request, const char *name);
void reply_with(Request *request, const char *name, const Node *content);
void reply_text(Request *request, const char *name, const char *text);
void reply_state(Request *request, const Stones *numbers, size_t count);
