// A class list, as study systems and spreadsheets save it.
#pragma once

#include "base/report.h"

typedef struct {
  const char *id;
  const char *name; // may be empty
  Span line;
} Student;

typedef LIST(Student) Roster;

// `id_column` is the header of the column of ids, or NULL to find it by the usual ones.
bool read_roster(Arena *arena, Span text, const char *id_column, Roster *roster, Report *report);
