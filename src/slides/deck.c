// Decides where frames begin: at headings, rules and slides, and where the text runs out of room.
#include "slides/deck.h"

#include "slides/exhibit.h"
#include "slides/frame.h"

#include <string.h>

enum { HEADING_LEVELS = 7, LONGEST_SENTENCE = 140 };

typedef struct {
  Framer framer;
  const Node *headings[HEADING_LEVELS]; // that the current text stands under, by level
  const Node *talk;                     // the heading of the title frame, once there is one
  const Node *walkthrough, *slide;      // that the current text is in, or NULL
  bool awaits_text;                     // the last heading has had none
} Cutter;

static void cut(Cutter *cutter, Container *container, const Node *node);

static void cut_all(Cutter *cutter, Container *container, Nodes nodes) {
  EACH (node, nodes)
    cut(cutter, container, *node);
}

// A heading without text of its own gets a frame to itself.
static void end_topic(Cutter *cutter) {
  if (cutter->awaits_text)
    keep_frame(&cutter->framer, FRAME_DIVIDER);
  cutter->awaits_text = false;
  end_frame(&cutter->framer);
}

static void cut_heading(Cutter *cutter, const Node *heading) {
  Framer *framer = &cutter->framer;
  int level = heading->heading.level;
  end_topic(cutter);
  anchor_next(framer, heading->id);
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
  } else { // a walkthrough's title is shown above those of its slides
    cutter->awaits_text = !cutter->walkthrough || heading != cutter->walkthrough->children.items[0];
  }
}

static bool is_within(const Node *inner, const Node *node) {
  EACH (child, node->children)
    if (is_within(inner, *child))
      return true;
  return inner == node;
}

// The slide's first figure or short table, leaving out those of the slides within it.
static const Node *own_picture(const Node *node) {
  EACH (child, node->children) {
    const Node *picture = is_picture(*child) ? *child
                          : (*child)->focus  ? NULL
                                             : own_picture(*child);
    if (picture && !is_tall_table(picture))
      return picture;
  }
  return NULL;
}

// A slide is added to the text of the one before, if their exhibit is the same and there is room.
static void begin_slide_frame(Cutter *cutter, const Node *slide) {
  Framer *framer = &cutter->framer;
  const Node *exhibit = own_picture(slide);
  if (!exhibit && slide->shows && !is_within(slide->shows, slide))
    exhibit = slide->shows;
  show_frame(framer);
  if (slide->children.count == 1 && slide->children.items[0] == exhibit) {
    swap_exhibit(framer, exhibit); // a bare picture illustrates the text before it
  } else {
    set_exhibit(framer, exhibit);
    if (!has_room_for(framer, slide))
      end_frame(framer);
  }
  framer->focus = slide->focus;
}

static void cut_children(Cutter *cutter, Container *parent, const Node *node, Nodes children) {
  Container container = {node, parent};
  EACH (child, children) {
    cut(cutter, &container, *child);
    container.passed++;
  }
  close_container(&cutter->framer, &container);
}

static void cut_rows(Cutter *cutter, Container *container, const Node *table) {
  Layout *layout = &cutter->framer.layout;
  double columns = layout->columns;
  layout->columns = row_columns(cutter->framer.arena, table, columns);
  cut_children(cutter, container, table, children_after_first(table));
  layout->columns = columns;
}

