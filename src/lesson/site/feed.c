#include "lesson/site/feed.h"

#include "base/json.h"
#include "base/letters.h"
#include "lesson/markdown/public_keys.h"
#include "lesson/markdown/yaml_keys.h"
#include "lesson/privacy/privacy.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define RENAMED "lesson_"

const char *yaml_string(Arena *arena, const char *text) {
  return json_line(arena, cJSON_CreateString(text));
}

// 2026-01-31, perhaps with seconds and a zone. The day must exist.
static bool is_iso_date(const char *text) {
  struct tm day = {0}, time = {0};
  const char *rest = strptime(text, "%Y-%m-%d", &day);
  int given = day.tm_mday;
  if (!rest || rest - text != strlen("2026-01-31") || timegm(&day) == -1 || day.tm_mday != given)
    return false;
  if (!*rest)
    return true;
  rest = strchr("T ", *rest) ? strptime(rest + 1, "%H:%M:%S", &time) : NULL;
  return rest && (!*rest || strchr("Z+-.", *rest));
}

static bool is_refused(Arena *arena, const YamlKey *key) {
  const char *name = slug_of(arena, key->name);
  bool is_text = key->shape == YAML_KEY_TEXT && *key->text;
  if (same(name, "date"))
    return !is_text || !is_iso_date(key->text);
  return same(name, "lang") || (is_among(name, "title weight") && !is_text);
}

static int by_place(const void *a, const void *b) {
  const char *first = ((const YamlKey *)a)->place.at, *second = ((const YamlKey *)b)->place.at;
  return (first > second) - (first < second);
}

static const char *feed_front_matter(Arena *arena, const Lesson *lesson, size_t weight) {
  const char *own = public_front_matter(arena, lesson, withholds_solutions(lesson, NULL));
  if (!*own)
    return arena_format(arena, "---\ntitle: %s\nweight: %zu\n---\n\n",
                        yaml_string(arena, lesson->shown_title), weight);
  Span yaml = inside_front_matter(own);
  YamlKeys read;
  Report unheard = report_new(arena); // it has been read before
  read_yaml_keys(arena, yaml, &read, &unheard);

  if (read.is_braced && !read.keys.count) { // "{}"
    read.is_braced = false;
    yaml.at = yaml.end;
  }

  bool has_title = false, has_weight = false;
  EACH (key, read.keys) {
    has_title |= same(slug_of(arena, key->name), "title") && !is_refused(arena, key);
    has_weight |= same(slug_of(arena, key->name), "weight") && !is_refused(arena, key);
  }
  SORT(read.keys, by_place);
  const char *at = read.keys.count ? read.keys.items[0].place.at : yaml.at, *line = at;
  while (line[-1] != '\n')
    line--;
  const char *next = read.is_braced ? ", " : arena_format(arena, "\n%*s", (int)(at - line), "");
  Buffer out = {.arena = arena};
  put_format(&out, "---\n%.*s", (int)(at - yaml.at), yaml.at);
  if (!has_title)
    put_format(&out, "title: %s%s", yaml_string(arena, lesson->shown_title), next);
  if (!has_weight)
    put_format(&out, "weight: %zu%s", weight, next);
  EACH (key, read.keys) {
    if (!is_refused(arena, key) || (key > read.keys.items && by_place(key, key - 1) == 0))
      continue;
    const char *name = key->place.at + strspn(key->place.at, "\"'");
    put_format(&out, "%.*s" RENAMED, (int)(name - at), at);
    at = name;
  }
  put_format(&out, "%.*s---\n", (int)(yaml.end - at), at); // Hugo knows no "..."
  return out.data;
}

Original with_feed_keys(Arena *arena, const Lesson *lesson, const Original *original,
                        size_t weight) {
  Original fed = {original->source};
  PUSH(arena, fed.splices,
       (Splice){lesson->text.at, lesson->body.at, NULL, feed_front_matter(arena, lesson, weight)});
  EACH (splice, original->splices)
    if (splice->at >= lesson->body.at)
      PUSH(arena, fed.splices, *splice);
  return fed;
}
