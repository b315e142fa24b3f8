// What a command yields: a tree to render, and the traces behind it for JSON.
#pragma once

#include "doc/node.h"
#include "doc/sheets.h"
#include "engine/trace.h"

typedef enum {
  DOCUMENT_EXPLAIN,
  DOCUMENT_COLLECTION,
  DOCUMENT_THEORY,
  DOCUMENT_GAME,
  DOCUMENT_TREE,
  DOCUMENT_CHECK,
  DOCUMENT_PLAY,
  DOCUMENT_EXERCISES,
  DOCUMENT_LESSON,
  DOCUMENT_VALUES,
  DOCUMENT_GRAPH,
  DOCUMENT_FIND,
  DOCUMENT_PIECES,
  DOCUMENT_GAMES,
  NUMBER_OF_DOCUMENT_KINDS,
} DocumentKind;

// What --only can ask for.
typedef enum {
  PIECE_POSITION,
  PIECE_RULES,
  PIECE_TABLE,
  PIECE_FIGURE,
  PIECE_ANSWER,
  PIECE_TERMS,
  PIECE_STATEMENT,
  PIECE_PROOF,
  PIECE_EXAMPLE,
  NUMBER_OF_PIECES,
} Piece;
typedef LIST(Piece) Pieces;
extern const char *const piece_names[NUMBER_OF_PIECES];

typedef struct {
  Piece piece;
  Nodes blocks; // of the body
} ToldPiece;

// A theory's statement, which a lesson may turn into a numbered box.
typedef struct {
  Node *section; // or NULL
  Node *name;    // such as "Bouton, 1901"; or NULL
} Statement;

typedef struct {
  const char *name, *title, *rule, *example; // the first and the last as they are typed
} ListedGame;

typedef struct Document Document;

// A document that is made only while it is written, so that a handout of thousands never holds
// more than one. This is the first member of a struct that holds what `make` needs.
struct Deferred {
  const Document *(*make)(Arena *scratch, const Deferred *deferred);
  const Arena *home; // of the whole document and its output
};

struct Document {
  DocumentKind kind;
  const char *lang;
  const char *title;
  Node *body;
  const Trace *trace; // NULL for a document of many
  bool is_paper;      // a sheet, an exam or a key, which a course must never take for a lesson
  Statement statement;
  Nodes outline; // of a lesson: the headings that its contents would list
  union {        // the member that is named after the kind
    struct {
      const char *label; // in a collection, or NULL
    } explain;
    LIST(const Deferred *) collection;
    struct {
      Player student;
    } play;
    struct {
      DocumentKind whole; // that they are pieces of
      LIST(ToldPiece) told;
      const char *label; // in a collection, or NULL
    } pieces;
    LIST(ListedGame) games;
    Sheets exercises;
    LIST(const Document *) lesson; // one for each command line
  };
};

bool has_false_claim(const Document *document);

Node *deferred_node(Arena *arena, const Deferred *deferred);
// Once that holds, deferred documents come out empty, and the whole must be refused.
bool is_too_large(const Arena *home);
const Document *make_deferred(Arena *scratch, const Deferred *deferred);

// The narration of each step of the document's trace as plain text; empty where there is none.
const char **step_texts(Arena *arena, const Document *document);
