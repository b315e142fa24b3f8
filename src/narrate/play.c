// The playable game: a widget for the page, which on paper is a task with its starting picture.
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

#include <inttypes.h>

static const char *widget_data(Narrator *n, Player opponent) {
  Position position = n->trace->position;
  Buffer data = {.arena = n->arena};
  for (size_t i = 0; i < position.count; i++)
    put_format(&data, "%s%" PRIu64, i ? "," : "{\"heaps\":[", position.heaps[i]);
  put_format(&data, "],\"misere\":%s,\"second\":%s,\"words\":%s}",
             position.rule == RULE_MISERE ? "true" : "false",
             opponent == PLAYER_FIRST ? "true" : "false",
             script_words(n, "play. board. heap. move. stones rule.normal rule.misere column.in "
                             "table.heap table.decimal table.sum  spoken.xor"));
  return data.data;
}

Document *narrate_play(Narrator *n, const Trace *trace, Player opponent) {
  Document *document = begin_document(n, DOCUMENT_PLAY, trace, ROLE_NONE,
                                      position_title(n, "title.play", trace->position));
  document->opponent = opponent;
  TELL(n, NULL, "rule.move");
  Node widget = {NODE_WIDGET, .label = "play", .text = widget_data(n, opponent)};
  continue_in(n, append(n->arena, blocks(n), node_new(n->arena, widget)));
  tell_setting(n);
  TELL(n, NULL, key_for_rule(n, "rule"));
  TELL(n, NULL, opponent == PLAYER_FIRST ? "task.play_second" : "task.play_first");
  Node *figure = add_heaps_figure(n, trace->position, NULL);
  add_heap_table(n, figure ? figure : blocks(n), trace->position);
  return document;
}
