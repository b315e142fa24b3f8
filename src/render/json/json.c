// JSON: the trace's facts, each step with its narration. templates/schema.json describes it.
#include "notation/write.h"
#include "render/json/claims.h"
#include "render/json/exercises.h"
#include "render/json/pieces.h"
#include "render/json/positions.h"
#include "render/json/steps.h"
#include "render/render.h"

static void add_steps(Arena *arena, cJSON *object, const Document *document) {
  const char **texts = step_texts(arena, document);
  cJSON *steps = add_array(object, "steps");
  EACH (step, document->trace->steps) {
    cJSON *entry = push_value(steps, cJSON_CreateObject());
    add_integer(entry, "id", step->id);
    add_step(arena, entry, document->trace, step);
    add_string(entry, "text", texts[step->id - 1]);
  }
}

static const char *kind_name(const Document *document) {
  static const char *const names[NUMBER_OF_DOCUMENT_KINDS] = {
      "explain",   "collection", "theory", "game",  "tree", "check",  "play",
      "exercises", "lesson",     "values", "graph", "find", "pieces", "games"};
  if (document->kind != DOCUMENT_EXPLAIN || !document->trace)
    return names[document->kind];
  return document->trace->product ? "product" : kind_of_position(document->trace->position);
}

static void add_playout(cJSON *object, const Trace *trace) {
  cJSON *moves = add_array(object, "moves");
  EACH_STEP (step, trace, STEP_GAME_MOVE)
    push_value(moves, with_turn(cJSON_CreateObject(), step->game_move));
}

static void push_labels(cJSON *array, Rule rule, const Stones *labels, size_t count) {
  for (size_t i = 0; i < count; i++)
    push_value(array,
               rule == RULE_NORMAL
                   ? json_integer(labels[i])
                   : cJSON_CreateString(player_name(labels[i] ? PLAYER_FIRST : PLAYER_SECOND)));
}

// One that runs down from the end of the game holds from 0 up to its `last`.
static cJSON *pattern_json(const Chart *chart) {
  cJSON *pattern = cJSON_CreateObject();
  Stones first = number_at(chart, chart->pattern.preperiod);
  add_integer(pattern, "period", period_of(chart));
  add_integer(pattern, "preperiod", chart->runs_down ? 0 : first);
  add_integer(pattern, "saltus", chart->pattern.saltus);
  add_bool(pattern, "proved", is_proved(chart));
  if (chart->runs_down)
    add_integer(pattern, "last", first);
  return pattern;
}

// A game with two numbers has a row for each first number.
static void add_values(Arena *arena, cJSON *object, const Trace *trace) {
  const Chart *chart = trace->chart;
  Rule rule = trace->position.rule;
  add_string(object, "game", sole_game(trace->position)->name);
  if (rule == RULE_MISERE)
    add_string(object, "rule", rule_name(rule));
  cJSON *labels = add_array(object, rule == RULE_NORMAL ? "values" : "winners");
  size_t row = chart->shape == CHART_GRID ? chart->extent[1] : 0;
  for (size_t first = 0; row && first < trace->values.count; first += row)
    push_labels(push_value(labels, cJSON_CreateArray()), rule, trace->values.heaps + first, row);
  push_labels(labels, rule, trace->values.heaps, row ? 0 : trace->values.count);
  if (chart->shape == CHART_GRAPH) {
    cJSON *names = add_array(object, "vertices");
    EACH (cell, chart->cells)
      push_value(names, cJSON_CreateString(state_text(arena, cell->state, false)));
  }
  add_period(object, &chart->pattern);
  add_value(object, "pattern", chart->pattern.period ? pattern_json(chart) : cJSON_CreateNull());
  if (chart->remainders.modulus)
    add_remainders(add_value(object, "remainders", cJSON_CreateObject()), &chart->remainders);
  if (first_step(trace, STEP_TALLY))
    add_tally(add_value(object, "counts", cJSON_CreateObject()), chart);
}

static void add_law(Arena *arena, cJSON *object, const Trace *trace) {
  add_audit(arena, object, trace->audit);
  if (trace->holds) {
    add_string(object, "rule", rule_name(trace->position.rule));
    return;
  }
  if (!is_plain_nim(trace->position))
    add_string(object, "position", typed_position(arena, trace->position));
  add_position(object, trace->position);
  add_answer(object, trace);
}