// Within a slide a table or a figure is the exhibit. A tall table runs on over several frames.
static void cut_picture(Cutter *cutter, Container *container, const Node *picture) {
  Framer *framer = &cutter->framer;
  const Node *exhibit = framer->exhibit;
  if (is_tall_table(picture)) {
    set_exhibit(framer, NULL);
    cut_rows(cutter, container, picture);
    set_exhibit(framer, exhibit);
    return;
  }
  set_exhibit(framer, picture);
  anchor_next(framer, picture->id);
  keep_frame(framer, FRAME_TEXT);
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
  if (!has_room_for(&cutter->framer, node))
    end_frame(&cutter->framer);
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

// Whether anything in the node begins a frame or is an exhibit.
static bool must_be_opened(const Cutter *cutter, const Node *node) {
  if (node->focus || node->kind == NODE_DEFERRED || has_role(node, ROLE_FOLDED) ||
      is_box(node, BOX_SOLUTION) || (cutter->slide && is_picture(node)))
    return true;
  if (is_inline(node) || node->kind == NODE_WIDGET)
    return false;
  EACH (child, node->children)
    if (must_be_opened(cutter, *child))
      return true;
  return false;
}

static bool can_be_parted(const Node *node) {
  return (node->kind == NODE_SECTION && !is_box(node, BOX_FIGURE)) || node->kind == NODE_LIST ||
         node->kind == NODE_ITEM || node->kind == NODE_PARAGRAPH ||
         (node->kind == NODE_SPAN && node->span.style != STYLE_FORMULA);
}

// What would fit on one frame stays together, apart from a list.
static void cut_content(Cutter *cutter, Container *container, const Node *node) {
  Framer *framer = &cutter->framer;
  bool stays_whole =
      node->kind == NODE_LIST ? has_room_for(framer, node) : fits_a_frame(framer, node);
  if (must_be_opened(cutter, node) || (!stays_whole && can_be_parted(node)))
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
  end_frame(framer);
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
  set_exhibit(framer, before.framer.exhibit);
  framer->focus = before.framer.focus;
  framer->title = before.framer.title;
  framer->context = before.framer.context;
  memcpy(cutter->headings, before.headings, sizeof before.headings);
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
  if (is_box(box, BOX_SOLUTION))
    end_frame(framer);
  if (box->children.count)
    cut_content(cutter, container, box);
  else
    place_whole(cutter, container, box);
}

static void cut_section(Cutter *cutter, Container *container, const Node *node) {
  Framer *framer = &cutter->framer;
  const Node *outer = cutter->walkthrough;
  switch (node->section.role) {
  case ROLE_BLANK: break; // nobody writes on a slide
  case ROLE_PAGE:
  case ROLE_NONE:
  case ROLE_TASK:
    anchor_next(framer, node->id);
    cut_all(cutter, container, node->children);
    break;
  case ROLE_WALKTHROUGH:
    anchor_next(framer, node->id);
    cutter->walkthrough = node;
    cut_apart(cutter, NULL, node->children);
    cutter->walkthrough = outer;
    break;
  case ROLE_FOLDED: // so that an answer never shares a frame with its question
    end_frame(framer);
    anchor_next(framer, node->id);
    cut_apart(cutter, node->children.items[0], children_after_first(node));
    break;
  case ROLE_CONTENTS: cut_apart(cutter, NULL, node->children); break;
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
  const Node *outer = cutter->slide;
  if (framer->frame.kind == FRAME_TITLE && !has_role(node, ROLE_SUBTITLE) &&
      !has_role(node, ROLE_BYLINE))
    end_frame(framer);
  if (node->focus)
    begin_slide_frame(cutter, cutter->slide = node);
  if (cutter->slide && is_picture(node)) {
    cutter->awaits_text = false;
    cut_picture(cutter, container, node);
  } else if (node->kind == NODE_SECTION) {
    cut_section(cutter, container, node);
  } else if (node->kind == NODE_DEFERRED) {
    cut_deferred(cutter, node);
  } else if (node->kind == NODE_HEADING && !container) {
    cut_heading(cutter, node);
  } else if (node->kind == NODE_RULE && !container) {
    end_topic(cutter);
    framer->title = framer->context = NULL;
  } else {
    cutter->awaits_text = false;
    cut_content(cutter, container, node);
  }
  cutter->slide = outer;
}

void cut_into_frames(Arena *arena, const Document *document, FrameWriter write, void *writer) {
  Cutter cutter = {{arena, write, writer, .focus = "", .layout = layout_for(arena, NULL)}};
  end_frame(&cutter.framer);
  cut(&cutter, NULL, document->body);
  end_topic(&cutter);
}
