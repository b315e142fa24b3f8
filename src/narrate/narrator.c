#include "narrate/narrator.h"

#include "doc/plain.h"

#include <string.h>

Told *told_nothing(Arena *arena) {
  Told *told = NEW(arena, Told, 1);
  told->arena = arena;
  return told;
}

Told *told_everything(Arena *arena) {
  Told *told = told_nothing(arena);
  told->everything = true;
  return told;
}

NarratorOptions usual_options(Arena *arena, const Catalog *catalog) {
  return (NarratorOptions){catalog, DETAIL_NORMAL, .level = 1, .id_prefix = "",
                           .told = told_nothing(arena)};
}

Narrator *narrator_new(Arena *arena, const NarratorOptions *options, const Trace *trace) {
  Narrator *n = NEW(arena, Narrator, 1);
  *n = (Narrator){arena, *options, trace, .section = node_new(arena, (Node){.kind = NODE_SECTION}),
                  .focus = ""};
  return n;
}

const char *key_of(Narrator *n, const char *stem, const char *variant) {
  return arena_format(n->arena, "%s.%s", stem, variant);
}

const char *key_for_rule(Narrator *n, const char *stem) {
  return key_of(n, stem, rule_name(n->trace->position.rule));
}

Document *begin_document(Narrator *n, DocumentKind kind, Role role, Node *title) {
  assert(!n->section->children.count);
  if (role == ROLE_WALKTHROUGH && !n->options.compact) {
    n->section->section.role = role;
    n->section->section.words = script_words(n, "steps");
  }
  title = n->options.title ? text_node(n->arena, n->options.title) : title;
  add_heading(n->arena, n->section, n->options.level, title);
  Document *document = NEW(n->arena, Document, 1);
  *document =
      (Document){kind, n->options.catalog->lang, plain_text(n->arena, title), n->section, n->trace};
  return document;
}

bool is_brief(const Narrator *n) {
  return n->options.detail == DETAIL_BRIEF;
}

bool has_slides(const Narrator *n) {
  return n->section->section.role == ROLE_WALKTHROUGH;
}

void begin_slide(Narrator *n, const char *focus) {
  n->focus = focus;
  n->slide = NULL;
  continue_in(n, NULL);
}

static void make_slide(Narrator *n, Node *block, const char *focus) {
  if (!has_slides(n))
    return;
  n->slide = block;
  block->shows = n->exhibit;
  block->focus = focus;
  block->id = arena_format(n->arena, "%sstep-%zu", n->options.id_prefix, ++n->slides);
}

void show_exhibit(Narrator *n, Node *exhibit) {
  if (!exhibit || !has_slides(n))
    return;
  if (!exhibit->exhibit)
    exhibit->exhibit = ++n->exhibits;
  n->exhibit = exhibit;
  if (n->slide)
    n->slide->shows = exhibit;
}

Node *add_exhibit(Narrator *n, Node *exhibit) {
  if (exhibit)
    show_exhibit(n, append(n->arena, end_paragraph(n), exhibit));
  return exhibit;
}

Node *stage_exhibit(Narrator *n, Node *exhibit) {
  if (!exhibit || !has_slides(n))
    return NULL;
  if (!n->section->section.offstage)
    n->section->section.offstage = node_new(n->arena, (Node){.kind = NODE_SECTION});
  show_exhibit(n, append(n->arena, (Node *)n->section->section.offstage, exhibit));
  return exhibit;
}

// A slide's section is made only when there is something to put in it.
Node *end_paragraph(Narrator *n) {
  if (!n->block) {
    n->block = add_section(n->arena, n->section, ROLE_NONE);
    make_slide(n, n->block, n->focus);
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
    make_slide(n, n->block, focus);
}

void begin_result(Narrator *n) {
  continue_in(n, add_section(n->arena, end_paragraph(n), ROLE_RESULT));
}

void heading(Narrator *n, Node *text) {
  add_heading(n->arena, end_paragraph(n), n->options.level + 1, text);
}

void subheading(Narrator *n, const char *key) {
  if (n->options.detail == DETAIL_FULL ||
      (n->options.detail == DETAIL_NORMAL && !n->options.told->everything))
    heading(n, SAY(n, key));
}

void tell(Narrator *n, const Step *step, Node *sentence) {
  if (sentence->kind == NODE_SPAN && !sentence->children.count)
    return;
  if (n->paragraph) {
    append(n->arena, n->paragraph, text_node(n->arena, " "));
  } else {
    Node *parent = end_paragraph(n);
    n->paragraph = add_paragraph(n->arena, parent, NULL);
  }
  append(n->arena, n->paragraph,
         step ? wrap(n->arena, (Node){NODE_SPAN, .step = step->id}, sentence) : sentence);
}

bool is_news(Narrator *n, const char *key) {
  Told *told = n->options.told;
  if (told->everything || index_of(key, told->keys.items, told->keys.count) >= 0)
    return false;
  PUSH(told->arena, told->keys, arena_format(told->arena, "%s", key));
  return true;
}

bool tell_once(Narrator *n, const Step *step, const char *key) {
  if (n->options.detail == DETAIL_BRIEF || n->options.told->everything)
    return false;
  if (!is_news(n, key) && n->options.detail != DETAIL_FULL)
    return false;
  TELL(n, step, key);
  return true;
}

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

const char *script_words(Narrator *n, const char *prefixes) {
  Buffer json = {.arena = n->arena};
  put_char(&json, '{');
  EACH_WORD (prefix, prefixes) {
    EACH (message, n->options.catalog->messages)
      if (*message->key == *prefix.at && strncmp(message->key, prefix.at, prefix.size) == 0)
        put_json_message(&json, message);
  }
  put_char(&json, '}');
  return json.data;
}
