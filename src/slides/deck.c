// Decides where frames begin: at headings, rules and cues, and where the text runs out of room.
#include "slides/deck.h"

#include "doc/plain.h"
#include "slides/exhibit.h"
#include "slides/frame.h"

#include <string.h>

enum {
  HEADING_LEVELS = 7,
  LONGEST_SENTENCE = 140,
  SHARED_WORDS = 44,
  LEAD_IN_WORDS = 25,
  STRAY_WORDS = 10, // too few for a frame of their own
};

typedef struct {
  Framer framer;
  const Node *headings[HEADING_LEVELS]; // that the current text stands under, by level
  const Node *talk;                     // the heading of the title frame, once there is one
  bool is_in_cue;
  bool awaits_text;   // the last heading has had none
  size_t topic;       // the number of the frame that the last heading began
  double lines_after; // that flow on after the block that is being cut
} Cutter;

static void cut(Cutter *cutter, Container *container, const Node *node);
static bool must_be_opened(const Node *node);

// A command's title, perhaps its rules, and what is played with.
static bool is_game(const Node *node) {
  return has_role(node, ROLE_NONE) && heading_of(node) && !heading_of(node)->source &&
         has_kind(node, NODE_WIDGET) && !must_be_opened(node);
}

static bool has_only_prose(const Frame *frame) {
  EACH (block, frame->text->children)
    if ((*block)->kind != NODE_PARAGRAPH)
      return false;
  return true;
}

// Whether the frame holds only the first words under a heading, which are about what follows.
static bool opens_topic(const Cutter *cutter) {
  return cutter->framer.number == cutter->topic && has_only_prose(&cutter->framer.frame);
}

// A paragraph that ends in a colon or in mid-sentence, or that stands before what it must be about.
static bool is_lead_in(Arena *arena, const Node *node, const Node *next) {
  if (node->kind != NODE_PARAGRAPH || next->kind == NODE_HEADING || next->kind == NODE_RULE ||
      has_role(next, ROLE_PAUSE) || has_role(next, ROLE_NOTES) || has_role(next, ROLE_PAGE_BREAK) ||
      has_role(next, ROLE_ROOM))
    return false;
  const Node *first = next->children.count ? next->children.items[0] : next;
  const char *text = plain_text(arena, node);
  return ends_with(text, ":") || next->kind == NODE_LIST || next->kind == NODE_TABLE ||
         next->kind == NODE_CODE_BLOCK || is_box(next, BOX_FIGURE) || drawing_in(next) ||
         first->kind == NODE_IMAGE || (first->kind == NODE_MATH && first->math.display);
}

// As much of a block as cannot be left for the next frame.
static Node *opening_of(const Framer *framer, Node *node) {
  bool is_parted = node->kind == NODE_LIST || !fits_a_frame(framer, node);
  return is_parted && node->children.count && node->kind != NODE_PARAGRAPH ? node->children.items[0]
                                                                           : node;
}

// The lines of the blocks that flow on from the first, or more than a frame's if there are many.
static double lines_ahead(const Framer *framer, const Container *container, Nodes nodes) {
  double lines = 0;
  EACH (each, nodes) {
    const Node *node = *each;
    if (has_role(node, ROLE_NOTES))
      continue;
    bool is_apart = drawing_in(node) || heading_of(node) || must_be_opened(node);
    if (is_apart || node->kind == NODE_HEADING || node->kind == NODE_RULE)
      return lines;
    // A lead-in leaves with its figure.
    if (each != &LAST(nodes) && node->kind == NODE_PARAGRAPH && drawing_in(each[1]))
      return lines;
    lines += lines_of(framer->arena, node, framer->layout.columns);
    if (lines > 2 * FRAME_LINES)
      return lines;
  }
  return lines + (container ? container->lines_after : 0);
}

// Text that needs two frames is parted near its middle, so that the second gets no mere remnant.
static bool is_halfway(const Framer *framer, const Container *container, Nodes rest) {
  const Node *node = rest.items[0];
  if (is_inline(node) || is_box(node, BOX_PROOF) || has_role(node, ROLE_NOTES))
    return false;
  double ahead = lines_ahead(framer, container, rest);
  if (has_lines_left(framer, ahead) || ahead > framer->layout.lines)
    return false;
  double own = lines_of(framer->arena, node, framer->layout.columns);
  double repeated = container ? 1 : 0; // a box's title or a table's header
  return framer->lines + own > ahead + 2 * repeated;
}

