#include "marienbad.h"

#include "command/run.h"
#include "engine/engine.h"
#include "narrate/narrate.h"
#include "notation/position.h"
#include "render/render.h"

#include <stdio.h>

struct marienbad_walkthrough {
  Workspace *workspace;
  const Catalog *catalog;
  const Document *document;
  const char **texts;
  LIST(marienbad_move) moves;
};

static bool read_arguments(Narrator *n, Workspace *workspace, const char *text, const char *lang,
                           Position *position) {
  if (!text || !lang || !is_utf8(text) || n->detail > DETAIL_FULL || position->rule > RULE_MISERE)
    return fail(&workspace->report, NOWHERE, "an argument is NULL, out of range or not UTF-8");
  return (n->catalog = catalog_for(&workspace->catalogs, lang)) &&
         read_position(n->arena, span_of(NULL, text), position, &workspace->report);
}

marienbad_walkthrough *marienbad_explain(const char *position, marienbad_rule rule,
                                         const char *lang, marienbad_detail detail,
                                         marienbad_error *error) {
  Arena *arena = arena_new();
  Workspace *workspace = workspace_new(arena);
  Narrator n = {
      .arena = arena, .detail = (Detail)detail, .level = 1, .id_prefix = "", .told = &(Told){0}};
  Position read = {.rule = (Rule)rule};
  if (!read_arguments(&n, workspace, position, lang, &read)) {
    if (error) {
      snprintf(error->cause, sizeof error->cause, "%s", workspace->report.first_cause);
      error->column = workspace->report.first_column;
    }
    arena_free(arena);
    return NULL;
  }
  const Document *document = narrate_explanation(&n, trace_explanation(arena, read));
  marienbad_walkthrough *walkthrough = NEW(arena, marienbad_walkthrough, 1);
  *walkthrough =
      (marienbad_walkthrough){workspace, n.catalog, document, step_texts(arena, document), {0}};
  EACH (move, document->trace->winning_moves)
    PUSH(arena, walkthrough->moves, (marienbad_move){move->heap + 1, move->from, move->to});
  return walkthrough;
}

void marienbad_free(marienbad_walkthrough *walkthrough) {
  if (walkthrough)
    arena_free(walkthrough->workspace->arena);
}

uint64_t marienbad_nim_sum(const marienbad_walkthrough *walkthrough) {
  return walkthrough->document->trace->pairing->sum;
}

marienbad_player marienbad_winner(const marienbad_walkthrough *walkthrough) {
  return walkthrough->document->trace->winner == PLAYER_FIRST ? MARIENBAD_FIRST_PLAYER
                                                              : MARIENBAD_SECOND_PLAYER;
}

const marienbad_move *marienbad_winning_move(const marienbad_walkthrough *walkthrough,
                                             size_t index) {
  return index < walkthrough->moves.count ? &walkthrough->moves.items[index] : NULL;
}

const char *marienbad_step_kind(const marienbad_walkthrough *walkthrough, size_t index) {
  const Trace *trace = walkthrough->document->trace;
  return index < trace->steps.count ? step_name(trace->steps.items[index].kind) : NULL;
}

const char *marienbad_step_text(const marienbad_walkthrough *walkthrough, size_t index) {
  return index < walkthrough->document->trace->steps.count ? walkthrough->texts[index] : NULL;
}

// The public formats, rules and details have the values of the internal ones.
_Static_assert((int)MARIENBAD_LATEX == FORMAT_LATEX && (int)MARIENBAD_FULL == DETAIL_FULL &&
                   (int)MARIENBAD_MISERE_PLAY == RULE_MISERE,
               "the public enumerations must not move");

const char *marienbad_render(marienbad_walkthrough *walkthrough, marienbad_format format) {
  Workspace *workspace = walkthrough->workspace;
  Rendering rendering = {.arena = workspace->arena,
                         .report = &workspace->report,
                         .templates = &workspace->templates,
                         .catalog = walkthrough->catalog};
  return format > MARIENBAD_LATEX ? NULL
                                  : render(walkthrough->document, (Format)format, &rendering);
}

const char *marienbad_version(void) {
  return MARIENBAD_VERSION;
}
