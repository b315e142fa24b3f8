#include "narrate/games/strip.h"

#include "narrate/canvas.h"
#include "narrate/games/phrases.h"

enum { SIZES_DRAWN = 72, USUAL_COLUMNS = 10 };

static Node *label_node(Narrator *n, Labelling labelling, Stones label) {
  return labelling == BY_GRUNDY_VALUE ? number(n, label) : letter_of(n, label);
}

void draw_cell(Canvas *canvas, int x, int y, int width, Node *name, Node *label, bool is_lost) {
  draw_box(canvas, is_lost ? INK_SOLID : INK_PLAIN, x, y, width - 4, CELL - 4, 3);
  if (label)
    draw_text(canvas, is_lost ? INK_REVERSED : INK_NUMBER, ANCHOR_MIDDLE, x, y, label);
  draw_text(canvas, INK_LABEL, ANCHOR_MIDDLE, x, y + CELL / 2 + 9, name);
}

static bool leads_to(Moves moves, Stones size) {
  EACH (move, moves)
    if (move->to == size)
      return true;
  return false;
}

// All sizes from the lowest that is reached, if they fit in a row; otherwise just those reached.
static Numbers sizes_shown(Narrator *n, Moves moves, Stones size, Stones last) {
  Stones lowest = last < CELLS_IN_ROW ? 0 : moves.count ? LAST(moves).to : size;
  Numbers sizes = {0};
  if (last - lowest < CELLS_IN_ROW) {
    for (Stones other = lowest; other <= last; other++)
      PUSH(n->arena, sizes, other);
  } else if (moves.count < CELLS_IN_ROW) {
    for (size_t i = moves.count; i--;)
      PUSH(n->arena, sizes, moves.items[i].to);
    PUSH(n->arena, sizes, size);
  }
  return sizes;
}

Node *moves_strip(Narrator *n, const Game *game, Labelling labelling, Stones size, Stones last) {
  Moves moves = only_takes(game) ? moves_from(n->arena, (State){game, &size, 1}, 0) : (Moves){0};
  Numbers sizes = sizes_shown(n, moves, size, last);
  Canvas canvas = new_canvas(n);
  int width = larger(CELL, width_of(&canvas, number(n, last), LABEL_LETTER) + 8),
      count = (int)sizes.count;
  if (!wants_figures(n) || !count || count * width > PAGE_WIDTH)
    return NULL;
  int top = only_takes(game) ? 20 + count * ARC_STEP * 3 / 4 : 2,
      place = count - 1 - (int)(last - size), start = place * width + width / 2 + 2;
  for (int i = 0; i < count; i++) {
    int x = i * width + width / 2 + 2;
    Stones label = i <= place ? label_of(game, labelling, sizes.items[i]) : 1;
    draw_cell(&canvas, x, top + CELL / 2, width, number(n, sizes.items[i]),
              i <= place ? label_node(n, labelling, label) : NULL, !label);
    if (leads_to(moves, sizes.items[i]))
      draw_arrow(&canvas,
                 (Shape){.ink = label || labelling == BY_GRUNDY_VALUE ? INK_EDGE : INK_CROSS,
                         start,
                         top,
                         x,
                         top,
                         .bend_y = larger(-top, -14 - (place - i) * ARC_STEP)});
  }
  draw_band(&canvas, "size", start - width / 2 - 1, top - 1, start + width / 2 + 1,
            top + CELL + 20);
  canvas.figure->width = count * width + 4;
  canvas.figure->height = top + CELL + 22;
  if (!only_takes(game))
    return finish_figure(
        &canvas, SAY(n, "mex.table", NUMBER("size", size), CONTENT("game", game_name(n, game))),
        SAY(n, "strip.sizes"));
  Node *description = SAY(n, "strip.moves", NUMBER("size", size), NUMBER("n", moves.count),
                          CONTENT("options", options_listed(n, moves, "list.and")));
  return finish_figure(&canvas, description,
                       SAY(n, labelling == BY_GRUNDY_VALUE ? "strip.values" : "strip.letters"));
}

static bool is_in_first_period(const Period *period, Stones size) {
  return period && size >= period->preperiod && size < period->preperiod + period->period;
}

// The names by which a slide can light a size; NULL for none.
static const char *part_for(const Period *period, Stones size) {
  if (!period || !period->period || size < period->preperiod)
    return NULL;
  Stones place = size - period->preperiod;
  if (place < period->period)
    return place < period->compared ? "period compared" : "period";
  return place - period->period < period->compared ? "compared" : NULL;
}

// So that a period's repeats stand under one another.
static Stones columns_for(const Period *period, Stones last) {
  if (last < CELLS_IN_ROW)
    return last + 1;
  Stones length = period ? period->period : 0;
  return length && length <= CELLS_IN_ROW ? CELLS_IN_ROW / length * length : USUAL_COLUMNS;
}