// Whether the first of the nodes should begin a frame, though it might fit on this one.
static bool begins_frame(const Cutter *cutter, const Container *container, Nodes rest) {
  const Framer *framer = &cutter->framer;
  Node *node = rest.items[0];
  if (framer->ends_in_lead_in || !framer->frame.text->children.count)
    return false;
  if (rest.count > 1 && is_box(rest.items[1], BOX_PROOF) && framer->lines > FRAME_LINES / 4.0) {
    Node proved = {.children = {rest.items, 2}};
    if (fits_a_frame(framer, &proved) && !has_room_for(framer, &proved))
      return true;
  }
  if (rest.count == 1 || !is_lead_in(framer->arena, node, rest.items[1]))
    return is_halfway(framer, container, rest);
  Node *next = rest.items[1];
  if (!container && drawing_in(next))
    return !opens_topic(cutter) || !has_room_beside(framer, next, node);
  if (!container && is_game(next))
    return true;
  Node together = {.children = {(Node *[]){node, opening_of(framer, next)}, 2}};
  return !has_room_for(framer, &together) || is_halfway(framer, container, rest);
}

// What follows a figure is about it only after a pause, or if no text has led to it.
static bool stays_by_figure(const Framer *framer, const Node *before, Nodes rest) {
  const Node *node = rest.items[0];
  if (has_role(node, ROLE_PAUSE) || has_role(node, ROLE_NOTES) || has_role(before, ROLE_PAUSE))
    return true;
  if (rest.count > 1 && is_lead_in(framer->arena, node, rest.items[1]))
    return false;
  return node->kind == NODE_PARAGRAPH && !framer->frame.text->children.count;
}

static void cut_all(Cutter *cutter, Container *container, Nodes nodes) {
  Framer *framer = &cutter->framer;
  bool owns_figure = cutter->is_in_cue; // the nodes are one command's, and all about its figure
  for (size_t i = 0; i < nodes.count; i++) {
    const Node *node = nodes.items[i];
    Nodes rest = {nodes.items + i, nodes.count - i};
    Nodes after = {rest.items + 1, rest.count - 1};
    if (i && !container && framer->exhibit && !owns_figure &&
        !stays_by_figure(framer, nodes.items[i - 1], rest)) {
      end_frame(framer);
      set_exhibit(framer, NULL);
    }
    if (begins_frame(cutter, container, rest))
      end_frame(framer);
    if (!is_inline(node))
      cutter->lines_after = lines_ahead(framer, container, after);
    cut(cutter, container, node);
    owns_figure |= node->kind == NODE_FIGURE;
    framer->ends_in_lead_in |= after.count && is_lead_in(framer->arena, node, after.items[0]);
    if (container)
      container->passed += node->kind == NODE_ITEM;
  }
}

// A heading without text of its own gets a frame to itself.
static void end_topic(Cutter *cutter) {
  if (cutter->awaits_text)
    keep_frame(&cutter->framer, FRAME_DIVIDER);
  cutter->awaits_text = false;
  close_frame(&cutter->framer);
  set_exhibit(&cutter->framer, NULL);
}

static void cut_heading(Cutter *cutter, const Node *heading) {
  Framer *framer = &cutter->framer;
  int level = heading->heading.level;
  end_topic(cutter);
  open_frame(framer);
  anchor_next(framer, heading->id);
  cutter->topic = framer->number;
  framer->title = heading;
  framer->context = NULL;
  for (int other = 1; other < HEADING_LEVELS; other++)
    if (other >= level)
      cutter->headings[other] = other == level ? heading : NULL;
    else if (cutter->headings[other] && cutter->headings[other] != cutter->talk)
      framer->context = cutter->headings[other];
  if (!cutter->talk) {
    cutter->talk = heading;
    keep_frame(framer, FRAME_TITLE);
  } else {
    cutter->awaits_text = true;
  }
}

static void cut_children(Cutter *cutter, Container *parent, const Node *node, Nodes children) {
  Container container = {node, parent, .lines_after = cutter->lines_after};
  cut_all(cutter, &container, children);
  close_container(&cutter->framer, &container);
}

