// The parts of the program that need a terminal or a process.
#pragma once

#include "command/run.h"
#include "render/render.h"

const char *help_text(Arena *arena, const Command *command);

// Sets colour and width from standard output and the environment.
void fit_to_terminal(Rendering *rendering);
bool print(const char *data, size_t size, Report *report);
// On standard error, if that is a terminal and the build is long.
void show_progress(size_t done, size_t total);

// `start` is the document of a `play` command.
bool play_in_terminal(const Setting *setting, const Document *start);

// Runs pdflatex on the source and the files that it includes, named relative to it. An error in
// a formula is looked for in `lesson`, which may be NOWHERE.
bool compile_pdf(Outputs *files, const char *source, Span lesson, Buffer *pdf, Report *report);
