// cli/ is the program: the host that gives command/ a disk, a terminal and pdflatex, and delivers
// its result. It is the only code that prints.
#pragma once

#include "command/command.h"

// Sets what the host knows of standard output.
void describe_terminal(Host *host);
bool print(const char *data, size_t size, Report *report);
// On standard error, if that is a terminal and the build is long.
void show_progress(const char *thing, size_t done, size_t total);

const char *find_katex(Arena *arena); // its folder, or NULL

// The powers of the host.
bool build(Job *job);
bool answer(Job *job);
bool play_in_terminal(Job *job, const Document *start);
bool compile_pdfs(Pdfs pdfs, Report *report);

// Runs the command line that `command` was read from, and again after each change of what it
// reads, until an interrupt. `run` delivers the result, which lives in the arena.
typedef const Job *Run(Arena *arena, Strings words, const char *seed);
Status watch(const Command *command, Run *run, Strings words, const char *seed);
