// doc/ is the document tree: what to show, in no particular format. All text in it is plain text.
//
// block    a node that stands on lines of its own; an inline node stands within a line
// slide    a block that is revealed as one when a walkthrough is stepped through or projected
// step     a step of the engine's trace; a node may be the telling of one
// part     a name by which a slide can point at a row, a column or a band of a figure
// focus    the parts that a slide is about, and lights up
// board    the table, figure or statement that stays in sight beside a slide
#pragma once

#include "base/files.h"
#include "doc/figure.h"

typedef enum {
  NODE_SECTION,
  NODE_HEADING,
  NODE_PARAGRAPH,
  NODE_LIST,
  NODE_ITEM,
  NODE_CODE_BLOCK,
  NODE_RULE,
  NODE_TABLE, // its first row is the header
  NODE_ROW,
  NODE_CELL,
  NODE_FIGURE, // its children stand in for it where there are no pictures
  NODE_WIDGET, // its children stand in for it where there are no scripts
  NODE_DEFERRED,
  NODE_TEXT, // the kinds from here on are inline
  NODE_SPAN,
  NODE_NUMERAL, // binary digits
  NODE_SYMBOL,
  NODE_MARK,
  NODE_MATH,
  NODE_LINK,
  NODE_IMAGE,
  NODE_BREAK,
  NODE_FOOTNOTE, // its children are blocks
} NodeKind;

typedef enum {
  ROLE_NONE,
  ROLE_WALKTHROUGH, // its slides can be revealed one by one
  ROLE_RESULT,
  ROLE_STATEMENT,
  ROLE_POSITION, // a paragraph that is a position, in large type
  ROLE_QUOTE,
  ROLE_BYLINE,
  ROLE_CONTENTS,
  ROLE_NAVIGATION, // links to other pages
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
} Mark;

enum { NO_NUMBER = -1 };

typedef struct Node Node;
typedef LIST(Node *) Nodes;

typedef struct Deferred Deferred;

struct Node {
  NodeKind kind;
  union { // the member that is named after the kind
    struct {
      Role role;
      const char *label;    // of contents and navigation, for a screen reader
      const char *words;    // of a walkthrough: its script's sentences, as JSON
      const Node *offstage; // of a walkthrough: holds the boards that only slides show; or NULL
    } section;
    struct {
      int level;
      const char *former_id; // a second id that older links may use, or NULL
    } heading;
    struct {
      int start; // the first number, or NO_NUMBER
    } list;
    struct {
      const char *text;
    } code_block;
    struct {
      const char *alignments; // "l", "c" or "r" for each column
    } table;
    struct {
      bool is_total;        // it sums up the rows above
      const char *sentence; // if it tells a step
    } row;
    struct {
      bool names_row;
    } cell;
    struct {
      const Figure *drawing;
      const char *caption; // or NULL
      const char *description;
    } figure;
    struct {
      const char *script, *data;
    } widget;
    const Deferred *deferred;
    const char *text;
    struct {
      Style style;
    } span;
    struct {
      const char *text, *spoken;
    } numeral, symbol;
    Mark mark;
    struct {
      const char *tex;
      bool display;
    } math;
    struct {
      const char *url;
    } link;
    struct {
      const char *url, *description;
      const OutputFile *file;
    } image;
  };
  Nodes children;
  size_t step;       // the id of the step that this tells, or 0
  const char *id;    // for links
  const char *part;  // names, with spaces between them
  const char *focus; // makes a block a slide; names as in `part`, or ""
  const Node *shows; // a slide's board
  int board;         // numbers a board within its walkthrough, from 1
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
Node *add_cell(Arena *arena, Node *row, Node *content);
#define ADD_ROW(arena, table, ...) add_row(arena, table, (Node *const[]){__VA_ARGS__, NULL})

Nodes children_after_first(const Node *node);
bool is_inline(const Node *node);
