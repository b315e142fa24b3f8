// The playable game: a widget for the page, which on paper is a task with its starting picture.
#include "narrate/nim/documents.h"
#include "narrate/opening.h"
#include "narrate/phrases.h"
#include "narrate/script_words.h"

#include <inttypes.h>

static const char *widget_data(Narrator *n, Player student) {
  Position position = n->trace->position;
  Buffer data = {.arena = n->arena};
  for (size_t i = 0; i < position.count; i++)
    put_format(&data, "%s%" PRIu64, i ? "," : "{\"heaps\":[", position.heaps[i]);
  put_format(&data, "],\"misere\":%s,\"second\":%s,\"words\":%s}",
             position.rule == RULE_MISERE ? "true" : "false",
             student == PLAYER_SECOND ? "true" : "false",
             script_words(n->arena, n->options.catalog,
                          "play. board. heap. move. stones rule.normal rule.misere column.in "
                          "table.heap table.decimal table.sum spoken.xor"));
  return data.data;
}

Document *open_nim_play(Narrator *n, Player student) {
  const Trace *trace = n->trace;
  Document *document =
      begin_document(n, DOCUMENT_PLAY, ROLE_NONE, position_title(n, "title.play", trace->position));
  if (is_news(n, "rule.move"))
    TELL(n, NULL, "rule.move");
  Node widget = {NODE_WIDGET, .widget = {"play", widget_data(n, student)}};
  continue_in(n, append(n->arena, end_paragraph(n), node_new(n->arena, widget)));
  tell_setting(n);
  tell_ending(n, trace->position.rule);
  return document;
}
