#include "exercise/marking.h"

#include "doc/plain.h"
#include "exercise/tasks.h"
#include "narrate/any/phrases.h"
#include "narrate/any/pictures.h"
#include "narrate/any/tellers.h"
#include "narrate/boxes.h"
#include "narrate/phrases.h"
#include "narrate/tables.h"

#include <string.h>

enum { LOST_NAMED = 10, TASK_QUOTED = 36, SOLUTION_QUOTED = 240 };
enum { GRID_COLUMNS = 13, GRID_TASKS = 38 };

MarkedTasks tasks_to_mark(Arena *arena, Exercises exercises) {
  MarkedTasks tasks = {0};
  EACH (exercise, exercises)
    PUSH(arena, tasks, (MarkedTask){box_of_exercise(exercise), .exercise = exercise});
  return tasks;
}

static size_t points_of(MarkedTasks tasks) {
  size_t total = 0;
  EACH (task, tasks)
    total += task->box.points;
  return total;
}

static Node *points_node(Narrator *n, size_t hundredths) {
  Slot points = points_slot(n, "n", hundredths);
  return points.node ? points.node : number(n, hundredths / POINT);
}

static Node *task_number(Narrator *n, const MarkedTask *task) {
  return (task->box.kind == BOX_EXERCISE ? box_number : box_label)(n, &task->box);
}

static Node *nim_step(Narrator *n, const Exercise *exercise) {
  Position position = exercise->trace->position;
  if (exercise->ask != ASK_SUM && in_misere_endgame(position))
    return exercise->ask == ASK_FIND ? NULL : SAY(n, "marking.step.endgame");
  if (position.count < 2 || !fits_inline(n))
    return NULL;
  return sum_formula(n, position, nim_sum(position), true);
}

static Node *lost_step(Narrator *n, const Chart *chart) {
  Nodes lost = {0};
  Cells cells = needed_cells(chart);
  EACH (cell, cells)
    if (!cell->label && !cell->is_open)
      PUSH(n->arena, lost, state_node(n, cell->state));
  if (!lost.count)
    return NULL;
  Nodes named = {lost.items, lost.count < LOST_NAMED ? lost.count : LOST_NAMED};
  Node *step = SAY(n, lost.count > LOST_NAMED ? "marking.step.first_lost" : "marking.step.lost",
                   CONTENT("positions", listed(n, named, "list.comma")));
  if (!period_of(chart) || chart->pattern.proof == UNPROVED)
    return step;
  return SAY(n, "marking.period", CONTENT("values", step), NUMBER("period", period_of(chart)));
}

// Or NULL.
static Node *steps_of(Narrator *n, const Exercise *exercise) {
  const Trace *trace = exercise->trace;
  Position values = trace->values;
  if (exercise->ask == ASK_VALUES || (exercise->ask == ASK_SUM && trace->method != METHOD_NIM))
    return NULL;
  switch (trace->method) {
  case METHOD_NIM: return nim_step(n, exercise);
  case METHOD_THEOREM: break;
  case METHOD_LABELS:
  case METHOD_SEARCH: return trace->chart ? lost_step(n, trace->chart) : NULL;
  case METHOD_VALUES:
  case METHOD_DISGUISE:
    return SAY(n, trace->method == METHOD_VALUES ? "marking.step.values" : "marking.step.heaps",
               NUMBER("n", values.count), CONTENT("values", position_node(n, values)),
               NUMBER("sum", nim_sum(values)));
  }
  Nodes clauses = inferences_to_mark(n);
  return clauses.count ? listed(n, clauses, "list.comma") : NULL;
}

static void add_line(Narrator *n, Node *cell, Node *line) {
  if (line && cell->children.count)
    append(n->arena, cell, node_new(n->arena, (Node){.kind = NODE_BREAK}));
  append(n->arena, cell, line);
}

static bool has_nim_sum(const Trace *trace) {
  return trace->method == METHOD_NIM || trace->method == METHOD_VALUES ||
         trace->method == METHOD_DISGUISE;
}

static void add_exercise(Narrator *n, Node *about, Node *answer, const Exercise *exercise,
                         bool names_game) {
  Node *position = shown_position(narrator_for(n, exercise), exercise);
  add_line(n, about, names_game ? named_position(n, exercise, position) : position);
  if (exercise->mistake)
    add_line(n, about,
             SAY(n, "marking.tried",
                 CONTENT("move", short_moves(n, exercise->trace->position,
                                             just_move(&exercise->mistake->move)))));
  add_line(n, answer, steps_of(n, exercise));
  if (exercise->mistake && has_nim_sum(exercise->trace))
    add_line(n, answer,
             SAY(n, "marking.step.after_mistake", NUMBER("sum", exercise->mistake->sum)));
  add_line(n, answer, styled(n->arena, STYLE_STRONG, question_of(exercise)->answer(n, exercise)));
  if (exercise->ask == ASK_COUNT && exercise->trace->winning_moves.count)
    add_line(n, answer, short_moves(n, exercise->trace->position, exercise->trace->winning_moves));
}

