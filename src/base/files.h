// Files as the code without a disk sees them: a reader that the caller supplies, and a list of
// outputs that the caller writes.
#pragma once

#include "base/report.h"

typedef enum {
  FILE_TABLE, // may be a workbook, which is given as tab-separated text with a line for each row
  FILE_POSITIONS, // the same, or a document that the program saved, which has a higher limit
  FILE_IF_THERE,  // its absence is no error
  FILE_FONT,      // the same, and its bytes are not decoded
} FileKind;

// In a workbook's text, one of these opens each cell that the sheet hides.
#define IN_HIDDEN_ROW "\x1E"
#define IN_HIDDEN_COLUMN "\x1F"

// The first member of a struct that holds what `read` needs. It reports its own errors.
// `encoding` is the one that the user has named, or NULL.
typedef struct FileReader FileReader;
struct FileReader {
  bool (*read)(FileReader *reader, Arena *arena, const char *name, FileKind kind,
               const char *encoding, Span *text);
};

typedef struct {
  const char *path;
  const char *data;
  size_t size;
  const char *source;   // without `data`: the file to copy, which may be too large to hold
  uint64_t fingerprint; // of its content, if it has been taken already; otherwise 0
  bool is_new;          // its path has been found free
} OutputFile;

typedef struct {
  Arena *arena;
  LIST(OutputFile) files;
} Outputs;

// LaTeX that awaits pdflatex. A run's PDFs are made together, at its end.
typedef struct {
  const char *path; // NULL for standard output
  const char *source;
  Outputs included; // named relative to the source
  Buffer result;
} Pdf;
typedef LIST(Pdf) Pdfs;

// Keeps a copy of the path and the data.
void add_output(Outputs *outputs, const char *path, const char *data, size_t size);
