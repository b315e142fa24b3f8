#include "lesson/exam/merge.h"

#include "exercise/pages.h"
#include "exercise/tasks.h"
#include "narrate/formulas.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  Narrator *n;
  Variants variants;
} Merger;

// Footnotes can lead back to one another, so only the outermost are entered.
static uint64_t variation_within(const Node *node, bool in_footnote) {
  uint64_t variation = node->kind == NODE_SECTION ? node->section.variation
                       : node->kind == NODE_SPAN  ? node->span.variation
                                                  : 0;
  if (node->kind == NODE_FOOTNOTE && in_footnote)
    return 0;
  EACH (child, node->children) {
    uint64_t own = variation_within(*child, in_footnote || node->kind == NODE_FOOTNOTE);
    variation = own ? variation * 1000003 + own : variation;
  }
  return variation;
}

// The papers that have the same at a place.
typedef struct {
  uint64_t variation;
  HeapList papers;
} Party;
typedef LIST(Party) Parties;

static void join_party(Arena *arena, Parties *parties, uint64_t variation, size_t paper) {
  Party *found = NULL;
  EACH (party, *parties)
    found = party->variation == variation ? party : found;
  if (!found) {
    PUSH(arena, *parties, (Party){variation});
    found = &LAST(*parties);
  }
  PUSH(arena, found->papers, paper);
}

static Node *party_name(const Merger *merger, Party party) {
  Narrator *n = merger->n;
  Nodes names = {0};
  const Variant *variants = merger->variants.items;
  EACH (paper, party.papers)
    PUSH(n->arena, names,
         variants->name ? variant_name(n, merger->variants, &variants[*paper])
                        : text_node(n->arena, variants[*paper].id));
  return SAY(n, variants->name ? "key.students" : "key.groups", NUMBER("n", names.count),
             CONTENT("names", listed(n, names, "list.and")));
}

// A box says in its title whose it is. Anything else gets a line above.
static void add_named(const Merger *merger, Node *into, Node *block, Party party) {
  Arena *arena = merger->n->arena;
  Node *name = party_name(merger, party), *first = block;
  while (has_role(first, ROLE_NONE) && first->children.count)
    first = first->children.items[0];
  if (has_role(first, ROLE_BOX) && first->section.box->kind != BOX_FIGURE) {
    Box *box = (Box *)first->section.box;
    Node *title = styled(arena, STYLE_NONE, box->title);
    append(arena, title, box->title ? text_node(arena, " ") : NULL);
    append(arena, title, name);
    box->title = title;
  } else {
    add_paragraph(arena, into, name);
  }
  append(arena, into, block);
}

static void merge_blocks(const Merger *merger, Node *into, Nodes blocks) {
  Arena *arena = merger->n->arena;
  Parties parties = {0};
  for (size_t paper = 0; paper < blocks.count; paper++)
    join_party(arena, &parties, variation_within(blocks.items[paper], false), paper);
  const Node *first = blocks.items[0];
  if (parties.count == 1) {
    append(arena, into, blocks.items[0]);
  } else if (have_same_outline(blocks) && !first->section.variation) {
    Node *section = append(arena, into, node_new(arena, (Node){NODE_SECTION, .id = first->id}));
    for (size_t i = 0; i < first->children.count; i++)
      merge_blocks(merger, section, children_at(arena, blocks, i));
  } else {
    EACH (party, parties)
      add_named(merger, into, blocks.items[*party->papers.items], *party);
  }
}

void merge_papers(Narrator *n, Node *into, Papers papers, Variants variants, size_t first) {
  Nodes bodies = {0};
  EACH (paper, papers)
    PUSH(n->arena, bodies, paper->document->body);
  assert(bodies.count);
  for (size_t i = first; i < bodies.items[0]->children.count; i++)
    merge_blocks(&(Merger){n, variants}, into, children_at(n->arena, bodies, i));
}

