// Lengths as authors write them, in pixels, 96 to the inch.
#pragma once

#include <stdbool.h>

typedef struct {
  unsigned amount; // 0 leaves the size to the picture
  bool is_percent; // of the line, or of the page's height
} Length;

// "50%", "6cm" or "300"; its amount is 0 if the text is none.
Length read_length(const char *text);

#define ROOM_FORMS "a length such as 4cm, up to 24cm"
// Room to write needs a unit, and must fit on a page.
bool read_room(const char *text, unsigned *pixels);
