#include "command/pieces.h"

#include "engine/engine.h"
#include "narrate/pieces.h"

#include <string.h>

bool asks_for_pieces(const Command *command) {
  return command->options[OPTION_ONLY] || command->options[OPTION_BLANK];
}

static bool has(Pieces pieces, Piece piece) {
  EACH (other, pieces)
    if (*other == piece)
      return true;
  return false;
}

static bool refuse_piece(const Setting *setting, const char *owner, Span name, Pieces present) {
  Buffer names = {.arena = setting->arena};
  EACH (piece, present)
    put_format(&names, "%s%s", names.size ? ", " : "", piece_names[*piece]);
  return fail(report_of(setting), NOWHERE, "%s%s has no piece '%s'; it has %s",
              setting->narration.is_blank ? "with --blank, " : "", owner,
              span_copy(setting->arena, name), names.size ? names.data : "none");
}

// `owner` is what a message says has the pieces that are `present`.
static bool read_pieces(const Command *command, const Setting *setting, const char *owner,
                        Pieces present, Pieces *wanted) {
  const char *list = command->options[OPTION_ONLY] ? command->options[OPTION_ONLY] : "table";
  for (const char *at = list; *(at += strspn(at, ", ")); at += strcspn(at, ", ")) {
    Span name = {.at = at, .end = at + strcspn(at, ", ")};
    Piece piece = 0;
    for (Span rest = name;
         piece < NUMBER_OF_PIECES && !(skip_any(&rest, piece_names[piece]) && !span_size(rest));
         rest = name)
      piece++;
    if (!has(present, piece))
      return refuse_piece(setting, owner, name, present);
    if (!has(*wanted, piece))
      PUSH(setting->arena, *wanted, piece);
  }
  return wanted->count || refuse_piece(setting, owner, span_of(NULL, list), present);
}

const Document *pieces_document(const Command *command, Setting *setting, DocumentKind kind,
                                const Trace *trace) {
  NarratorOptions *options = &setting->narration;
  options->is_blank = command->options[OPTION_BLANK];
  Pieces wanted = {0};
  if (!read_pieces(command, setting, "this command",
                   pieces_of(setting->arena, options, kind, trace), &wanted))
    return NULL;
  options->is_numbered &= has(wanted, PIECE_STATEMENT);
  bool with_heading = (options->title || command->options[OPTION_ID]) && !options->is_numbered;
  return narrate_pieces(setting->arena, options, kind, trace, wanted, with_heading);
}

bool read_pieces_of_list(const Command *command, Setting *setting, const PositionList *list,
                         Pieces *wanted) {
  setting->narration.is_blank = command->options[OPTION_BLANK];
  NarratorOptions options = setting->narration;
  options.told = NULL;
  bool is_read = true;
  for (size_t i = 0; is_read && i < list->entries.count; i++) {
    const Entry *entry = &list->entries.items[i];
    Arena *scratch = arena_new();
    const Trace *trace = trace_explanation(scratch, entry->position);
    const char *owner = arena_format(scratch, "position %zu of the list", i + 1);
    if (entry->label)
      owner = arena_format(scratch, "%s (%s)", owner, entry->label);
    is_read = read_pieces(command, setting, owner,
                          pieces_of(scratch, &options, DOCUMENT_EXPLAIN, trace), wanted);
    arena_free(scratch);
  }
  return is_read;
}
