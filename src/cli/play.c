// A game in the terminal: reads what the student types, and prints the dialogue.
#include "base/letters.h"
#include "cli/cli.h"
#include "engine/record.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"
#include "tutor/dialogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void hand_over(Narrator *n, Session *session) {
  let_opponent_move(n, session);
  if (!is_over(session)) {
    if (!has_board(session->position))
      add_heap_table(n, end_paragraph(n), session->position);
    if (!takes_only(session->position))
      TELL(n, NULL, "picture.position", CONTENT("position", position_node(n, session->position)));
    return;
  }
  tell_end(n, session);
  if (!student_has_won(session) && session->turns.count)
    TELL(n, NULL, "terminal.after_loss");
}

// Where stones are only taken, two numbers are a heap and an amount, and a position needs a sign.
static const char *position_in(Arena *arena, const Session *session, const char *line) {
  Span text = span_trim(span_of(NULL, line));
  bool is_marked = skip_any(&text, "to -> →") || *text.at == '(';
  bool is_bare = !takes_only(session->position) && span_size(text) &&
                 !is_among(span_copy(arena, text), "help ?");
  return (is_marked || is_bare) && !is_over(session) && is_utf8(line) ? span_copy(arena, text)
                                                                      : NULL;
}

// Returns false to quit.
static bool obey(Narrator *n, Session *session, const char *line) {
  const char *request = slug_of(n->arena, printable(n->arena, line, true)),
             *at = line + strspn(line, " \t");
  const char *position = position_in(n->arena, session, line);
  uint64_t heap, taken;
  if (is_among(request, "quit q exit konec"))
    return false;
  if (is_among(request, "hint h napoveda")) {
    tell_hint(n, session);
  } else if (is_among(request, "why w proc")) {
    tell_review(n, session);
  } else if (is_among(request, "undo u zpet")) {
    tell_undo(n, session);
    hand_over(n, session);
  } else if (position) {
    if (tell_typed_attempt(n, session, position))
      hand_over(n, session);
  } else if (takes_only(session->position) && take_number(&at, &heap) &&
             (at += strspn(at, " \t,;:"), take_number(&at, &taken)) && !at[strspn(at, " \t\r\n")]) {
    if (tell_attempt(n, session, heap, taken))
      hand_over(n, session);
  } else if (is_over(session) && !takes_only(session->position)) {
    TELL(n, NULL, "terminal.after_loss");
  } else {
    tell_how_to_move(n, session->position);
  }
  return true;
}

// Prints what was said, and the prompt if the game may go on. Returns whether it may.
static bool print_turn(Job *job, Narrator *n, const Session *session) {
  Rendering rendering = {n->arena, .colour = job->host->colour, .columns = job->host->columns};
  const char *text = render_text(&(Document){.body = n->section}, &rendering);
  bool goes_on = !is_over(session) || (session->turns.count && !student_has_won(session));
  if (goes_on)
    text =
        arena_format(n->arena, "%s\n%s ", text,
                     is_over(session) ? ">" : catalog_word(n->options.catalog, "terminal.prompt"));
  return print(text, strlen(text), report_of(&job->setting)) && goes_on;
}

// `line` is NULL at the start. Returns whether the game goes on.
static bool take_turn(Job *job, Session *session, const Document *start, const char *line) {
  Arena *scratch = arena_new();
  NarratorOptions options = job->setting.narration;
  options.told = told_nothing(scratch);
  options.title = NULL;
  Narrator *n = narrator_new(scratch, &options, trace_new(scratch, session->position));
  if (!line) {
    tell_welcome(n, start->title);
    hand_over(n, session);
  }
  bool goes_on = (!line || obey(n, session, line)) && print_turn(job, n, session);
  arena_free(scratch);
  return goes_on;
}

bool play_in_terminal(Job *job, const Document *start) {
  Report *report = report_of(&job->setting);
  Session session = session_start(job->setting.arena, start->trace->position, start->play.student);
  char *line = NULL;
  size_t capacity = 0;
  while (take_turn(job, &session, start, line)) {
    bool has_line = getline(&line, &capacity, stdin) >= 0;
    if (!print("\n", 1, report) || !has_line)
      break;
  }
  free(line);
  return report->errors == 0;
}
