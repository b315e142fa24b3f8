// JSON: the trace's facts, each step with its narration. templates/schema.json describes it.
#include "base/json.h"
#include "render/json_exercises.h"
#include "render/render.h"

static void add_pairs(cJSON *object, HeapList heaps) {
  cJSON *pairs = add_array(object, "pairs");
  for (size_t i = 1; i < heaps.count; i += 2) {
    cJSON *pair = push_value(pairs, cJSON_CreateArray());
    push_value(pair, json_integer(heaps.items[i - 1] + 1));
    push_value(pair, json_integer(heaps.items[i] + 1));
  }
}

static void add_columns(cJSON *object, const Pairing *pairing) {
  cJSON *columns = add_array(object, "columns");
  EACH (column, pairing->columns) {
    cJSON *entry = push_value(columns, cJSON_CreateObject());
    add_integer(entry, "value", column->value);
    add_pairs(entry, column->ones);
    add_value(entry, "unpaired",
              column->odd ? json_integer(LAST(column->ones) + 1) : cJSON_CreateNull());
  }
}

static void add_rows(Arena *arena, cJSON *object, const Pairing *pairing) {
  cJSON *rows = add_array(object, "rows");
  for (size_t i = 0; i < pairing->position.count; i++)
    push_value(rows, cJSON_CreateString(
                         binary_digits(arena, pairing->position.heaps[i], pairing->columns.count)));
}

static cJSON *with_turn(cJSON *object, const GameMove *turn) {
  add_string(with_move(object, turn->move), "player", player_name(turn->player));
  return object;
}

static void add_turn_facts(cJSON *object, const GameMove *turn) {
  add_string(with_turn(object, turn), "reason", reason_name(turn->reason));
  add_bool(object, "given", turn->given);
  add_integer(object, "nim_sum_before", turn->sum_before);
  add_integer(object, "nim_sum_after", turn->sum_after);
  add_moves(object, "missed", turn->missed);
}

static void add_claim(cJSON *object, const Claim *claim) {
  add_string(object, "about", claim_name(claim->kind));
  switch (claim->kind) {
  case CLAIM_MOVE: add_heaps(object, "heaps_after", claim->after); break;
  case CLAIM_WINNER: add_string(object, "winner", player_name(claim->winner)); break;
  case CLAIM_SUM: add_integer(object, "value", claim->sum); break;
  }
}

static void add_facts(Arena *arena, cJSON *object, const Trace *trace, const Step *step) {
  switch (step->kind) {
  case STEP_BINARY_EXPANSION: add_rows(arena, object, trace->pairing); break;
  case STEP_COLUMN_PAIRING: add_columns(object, trace->pairing); break;
  case STEP_NIM_SUM: add_integer(object, "value", trace->pairing->sum); break;
  case STEP_EQUAL_HEAPS:
    add_pairs(object, step->twins.paired);
    add_indexes(object, "rest", step->twins.rest);
    break;
  case STEP_MISERE_ENDGAME:
    add_bool(object, "reached", in_misere_endgame(trace->position));
    add_integer(object, "single_stones", trace->census.ones);
    add_integer(object, "large_heaps", trace->census.large);
    break;
  case STEP_HIGHEST_UNPAIRED_BIT:
    add_integer(object, "value", trace->pairing->leading->value);
    add_indexes(object, "heaps_with_bit", trace->pairing->leading->ones);
    break;
  case STEP_HEAP_TRIAL:
    cJSON_DeleteItemFromObjectCaseSensitive(with_move(object, step->trial.move), "take");
    add_bool(object, "legal", step->trial.legal);
    break;
  case STEP_HEAP_REDUCTION:
    add_integer(with_move(object, step->reduction.move), "nim_sum_after",
                step->reduction.sum_after);
    break;
  case STEP_BROKEN_PAIRING: break;
  case STEP_REPLY:
    add_value(object, "opening", with_move(cJSON_CreateObject(), step->reply.opening));
    add_integer(object, "nim_sum_after", step->reply.sum);
    add_moves(object, "answers", step->reply.answers);
    add_bool(object, "sampled", step->reply.sampled);
    break;
  case STEP_VERDICT: add_string(object, "winner", player_name(step->winner)); break;
  case STEP_ARGUMENT: add_string(object, "name", step->argument); break;
  case STEP_GAME_MOVE: add_turn_facts(object, step->game_move); break;
  case STEP_TREE_LEVEL:
    add_integer(object, "added", step->id - 1);
    add_integer(object, "positions", step->level.count);
    add_integer(object, "second_wins", step->level.second_wins);
    break;
  case STEP_TREE_FINDING:
    add_string(object, "change", finding_name(step->finding.kind));
    add_integer(object, "parent", step->finding.parent + 1);
    add_integer(object, "child", step->finding.child + 1);
    break;
  case STEP_CLAIM: add_claim(object, step->claim); break;
  case STEP_ILLEGAL_MOVE:
    add_string(object, "fault", fault_name(step->change.fault));
    add_indexes(object, "changed_heaps", step->change.heaps);
    break;
  case STEP_REFUTATION:
    add_value(object, "move", with_move(cJSON_CreateObject(), step->refutation->move));
    add_integer(object, "nim_sum_after", step->refutation->sum);
    add_moves(object, "answers", step->refutation->answers);
    break;
  case STEP_LIKELY_SLIP: add_string(object, "slip", slip_name(step->slip)); break;
  }
}

