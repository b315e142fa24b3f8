#include "tutor/tutor.h"

#include "command/widgets.h"
#include "tutor/dialogue.h"
#include "tutor/play.h"
#include "tutor/practice.h"

static void explore(Request *request) {
  const Document *document =
      explain_typed(&request->command, &request->setting, request_field(request, "text"));
  Narrator *n = speaker(request, NULL);
  if (!document)
    tell_mistake(n, report_of(&request->setting));
  reply_with(request, "result", document ? document->body : text_node(request->arena, ""));
  reply_with(request, "status", n->section);
}

const char *tutor_reply(Arena *arena, const Catalog *catalog, Strings fields) {
  Request *request = read_request(arena, catalog, fields);
  if (request->command.verb == VERB_PRACTICE)
    practise(request);
  else if (request->command.verb == VERB_PLAY)
    play_on_page(request);
  else
    explore(request);
  return buffer_text(xml_finish(request->xml));
}