static void cut_rows(Cutter *cutter, Container *container, const Node *table) {
  Layout *layout = &cutter->framer.layout;
  double columns = layout->columns;
  layout->columns = row_columns(cutter->framer.arena, table, columns);
  cut_children(cutter, container, table, children_after_first(table));
  layout->columns = columns;
}

// A figure stands beside the text that leads to it, unless that would have to shrink.
static void cut_figure(Cutter *cutter, const Node *figure) {
  Framer *framer = &cutter->framer;
  bool is_introduced = framer->ends_in_lead_in || opens_topic(cutter);
  if (framer->exhibit || !is_introduced || !has_room_beside(framer, figure, NULL))
    end_frame(framer);
  if (is_box(figure, BOX_FIGURE))
    anchor_next(framer, figure->id);
  set_exhibit(framer, figure);
  keep_frame(framer, FRAME_TEXT);
  framer->ends_in_lead_in = false;
}

// Up to the end of a sentence, or of a word if the sentence is very long.
static size_t sentence_size(const char *text) {
  for (const char *space = text; *space && (space = strchr(space + 1, ' '));) {
    const char *next = space + 1;
    Rune first = *next ? next_rune(&next) : 0;
    if (space - text > LONGEST_SENTENCE || (strchr(".?!", space[-1]) && lower_case(first) != first))
      return (size_t)(space + 1 - text);
  }
  return strlen(text);
}

static void place_whole(Cutter *cutter, Container *container, const Node *node) {
  Framer *framer = &cutter->framer;
  if (!framer->ends_in_lead_in && !has_room_for(framer, node)) {
    end_frame(framer);
    if (!cutter->is_in_cue)
      set_exhibit(framer, NULL);
  }
  place(&cutter->framer, container, node);
}

static void cut_text(Cutter *cutter, Container *container, const char *text) {
  for (size_t size; (size = sentence_size(text)); text += size)
    place_whole(cutter, container,
                &(Node){NODE_TEXT, .text = arena_copy(cutter->framer.arena, text, size)});
}

static void cut_code(Cutter *cutter, Container *container, const char *text) {
  for (const char *end = text; *text; text = end) {
    for (int line = 0; line < FRAME_LINES && *end; line++)
      end += strcspn(end, "\n") + (strchr(end, '\n') != NULL);
    const char *lines = arena_copy(cutter->framer.arena, text, (size_t)(end - text));
    place_whole(cutter, container, &(Node){NODE_CODE_BLOCK, .code_block.text = lines});
  }
}

// Whether anything in the node begins a frame.
static bool must_be_opened(const Node *node) {
  if (has_role(node, ROLE_WALKTHROUGH) || node->kind == NODE_DEFERRED ||
      has_role(node, ROLE_FOLDED) || has_role(node, ROLE_PAUSE) ||
      has_role(node, ROLE_PAGE_BREAK) || is_box(node, BOX_SOLUTION))
    return true;
  if (is_inline(node) || node->kind == NODE_WIDGET)
    return false;
  EACH (child, node->children)
    if (must_be_opened(*child))
      return true;
  return false;
}

static bool can_be_parted(const Node *node) {
  return (node->kind == NODE_SECTION && !is_box(node, BOX_FIGURE)) || node->kind == NODE_LIST ||
         node->kind == NODE_ITEM || node->kind == NODE_PARAGRAPH ||
         (node->kind == NODE_SPAN && node->span.style != STYLE_FORMULA);
}

// What would fit on one frame stays together, apart from a list and a proof, which begins
// under its claim rather than leave that alone.
static void cut_content(Cutter *cutter, Container *container, const Node *node) {
  Framer *framer = &cutter->framer;
  bool fills_up = is_box(node, BOX_PROOF) && framer->lines < FRAME_LINES / 2.0;
  bool begins_here = node->kind == NODE_LIST || framer->ends_in_lead_in || fills_up;
  bool stays_whole = begins_here ? has_room_for(framer, node) : fits_a_frame(framer, node);
  if (must_be_opened(node) || (!stays_whole && can_be_parted(node)))
    cut_children(cutter, container, node, node->children);
  else if (!stays_whole && node->kind == NODE_TABLE && node->children.count > 1)
    cut_rows(cutter, container, node);
  else if (!stays_whole && node->kind == NODE_TEXT)
    cut_text(cutter, container, node->text);
  else if (!stays_whole && node->kind == NODE_CODE_BLOCK)
    cut_code(cutter, container, node->code_block.text);
  else
    place_whole(cutter, container, node);
}

