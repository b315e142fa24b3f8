#include "narrate/pieces.h"

#include "narrate/any/documents.h"
#include "narrate/any/graph_figure.h"
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/argument.h"
#include "narrate/chart/figures.h"
#include "narrate/chart/shown.h"
#include "narrate/figures.h"
#include "narrate/narrate.h"
#include "narrate/nim/documents.h"
#include "narrate/nim/tree_figure.h"
#include "narrate/pairing_figure.h"
#include "narrate/product.h"
#include "narrate/sum.h"
#include "narrate/tables.h"

static bool is_about_numbers(const Trace *trace, DocumentKind kind) {
  const Step *claim = first_step(trace, STEP_CLAIM);
  return kind == DOCUMENT_FIND ? trace->puzzle.is_equation
                               : claim && claim->claim->kind == CLAIM_MEX;
}

// That of the position's only game, or NULL.
static const Chart *main_chart(const Trace *trace) {
  return trace->chart && trace->chart->shape != CHART_LIST ? trace->chart : NULL;
}

// As far as the position's largest heap, or as a chart goes.
static Cells main_cells(const Trace *trace) {
  const Chart *chart = trace->chart;
  Cells cells = chart->cells;
  Stones largest = largest_heap_of(trace->position, chart->game);
  if (is_heap(cells.items->state) && largest < cells.count)
    cells.count = (size_t)largest + 1;
  return cells;
}

static Node *main_table(Narrator *n, DocumentKind kind) {
  const Trace *trace = n->trace;
  if (trace->product)
    return product_table(n);
  if (main_chart(trace))
    return chart_table(n, trace->chart, main_cells(trace));
  if (trace->method == METHOD_THEOREM)
    return classic_exhibit(n, NODE_TABLE);
  if (kind == DOCUMENT_FIND)
    return puzzle_table(n, 0);
  if (kind == DOCUMENT_TREE)
    return tree_table(n);
  if (trace->nodes.count)
    return node_table(n);
  if (first_step(trace, STEP_OPTION)) // whose order would give a blank one away
    return n->options.is_blank ? NULL : option_table(n);
  if (trace->method == METHOD_VALUES && first_step(trace, STEP_HEAP_VALUE))
    return heap_value_table(n);
  return trace->values.count ? binary_table(n, trace->pairing, WITH_SUM) : NULL;
}

static Node *main_figure(Narrator *n, DocumentKind kind) {
  const Trace *trace = n->trace;
  if (main_chart(trace)) {
    Scene scene =
        kind == DOCUMENT_VALUES ? (Scene){.chart = trace->chart} : scene_of(n, trace->chart);
    return chart_figure(n, &scene, main_cells(trace));
  }
  if (classic_exhibit(n, NODE_FIGURE))
    return classic_exhibit(n, NODE_FIGURE);
  if (kind == DOCUMENT_TREE)
    return tree_figure(n, SIZE_MAX);
  if (trace->nodes.count)
    return graph_figure(n, SIZE_MAX, true);
  if (n->options.is_blank || kind == DOCUMENT_FIND)
    return NULL;
  if (trace->method == METHOD_NIM)
    return pairing_figure(n, trace->pairing, NULL);
  return trace->winning_moves.count ? position_figure(n, trace->position, trace->winning_moves)
                                    : NULL;
}

static void tell_picture(Narrator *n) {
  Position position = n->trace->position;
  Node *figure = position_figure(n, position, (Moves){0});
  if (figure && takes_only(position) && (is_plain_nim(position) || sole_game(position)))
    add_heap_table(n, figure, position);
  else if (figure)
    add_paragraph(n->arena, figure, game_phrase(n, "games.item", position));
  if (figure)
    note_drawn(n, position);
  add_exhibit(n, figure ? figure : large_type(n, position_node(n, position)));
}

static void tell_figure(Narrator *n, DocumentKind kind) {
  Node *figure = main_figure(n, kind);
  if (!figure->children.count && !append(n->arena, figure, main_table(n, kind)))
    add_paragraph(n->arena, figure, text_node(n->arena, figure->figure.description));
  add_exhibit(n, figure);
}

static void tell_table(Narrator *n, DocumentKind kind) {
  Node *table = add_exhibit(n, main_table(n, kind));
  if (n->options.is_blank)
    return;
  is_printed(n, table);
  if (main_chart(n->trace))
    note_shown(n, n->trace->chart, main_cells(n->trace));
}

// A check opens with its result, and all else ends with it.
static Node *result_in(Node *node, bool is_first) {
  Node *found = has_role(node, ROLE_RESULT) ? node : NULL;
  EACH (child, node->children) {
    Node *inner = found && is_first ? NULL : result_in(*child, is_first);
    found = inner ? inner : found;
  }
  return found;
}

static Node *statement_in(Node *node) {
  Node *found = has_role(node, ROLE_STATEMENT) ? node : NULL;
  EACH (child, node->children)
    found = found ? found : statement_in(*child);
  return found;
}

// For its title and its answer.
static Document *in_short(Arena *arena, NarratorOptions options, DocumentKind kind,
                          const Trace *trace) {
  options.told = NULL;
  options.known = KNOWS_THEORY;
  options.compact = true;
  options.is_blank = options.is_numbered = false;
  options.detail = DETAIL_BRIEF;
  return kind == DOCUMENT_PLAY ? narrate(arena, &options, DOCUMENT_EXPLAIN, trace)
                               : narrate(arena, &options, kind, trace);
}

