#include "narrate/narrator.h"

#include "base/json.h"
#include "doc/plain.h"

#include <string.h>

const char *key_of(Narrator *n, const char *stem, const char *variant) {
  return arena_format(n->arena, "%s.%s", stem, variant);
}

const char *key_for_rule(Narrator *n, const char *stem) {
  return key_of(n, stem, rule_name(n->trace->position.rule));
}

Document *begin_document(Narrator *n, DocumentKind kind, const Trace *trace, Role role,
                         Node *title) {
  n->trace = trace;
  n->steps = 0;
  role = n->compact ? ROLE_NONE : role;
  n->section = node_new(n->arena, (Node){NODE_SECTION, .role = role});
  if (role == ROLE_WALKTHROUGH)
    n->section->text = script_words(n, "steps");
  title = n->title ? text_node(n->arena, n->title) : title;
  add_heading(n->arena, n->section, n->level, title);
  begin_step(n, "");
  Document *document = NEW(n->arena, Document, 1);
  *document =
      (Document){kind, n->catalog->lang, plain_text(n->arena, title), n->section, .trace = trace};
  return document;
}

void begin_step(Narrator *n, const char *focus) {
  n->focus = focus;
  continue_in(n, NULL);
}

static void make_step(Narrator *n, Node *block, const char *focus) {
  if (n->section->role != ROLE_WALKTHROUGH)
    return;
  block->focus = focus;
  block->id = arena_format(n->arena, "%sstep-%zu", n->id_prefix, ++n->steps);
}

// A step's section is made only when there is something to put in it.
Node *blocks(Narrator *n) {
  if (!n->block) {
    n->block = add_section(n->arena, n->section, ROLE_NONE);
    make_step(n, n->block, n->focus);
  }
  n->paragraph = NULL;
  return n->block;
}

void continue_in(Narrator *n, Node *parent) {
  n->block = parent;
  n->paragraph = NULL;
}

void begin_item(Narrator *n, Node *list, const char *focus) {
  continue_in(n, append(n->arena, list, node_new(n->arena, (Node){.kind = NODE_ITEM})));
  if (focus)
    make_step(n, n->block, focus);
}

void begin_result(Narrator *n) {
  continue_in(n, add_section(n->arena, blocks(n), ROLE_RESULT));
}

void heading(Narrator *n, Node *text) {
  add_heading(n->arena, blocks(n), n->level + 1, text);
}

void subheading(Narrator *n, const char *key) {
  if (n->detail == DETAIL_FULL || (n->detail == DETAIL_NORMAL && !n->told->everything))
    heading(n, SAY(n, key));
}

void tell(Narrator *n, const Step *step, Node *sentence) {
  if (n->paragraph) {
    append(n->arena, n->paragraph, text_node(n->arena, " "));
  } else {
    Node *parent = blocks(n);
    n->paragraph = add_paragraph(n->arena, parent, NULL);
  }
  append(n->arena, n->paragraph,
         step ? wrap(n->arena, (Node){NODE_SPAN, .step = step->id}, sentence) : sentence);
}

bool tell_once(Narrator *n, const Step *step, const char *key) {
  Told *told = n->told;
  if (n->detail == DETAIL_BRIEF || told->everything)
    return false;
  if (index_of(key, told->keys.items, told->keys.count) < 0)
    PUSH(n->arena, told->keys, key);
  else if (n->detail != DETAIL_FULL)
    return false;
  TELL(n, step, key);
  return true;
}

const char *script_words(Narrator *n, const char *prefixes) {
  cJSON *words = cJSON_CreateObject();
  for (size_t size; *prefixes; prefixes += size + (prefixes[size] == ' ')) {
    size = strcspn(prefixes, " ");
    EACH (message, n->catalog->messages) {
      if (*message->key != *prefixes || strncmp(message->key, prefixes, size) != 0)
        continue;
      if (message->forms.count == 1) {
        cJSON_AddStringToObject(words, message->key, LAST(message->forms).text);
        continue;
      }
      cJSON *forms = cJSON_AddObjectToObject(words, message->key);
      EACH (form, message->forms)
        cJSON_AddStringToObject(forms, form->when, form->text);
    }
  }
  return json_line(n->arena, words);
}