// The nodes get frames of their own, and the text after them stands under its former heading.
static void cut_apart(Cutter *cutter, const Node *title, Nodes nodes) {
  Framer *framer = &cutter->framer;
  open_frame(framer);
  set_exhibit(framer, NULL);
  Cutter before = *cutter;
  if (title) {
    framer->context = framer->title == cutter->talk ? NULL : framer->title;
    framer->title = title;
    cutter->awaits_text = true;
  }
  cut_all(cutter, NULL, nodes);
  if (title)
    end_topic(cutter);
  end_frame(framer);
  set_exhibit(framer, NULL);
  framer->title = before.framer.title;
  framer->context = before.framer.context;
  memcpy(cutter->headings, before.headings, sizeof before.headings);
}

static size_t words_in(Arena *arena, const Node *node) {
  size_t words = 0;
  EACH_WORD (word, plain_text(arena, node))
    words += word.size > 1 && !is_digit(*word.at);
  return words;
}

// What a cue shows: a figure that would be too small gives way to its table.
static const Node *exhibit_of(const Cue *cue) {
  const Node *exhibit = cue->exhibit;
  if (exhibit && exhibit->kind == NODE_FIGURE && exhibit->children.count && !is_legible(exhibit))
    return exhibit->children.items[0];
  return exhibit;
}

// The items of a list share a frame, unless each lights its own part of a picture.
static bool joins_cue(const Framer *framer, const Cue *cue, const Node *exhibit) {
  if (!cue->is_item || exhibit != framer->exhibit)
    return false;
  if (exhibit && exhibit->kind == NODE_FIGURE && framer->frame.has_item &&
      !same(framer->focus, cue->focus))
    return false;
  size_t own = words_in(framer->arena, cue->text);
  size_t most = SHARED_WORDS;
  if (!exhibit && own <= STRAY_WORDS)
    most += STRAY_WORDS;
  return words_in(framer->arena, framer->frame.text) + own <= most;
}

// The author's words share the first cue's frame, but stand by its exhibit only if they lead to it.
static bool joins_author(const Cutter *cutter, const Cue *cue, const Node *exhibit) {
  const Framer *framer = &cutter->framer;
  if (framer->exhibit)
    return false;
  if (!exhibit)
    return framer->lines < FRAME_LINES / 3.0;
  bool leads_in = framer->ends_in_lead_in && has_only_prose(&framer->frame);
  size_t words = words_in(framer->arena, framer->frame.text) + words_in(framer->arena, cue->text);
  return (leads_in || opens_topic(cutter)) && words <= SHARED_WORDS;
}

static bool joins_frame(const Cutter *cutter, const Cue *cue, const Node *exhibit) {
  const Framer *framer = &cutter->framer;
  if (!framer->has_news || framer->frame.kind != FRAME_TEXT)
    return false;
  bool belongs =
      framer->frame.is_cue ? joins_cue(framer, cue, exhibit) : joins_author(cutter, cue, exhibit);
  return belongs && has_room_beside(framer, exhibit, cue->text);
}

static void cut_cue(Cutter *cutter, const Cue *cue, const Node *title, const Node *context) {
  Framer *framer = &cutter->framer;
  const Node *exhibit = exhibit_of(cue);
  bool runs_on = exhibit && cue->has_exhibit && is_tall_table(exhibit);
  if (!joins_frame(cutter, cue, runs_on ? NULL : exhibit))
    end_frame(framer);
  else if (cue->after_pause)
    show_frame(framer);
  if (!framer->frame.is_cue) {
    framer->title = title;
    framer->context = context == cutter->talk || context == title ? NULL : context;
  }
  if (!framer->frame.has_item)
    framer->focus = cue->focus;
  else if (!same(framer->focus, cue->focus))
    framer->focus = "";
  framer->frame.has_item |= cue->is_item;
  set_exhibit(framer, runs_on ? NULL : exhibit);
  anchor_next(framer, cue->id);
  framer->slide = cue->id;
  cut_all(cutter, NULL, cue->text->children);
  if (runs_on) {
    framer->ends_in_lead_in = true;
    cut_rows(cutter, NULL, exhibit);
  }
}