static void add_steps(Arena *arena, cJSON *object, const Document *document) {
  const char **texts = step_texts(arena, document);
  cJSON *steps = add_array(object, "steps");
  EACH (step, document->trace->steps) {
    cJSON *entry = push_value(steps, cJSON_CreateObject());
    add_integer(entry, "id", step->id);
    add_string(entry, "kind", step_name(step->kind));
    add_facts(arena, entry, document->trace, step);
    add_string(entry, "text", texts[step->id - 1]);
  }
}

static void add_game(cJSON *object, const Trace *trace) {
  add_string(object, "winner", player_name(trace->winner));
  cJSON *moves = add_array(object, "moves");
  EACH_STEP (step, trace, STEP_GAME_MOVE)
    push_value(moves, with_turn(cJSON_CreateObject(), step->game_move));
}

static void add_nodes(cJSON *object, const Trace *trace) {
  cJSON *nodes = add_array(object, "nodes");
  for (size_t i = 0; i < trace->nodes.count; i++) {
    const TreeNode *node = &trace->nodes.items[i];
    cJSON *entry = push_value(nodes, cJSON_CreateObject());
    add_integer(entry, "id", i + 1);
    add_heaps(entry, "heaps", node->position);
    add_integer(entry, "nim_sum", node->sum);
    add_string(entry, "winner", player_name(node->winner));
    add_indexes(entry, "children", node->children);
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
  }
  return "";
}

// Everything but `items`.
static cJSON *own_fields(Arena *arena, const Document *document) {
  const Trace *trace = document->trace;
  cJSON *object = cJSON_CreateObject();
  add_string(object, "schema", "marienbad/1");
  add_string(object, "kind", kind_name(document->kind));
  add_string(object, "lang", document->lang);
  add_string(object, "title", document->title);
  if (document->kind == DOCUMENT_EXPLAIN)
    add_string(object, "label", document->explain.label);
  if (document->kind == DOCUMENT_EXERCISES)
    add_variants(object, &document->exercises);
  if (!trace)
    return object;
  add_position(object, trace->position);
  switch (document->kind) {
  case DOCUMENT_EXPLAIN: add_answer(object, trace); break;
  case DOCUMENT_THEORY: add_string(object, "topic", topic_name(trace->topic)); break;
  case DOCUMENT_GAME: add_game(object, trace); break;
  case DOCUMENT_TREE: add_nodes(object, trace); break;
  case DOCUMENT_CHECK:
    add_bool(object, "holds", trace->holds);
    add_answer(object, trace);
    break;
  case DOCUMENT_PLAY:
    add_string(object, "student", player_name(document->play.student));
    return object;
  case DOCUMENT_EXERCISES:
  case DOCUMENT_COLLECTION:
  case DOCUMENT_LESSON: break;
  }
  add_steps(arena, object, document);
  return object;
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
    put_document(out,
                 is_lesson ? document->lesson.items[i]
                           : make_deferred(scratch, document->collection.items[i]),
                 indent + 4);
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
    if (!cJSON_IsObject(field->child)) {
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
