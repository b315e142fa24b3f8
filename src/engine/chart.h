// The labels of one game's positions, as far as a teacher shows them. Facts only, as in a trace.
//
// cell      a position with its label
// working   how a cell gets that label from those of its moves
// strip     a chart of one number; its places count from the end of the game
#pragma once

#include "games/method.h"
#include "games/pattern.h"

typedef struct {
  State state;
  Stones label;
  size_t level; // the most moves that the game can still last; of a heap, its size
  bool is_open; // it is the position's own, and is worked out only after the chart
} Cell;
typedef LIST(Cell) Cells;

typedef enum { CHART_STRIP, CHART_GRID, CHART_GRAPH, CHART_LIST } ChartShape;

// Among the positions of a grid whose numbers are at least `from`, just those are P whose
// remainders are one of these pairs. That is only seen.
typedef struct {
  Stones modulus; // 0 if there is none
  Stones from;
  Numbers lost; // each two in a row are a pair
} Remainders;

typedef struct {
  const Game *game;
  Labelling labelling;
  ChartShape shape;
  Cells cells;      // ascending; in a list, from the end of the game
  size_t needed;    // how many of them the reasoning needs, from the end of the game
  size_t positions; // all that can arise
  Cells worked;     // those that are worked first
  Cells ends;       // the first few; none for a game on heaps, whose ends are all worked
  size_t end_positions;
  Stones origin[2], extent[2]; // of a grid
  Remainders remainders;

  // Of a strip. In `values` of a game with coins, a cell's number is the place of a single head.
  Stones first_number, stride; // at place 0, and from place to place
  bool runs_down;
  Pattern pattern;
  Numbers cycle; // the labels of its first period
} Chart;

typedef struct {
  Move move;
  Stones label;
  Numbers part_values; // that add up to the label, if there are several
} LabelledMove;

typedef struct {
  const Chart *chart;
  Cell cell;
  size_t moves;
  LIST(LabelledMove) options; // all moves; or if they are very many, one for each label of note
  Numbers reached;            // all their labels, ascending, each once
  bool is_own;                // it is worked for the position, and not as one of the first
} Working;

bool has_values(const Chart *chart);             // and not just P and N
int compare_cells(const void *a, const void *b); // by their numbers
bool is_nearer_end(const Cell *cell, const Cell *other);
const Cell *cell_of(const Chart *chart, State state); // or NULL
Cells needed_cells(const Chart *chart);

Stones number_at(const Chart *strip, size_t place);
Stones place_in(const Chart *strip, Stones number);
// A game that counts up to its end has no positions but those of its search.
bool is_proved(const Chart *strip);
size_t count_lost(const Chart *chart); // of its cells
Stones period_of(const Chart *strip);  // as a difference of numbers; 0 if there is none
