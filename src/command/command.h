// command/ turns the words of a command line into output, side files and a status. It opens no
// file and prints nothing, so the program, the library and lessons all go through it.
//
// verb      the first word: explain, check, exercises and so on
// host      what the caller can do beyond that: read files, run pdflatex, talk to a terminal
// job       one command line on its way to a result
// setting   where a document will stand: on a page of its own, or within a lesson
#pragma once

#include "command/formats.h"
#include "command/setting.h"

typedef enum { STATUS_DONE, STATUS_FALSE_CLAIM, STATUS_BAD_INPUT } Status;

typedef struct Job Job;

// The powers of the program. The functions report their own errors.
typedef struct {
  FileReader *files;
  const char *seed; // for an exam that names none; the same in every build of a --watch
  bool prints_to_terminal, colour;
  size_t columns;                      // 0 for the usual width
  bool (*is_device)(const char *path); // which can have no side files
  bool (*check_templates)(Job *job, const char *folder);
  bool (*build)(Job *job);
  bool (*answer)(Job *job); // the requests of another tool's document
  bool (*play)(Job *job, const Document *start);
  void (*show_progress)(const char *thing, size_t done, size_t total); // until all are done
  bool (*compile_pdfs)(Pdfs pdfs, Report *report);
} Host;

struct Job {
  const Host *host; // or NULL
  Command command;
  Setting setting;
  const char *path;         // of the output; NULL for standard output
  const char *index_path;   // of the list of all answers for LaTeX; or NULL
  const Original *original; // of the lesson being built, or NULL
  bool claim_is_false;
  Pdfs pdfs;

  // The result, for the caller to deliver. The messages are in the workspace's report.
  bool is_done;
  Buffer printed;
  Outputs files;
};

// `words` lacks the program's name. Without a host, whatever needs one is refused.
Job *run_words(Workspace *workspace, const Host *host, Strings words);
Status status_of(const Job *job);

// Reads a line of a lesson, for `run_verb`. Its document is rendered with the rest.
bool parse_lesson_line(Arena *arena, Span line, Command *command, Report *report);

// These render a result, for `build`. Without -f the output's extension decides, if `usual` is
// text.
bool choose_format(Job *job, Format usual, Format *format);
// The key's own extension decides, and otherwise it is like the sheet.
Format key_format(const Job *job, Format sheet_format);
// Adds the document to the result: for `path`, or for standard output if that is NULL.
bool add_rendition(Job *job, const Document *document, Format format, const char *path);
// The same, with another renderer than the format's usual one.
bool add_rendition_by(Job *job, Renderer renderer, const Document *document, Format format,
                      const char *path);