// Only a block of commands is spliced in whole; the author's own are copied from the source.
static void splice_merged_block(const Merger *merger, Original *all, Papers papers, size_t index,
                                Span stretch) {
  assert(papers.count);
  Arena *arena = merger->n->arena;
  Nodes blocks = {0};
  Parties parties = {0};
  for (size_t paper = 0; paper < papers.count; paper++) {
    PUSH(arena, blocks, papers.items[paper].original.blocks.items[index].node);
    join_party(arena, &parties, variation_within(LAST(blocks), false), paper);
  }
  EACH (splice, papers.items->original.splices)
    if (splice->node == *blocks.items) {
      Node *merged = node_new(arena, (Node){.kind = NODE_SECTION});
      merge_blocks(merger, merged, blocks);
      add_splice(arena, all, merged, "");
      splice_stretch(arena, all, papers.items, splice->end, stretch.end);
      return;
    }
  EACH (party, parties) {
    if (parties.count > 1) {
      add_splice(arena, all, NULL, "\n\n");
      add_splice(arena, all, party_name(merger, *party), NULL);
      add_splice(arena, all, NULL, "\n\n");
    }
    splice_stretch(arena, all, &papers.items[*party->papers.items], stretch.at, stretch.end);
  }
}

void splice_merged_papers(Narrator *n, Original *all, const Lesson *lesson, Papers papers,
                          Variants variants) {
  const Original *first = &papers.items->original;
  Span rest = span_part(lesson->text, after_title(n->arena, lesson), lesson->text.end);
  for (size_t i = 0; i < first->blocks.count; i++) {
    Span stretch =
        span_part(rest, first->blocks.items[i].at,
                  i + 1 < first->blocks.count ? first->blocks.items[i + 1].at : rest.end);
    if (stretch.at < rest.at) // the title
      continue;
    splice_stretch(n->arena, all, papers.items, rest.at, stretch.at);
    splice_merged_block(&(Merger){n, variants}, all, papers, i, stretch);
    rest.at = stretch.end;
  }
  splice_stretch(n->arena, all, papers.items, rest.at, rest.end);
}

typedef struct {
  Arena *arena;
  Strings ids;
  Nodes links;
} Linkage;

static void find_linkage(Linkage *linkage, Node *node, bool in_footnote) {
  if (node->id && strstr(node->id, PAPER_PREFIX))
    PUSH(linkage->arena, linkage->ids, node->id);
  if (node->kind == NODE_LINK && *node->link.url == '#' && strstr(node->link.url, PAPER_PREFIX))
    PUSH(linkage->arena, linkage->links, node);
  if (node->kind == NODE_FOOTNOTE && in_footnote)
    return;
  if (has_role(node, ROLE_BOX) && node->section.box->title)
    find_linkage(linkage, node->section.box->title, in_footnote);
  EACH (child, node->children)
    find_linkage(linkage, *child, in_footnote || node->kind == NODE_FOOTNOTE);
}

// What follows the paper's number.
static const char *stem_of(const char *id) {
  id = strstr(id, PAPER_PREFIX) + strlen(PAPER_PREFIX);
  return id + strspn(id, "0123456789");
}

static int by_stem(const void *a, const void *b) {
  return strcmp(stem_of(*(const char *const *)a), stem_of(*(const char *const *)b));
}

void mend_links(Arena *arena, Node *body) {
  Linkage linkage = {arena};
  find_linkage(&linkage, body, false);
  Strings exact = {0}, twins = linkage.ids;
  EACH (id, twins)
    PUSH(arena, exact, *id);
  SORT(exact, compare_strings);
  SORT(twins, by_stem);
  EACH (link, linkage.links) {
    const char *id = (*link)->link.url + 1;
    if (exact.count && bsearch(&id, exact.items, exact.count, sizeof id, compare_strings))
      continue;
    const char *const *twin =
        twins.count ? bsearch(&id, twins.items, twins.count, sizeof id, by_stem) : NULL;
    if (twin)
      (*link)->link.url = arena_format(arena, "#%s", *twin);
    else
      **link = (Node){NODE_SPAN, .children = (*link)->children};
  }
}
