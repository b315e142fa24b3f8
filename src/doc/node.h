// The document tree: what to show, in no particular format. All text in it is plain text.
#pragma once

#include "base/output.h"
#include "doc/figure.h"

typedef enum {
  NODE_SECTION, // role; text: its script's data, as JSON
  NODE_HEADING, // level
  NODE_PARAGRAPH,
  NODE_LIST, // start: the first number, or NO_NUMBER
  NODE_ITEM,
  NODE_CODE_BLOCK, // text
  NODE_RULE,
  NODE_TABLE,   // text: "l", "c" or "r" for each column; the first row is the header
  NODE_ROW,     // mark; label: the row as a sentence, if it tells a step
  NODE_CELL,    // mark
  NODE_FIGURE,  // figure; text: caption; label: text equivalent; children: stand in for it
  NODE_WIDGET,  // label: its script's name; text: its data; children: what stands in for it
  NODE_TEXT,    // text; the kinds from here on are inline
  NODE_SPAN,    // style
  NODE_NUMERAL, // text: binary digits; label: how to say them
  NODE_SYMBOL,  // text; label: how to say it
  NODE_MARK,    // mark
  NODE_MATH,    // text: TeX; display
  NODE_LINK,    // text: URL
  NODE_IMAGE,   // text: URL; label: its text equivalent; file
  NODE_BREAK,
  NODE_FOOTNOTE, // children: blocks
} NodeKind;

typedef enum {
  ROLE_NONE,
  ROLE_WALKTHROUGH, // its steps can be revealed one by one
  ROLE_RESULT,
  ROLE_STATEMENT,
  ROLE_QUOTE,
  ROLE_BYLINE,
  ROLE_CONTENTS,   // label
  ROLE_NAVIGATION, // label; links to other pages
  ROLE_FOLDED,     // the first child is the line that stays visible
  ROLE_PAGE,       // starts on a new sheet of paper
  ROLE_TASK,       // is followed by room to work
  ROLE_BLANK,      // a paragraph, followed by a line to write on
} Role;

typedef enum {
  STYLE_NONE,
  STYLE_EMPHASIS,
  STYLE_STRONG,
  STYLE_STRUCK,
  STYLE_CODE,
  STYLE_SUBSCRIPT,
  STYLE_SUPERSCRIPT,
  STYLE_FORMULA, // mathematics; stays on one line if it is short
} Style;

typedef enum {
  MARK_NONE,
  MARK_FAINT,
  MARK_UNPAIRED,
  MARK_LEADING,
  MARK_HEADER, // a cell that names its row
  MARK_TOTAL,  // a row that sums up those above
} Mark;

enum { NO_NUMBER = -1 };

typedef struct Node Node;
typedef LIST(Node *) Nodes;

struct Node {
  NodeKind kind;
  union {
    Role role;
    Style style;
    Mark mark;
    int level, start;
    bool display;
  };
  const char *text, *label;
  union {
    const Figure *figure;
    const OutputFile *file;
  };
  Nodes children;
  size_t step;       // the id of the trace's step that this tells, or 0
  const char *id;    // for links
  const char *focus; // makes a block one step of a walkthrough; names the parts that it is about
  const char
      *part; // space-separated names by which a step can point at this; "board" is kept in sight
};

Node *node_new(Arena *arena, Node node);
// Returns the child, which may be NULL for none.
Node *append(Arena *arena, Node *parent, Node *child);
// Returns the parent, a new node with one child.
Node *wrap(Arena *arena, Node parent, Node *child);

Node *text_node(Arena *arena, const char *text);
Node *styled(Arena *arena, Style style, Node *child);
Node *add_section(Arena *arena, Node *parent, Role role);
Node *add_paragraph(Arena *arena, Node *parent, Node *content);
Node *add_heading(Arena *arena, Node *parent, int level, Node *content);
Node *add_list(Arena *arena, Node *parent, int start);
Node *add_item(Arena *arena, Node *list, Node *content);
Node *add_table(Arena *arena, Node *parent, const char *alignments);
// The cells' contents end with NULL.
Node *add_row(Arena *arena, Node *table, Node *const *contents);
Node *add_cell(Arena *arena, Node *row, Mark mark, Node *content);
#define ADD_ROW(arena, table, ...) add_row(arena, table, (Node *const[]){__VA_ARGS__, NULL})

Nodes children_after_first(const Node *node);
bool is_inline(const Node *node);
