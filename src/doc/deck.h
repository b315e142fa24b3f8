// Cuts a document into the frames of a talk, for Beamer and for the browser alike. The cuts rest on
// estimates, so each format shrinks a frame that still turns out too full.
//
// frame   one screenful; a slide of a walkthrough takes one or more
// deck    all the frames of a document
#pragma once

#include "doc/document.h"

typedef enum { FRAME_TITLE, FRAME_DIVIDER, FRAME_TEXT } FrameKind;

enum { WHOLE_WIDTH = 100 };

// Its nodes hold no slides, footnotes or deferred documents, and their only part is LIT.
typedef struct {
  FrameKind kind;
  Node *title, *context; // inline, or NULL; the context is the heading above the title
  Node *text, *notes;    // sections, perhaps empty
  Node *board;           // or NULL
  int board_width;       // in per cent; with WHOLE_WIDTH the board stands below the text
  Strings anchors;       // the ids of headings and sections that begin here
} Frame;

// The frame lasts only for the call.
typedef void (*FrameWriter)(void *writer, const Frame *frame);

void cut_into_frames(Arena *arena, const Document *document, FrameWriter write, void *writer);
