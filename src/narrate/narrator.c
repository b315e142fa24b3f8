#include "narrate/narrator.h"

#include "doc/plain.h"
#include "narrate/script_words.h"

#include <string.h>

NarratorOptions usual_options(Arena *arena, const Catalog *catalog) {
  return (NarratorOptions){catalog, DETAIL_NORMAL, .level = 1, .id_prefix = "",
                           .told = told_nothing(arena)};
}

static Node *new_section(Narrator *n) {
  return node_new(n->arena, (Node){.kind = NODE_SECTION});
}

Narrator *narrator_new(Arena *arena, const NarratorOptions *options, const Trace *trace) {
  Narrator *n = NEW(arena, Narrator, 1);
  *n = (Narrator){arena, *options, trace, .focus = ""};
  n->section = new_section(n);
  if (!options->told)
    n->options.told = told_nothing(arena);
  return n;
}

const char *key_of(Narrator *n, const char *stem, const char *variant) {
  Buffer key = {.arena = n->arena};
  put(&key, stem);
  put_char(&key, '.');
  put(&key, variant);
  return key.data;
}

const char *key_for_rule(Narrator *n, const char *stem) {
  return key_of(n, stem, rule_name(n->trace->position.rule));
}

bool has_sentence(Narrator *n, const char *key) {
  return find_message(n->options.catalog, key);
}

Document *begin_document(Narrator *n, DocumentKind kind, Role role, Node *title) {
  assert(!n->section->children.count);
  if (role == ROLE_WALKTHROUGH && !n->options.compact) {
    n->section->section.role = role;
    n->section->section.walkthrough = NEW(n->arena, Walkthrough, 1);
    n->section->section.walkthrough->words = script_words(
        n->arena, n->options.catalog, "steps. deck.back deck.next deck.full deck.close");
  }
  title = n->options.title ? text_node(n->arena, n->options.title) : title;
  add_heading(n->arena, n->section, n->options.level, title);
  n->document = NEW(n->arena, Document, 1);
  *n->document =
      (Document){kind, n->options.catalog->lang, plain_text(n->arena, title), n->section, n->trace};
  return n->document;
}

bool is_brief(const Narrator *n) {
  return n->options.detail == DETAIL_BRIEF;
}

bool is_detailed(const Narrator *n) {
  return n->options.detail == DETAIL_FULL;
}

bool has_slides(const Narrator *n) {
  return n->section->section.role == ROLE_WALKTHROUGH;
}

void begin_slide(Narrator *n, const char *focus) {
  n->focus = focus;
  n->slide = NULL;
  n->cue = NULL;
  continue_in(n, NULL);
}

static void make_slide(Narrator *n, Node *block, const char *focus) {
  if (!has_slides(n))
    return;
  n->slide = block;
  block->shows = n->exhibit;
  block->focus = focus;
  block->id = arena_format(n->arena, "%sstep-%zu", n->options.id_prefix, ++n->slides);
  n->cue = NEW(n->arena, Cue, 1);
  *n->cue = (Cue){block->id,     n->cue_title, new_section(n),
                  n->exhibit,    focus,        block->kind == NODE_ITEM,
                  .slide = block};
  n->cue_pen = (Pen){n->cue->text};
  PUSH(n->arena, n->section->section.walkthrough->cues, n->cue);
}

void light(Narrator *n, const char *parts) {
  const char *before = n->slide ? n->slide->focus : n->focus;
  const char *all = *before ? arena_format(n->arena, "%s %s", before, parts) : parts;
  if (n->slide)
    n->slide->focus = n->cue->focus = all;
  else
    n->focus = all;
}

bool exhibit_has_part(const Node *exhibit, const char *part) {
  if (!exhibit)
    return false;
  if (exhibit->kind == NODE_FIGURE) {
    EACH (shape, exhibit->figure.drawing->shapes)
      if (shape->ink == INK_BAND && is_among(part, shape->text))
        return true;
    return false;
  }
  if (exhibit->part && is_among(part, exhibit->part))
    return true;
  EACH (child, exhibit->children)
    if (exhibit_has_part(*child, part))
      return true;
  return false;
}

