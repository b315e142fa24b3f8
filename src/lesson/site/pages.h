// The pages of a site, which go to the course's outputs.
#pragma once

#include "lesson/site/folder.h"

// `index` is the lesson's place in the order.
void build_page(Site *site, Arena *arena, size_t index);
void build_front_page(Site *site, Arena *arena);
