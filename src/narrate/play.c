// The playable game: a widget for the page, which on paper is a task with its starting picture.
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/phrases.h"
#include "narrate/setting.h"
#include "narrate/tables.h"

#include <inttypes.h>

static const char *widget_data(Narrator *n, Player student) {
  Position position = n->trace->position;
  Buffer data = {.arena = n->arena};
  for (size_t i = 0; i < position.count; i++)
    put_format(&data, "%s%" PRIu64, i ? "," : "{\"heaps\":[", position.heaps[i]);
  put_format(&data, "],\"misere\":%s,\"second\":%s,\"words\":%s}",
             position.rule == RULE_MISERE ? "true" : "false",
             student == PLAYER_SECOND ? "true" : "false",
             script_words(n, "play. board. heap. move. stones rule.normal rule.misere column.in "
                             "table.heap table.decimal table.sum spoken.xor"));
  return data.data;
}

Document *narrate_play(Arena *arena, const NarratorOptions *options, const Trace *trace,
                       Player student) {
  Narrator *n = narrator_new(arena, options, trace);
  Document *document =
      begin_document(n, DOCUMENT_PLAY, ROLE_NONE, position_title(n, "title.play", trace->position));
  document->play.student = student;
  if (is_news(n, "rule.move"))
    TELL(n, NULL, "rule.move");
  Node widget = {NODE_WIDGET, .widget = {"play", widget_data(n, student)}};
  continue_in(n, append(n->arena, end_paragraph(n), node_new(n->arena, widget)));
  tell_setting(n);
  tell_ending(n, trace->position.rule);
  TELL(n, NULL, student == PLAYER_SECOND ? "task.play_second" : "task.play_first");
  Node *figure = add_board(n, heaps_figure(n, trace->position, NULL));
  add_heap_table(n, figure ? figure : end_paragraph(n), trace->position);
  return document;
}
