// A record of the files that we wrote into a folder, so that a rebuild touches no others. A site
// has one, and so has each document with side files.
#pragma once

#include "disk/output.h"

#define RECORD_NAME ".marienbad-files" // a site's; a document's name goes before it

typedef struct {
  Arena *arena;
  const char *folder, *path;
  bool is_site, is_new, has_files;
  Strings old, ours;        // a line for each file: before this build, and after it
  Strings shared;           // of the other documents in the folder, which may use the same picture
  Strings claimed;          // the names of this build's files, as a line spells them
  const char *sound_folder; // the last that was found to lie within `folder`
} Record;

// The record of the document at `path`, which need not have one yet.
Record record_of_document(Arena *arena, const char *path);
// Takes a file for our own, though the record does not list it. Only before the first claim.
void adopt_file(Record *record, const char *path);
// Adds a file within the folder to the record, and to `changed` unless it is already there. It is
// an error if the file in its way is not ours, or has been edited.
void claim_file(Record *record, OutputFile *file, Outputs *changed, Report *report);
// Writes the changed files and the records, and deletes what the records no longer list. Such a
// file may be private, so it is an error if it has been edited or cannot be deleted. The caller
// holds the lock on their folders.
bool write_recorded(Record *records, size_t count, const Outputs *changed, Inputs *inputs);

// All of that for a site, whose outputs all lie in `folder`. `withdrawn` names the pages that must
// not be there afterwards.
bool write_site(Outputs *outputs, const char *folder, Strings withdrawn, Inputs *inputs);