static bool has_piece(Narrator *n, DocumentKind kind, Piece piece) {
  const Trace *trace = n->trace;
  bool is_theory = kind == DOCUMENT_THEORY && !n->options.is_blank;
  bool is_solved = kind != DOCUMENT_PLAY && kind != DOCUMENT_GAME;
  if (trace->product && kind == DOCUMENT_VALUES)
    return piece == PIECE_TABLE;
  if (trace->product || (trace->audit && trace->holds)) // neither has a position of its own
    return piece == PIECE_ANSWER ? !n->options.is_blank : piece == PIECE_RULES && trace->audit;
  switch (piece) {
  case PIECE_POSITION:
    return kind != DOCUMENT_VALUES && kind != DOCUMENT_FIND && !is_about_numbers(trace, kind);
  case PIECE_RULES: return !is_about_numbers(trace, kind);
  case PIECE_TABLE: return is_solved && main_table(n, kind);
  case PIECE_FIGURE: return is_solved && main_figure(n, kind);
  case PIECE_ANSWER:
    return !n->options.is_blank && kind != DOCUMENT_PLAY &&
           result_in(in_short(n->arena, n->options, kind, trace)->body, false);
  case PIECE_TERMS:
  case PIECE_STATEMENT:
  case PIECE_PROOF: return is_theory && has_statement(trace);
  case PIECE_EXAMPLE:
  case NUMBER_OF_PIECES: break;
  }
  return is_theory;
}

Pieces pieces_of(Arena *arena, const NarratorOptions *options, DocumentKind kind,
                 const Trace *trace) {
  Pieces pieces = {0};
  Arena *scratch = arena_new();
  Narrator *n = narrator_new(scratch, options, trace);
  for (Piece piece = 0; piece < NUMBER_OF_PIECES; piece++)
    if (has_piece(n, kind, piece))
      PUSH(arena, pieces, piece);
  arena_free(scratch);
  return pieces;
}

// They are asked for, and so are told whatever the reader knows.
static void tell_asked_rules(Narrator *n) {
  NarratorOptions options = n->options;
  n->options.told = told_nothing(n->arena);
  n->options.known = 0;
  tell_whole_rules(n, n->trace->position);
  merge_told(options.told, n->options.told);
  n->options = options;
}

static void tell_answer_alone(Narrator *n, Node *result) {
  append(n->arena, end_paragraph(n), result);
  if (n->cue)
    append(n->arena, n->cue->text, result);
}

static void tell_piece(Narrator *n, DocumentKind kind, Piece piece, const Document *whole) {
  switch (piece) {
  case PIECE_POSITION: tell_picture(n); break;
  case PIECE_RULES: tell_asked_rules(n); break;
  case PIECE_TABLE: tell_table(n, kind); break;
  case PIECE_FIGURE: tell_figure(n, kind); break;
  case PIECE_ANSWER:
    if (kind == DOCUMENT_CHECK && statement_in(whole->body))
      tell_answer_alone(n, statement_in(whole->body));
    tell_answer_alone(n, result_in(whole->body, kind == DOCUMENT_CHECK));
    break;
  case PIECE_TERMS: tell_terms(n); break;
  case PIECE_STATEMENT: tell_statement(n); break;
  case PIECE_PROOF: tell_proof(n); break;
  case PIECE_EXAMPLE:
    show_exhibit(n, NULL);
    n->cue_title = NULL;
    (n->trace->method == METHOD_NIM ? tell_nim_example : tell_game_example)(n);
    break;
  case NUMBER_OF_PIECES: break;
  }
}

Document *narrate_pieces(Arena *arena, const NarratorOptions *options, DocumentKind kind,
                         const Trace *trace, Pieces wanted, bool with_heading) {
  const Document *whole = in_short(arena, *options, kind, trace);
  Narrator *n = narrator_of(arena, options, trace);
  Role role = ROLE_NONE;
  EACH (piece, wanted)
    role = *piece == PIECE_PROOF || *piece == PIECE_EXAMPLE ? ROLE_WALKTHROUGH : role;
  Document *document = begin_document(n, kind, role, text_node(arena, whole->title));
  if (!with_heading) {
    n->section->children = (Nodes){0};
    n->options.level--;
  }
  if (!with_heading && wanted.count == 1 && !options->is_numbered)
    n->is_unlabelled = *wanted.items == PIECE_PROOF
                           ? options->is_in_proof
                           : *wanted.items == PIECE_STATEMENT && options->is_in_theorem;
  Nodes *blocks = &n->section->children;
  size_t *starts = NEW(arena, size_t, wanted.count + 1);
  for (size_t i = 0; i < wanted.count; i++) {
    starts[i] = blocks->count;
    begin_slide(n, "");
    n->options.is_plain = wanted.items[i] == PIECE_TABLE || wanted.items[i] == PIECE_FIGURE;
    tell_piece(n, kind, wanted.items[i], whole);
  }
  starts[wanted.count] = blocks->count;
  document->kind = DOCUMENT_PIECES;
  document->pieces.whole = kind;
  for (size_t i = 0; i < wanted.count; i++)
    PUSH(arena, document->pieces.told,
         (ToldPiece){wanted.items[i], {blocks->items + starts[i], starts[i + 1] - starts[i]}});
  return end_document(n);
}
