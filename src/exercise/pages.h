// Cuts papers into printed pages. The cuts are ours and not the format's, so that all groups have
// the same tasks on the same pages, and every page can say whose it is and how many there are.
#pragma once

#include "narrate/narrator.h"

// `papers` has a section for each variant. Their blocks move into sides.
void cut_into_pages(Narrator *n, Nodes papers, Variants variants);

// Whether sections that stand at one place of all papers can be taken block by block.
bool have_same_outline(Nodes sections);
// The child at that index of each.
Nodes children_at(Arena *arena, Nodes sections, size_t index);
