// The frames of a talk as plain sections, which deck.js shows one at a time.
#pragma once

#include "doc/node.h"
#include "render/xml.h"

typedef struct {
  Xml *xml;
  void (*write_node)(void *writer, const Node *node);
  void *writer;
  // For the Projector of a page that has the walkthrough too. Frames then have no ids, and only
  // name the exhibits that steps.js can copy from the page.
  bool is_in_page;
} FrameOutput;

void write_frames(Arena *arena, const Node *body, FrameOutput output);