static void add_trace(Arena *arena, cJSON *object, DocumentKind kind, const Trace *trace) {
  if (trace->product) {
    add_product(object, trace);
    return;
  }
  if (trace->audit) {
    add_law(arena, object, trace);
    return;
  }
  if (kind == DOCUMENT_FIND) {
    add_heaps(object, "known", trace->puzzle.known);
    add_integer(object, "result", trace->puzzle.result);
    add_integer(object, "x", trace->puzzle.x);
    return;
  }
  if (kind == DOCUMENT_VALUES) {
    add_values(arena, object, trace);
    return;
  }
  bool is_named = !is_plain_nim(trace->position);
  if (is_named)
    add_string(object, "position", typed_position(arena, trace->position));
  add_position(object, trace->position);
  if (kind == DOCUMENT_THEORY)
    add_string(object, "topic", topic_name(trace));
  if (kind == DOCUMENT_CHECK)
    add_bool(object, "holds", trace->holds);
  if (kind == DOCUMENT_CHECK && trace->steps.items->claim->kind == CLAIM_MEX) {
    add_integer(object, "mex", trace->number);
    return;
  }
  if (kind == DOCUMENT_EXPLAIN || kind == DOCUMENT_CHECK || (kind == DOCUMENT_THEORY && is_named))
    add_answer(object, trace);
  if (kind == DOCUMENT_GAME || kind == DOCUMENT_GRAPH)
    add_string(object, "winner", player_name(trace->winner));
  if (kind == DOCUMENT_GAME)
    add_playout(object, trace);
  if (trace->nodes.count)
    add_nodes(object, trace);
}

static void add_listed_games(cJSON *object, const Document *document) {
  cJSON *games = add_array(object, "games");
  EACH (game, document->games) {
    cJSON *entry = push_value(games, cJSON_CreateObject());
    add_string(entry, "name", game->name);
    add_string(entry, "title", game->title);
    add_string(entry, "text", game->rule);
    add_string(entry, "example", game->example);
  }
}

// Everything but `items`.
static cJSON *own_fields(Arena *arena, const Document *document) {
  DocumentKind kind = document->kind;
  cJSON *object = cJSON_CreateObject();
  add_string(object, "schema", "marienbad/1");
  add_string(object, "kind", kind_name(document));
  add_string(object, "lang", document->lang);
  add_string(object, "title", document->title);
  if (kind == DOCUMENT_EXPLAIN)
    add_string(object, "label", document->explain.label);
  if (kind == DOCUMENT_PIECES) { // and not the trace, which holds every answer
    add_pieces(arena, object, document);
    return object;
  }
  if (kind == DOCUMENT_GAMES)
    add_listed_games(object, document);
  if (kind == DOCUMENT_EXERCISES)
    add_variants(object, &document->exercises);
  if (document->trace)
    add_trace(arena, object, kind, document->trace);
  if (kind == DOCUMENT_PLAY)
    add_string(object, "student", player_name(document->play.student));
  else if (document->trace)
    add_steps(arena, object, document);
  return object;
}

static bool is_object(const cJSON *value) {
  return cJSON_IsObject(value) || (cJSON_IsRaw(value) && *value->valuestring == '{');
}

static void put_compact(Buffer *out, const cJSON *value) {
  char *printed = or_out_of_memory(cJSON_PrintUnformatted(value));
  put(out, printed);
  cJSON_free(printed);
}

static void put_document(Buffer *out, const Document *document, int indent);

// Items are built and written one at a time: a tree of them all would take ten times the memory.
static void put_items(Buffer *out, const Document *document, int indent) {
  bool is_lesson = document->kind == DOCUMENT_LESSON;
  put_format(out, ",\n%*s  \"items\": [", indent, "");
  for (size_t i = 0; i < (is_lesson ? document->lesson.count : document->collection.count); i++) {
    Arena *scratch = arena_new();
    put_format(out, "%s\n%*s    ", i ? "," : "", indent, "");
    const Document *item = is_lesson ? document->lesson.items[i]
                                     : make_deferred(scratch, document->collection.items[i]);
    if (item->body->kind == NODE_DEFERRED)
      item = make_deferred(scratch, item->body->deferred);
    put_document(out, item, indent + 4);
    arena_free(scratch);
  }
  put_format(out, "\n%*s  ]", indent, "");
}

// One line for each field, and for each object in a list, so that the file reads and diffs well.
static void put_document(Buffer *out, const Document *document, int indent) {
  Arena *scratch = arena_new();
  cJSON *object = own_fields(scratch, document);
  for (const cJSON *field = object->child; field; field = field->next) {
    put(out, field == object->child ? "{\n" : ",\n");
    put_repeated(out, " ", (size_t)indent + 2);
    put_json_string(out, field->string);
    put(out, ": ");
    if (!cJSON_IsArray(field) || !is_object(field->child)) {
      put_compact(out, field);
      continue;
    }
    for (const cJSON *entry = field->child; entry; entry = entry->next) {
      put(out, entry == field->child ? "[\n" : ",\n");
      put_repeated(out, " ", (size_t)indent + 4);
      put_compact(out, entry);
    }
    put_format(out, "\n%*s  ]", indent, "");
  }
  cJSON_Delete(object);
  arena_free(scratch);
  if (document->kind == DOCUMENT_COLLECTION || document->kind == DOCUMENT_LESSON)
    put_items(out, document, indent);
  put_format(out, "\n%*s}", indent, "");
}

const char *render_json(const Document *document, const Rendering *rendering) {
  Buffer out = {.arena = rendering->arena};
  put_document(&out, document, 0);
  put_char(&out, '\n');
  return out.data;
}
