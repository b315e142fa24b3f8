// What Unicode says about a character. Up to command/, this is the only way to utf8proc.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Rune;
enum { BAD_RUNE = 0x110000 };

bool is_letter(Rune rune); // the accents and vowel signs that are written apart too
Rune upper_case(Rune rune);
Rune lower_case(Rune rune);
Rune without_accents(Rune rune);
size_t rune_width(Rune rune); // in terminal cells
