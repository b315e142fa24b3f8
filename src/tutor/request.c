#include "tutor/request.h"

#include "command/verbs.h"

#include <string.h>

Request *read_request(Arena *arena, const Catalog *catalog, Strings fields) {
  Request *request = NEW(arena, Request, 1);
  *request = (Request){arena,
                       fields,
                       {verbs},
                       .setting = usual_setting(workspace_new(arena)),
                       .xml = xml_begin(arena, false)};
  Setting *setting = &request->setting;
  Rendering *rendering = NEW(arena, Rendering, 1);
  *rendering = (Rendering){arena, report_of(setting), .catalog = catalog, .fragment = true};
  request->html = html_begin(rendering, request->xml);

  Strings words = {0};
  for (size_t i = 0; i + 1 < fields.count; i += 2)
    if (same(fields.items[i], "word"))
      PUSH(arena, words, fields.items[i + 1]);
  setting->narration.catalog = catalog;
  setting->narration.id_prefix = request_field(request, "prefix");
  setting->narration.level = *request_field(request, "level") - '0';
  bool is_read = parse_command(arena, words, true, &request->command, report_of(setting)) &&
                 apply_options(&request->command, setting);
  assert(is_read && "the page's command was checked when the page was built");
  return request;
}

const char *request_field(const Request *request, const char *name) {
  for (size_t i = 0; i + 1 < request->fields.count; i += 2)
    if (same(request->fields.items[i], name))
      return request->fields.items[i + 1];
  return "";
}

Numbers read_state(const Request *request) {
  Numbers numbers = {0};
  uint64_t number;
  for (const char *at = request_field(request, "state"); take_number(&at, &number);
       at += *at == ' ')
    PUSH(request->arena, numbers, number);
  return numbers;
}

Narrator *speaker(const Request *request, const Trace *trace) {
  NarratorOptions options = request->setting.narration;
  options.detail = DETAIL_NORMAL;
  options.told = told_nothing(request->arena);
  return narrator_new(request->arena, &options, trace);
}

void begin_part(Request *request, const char *name) {
  xml_open(request->xml, "div");
  xml_attribute(request->xml, "data-reply", name);
}

void reply_with(Request *request, const char *name, const Node *content) {
  begin_part(request, name);
  html_write(request->html, content);
  xml_close(request->xml);
}

void reply_text(Request *request, const char *name, const char *text) {
  reply_with(request, name, text_node(request->arena, text));
}

void reply_state(Request *request, const Stones *numbers, size_t count) {
  Buffer state = {.arena = request->arena};
  for (size_t i = 0; i < count; i++)
    put_format(&state, "%s%s", i ? " " : "", decimal(numbers[i]).digits);
  reply_text(request, "state", buffer_text(&state));
}