static const Node *first_paragraph(const Node *section) {
  const Node *first = section && section->children.count ? section->children.items[0] : NULL;
  return first && first->kind == NODE_PARAGRAPH && first->children.count ? first : NULL;
}

static bool can_be_quoted(const Node *node) {
  bool can = node->kind != NODE_FOOTNOTE && node->kind != NODE_IMAGE && !node->id &&
             !(node->kind == NODE_MATH && node->math.display);
  EACH (child, node->children)
    can = can && can_be_quoted(*child);
  return can;
}

// Its first words, within about so many characters. Sets `is_whole` if that is all.
static Node *opening_of(Narrator *n, const Node *paragraph, size_t room, bool *is_whole) {
  Node *quoted = styled(n->arena, STYLE_NONE, NULL);
  *is_whole = false;
  EACH (child, paragraph->children) {
    size_t width = plain_width(n->arena, *child);
    if (width <= room && can_be_quoted(*child)) {
      append(n->arena, quoted, *child);
      room -= width;
      continue;
    }
    const char *text = (*child)->kind == NODE_TEXT ? (*child)->text : "";
    size_t end = strlen(text) < room ? strlen(text) : room;
    while (end && text[end] != ' ')
      end--;
    append(n->arena, quoted, text_node(n->arena, arena_format(n->arena, "%.*s…", (int)end, text)));
    return quoted;
  }
  *is_whole = true;
  return quoted;
}

static void add_own_task(Narrator *n, Node *about, Node *answer, const MarkedTask *task,
                         bool has_solutions) {
  const Node *text = first_paragraph(task->text), *solution = first_paragraph(task->solution);
  bool is_whole = false;
  if (task->name)
    add_line(n, about, task->name);
  else if (text && !task->drawn.count && can_be_quoted(text->children.items[0]))
    add_line(n, about, opening_of(n, text, TASK_QUOTED, &is_whole));
  EACH (drawn, task->drawn)
    add_exercise(n, about, answer, drawn, true);
  is_whole = false;
  if (solution && can_be_quoted(solution->children.items[0]))
    add_line(n, answer,
             opening_of(n, solution, has_solutions ? SOLUTION_QUOTED : SIZE_MAX, &is_whole));
  if (has_solutions && task->solution && !(is_whole && task->solution->children.count == 1))
    add_line(n, answer, styled(n->arena, STYLE_EMPHASIS, SAY(n, "marking.below")));
}

void add_marking_table(Narrator *n, MarkedTasks tasks, bool names_games, bool has_solutions) {
  size_t total = points_of(tasks);
  Node *table = add_table(n->arena, end_paragraph(n), total ? "rllr" : "rll");
  ADD_ROW(n->arena, table, SAY(n, "table.exercise"), SAY(n, "table.task"),
          SAY(n, "table.steps_and_answer"), total ? SAY(n, "table.points") : NULL);
  EACH (task, tasks) {
    Node *row = ADD_ROW(n->arena, table, task_number(n, task));
    Node *about = add_cell(n->arena, row, NULL), *answer = add_cell(n->arena, row, NULL);
    row->row.is_apart = task > tasks.items;
    about->cell.is_narrow = true;
    if (task->exercise)
      add_exercise(n, about, answer, task->exercise, names_games);
    else
      add_own_task(n, about, answer, task, has_solutions);
    if (total)
      add_cell(n->arena, row, task->box.points ? points_node(n, task->box.points) : NULL);
  }
  if (total)
    ADD_ROW(n->arena, table, text_node(n->arena, ""), SAY(n, "table.total"),
            text_node(n->arena, ""), points_node(n, total))
        ->row.is_total = true;
}

void add_points_grid(Narrator *n, MarkedTasks tasks) {
  Nodes names = {0}, points = {0};
  EACH (task, tasks)
    if (task->box.points) {
      PUSH(n->arena, names, task_number(n, task));
      PUSH(n->arena, points, points_node(n, task->box.points));
    }
  if (names.count > GRID_TASKS)
    TELL(n, NULL, "sheet.total", points_slot(n, "points", points_of(tasks)));
  if (!names.count || names.count > GRID_TASKS)
    return;
  PUSH(n->arena, names, SAY(n, "table.total"));
  PUSH(n->arena, points, points_node(n, points_of(tasks)));
  size_t bands = 1 + (names.count - 1) / GRID_COLUMNS, columns = 1 + (names.count - 1) / bands;
  Node *table = append(n->arena, end_paragraph(n), table_of_columns(n, "l", "c", columns));
  for (size_t first = 0; first < names.count; first += columns) {
    Node *heads = ADD_ROW(n->arena, table, SAY(n, "table.exercise"));
    Node *most = ADD_ROW(n->arena, table, SAY(n, "table.most_points"));
    Node *earned = ADD_ROW(n->arena, table, SAY(n, "table.earned_points"));
    heads->row.is_heading = first > 0;
    for (size_t i = first; i < first + columns; i++) {
      add_cell(n->arena, heads, i < names.count ? names.items[i] : NULL);
      add_cell(n->arena, most, i < names.count ? points.items[i] : NULL);
      add_cell(n->arena, earned, NULL)->cell.is_blank = i < names.count;
    }
  }
}
