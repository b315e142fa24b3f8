// doc/ is the document tree: what to show, in no particular format. All text in it is plain text.
//
// block    a node that stands on lines of its own; an inline node stands within a line
// slide    a block that is revealed as one when a walkthrough is stepped through or projected
// step     a step of the engine's trace; a node may be the telling of one
// part     a name by which a slide can point at a row, a column or a band of a figure
// focus    the parts that a slide is about, and lights up
// exhibit  the table, figure or statement that stays in sight beside a slide
// cue      what a frame of a talk shows for a slide: its exhibit, and a line or two
// paper    the sheet or exam of one group or student
// box      a theorem, a proof, an exercise or the like, set apart under a title
#pragma once

#include "base/files.h"
#include "doc/figure.h"
#include "doc/length.h"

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
  NODE_FIGURE,   // its children stand in for it where there are no pictures
  NODE_WIDGET,   // its children stand in for it where there are no scripts
  NODE_DEFERRED, // its children, if any, only outline it
  NODE_TEXT,     // the kinds from here on are inline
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
  ROLE_SIDE,       // one printed page of a paper
  ROLE_TASK,       // one of a sheet's, two in a row and with the usual room to work
  ROLE_ROOM,       // to write in, on paper; it is empty
  ROLE_PAGE_BREAK, // it is empty
  ROLE_BLANK,      // a paragraph, followed by a line to write on
  ROLE_SUBTITLE,
  ROLE_BOX,
  ROLE_PAUSE, // in a talk; it is empty
  ROLE_NOTES, // for the speaker; it is empty, so that only who asks for `notes` gets them
} Role;

typedef enum {
  BOX_DEFINITION,
  BOX_THEOREM,
  BOX_LEMMA,
  BOX_COROLLARY,
  BOX_PROPOSITION,
  BOX_CONJECTURE,
  BOX_EXAMPLE,
  BOX_EXERCISE,
  BOX_FIGURE, // its title is a caption, and stands below
  BOX_EQUATION,
  BOX_PROOF, // the kinds from here on are not numbered
  BOX_REMARK,
  BOX_SOLUTION,
  BOX_NOTE, // the kinds from here on are callouts
  BOX_TIP,
  BOX_IMPORTANT,
  BOX_WARNING,
  BOX_CAUTION,
  NUMBER_OF_BOX_KINDS,
} BoxKind;

typedef enum {
  STYLE_NONE,
  STYLE_EMPHASIS,
  STYLE_STRONG,
  STYLE_STRUCK,
  STYLE_CODE,
  STYLE_SUBSCRIPT,
  STYLE_SUPERSCRIPT,
  STYLE_FORMULA,  // mathematics; stays on one line if it is short
  STYLE_RADICAND, // what follows a √ in a formula
  STYLE_END_MARK, // of a proof
} Style;

typedef enum {
  MARK_NONE,
  MARK_FAINT,
  MARK_UNPAIRED,
  MARK_LEADING,
} Mark;

enum { NO_NUMBER = -1 };

typedef enum { LETTERS_NONE, LETTERS_CLOSED, LETTERS_BRACKETED } Letters; // "1.", "a)" or "(a)"

typedef struct Node Node;
typedef LIST(Node *) Nodes;

typedef struct Deferred Deferred;

enum { POINT = 100 }; // a box's points are counted in hundredths

typedef struct {
  BoxKind kind;
  unsigned number, points; // 0 for none
  Node *title;             // inline, with the number, the name and the points
  bool is_apart;           // from the count of what every reader sees, as it stands in a solution
} Box;

typedef struct {
  const char *id;      // of its slide
  const Node *title;   // the last heading within the walkthrough, or NULL
  Node *text;          // a section
  const Node *exhibit; // or NULL
  const char *focus;
  bool is_item;     // or goes on like one, and so may join the frame before it
  bool after_pause; // the frame is first shown without it
  bool has_exhibit; // which the text introduces, and which is therefore shown whole
  Node *slide;
} Cue;

typedef struct {
  const char *words; // its script's sentences, as JSON
  Nodes offstage;    // the exhibits that only slides show
  LIST(Cue *) cues;
} Walkthrough;