static void cut_walkthrough(Cutter *cutter, const Node *node) {
  Framer *framer = &cutter->framer;
  const Node *heading = heading_of(node), *last_title = NULL;
  anchor_next(framer, node->id);
  if (heading && !cutter->talk)
    cut_heading(cutter, heading);
  else if (heading)
    anchor_next(framer, heading->id);
  const Node *title = framer->title, *context = framer->context, *own = heading ? heading : title;
  cutter->awaits_text = false;
  cutter->is_in_cue = true;
  EACH (each, node->section.walkthrough->cues) {
    const Cue *cue = *each;
    if (cue->title != last_title && (last_title = cue->title))
      anchor_next(framer, last_title->id);
    if (cue->text->children.count)
      cut_cue(cutter, cue, cue->title ? cue->title : own, cue->title ? own : title);
  }
  end_topic(cutter);
  cutter->is_in_cue = false;
  framer->slide = NULL;
  framer->focus = "";
  framer->title = title;
  framer->context = context;
}

static void cut_deferred(Cutter *cutter, const Node *node) {
  Framer *framer = &cutter->framer;
  Arena *lasting = framer->arena, *scratch = arena_new();
  Strings anchors = framer->anchors;
  Node *body = make_deferred(scratch, node->deferred)->body;
  end_frame(framer);
  framer->arena = scratch;
  framer->anchors = (Strings){0};
  EACH (id, anchors)
    anchor_next(framer, *id);
  cut_apart(cutter, NULL, (Nodes){&body, 1});
  framer->arena = lasting;
  framer->anchors = (Strings){0};
  end_frame(framer);
  arena_free(scratch);
}

static bool has_own_frames(const Node *node) {
  EACH (child, node->children)
    if (!is_inline(*child) && has_own_frames(*child))
      return true;
  return node->kind == NODE_DEFERRED || has_role(node, ROLE_WALKTHROUGH);
}

// A box too tall for a frame has its closing figure beside it. Returns whether that helps.
static bool cut_illustrated(Cutter *cutter, const Node *box) {
  Framer *framer = &cutter->framer;
  if (box->children.count < 2 || is_box(box, BOX_FIGURE) || must_be_opened(box))
    return false;
  const Node *figure = LAST(box->children);
  if (figure->kind != NODE_FIGURE || fits_a_frame(framer, box))
    return false;
  Node text = *box;
  text.children.count--;
  Layout layout = layout_for(framer->arena, figure);
  if (!fits_layout(layout, lines_of(framer->arena, &text, layout.columns)))
    return false;
  end_frame(framer);
  set_exhibit(framer, figure);
  place(framer, NULL, &text);
  end_topic(cutter);
  return true;
}

// A box cannot stand around whole frames, so there its title becomes theirs.
static void cut_box(Cutter *cutter, Container *container, const Node *box) {
  Framer *framer = &cutter->framer;
  if (has_own_frames(box) ||
      (box->children.count && has_role(box->children.items[0], ROLE_FOLDED))) {
    end_frame(framer);
    anchor_next(framer, box->id);
    cut_apart(cutter, wrap(framer->arena, (Node){.kind = NODE_SPAN}, box->section.box->title),
              box->children);
    return;
  }
  cutter->awaits_text = false;
  if (!container && !cutter->is_in_cue && cut_illustrated(cutter, box))
    return;
  if (is_box(box, BOX_SOLUTION))
    open_frame(framer);
  if (box->children.count)
    cut_content(cutter, container, box);
  else
    place_whole(cutter, container, box);
  if (is_box(box, BOX_SOLUTION))
    end_topic(cutter);
}

// Only the highest level, if more would not fit.
static void cut_contents(Cutter *cutter, const Node *contents) {
  Arena *arena = cutter->framer.arena;
  Node *list = contents->children.count ? LAST(contents->children) : NULL;
  if (!list || list->kind != NODE_LIST || fits_a_frame(&cutter->framer, list)) {
    cut_apart(cutter, NULL, contents->children);
    return;
  }
  Node *shorter = bare_copy(arena, list);
  EACH (item, list->children)
    append(arena, append(arena, shorter, bare_copy(arena, *item)), (*item)->children.items[0]);
  cut_apart(cutter, NULL, (Nodes){(Node *[]){contents->children.items[0], shorter}, 2});
}

