#include "command/pieces.h"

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

static bool refuse_piece(const Setting *setting, Span name, Pieces present) {
  Buffer names = {.arena = setting->arena};
  EACH (piece, present)
    put_format(&names, "%s%s", names.size ? ", " : "", piece_names[*piece]);
  return fail(report_of(setting), NOWHERE, "%s has no piece '%s'; it has %s",
              setting->narration.is_blank ? "with --blank, this command" : "this command",
              span_copy(setting->arena, name), names.size ? names.data : "none");
}

static bool read_pieces(const Setting *setting, const char *list, Pieces present, Pieces *wanted) {
  for (const char *at = list; *(at += strspn(at, ", ")); at += strcspn(at, ", ")) {
    Span name = {.at = at, .end = at + strcspn(at, ", ")};
    Piece piece = 0;
    for (Span rest = name;
         piece < NUMBER_OF_PIECES && !(skip_any(&rest, piece_names[piece]) && !span_size(rest));
         rest = name)
      piece++;
    if (!has(present, piece))
      return refuse_piece(setting, name, present);
    if (!has(*wanted, piece))
      PUSH(setting->arena, *wanted, piece);
  }
  return wanted->count || refuse_piece(setting, span_of(NULL, list), present);
}

const Document *pieces_document(const Command *command, Setting *setting, DocumentKind kind,
                                const Trace *trace) {
  NarratorOptions *options = &setting->narration;
  const char *list = command->options[OPTION_ONLY];
  options->is_blank = command->options[OPTION_BLANK];
  Pieces wanted = {0};
  if (!read_pieces(setting, list ? list : "table", pieces_of(setting->arena, options, kind, trace),
                   &wanted))
    return NULL;
  options->is_numbered &= has(wanted, PIECE_STATEMENT);
  bool with_heading = (options->title || command->options[OPTION_ID]) && !options->is_numbered;
  return narrate_pieces(setting->arena, options, kind, trace, wanted, with_heading);
}
