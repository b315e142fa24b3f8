// What the header of a column of positions says about it.
#pragma once

#include "import/table.h"

#define WORDS_FOR_LAST "last final posledni posledniho poslednim"
#define WORDS_FOR_LOSES "lose loses loser losing prohra prohrava prohraje prohral prohravajici"

// Whether the text has one of the space-separated slugs as whole words.
bool has_word(Arena *arena, const char *text, const char *words);

bool is_label_header(Arena *arena, const char *header);
// Such as "součet" or "vítězná hromádka".
bool names_answer(Arena *arena, const char *header);
bool names_heaps(Arena *arena, const char *header);
// Such as "varianta" or "mark": numbers that often stand beside heaps.
bool names_other_number(Arena *arena, const char *header);
// Such as "max take" or "last move wins": what may change the game or the rule.
bool names_other_terms(Arena *arena, const char *header);

// The same text for the headers of one series, such as "h1" and "h2", or "a", "b" and "c".
const char *series_of(Arena *arena, const Row *headers, size_t column);
