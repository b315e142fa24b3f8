// The frame that is being filled. Content that does not fit goes on to the next one, where the
// lists, tables and boxes around it are opened again.
#pragma once

#include "slides/extent.h"

typedef enum { FRAME_TITLE, FRAME_DIVIDER, FRAME_TEXT } FrameKind;

// Its text holds no slides, footnotes or deferred documents.
typedef struct {
  FrameKind kind;
  Arena *arena;          // for what need not outlast the frame
  Node *title, *context; // inline, or NULL; the context is the heading above the title
  Node *text, *notes;    // sections, perhaps empty; the notes are its footnotes
  const Node *exhibit;   // or NULL; to be shown as `lit_exhibit` gives it
  const char *focus;
  int exhibit_width; // in per cent; with WHOLE_WIDTH the exhibit stands below the text
  bool is_cue;       // it shows a walkthrough's cue
  bool has_item;     // of a cue's list
  bool is_brief;     // its text is a few lines, which may be large and stand in the middle
  const char *slide; // the id of the first slide whose cue it shows, or NULL
  Strings anchors;   // the ids of headings and sections that begin here
} Frame;

typedef struct {
  const Node *text;
  size_t frame; // counts from 1
} SpeakerNote;
typedef LIST(SpeakerNote) SpeakerNotes;

// The frame lasts only for the call.
typedef void (*FrameWriter)(void *writer, const Frame *frame);

// A node whose children are placed one by one, perhaps on several frames.
typedef struct Container Container;
struct Container {
  const Node *original;
  Container *parent; // or NULL
  size_t passed;     // children so far
  Node *copy;        // on the frame with the number `frame`; or NULL
  size_t frame;
  double lines_after; // of the text that flows on after it
};

typedef struct {
  Arena *arena;
  FrameWriter write;
  void *writer;

  // What the frame shows besides its text. All may be NULL.
  const Node *title, *context, *exhibit;
  const char *focus;
  const char *slide; // the id of the slide whose cue is being placed
  Layout layout;

  Frame frame;
  size_t number;
  double lines;             // that the text takes
  bool ends_in_lead_in;     // what comes next must stay on the frame
  bool is_paused;           // the frame has been shown in part
  bool has_news;            // not yet written
  LIST(const Node *) notes; // the footnotes that `frame.notes` holds
  Strings anchors;          // for the frame that gets the next content

  size_t written;      // frames so far
  bool is_opening;     // a heading, a rule or a box has begun the frame, which is still empty
  SpeakerNotes spoken; // in the order of their frames
} Framer;

// Writes the frame if it has anything new, and keeps its text for more to be added.
void show_frame(Framer *framer);
// The same, and starts an empty one.
void end_frame(Framer *framer);
// The same, where the lesson itself begins a new frame.
void open_frame(Framer *framer);
// Gives a speaker's note to the frame that it follows, or to the one that has just been opened.
void add_speaker_note(Framer *framer, const Node *text);
// Ends the frame. If it was opened in vain, its speaker's notes go to the one before.
void close_frame(Framer *framer);
// Keeps the text.
void set_exhibit(Framer *framer, const Node *exhibit);
// Whether the text so far, and `more` unless that is NULL, would fit beside the exhibit.
bool has_room_beside(const Framer *framer, const Node *exhibit, const Node *more);

bool fits_layout(Layout layout, double lines);
bool has_lines_left(const Framer *framer, double lines);
bool has_room_for(const Framer *framer, const Node *node);
// Whether it would fit if it had a frame to itself.
bool fits_a_frame(const Framer *framer, const Node *node);
// Adds a copy of the node, whether it fits or not. `container` may be NULL.
void place(Framer *framer, Container *container, const Node *node);
// Call after its last child.
void close_container(Framer *framer, const Container *container);
// Lets links to the id, which may be NULL, lead to the next content.
void anchor_next(Framer *framer, const char *id);
// Has the frame written even if nothing is placed on it.
void keep_frame(Framer *framer, FrameKind kind);
