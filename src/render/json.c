// JSON: the trace's facts, each step with its narration. templates/schema.json describes it.
#include "render/json_exercises.h"
#include "render/json_games.h"
#include "render/json_nim.h"
#include "render/render.h"

static void add_steps(Arena *arena, cJSON *object, const Document *document) {
  const char **texts = step_texts(arena, document);
  const GameTrace *game = document->game;
  cJSON *steps = add_array(object, "steps");
  for (size_t i = 0; i < (game ? game->steps.count : document->trace->steps.count); i++) {
    cJSON *entry = push_value(steps, cJSON_CreateObject());
    add_integer(entry, "id", i + 1);
    if (game) {
      add_string(entry, "kind", game_step_name(&game->steps.items[i]));
      add_game_facts(arena, entry, game, &game->steps.items[i]);
    } else {
      add_string(entry, "kind", step_name(document->trace->steps.items[i].kind));
      add_nim_facts(arena, entry, document->trace, &document->trace->steps.items[i]);
    }
    add_string(entry, "text", texts[i]);
  }
}

static const char *kind_name(DocumentKind kind) {
  switch (kind) {
  case DOCUMENT_EXPLAIN: return "explain";
  case DOCUMENT_COLLECTION: return "collection";
  case DOCUMENT_THEORY: return "theory";
  case DOCUMENT_GAME: return "game";
  case DOCUMENT_TREE: return "tree";
  case DOCUMENT_CHECK: return "check";
  case DOCUMENT_PLAY: return "play";
  case DOCUMENT_EXERCISES: return "exercises";
  case DOCUMENT_LESSON: return "lesson";
  case DOCUMENT_SUM: return "sum";
  case DOCUMENT_BOARD: return "board";
  case DOCUMENT_VALUES: return "values";
  case DOCUMENT_GRAPH: return "graph";
  case DOCUMENT_FIND: return "find";
  }
  return "";
}

static void add_nim_fields(cJSON *object, DocumentKind kind, const Trace *trace) {
  add_position(object, trace->position);
  if (kind == DOCUMENT_THEORY)
    add_string(object, "topic", topic_name(trace->topic));
  if (kind == DOCUMENT_GAME)
    add_nim_game(object, trace);
  if (kind == DOCUMENT_TREE)
    add_tree_nodes(object, trace);
  if (kind == DOCUMENT_CHECK)
    add_bool(object, "holds", trace->holds);
  if (kind == DOCUMENT_EXPLAIN || kind == DOCUMENT_CHECK)
    add_answer(object, trace);
}

// Everything but `items`.
static cJSON *own_fields(Arena *arena, const Document *document) {
  DocumentKind kind = document->kind;
  cJSON *object = cJSON_CreateObject();
  add_string(object, "schema", "marienbad/1");
  add_string(object, "kind", kind_name(kind));
  add_string(object, "lang", document->lang);
  add_string(object, "title", document->title);
  if (kind == DOCUMENT_EXPLAIN || kind == DOCUMENT_SUM || kind == DOCUMENT_BOARD)
    add_string(object, "label", document->explain.label);
  if (kind == DOCUMENT_EXERCISES)
    add_variants(object, &document->exercises);
  if (document->game)
    add_game_fields(arena, object, kind, document->game);
  else if (document->trace)
    add_nim_fields(object, kind, document->trace);
  if (kind == DOCUMENT_PLAY)
    add_string(object, "student", player_name(document->play.student));
  else if (document->game || document->trace)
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
    put(out, arena_format(scratch, "%c\n%*s  \"%s\": ", field == object->child ? '{' : ',', indent,
                          "", field->string));
    if (!is_object(field->child)) {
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