typedef struct {
  const char *label; // for a screen reader
  const char *look;  // by which a stylesheet knows it
  const char *lang;  // if not the page's
} Navigation;

typedef struct {
  const char *owner;        // the group or the student, and the paper's code
  const char *page, *spare; // the words for a page, and for one that is left over
  size_t sides;
  const Span *source; // of a student's name, or NULL
} PaperHead;

struct Node {
  NodeKind kind;
  union { // the member that is named after the kind
    struct {
      Role role;
      bool is_open;       // of a folded section
      bool is_whole;      // of a task: it fits a page, and is not parted from its picture and room
      unsigned side;      // its number, from 1
      uint64_t variation; // equal where the papers of an exam have the same; 0 if all have
      const Box *box;     // of a box; also of a command's output, whose heading is then its title
      union {
        const char *label; // of contents, for a screen reader
        const Navigation *navigation;
        unsigned room; // in pixels
        Walkthrough *walkthrough;
        const Node *notes;
        const PaperHead *paper; // of a side, and of a page that consists of them
      };
    } section;
    struct {
      int level;
      bool is_listed; // the contents give its page
    } heading;
    struct {
      int start; // the first number, or NO_NUMBER
      Letters letters;
    } list;
    struct {
      bool is_continued; // from the frame before, and so has no marker
    } item;
    struct {
      const char *text;
    } code_block;
    struct {
      const char *alignments; // "l", "c" or "r" for each column
    } table;
    struct {
      bool is_total;        // it sums up the rows above
      bool is_apart;        // from the row above, as both have several lines
      bool is_heading;      // it heads the rows below, as the first does
      const char *sentence; // if it tells a step
    } row;
    struct {
      bool names_row;
      bool is_blank;  // to be written in
      bool is_narrow; // it rather wraps than takes room from the others
    } cell;
    struct {
      const Figure *drawing;
      const char *caption; // or NULL
      const char *description;
      const char *own_caption; // its start, if that is no legend and so is never left out
    } figure;
    struct {
      const char *script, *data;
      const char *engine_lang; // if the script runs the engine: the language that it speaks
    } widget;
    const Deferred *deferred;
    const char *text;
    struct {
      Style style;
      uint64_t variation; // as of a section
    } span;
    struct {
      const char *text, *spoken;
    } numeral, symbol;
    Mark mark;
    struct {
      const char *tex;
      bool display;
      const char *classes; // that KaTeX gives it, which tell its fonts; NULL if unknown
    } math;                // its children are the anchors of its numbers
    struct {
      const char *url;
      bool shows_page; // of its heading, on paper
      bool is_current; // it leads to the page that it stands on
    } link;
    struct {
      const char *url, *description;
      const OutputFile *file; // NULL if the format cannot show it, which the author has been told
      Length width, height;
    } image;
  };
  Nodes children;
  size_t step;        // the id of the step that this tells, or 0
  const char *id;     // for links
  const char *part;   // names, with spaces between them
  const char *focus;  // makes a block a slide; names as in `part`, or ""
  const Node *shows;  // a slide's exhibit
  const Span *source; // where the author wrote it, for messages about LaTeX; or NULL
  int exhibit;        // numbers an exhibit within its walkthrough, from 1
  bool ends_line;     // a space or a break, at which the author's line ended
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

void add_room(Arena *arena, Node *parent, unsigned pixels); // unless that is 0

// "3." or "c)", for a list that is not one of bullets.
const char *item_marker(Arena *arena, const Node *list, int number);
Nodes children_after_first(const Node *node);
bool is_inline(const Node *node);
bool has_kind(const Node *node, NodeKind kind); // among its descendants
bool has_role(const Node *node, Role role);
bool has_blanks(const Node *table);
// Without the empty cells that only fill up its end.
size_t cells_in_use(const Node *row);
bool is_box(const Node *node, BoxKind kind);
// The heading that a section opens with, or NULL.
Node *heading_of(const Node *section);
// Whether a box's title shares a line with its first paragraph, as in a textbook.
bool has_run_in_title(const Node *box);
// A theorem or its like, whose text is set in italics.
bool is_claim(BoxKind kind);
// The class by which an author asks for it, and a stylesheet knows it.
const char *box_name(BoxKind kind);
