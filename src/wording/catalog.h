// wording/ holds the sentences of each language, from wording/LANG.json and the user's
// replacements.
//
// catalog   the messages of one language
// message   a key and its forms
// form      the sentence for an exact number or for a plural class
// slot      a hole in a sentence: {name}
// phrase    a message that a slot is passed through: {take:stones}
#pragma once

#include "base/templates.h"

#define ASCII_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// One variant of a sentence, for an exact number ("2") or a plural class ("few").
typedef struct {
  const char *when, *text;
} Form;

typedef struct {
  const char *key;
  LIST(Form) forms; // the last one is "other"
} Message;
typedef LIST(Message) Messages;

typedef struct {
  const char *lang;
  Messages messages; // sorted by key
} Catalog;

const Message *find_message(const Catalog *catalog, const char *key);
Messages messages_starting(const Catalog *catalog, Word prefix);
// For a key that our own code names, and that must therefore exist.
const Message *own_message(const Catalog *catalog, const char *key);
// A sentence that has no slots and no forms.
const char *catalog_word(const Catalog *catalog, const char *key);
#define FRACTION UINT64_MAX // stands for any number that is not whole
// The form for a number. Forms for exact numbers count only if `exact`.
const char *form_for(const Catalog *catalog, const Message *message, uint64_t number, bool exact);

// A slot in a sentence: {name} or {name:phrase}.
typedef struct {
  char name[32], phrase[48];
  const char *end;
} SlotUse;

// Whether a slot starts here. Any other brace is text.
bool read_slot(const char *sentence, const char *at, SlotUse *slot);

// How the program and a page carry a catalog: a line for each form, with its key, `when` and text
// between tabs, which no sentence holds. The catalog points into the lines, and cuts them up.
const char *catalog_as_lines(Arena *arena, const Catalog *catalog);
Catalog *catalog_from_lines(Arena *arena, const char *lang, char *lines);
