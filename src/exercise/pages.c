#include "exercise/pages.h"

#include "doc/plain.h"
#include "exercise/height.h"
#include "exercise/tasks.h"

// Of a row of two tasks, in millimetres: as usual, and where that spares a page.
enum { TASK_ROW = 46, TIGHT_TASK_ROW = 34, LEAST_ROOM = 8 };

// What stands at one place: a block of each paper.
typedef LIST(Nodes) Places;

// Places that are never parted.
typedef struct {
  size_t first, end;
  double height, least; // the most that any paper needs
  bool ends_page;
} Unit;
typedef LIST(Unit) Units;

bool have_same_outline(Nodes sections) {
  EACH (section, sections)
    if (!has_role(*section, ROLE_NONE) || (*section)->section.box || (*section)->focus ||
        (*section)->children.count != sections.items[0]->children.count)
      return false;
  return true;
}

Nodes children_at(Arena *arena, Nodes sections, size_t index) {
  Nodes children = {0};
  EACH (section, sections)
    PUSH(arena, children, (*section)->children.items[index]);
  return children;
}

static Nodes anchors_of(Arena *arena, Nodes sections) {
  Nodes anchors = {0};
  EACH (section, sections)
    PUSH(arena, anchors, node_new(arena, (Node){NODE_SECTION, .id = (*section)->id}));
  return anchors;
}

static void find_places(Arena *arena, Nodes sections, Places *places) {
  for (size_t i = 0; i < sections.items[0]->children.count; i++) {
    Nodes blocks = children_at(arena, sections, i);
    assert(blocks.count);
    if (!have_same_outline(blocks)) {
      PUSH(arena, *places, blocks);
      continue;
    }
    if (blocks.items[0]->id)
      PUSH(arena, *places, anchors_of(arena, blocks));
    find_places(arena, blocks, places);
  }
}

static bool stays_with(const Node *block, const Node *next) {
  bool is_anchor = has_role(block, ROLE_NONE) && !block->children.count;
  bool is_shown_by_text = next->kind == NODE_TABLE || next->kind == NODE_FIGURE ||
                          next->kind == NODE_LIST || is_box(next, BOX_FIGURE) ||
                          (next->kind == NODE_PARAGRAPH && has_kind(next, NODE_IMAGE));
  if (has_role(block, ROLE_PAGE_BREAK))
    return false;
  return is_anchor || block->kind == NODE_HEADING || block->kind == NODE_RULE ||
         has_role(next, ROLE_ROOM) || has_role(next, ROLE_PAGE_BREAK) ||
         (block->kind == NODE_PARAGRAPH && is_shown_by_text);
}

static double larger(double a, double b) {
  return a > b ? a : b;
}

static double tallest(Arena *arena, Nodes blocks) {
  double height = 0;
  EACH (block, blocks)
    height = larger(height, height_of(arena, *block));
  return height;
}

static Unit row_of_tasks(Arena *arena, Places places, size_t first) {
  Unit row = {first, first + 2 < places.count ? first + 2 : places.count};
  double needed = 0;
  for (size_t i = row.first; i < row.end; i++)
    needed = larger(needed, tallest(arena, places.items[i]) + LEAST_ROOM);
  row.height = larger(needed + LEAST_ROOM, TASK_ROW);
  row.least = larger(needed, TIGHT_TASK_ROW);
  return row;
}

static Unit unit_from(Arena *arena, Places places, size_t first) {
  if (has_role(*places.items[first].items, ROLE_TASK))
    return row_of_tasks(arena, places, first);
  Unit unit = {first, first};
  const Node *block = NULL;
  do {
    block = *places.items[unit.end].items;
    unit.height += tallest(arena, places.items[unit.end++]);
  } while (unit.end < places.count && !has_role(*places.items[unit.end].items, ROLE_TASK) &&
           stays_with(block, *places.items[unit.end].items));
  unit.least = 0.95 * unit.height; // its spaces and its room can give way a little
  unit.height = (unit.height + unit.least) / 2;
  unit.ends_page = has_role(block, ROLE_PAGE_BREAK);
  return unit;
}

// How many of the units go on the next page: at least one.
static size_t units_on_page(Units units) {
  double height = 0, least = 0;
  size_t fitting = 0;
  for (size_t i = 0; i < units.count && least <= PAGE_HEIGHT; i++) {
    height += units.items[i].height;
    least += units.items[i].least;
    bool is_last = i + 1 == units.count || units.items[i].ends_page;
    if (!i || (is_last ? least : height) <= PAGE_HEIGHT)
      fitting = i + 1;
    if (is_last)
      break;
  }
  return fitting;
}

// The place at which each page ends.
static HeapList find_ends(Arena *arena, Places places) {
  Units units = {0};
  HeapList ends = {0};
  for (size_t first = 0; first < places.count; first = LAST(units).end)
    PUSH(arena, units, unit_from(arena, places, first));
  for (size_t done = 0; done < units.count;) {
    done += units_on_page((Units){units.items + done, units.count - done});
    PUSH(arena, ends, units.items[done - 1].end);
  }
  if (ends.count > 1 && ends.count % 2) // or the next paper would start on this one's back
    PUSH(arena, ends, places.count);
  return ends;
}

static const PaperHead *head_for(Narrator *n, Variants variants, size_t paper, size_t sides) {
  PaperHead *head = NEW(n->arena, PaperHead, 1);
  *head =
      (PaperHead){plain_text(n->arena, name_and_code(n, variants, &variants.items[paper])),
                  plain_text(n->arena, SAY(n, "sheet.page")),
                  plain_text(n->arena, SAY(n, "sheet.spare")), sides, variants.items[paper].source};
  return head;
}

void cut_into_pages(Narrator *n, Nodes papers, Variants variants) {
  Arena *scratch = arena_new();
  Places places = {0};
  find_places(n->arena, papers, &places);
  HeapList ends = find_ends(scratch, places);
  for (size_t i = 0; i < papers.count; i++) {
    Node *paper = papers.items[i];
    paper->section.paper = head_for(n, variants, i, ends.count);
    paper->children = (Nodes){0};
    size_t place = 0;
    EACH (end, ends) {
      Node *side = add_section(n->arena, paper, ROLE_SIDE);
      side->section.paper = paper->section.paper;
      side->section.side = (unsigned)paper->children.count;
      for (; place < *end && place < places.count; place++)
        append(n->arena, side, places.items[place].items[i]);
    }
  }
  arena_free(scratch);
}