// A few words before a command's output stay with it, and so does their heading.
static Nodes under_lead_in(Cutter *cutter, const Node *section) {
  Framer *framer = &cutter->framer;
  const Node *heading = heading_of(section);
  if (!heading || heading->source || !has_role(section, ROLE_NONE) || !framer->has_news ||
      framer->frame.kind != FRAME_TEXT || framer->exhibit ||
      words_in(framer->arena, framer->frame.text) > LEAD_IN_WORDS)
    return section->children;
  anchor_next(framer, heading->id);
  framer->ends_in_lead_in = true;
  return children_after_first(section);
}

// A game has one frame, under its own title, with the few words that lead to it.
static void cut_game(Cutter *cutter, const Node *game) {
  Framer *framer = &cutter->framer;
  const Node *title = framer->title, *context = framer->context;
  bool is_introduced = framer->ends_in_lead_in || opens_topic(cutter);
  if (framer->exhibit || !is_introduced ||
      words_in(framer->arena, framer->frame.text) > LEAD_IN_WORDS)
    end_frame(framer);
  set_exhibit(framer, NULL);
  cutter->awaits_text = false;
  framer->context = title == cutter->talk ? NULL : title;
  framer->title = heading_of(game);
  anchor_next(framer, game->id);
  anchor_next(framer, framer->title->id);
  Nodes blocks = children_after_first(game);
  EACH (block, blocks)
    place(framer, NULL, *block);
  end_topic(cutter);
  framer->title = title;
  framer->context = context;
}

static void cut_section(Cutter *cutter, Container *container, const Node *node) {
  Framer *framer = &cutter->framer;
  switch (node->section.role) {
  case ROLE_BLANK:
  case ROLE_ROOM: break; // nobody writes on a slide
  case ROLE_PAGE_BREAK: open_frame(framer); break;
  case ROLE_PAGE:
  case ROLE_SIDE:
  case ROLE_NONE:
  case ROLE_TASK:
    anchor_next(framer, node->id);
    cut_all(cutter, container, under_lead_in(cutter, node));
    break;
  case ROLE_WALKTHROUGH: cut_walkthrough(cutter, node); break;
  case ROLE_PAUSE: show_frame(framer); break;
  case ROLE_NOTES: add_speaker_note(framer, node->section.notes); break;
  case ROLE_FOLDED: // so that an answer never shares a frame with its question
    end_frame(framer);
    anchor_next(framer, node->id);
    cut_apart(cutter, node->children.items[0], children_after_first(node));
    break;
  case ROLE_CONTENTS: cut_contents(cutter, node); break;
  case ROLE_BOX: cut_box(cutter, container, node); break;
  case ROLE_SUBTITLE:
  case ROLE_BYLINE: place(framer, container, node); break;
  case ROLE_RESULT:
  case ROLE_STATEMENT:
  case ROLE_POSITION:
  case ROLE_QUOTE:
  case ROLE_NAVIGATION:
    cutter->awaits_text = false;
    cut_content(cutter, container, node);
    break;
  }
}

static void cut(Cutter *cutter, Container *container, const Node *node) {
  Framer *framer = &cutter->framer;
  if (framer->frame.kind == FRAME_TITLE && !has_role(node, ROLE_SUBTITLE) &&
      !has_role(node, ROLE_BYLINE) && !has_role(node, ROLE_NOTES))
    end_frame(framer);
  if (!container && drawing_in(node) && !has_role(node, ROLE_NONE)) {
    cutter->awaits_text = false;
    cut_figure(cutter, node);
  } else if (!container && cutter->talk && is_game(node)) {
    cut_game(cutter, node);
  } else if (node->kind == NODE_SECTION) {
    cut_section(cutter, container, node);
  } else if (node->kind == NODE_DEFERRED) {
    cut_deferred(cutter, node);
  } else if (node->kind == NODE_HEADING && !container) {
    cut_heading(cutter, node);
  } else if (node->kind == NODE_RULE && !container) {
    end_topic(cutter);
    open_frame(framer);
    framer->title = framer->context = NULL;
  } else {
    cutter->awaits_text = false;
    cut_content(cutter, container, node);
  }
}

SpeakerNotes cut_into_frames(Arena *arena, const Node *body, FrameWriter write, void *writer) {
  Cutter cutter = {{arena, write, writer, .focus = "", .layout = layout_for(arena, NULL)}};
  end_frame(&cutter.framer);
  cut(&cutter, NULL, body);
  end_topic(&cutter);
  return cutter.framer.spoken;
}
