// Cuts a document into the frames of a talk, for Beamer and for the browser alike. The cuts rest on
// estimates, so each format shrinks a frame that still turns out too full.
//
// frame   one screenful; a walkthrough has one for each cue, unless cues share it
// deck    all the frames of a document
#pragma once

#include "doc/document.h"
#include "slides/frame.h"

// Returns the speaker's notes, which no frame holds.
SpeakerNotes cut_into_frames(Arena *arena, const Node *body, FrameWriter write, void *writer);
