// Reads a chart off a search of one game.
#pragma once

#include "engine/chart.h"
#include "games/search.h"

// Its ends, and the cells to work first.
void survey_beginning(Arena *arena, Chart *chart, const Search *search);
// The pattern of a strip, if one is seen in all that the search holds.
void survey_pattern(Arena *arena, Chart *chart, const Search *search);
// The cells near the end of the game. Those of a strip depend on its pattern.
void survey_cells(Arena *arena, Chart *chart, const Search *search);

// How many places of a strip show its pattern twice, and all that proves it.
size_t places_showing(const Pattern *pattern);
void survey_remainders(Arena *arena, Chart *chart, const Search *search); // of a grid
