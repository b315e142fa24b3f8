// The pdflatex process: confined to a folder, limited in time, and reported on a terminal.
#pragma once

#include "base/files.h"

#include <signal.h>
#include <time.h>

typedef enum { TEX_DONE, TEX_FAILED, TEX_NOT_FOUND, TEX_ENDLESS, TEX_INTERRUPTED } TexResult;

typedef struct {
  const char *folder; // holds document.tex
  Buffer printed;     // by the last run
  int runs;
  size_t seconds; // of CPU time, for each run
  struct timespec start;
  bool shows_progress;
  sigset_t former_mask; // from before interrupts were held
} Pdflatex;

void begin_pdflatex(Pdflatex *tex, size_t source_size, const Outputs *images);
void end_pdflatex(const Pdflatex *tex);

TexResult run_pdflatex(Pdflatex *tex);
