// A PDF carries a stamp: a hash of its own bytes and of all that pdflatex was given to make it. So
// a file that has the right one need not be made again.
#pragma once

#include "base/files.h"

#define STAMP_KEY "/MarienbadStamp"
#define BLANK_STAMP "0000000000000000"
// For pdflatex, before the document.
#define ASK_FOR_STAMP "\\pdfinfo{" STAMP_KEY "(" BLANK_STAMP ")}"

void stamp_pdf(Pdf *pdf);
// Takes the file at its path for its result, if that is up to date. Returns whether it is.
bool reuse_pdf(Arena *arena, Pdf *pdf);
