// cJSON keeps no places and has no limits of ours, so a scan runs first: it notes where each value
// starts, and those offsets are then stored in the tree, in the otherwise unused `valueint`.
#include "base/json.h"

#include "base/limits.h"

#include <string.h>

typedef struct {
  Buffer kept;                      // the text without the contents of ignored arrays
  LIST(size_t) kept_starts, starts; // of each value, in `kept` and in the text
} Scan;

static const char *token_end(const char *at) {
  if (*at != '"')
    return at + (strchr("[]{},:", *at) ? 1 : strcspn(at, "[]{},:\" \t\n"));
  for (at++; *at && *at != '"'; at++)
    at += at[0] == '\\' && at[1];
  return at + (*at == '"');
}

static const char *skip_blanks(const char *at) {
  return at + strspn(at, " \t\n");
}

static bool has_nul_escape(const char *at, const char *end) {
  for (; at < end; at++)
    if (*at == '\\' && starts_with(++at, "u0000"))
      return true;
  return false;
}

static bool scan(Span text, const char *ignored, Scan *found, Report *report) {
  Arena *arena = found->kept.arena;
  int depth = 0, ignored_depth = 0;
  bool under_ignored_key = false;
  for (const char *at = text.at, *end; *(at = skip_blanks(at)); at = end) {
    end = token_end(at);
    Span token = span_part(text, at, end);
    depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
    if (depth > MAX_NESTING)
      return fail(report, token, "nested deeper than the limit of %d levels", MAX_NESTING);
    if (ignored_depth && depth >= ignored_depth)
      continue;
    ignored_depth = *at == '[' && under_ignored_key ? depth : 0;
    if (has_nul_escape(at, end))
      return fail(report, token, "a string cannot hold \\u0000; remove it");
    if (*at == '"' && *skip_blanks(end) == ':') {
      under_ignored_key =
          ignored && span_size(token) == strlen(ignored) + 2 && starts_with(at + 1, ignored);
    } else if (!strchr("]},:", *at)) {
      under_ignored_key = false;
      PUSH(arena, found->kept_starts, found->kept.size);
      PUSH(arena, found->starts, (size_t)(at - text.at));
    }
    if (found->starts.count > MAX_JSON_VALUES)
      return fail(report, token, "over the limit of %d JSON values; split the file",
                  MAX_JSON_VALUES);
    put_bytes(&found->kept, at, (size_t)(skip_blanks(end) - at));
  }
  return true;
}

static void store_places(cJSON *value, const Scan *found, size_t *next) {
  for (; value && *next < found->starts.count; value = value->next) {
    value->valueint = (int)found->starts.items[(*next)++];
    store_places(value->child, found, next);
  }
}

// Maps an offset in the kept text back to the file.
static Span original_place(Span text, const Scan *found, size_t offset) {
  size_t original = offset;
  for (size_t i = 0; i < found->starts.count && found->kept_starts.items[i] <= offset; i++)
    original = found->starts.items[i] + offset - found->kept_starts.items[i];
  text.at += original < span_size(text) ? original : span_size(text);
  while (text.at > text.text && (*text.at & 0xC0) == 0x80)
    text.at--;
  return text;
}

cJSON *read_json(Arena *arena, Span text, const char *ignored, Report *report) {
  Scan found = {.kept = {.arena = arena}};
  if (!scan(text, ignored, &found, report))
    return NULL;
  const char *kept = buffer_text(&found.kept), *stop = kept;
  cJSON *tree = cJSON_ParseWithOpts(kept, &stop, true);
  if (!tree)
    fail(report, original_place(text, &found, (size_t)(stop - kept)), "not valid JSON: %s",
         *stop
             ? "look for a missing or extra comma, quote or bracket here; comments are not allowed"
             : "the text ends too early");
  size_t next = 0;
  store_places(tree, &found, &next);
  return tree;
}

Span json_place(Span text, const cJSON *value) {
  const char *at = text.at + value->valueint;
  return span_part(text, at, token_end(at));
}

const char *json_line(Arena *arena, cJSON *tree) {
  char *printed = or_out_of_memory(cJSON_PrintUnformatted(tree));
  const char *line = arena_copy(arena, printed, strlen(printed));
  cJSON_free(printed);
  cJSON_Delete(tree);
  return line;
}
