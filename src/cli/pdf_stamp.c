#include "cli/pdf_stamp.h"

#include "base/random.h"
#include "disk/content.h"
#include "disk/disk.h"
#include "disk/input.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STAMP_DIGITS = sizeof BLANK_STAMP - 1 };

// pdfTeX writes it near the end, and never compresses it. NULL if there is none.
static char *find_stamp(Buffer pdf) {
  static const char key[] = STAMP_KEY "(";
  size_t size = strlen(key) + STAMP_DIGITS;
  for (size_t end = pdf.size; end >= size; end--)
    if (!memcmp(pdf.data + end - size, key, strlen(key)))
      return pdf.data + end - STAMP_DIGITS;
  return NULL;
}

static uint64_t chained(uint64_t hash, uint64_t next) {
  return hash_bytes((uint64_t[]){hash, next}, 2 * sizeof hash);
}

static uint64_t hash_of_text(const char *text) {
  return hash_bytes(text, strlen(text));
}

static void write_stamp(const Pdf *pdf, Buffer bytes, char *stamp) {
  const char *date = getenv("SOURCE_DATE_EPOCH");
  uint64_t hash = chained(hash_of_text(pdf->source), hash_of_text(date ? date : "0"));
  EACH (file, pdf->included.files)
    hash = chained(chained(hash, hash_of_text(file->path)), fingerprint(file));
  memset(stamp, '0', STAMP_DIGITS);
  char digits[STAMP_DIGITS + 1];
  snprintf(digits, sizeof digits, "%016" PRIx64, chained(hash, hash_bytes(bytes.data, bytes.size)));
  memcpy(stamp, digits, STAMP_DIGITS);
}

void stamp_pdf(Pdf *pdf) {
  char *stamp = find_stamp(pdf->result);
  if (stamp)
    write_stamp(pdf, pdf->result, stamp);
}

bool reuse_pdf(Arena *arena, Pdf *pdf) {
  Buffer old = {.arena = arena};
  char *stamp =
      pdf->path && is_file(pdf->path) && read_own_file(pdf->path, &old) ? find_stamp(old) : NULL;
  if (!stamp)
    return false;
  char former[STAMP_DIGITS];
  memcpy(former, stamp, STAMP_DIGITS);
  write_stamp(pdf, old, stamp);
  if (memcmp(former, stamp, STAMP_DIGITS) != 0)
    return false;
  pdf->result = old;
  return true;
}
