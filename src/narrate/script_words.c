#include "narrate/script_words.h"

static void put_json_key(Buffer *json, const char *key) {
  if (json->data[json->size - 1] != '{')
    put_char(json, ',');
  put_json_string(json, key);
  put_char(json, ':');
}

static void put_json_message(Buffer *json, const Message *message) {
  put_json_key(json, message->key);
  if (message->forms.count == 1) {
    put_json_string(json, LAST(message->forms).text);
    return;
  }
  put_char(json, '{');
  EACH (form, message->forms) {
    put_json_key(json, form->when);
    put_json_string(json, form->text);
  }
  put_char(json, '}');
}

const char *script_words(Arena *arena, const Catalog *catalog, const char *prefixes) {
  Buffer json = {.arena = arena};
  put_char(&json, '{');
  EACH_WORD (prefix, prefixes) {
    Messages messages = messages_starting(catalog, prefix);
    EACH (message, messages)
      put_json_message(&json, message);
  }
  put_char(&json, '}');
  return json.data;
}
