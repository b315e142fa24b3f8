#include "lesson/headings.h"

#include "doc/anchor.h"
#include "lesson/anchors.h"
#include "lesson/targets.h"

#include <string.h>

typedef struct {
  Builder *builder;
  Nodes outline, generated;
} Survey;

// The author's headings have ids by now, and those of commands do not. The contents list a
// command's title, but not the headings under it, nor those in a box or in a list.
static void survey_block(Survey *survey, Node *node, bool is_listed) {
  Builder *builder = survey->builder;
  if (node->kind == NODE_HEADING && !node->id)
    PUSH(builder->arena, survey->generated, node);
  else if (node->focus && node->id && !builder->medium.keeps_source)
    add_anchor(builder, node->id);
  if (node->kind == NODE_HEADING && is_listed)
    PUSH(builder->arena, survey->outline, node);
  if (node->kind != NODE_SECTION && node->kind != NODE_LIST && node->kind != NODE_ITEM &&
      node->kind != NODE_DEFERRED)
    return;
  is_listed &= !node->focus && (has_role(node, ROLE_NONE) || has_role(node, ROLE_WALKTHROUGH) ||
                                node->kind == NODE_DEFERRED);
  EACH (child, node->children)
    survey_block(survey, *child, is_listed);
}

// An id that the author gave wins over one that is made from a heading's words.
static void settle_id(Builder *builder, Node *heading) {
  if (find_target(builder, heading->id + strlen(builder->id_prefix)))
    heading->id = arena_format(builder->arena, "%s-heading", heading->id);
  add_anchor(builder, heading->id);
}

Nodes name_headings(Builder *builder, Nodes authors, Strings places) {
  Arena *arena = builder->arena;
  Node *body = builder->document->body, *title = body->children.items[0];
  Nodes unnamed = {0};
  EACH (heading, authors)
    if (!(*heading)->id) {
      PUSH(arena, unnamed, *heading);
      (*heading)->id = "";
    }
  Survey survey = {builder};
  Nodes blocks = children_after_first(body);
  EACH (block, blocks)
    survey_block(&survey, *block, true);
  EACH (heading, survey.generated)
    PUSH(arena, unnamed, *heading);
  assign_anchors(arena, unnamed, builder->id_prefix);
  EACH (heading, unnamed)
    settle_id(builder, *heading);
  if (builder->medium.keeps_source)
    anchor_linked_headings(builder, authors, places, survey.generated);
  if (builder->lesson->id_prefix) {
    const char *id = arena_format(arena, "%s" TITLE_ID, builder->id_prefix);
    append(arena, title, node_new(arena, (Node){NODE_SPAN, .id = id}));
  }
  return survey.outline;
}

int highest_level(Nodes headings) {
  int top = headings.items[0]->heading.level;
  EACH (heading, headings)
    top = (*heading)->heading.level < top ? (*heading)->heading.level : top;
  return top;
}

// The two highest levels.
void fill_contents(Builder *builder, Node *contents, Nodes headings) {
  Arena *arena = builder->arena;
  if (!headings.count)
    return;
  int top = highest_level(headings);
  contents->section.role = ROLE_CONTENTS;
  contents->section.label = catalog_word(builder->setting.narration.catalog, "heading.contents");
  add_heading(arena, contents, builder->setting.narration.level + 1,
              text_node(arena, contents->section.label));
  Node *list = add_list(arena, contents, NO_NUMBER), *section = NULL, *sublist = NULL;
  EACH (heading, headings) {
    int depth = (*heading)->heading.level - top;
    if (depth > 1)
      continue;
    (*heading)->heading.is_listed = true;
    Node link = {NODE_LINK, .link = {arena_format(arena, "#%s", (*heading)->id), true}};
    copy_words(arena, *heading, &link);
    if (depth && section && !sublist)
      sublist = add_list(arena, section, NO_NUMBER);
    Node *item = add_item(arena, depth && section ? sublist : list, node_new(arena, link));
    if (!depth) {
      section = item;
      sublist = NULL;
    }
  }
}
