#include "command/command.h"
#include "engine/engine.h"
#include "narrate/narrate.h"
#include "oracle.h"

static const Document *explained(Position position) {
  NarratorOptions options =
      usual_options(arena, catalog_for(&workspace_new(arena)->catalogs, "cs"));
  return narrate(arena, &options, DOCUMENT_EXPLAIN, trace_explanation(arena, position));
}

static void collect(Node *node, NodeKind kind, Nodes *found) {
  if (node->kind == kind)
    PUSH(arena, *found, node);
  EACH (child, node->children)
    collect(*child, kind, found);
}

static Nodes nodes_of(const Document *document, NodeKind kind) {
  Nodes found = {0};
  collect(document->body, kind, &found);
  return found;
}

static size_t shapes_in(const Node *node, ShapeKind kind, Ink ink) {
  size_t count = 0;
  EACH (shape, node->figure.drawing->shapes) {
    assert_in_range(shape->x, 0, node->figure.drawing->width);
    assert_in_range(shape->y, 0, node->figure.drawing->height);
    count += shape->kind == kind && shape->ink == ink;
  }
  return count;
}

// Also where the move breaks a bundle up, as (8, 3) → (3, 3) does.
static void figures_show_every_stone(void **state) {
  for (Stones a = 1; a < 32; a++)
    for (Stones b = 1; b < a; b++) {
      Nodes figures = nodes_of(explained(HEAPS(RULE_NORMAL, a, b)), NODE_FIGURE);
      bool has_rows = a <= 15; // longer ones are not drawn on paper
      assert_int_equal(figures.count, has_rows ? 4 : 2);
      if (has_rows) {
        assert_int_equal(shapes_in(*figures.items++, SHAPE_DISC, INK_SOLID), a + b); // at the start
        assert_int_equal(shapes_in(*figures.items++, SHAPE_DISC, INK_SOLID), 2 * b); // made equal
      }
      assert_int_equal(shapes_in(figures.items[0], SHAPE_DISC, INK_SOLID), a + b);
      assert_int_equal(shapes_in(figures.items[0], SHAPE_BOX, INK_LEADING), 0); // not yet found
      assert_int_equal(shapes_in(figures.items[1], SHAPE_DISC, INK_SOLID), 2 * b);
      assert_int_equal(shapes_in(figures.items[1], SHAPE_LINE, INK_CROSS), 2 * (a - b));
      assert_int_equal(shapes_in(figures.items[1], SHAPE_BOX, INK_UNPAIRED), 0);
    }
}

static void simple_positions_need_no_binary(void **state) {
  const Position positions[] = {HEAPS(RULE_NORMAL, 0, 0), HEAPS(RULE_NORMAL, 0, 9),
                                HEAPS(RULE_MISERE, 1), HEAPS(RULE_MISERE, 1, 1, 1),
                                HEAPS(RULE_MISERE, 1, 1, 5)};
  for (size_t i = 0; i < COUNT_OF(positions); i++) {
    const Document *document = explained(positions[i]);
    assert_int_equal(nodes_of(document, NODE_TABLE).count, 0);
    assert_int_equal(nodes_of(document, NODE_NUMERAL).count, 0);
  }
}

static void check_steps_are_told(Position position) {
  if (position.count > 3)
    return;
  const Document *document = explained(position);
  const char **texts = step_texts(arena, document);
  EACH (step, document->trace->steps)
    if (step->kind == STEP_VERDICT || step->kind == STEP_HEAP_REDUCTION ||
        step->kind == STEP_REFUTATION)
      assert_string_not_equal(texts[step->id - 1], "");
}

static void the_verdict_and_every_winning_move_are_told(void **state) {
  for_small_positions(check_steps_are_told);
}

int main(void) {
  const struct CMUnitTest tests[] = {TEST(figures_show_every_stone),
                                     TEST(simple_positions_need_no_binary),
                                     TEST(the_verdict_and_every_winning_move_are_told)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