static const char *parts_present(Arena *arena, const Node *exhibit, const char *focus) {
  Buffer present = {.arena = arena};
  EACH_WORD (word, focus) {
    const char *part = arena_copy(arena, word.at, word.size);
    if (!exhibit_has_part(exhibit, part) || is_among(part, buffer_text(&present)))
      continue;
    put(&present, present.size ? " " : "");
    put(&present, part);
  }
  return buffer_text(&present);
}

Document *end_document(Narrator *n) {
  if (!has_slides(n))
    return n->document;
  EACH (cue, n->section->section.walkthrough->cues) {
    Node *slide = (*cue)->slide;
    slide->focus = (*cue)->focus = parts_present(n->arena, slide->shows, slide->focus);
  }
  return n->document;
}

void show_exhibit(Narrator *n, Node *exhibit) {
  if (!has_slides(n))
    return;
  if (exhibit && !exhibit->exhibit)
    exhibit->exhibit = ++n->exhibits;
  n->exhibit = exhibit;
  if (n->slide)
    n->slide->shows = n->cue->exhibit = exhibit;
}

static const char *legend_of(const Node *figure) {
  const char *own = figure->figure.own_caption;
  const char *legend = figure->figure.caption + (own ? strlen(own) : 0);
  return legend + strspn(legend, " ");
}

Node *add_exhibit(Narrator *n, Node *exhibit) {
  if (!exhibit)
    return NULL;
  const char *caption = exhibit->kind == NODE_FIGURE ? exhibit->figure.caption : NULL;
  if (caption && !n->options.is_plain && !is_news(n, legend_of(exhibit))) // it is needed once
    exhibit->figure.caption = exhibit->figure.own_caption;
  show_exhibit(n, append(n->arena, end_paragraph(n), exhibit));
  if (n->cue)
    n->cue->has_exhibit = true;
  return exhibit;
}

Node *stage_exhibit(Narrator *n, Node *exhibit) {
  if (!exhibit || !has_slides(n))
    return NULL;
  PUSH(n->arena, n->section->section.walkthrough->offstage, exhibit);
  show_exhibit(n, exhibit);
  return exhibit;
}

// A slide's section is made only when there is something to put in it.
static Node *current_block(Narrator *n) {
  if (!n->pen.block) {
    n->pen.block = add_section(n->arena, n->section, ROLE_NONE);
    make_slide(n, n->pen.block, n->focus);
  }
  return n->pen.block;
}

Node *end_paragraph(Narrator *n) {
  n->pen.paragraph = n->cue_pen.paragraph = NULL;
  return current_block(n);
}

void continue_in(Narrator *n, Node *parent) {
  n->pen = (Pen){parent};
  n->cue_pen = (Pen){n->cue ? n->cue->text : NULL};
}

void begin_item(Narrator *n, Node *list, const char *focus) {
  n->pen = (Pen){append(n->arena, list, node_new(n->arena, (Node){.kind = NODE_ITEM}))};
  n->cue_pen.paragraph = NULL;
  if (focus)
    make_slide(n, n->pen.block, focus);
}

void begin_row(Narrator *n, Node *row, const char *focus) {
  make_slide(n, row, focus);
}

Node *begin_section(Narrator *n, Role role) {
  continue_in(n, add_section(n->arena, end_paragraph(n), role));
  if (n->cue)
    n->cue_pen.block = add_section(n->arena, n->cue->text, role);
  return n->pen.block;
}

static void set_cue_title(Narrator *n, const Node *title) {
  n->cue_title = title;
  if (n->cue)
    n->cue->title = title;
}

void name_cues(Narrator *n, const char *key) {
  if (has_slides(n))
    set_cue_title(n, wrap(n->arena, (Node){.kind = NODE_HEADING}, SAY(n, key)));
}

void heading(Narrator *n, Node *text) {
  set_cue_title(n, add_heading(n->arena, end_paragraph(n), n->options.level + 1, text));
}