// Each cell stands under its size.
static void add_blank_rows(Narrator *n, Node *table, Labelling labelling, Stones columns,
                           Stones last) {
  for (Stones first = 0; first <= last; first += columns) {
    Node *sizes = ADD_ROW(n->arena, table, SAY(n, "table.size"));
    Node *labels = ADD_ROW(n->arena, table,
                           SAY(n, labelling == BY_GRUNDY_VALUE ? "table.value" : "table.letter"));
    for (Stones size = first; size < first + columns; size++) {
      add_cell(n->arena, sizes, size <= last ? number(n, size) : NULL);
      add_cell(n->arena, labels, NULL)->cell.is_blank = size <= last;
    }
  }
}

Node *labels_table(Narrator *n, const Game *game, Labelling labelling, Stones last,
                   const Period *period) {
  Stones columns = columns_for(n->options.is_blank ? NULL : period, last);
  bool has_one_row = columns > last;
  Buffer alignments = {.arena = n->arena};
  put_char(&alignments, 'l');
  put_repeated(&alignments, "c", columns);
  Node *table = add_table(n->arena, &(Node){0}, alignments.data);
  if (n->options.is_blank) {
    add_blank_rows(n, table, labelling, columns, last);
    return table;
  }
  Node *row = ADD_ROW(n->arena, table, SAY(n, "table.size"));
  for (Stones column = 0; column < columns; column++)
    add_cell(n->arena, row,
             has_one_row ? number(n, column) : SAY(n, "table.plus", NUMBER("n", column)));
  assert(columns);
  for (Stones size = 0; size <= last || size % columns; size++) {
    if (size % columns == 0)
      row = ADD_ROW(n->arena, table,
                    has_one_row
                        ? SAY(n, labelling == BY_GRUNDY_VALUE ? "table.value" : "table.position")
                        : number(n, size));
    Node *label = size <= last ? label_node(n, labelling, label_of(game, labelling, size)) : NULL;
    if (!label) {
      add_cell(n->arena, row, NULL);
      continue;
    }
    if (is_in_first_period(period, size))
      label = wrap(n->arena, (Node){NODE_MARK, .mark = MARK_UNPAIRED}, label);
    add_cell(n->arena, row, label)->part = part_for(period, size);
  }
  return table;
}

Node *labels_strip(Narrator *n, const Game *game, Labelling labelling, Stones last,
                   const Period *period) {
  if (last >= SIZES_DRAWN || !wants_figures(n))
    return NULL;
  Canvas canvas = new_canvas(n);
  Stones columns = columns_for(period, last);
  Numbers lost = {0};
  for (Stones size = 0; size <= last; size++) {
    int x = (int)(size % columns) * CELL + CELL / 2 + 2,
        y = (int)(size / columns) * CELL_ROW + CELL / 2 + 6;
    Stones label = label_of(game, labelling, size);
    bool is_lost = !label && !n->options.is_blank;
    draw_cell(&canvas, x, y, CELL, number(n, size),
              n->options.is_blank ? NULL : label_node(n, labelling, label), is_lost);
    if (is_lost)
      PUSH(n->arena, lost, size);
    if (is_in_first_period(period, size))
      draw_line(&canvas, INK_CROSS, x - CELL / 2, y - CELL / 2 - 2, x + CELL / 2, y - CELL / 2 - 2);
    if (part_for(period, size))
      draw_band(&canvas, part_for(period, size), x - CELL / 2 - 1, y - CELL / 2, x + CELL / 2 + 1,
                y + CELL + 4);
    canvas.figure->height = y + CELL + 6;
  }
  canvas.figure->width = (int)columns * CELL + 4;
  Node *description = n->options.is_blank
                          ? SAY(n, "strip.blank", NUMBER("size", last))
                          : SAY(n, "labels.lost", NUMBER("n", lost.count),
                                CONTENT("sizes", numbers_listed(n, lost, "list.and")));
  Node *figure =
      finish_figure(&canvas, description, period && period->period ? SAY(n, "strip.period") : NULL);
  append(n->arena, figure, labels_table(n, game, labelling, last, period));
  return figure;
}

static const char *sizes_key(Narrator *n, const Game *game, Labelling labelling) {
  return arena_format(n->arena, "sizes of %s by %d", game->name, (int)labelling);
}

Stones sizes_told(Narrator *n, const Game *game, Labelling labelling) {
  return extent_told(n->options.told, sizes_key(n, game, labelling));
}

void note_sizes(Narrator *n, const Game *game, Labelling labelling, Stones last) {
  note_extent(n->options.told, sizes_key(n, game, labelling), last + 1);
}

void add_labels(Narrator *n, const Game *game, Labelling labelling, Stones last,
                const Period *period) {
  Node *strip =
      labelling == BY_GRUNDY_VALUE ? NULL : labels_strip(n, game, labelling, last, period);
  Node *exhibit = strip ? strip : labels_table(n, game, labelling, last, period);
  (sizes_told(n, game, labelling) > last ? stage_exhibit : add_exhibit)(n, exhibit);
  note_sizes(n, game, labelling, last);
}
