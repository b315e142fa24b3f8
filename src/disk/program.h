// Running another program, without a shell.
#pragma once

#include "base/files.h"

#include <stdio.h>
#include <sys/types.h>

typedef enum { FILTER_DONE, FILTER_NOT_FOUND, FILTER_FAILED } FilterResult;

// Passes `input` through a program, whose words end with NULL, and asks it not to date its output.
FilterResult run_filter(const char *const *words, const OutputFile *input, Buffer *output);

// A program that answers each line with one line. Zeroed, it is not running.
typedef struct {
  pid_t child;
  FILE *from; // a socket, which also leads to it
} Dialogue;

bool begin_dialogue(const char *const *words, Dialogue *dialogue);
// NULL if it does not answer, and then it is ended.
const char *ask_program(Arena *arena, Dialogue *dialogue, const char *line);
void end_dialogue(Dialogue *dialogue);
