#include "tutor/request.h"

#include <string.h>

Request *read_request(Arena *arena, const Catalog *catalog, Strings fields) {
  Request *request = NEW(arena, Request, 1);
  *request = (Request){arena, fields, .setting = usual_setting(workspace_new(arena)),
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
  setting->narration.id_prefix = field(request, "prefix");
  setting->narration.level = *field(request, "level") - '0';
  bool is_read = parse_command(arena, words, true, &request->command, report_of(setting)) &&
                 apply_options(&request->command, setting);
  assert(is_read && "the page's command was checked when the page was built");
  return request;
}

const char *field(const Request *request, const char *name) {
  for (size_t i = 0; i + 1 < request->fields.count; i += 2)
    if (same(request->fields.items[i], name))
      return request->fields.items[i + 1];
  return "";
}

Numbers read_state(const Request *request) {
  Numbers numbers = {0};
  uint64_t number;
  for (const char *at = field(request, "state"); take_number(&at, &number); at += *at == ' ')
    PUSH(request->arena, numbers, number);
  return numbers;
}

Narrator *speaker(const Request *request, const Trace *trace) {
  NarratorOptions options = request->setting.narration;
  options.detail = DETAIL_NORMAL;
  options.told = told_nothing(request->arena);
  return narrator_new(request->arena, &options, trace);
}

// What stands in the cause where its format has each conversion. The translation brings its own
// quotation marks.
static Strings values_in(Arena *arena, const char *cause, const char *format) {
  Strings values = {0};
  for (size_t plain = strcspn(format, "%"); format[plain]; plain = strcspn(format, "%")) {
    cause += plain;
    format += plain + strcspn(format + plain, "sduc") + 1;
    const char *next = arena_copy(arena, format, strcspn(format, "%"));
    const char *end = *next ? strstr(cause + (*cause != '\0'), next) : NULL;
    size_t size = end ? (size_t)(end - cause) : strlen(cause);
    size_t quote = size >= 2 && *cause == '\'' && cause[size - 1] == '\'';
    PUSH(arena, values, arena_copy(arena, cause + quote, size - 2 * quote));
    cause += size;
    if (!end)
      break;
  }
  return values;
}

void tell_mistake(Narrator *n, const Report *report) {
  if (!report->first_key) {
    tell(n, NULL, text_node(n->arena, report->first_cause));
    return;
  }
  Slot slots[] = {{"a"}, {"b"}, {"c"}, {"d"}, {0}};
  Strings values = values_in(n->arena, report->first_cause, report->first_format);
  assert(values.count < COUNT_OF(slots));
  for (size_t i = 0; i < values.count; i++)
    slots[i].node = text_node(n->arena, values.items[i]);
  tell(n, NULL, compose(n->arena, n->options.catalog, report->first_key, slots));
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