void subheading(Narrator *n, const char *key) {
  if (is_brief(n) || n->is_routine)
    name_cues(n, key);
  else
    heading(n, SAY(n, key));
}

static bool is_empty(const Node *sentence) {
  return sentence->kind == NODE_SPAN && !sentence->children.count;
}

static void write_with(Narrator *n, Pen *pen, Node *sentence) {
  static Node space = {NODE_TEXT, .text = " "};
  if (pen->paragraph)
    append(n->arena, pen->paragraph, &space);
  else
    pen->paragraph = add_paragraph(n->arena, pen->block, NULL);
  append(n->arena, pen->paragraph, sentence);
}

void tell_aside(Narrator *n, const Step *step, Node *sentence) {
  if (is_empty(sentence))
    return;
  current_block(n);
  write_with(n, &n->pen,
             step ? wrap(n->arena, (Node){NODE_SPAN, .step = step->id}, sentence) : sentence);
}

void add_to_cue(Narrator *n, Node *sentence) {
  if (is_empty(sentence) || !has_slides(n))
    return;
  current_block(n);
  write_with(n, &n->cue_pen, sentence);
}

void tell(Narrator *n, const Step *step, Node *sentence) {
  tell_aside(n, step, sentence);
  add_to_cue(n, sentence);
}

// NULL if the wording has none, or nothing would show it.
static Node *for_slide(Narrator *n, const char *key, const Slot *slots) {
  key = has_slides(n) ? key_of(n, key, "slide") : NULL;
  return key && has_sentence(n, key) ? compose(n->arena, n->options.catalog, key, slots) : NULL;
}

// Gives what the sentence needs, unless the wording has KEY.alone, which does without it. Returns
// the key to tell.
static const char *with_needs_met(Narrator *n, const char *key) {
  for (const char *need;
       (need = unmet_need(n->options.told, n->options.known, is_brief(n), key));) {
    if (has_sentence(n, key_of(n, key, "alone")))
      return key_of(n, key, "alone");
    note_told(n->options.told, need);
    TELL(n, NULL, need);
    if (starts_with(key, "classics.")) // which go on to an idea of their own
      end_paragraph(n);
  }
  note_sentence(n->options.told, key);
  return key;
}

void meet_needs(Narrator *n, const char *key) {
  with_needs_met(n, key);
}

void tell_sentence(Narrator *n, const Step *step, const char *key, const Slot *slots) {
  if (n->options.compact && is_repeated_in_key(n->options.told, key)) {
    key = key_of(n, key, "again");
    if (!has_sentence(n, key))
      return;
  }
  key = with_needs_met(n, key);
  Node *sentence = compose(n->arena, n->options.catalog, key, slots),
       *shorter = for_slide(n, key, slots);
  tell_aside(n, step, sentence);
  add_to_cue(n, shorter ? shorter : sentence);
}

bool knows(const Narrator *n, const char *key) {
  return has_heard(n->options.told, n->options.known, key);
}

bool is_news(Narrator *n, const char *key) {
  if (knows(n, key))
    return false;
  note_told(n->options.told, key);
  return true;
}

bool knows_game(const Narrator *n, const Game *game) {
  return n->options.known & (KNOWS_CLASSICS | known_game(game));
}

bool tell_once(Narrator *n, const Step *step, const char *key) {
  return tell_once_with(n, step, key, (Slot[]){{0}});
}

bool tell_once_with(Narrator *n, const Step *step, const char *key, const Slot *slots) {
  if (is_brief(n) || !is_news(n, key))
    return false;
  meet_needs(n, key);
  tell_aside(n, step, compose(n->arena, n->options.catalog, key, slots));
  Node *shorter = for_slide(n, key, slots);
  if (shorter)
    add_to_cue(n, shorter);
  return true;
}

Node *add_result(Narrator *n, Node *row, Node *content) {
  Node *cell = add_cell(n->arena, row, n->options.is_blank ? NULL : content);
  cell->cell.is_blank = n->options.is_blank;
  return cell;
}
