#include "disk/content.h"

#include "base/random.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIECE = 32768 }; // a whole number of the hash's words

typedef struct {
  const OutputFile *file;
  int descriptor;
  char room[PIECE];
} Reader;

OutputFile file_on_disk(const char *path) {
  struct stat status;
  return (OutputFile){path, .size = stat(path, &status) == 0 ? (size_t)status.st_size : 0, path};
}

static void open_reader(Reader *reader, const OutputFile *file) {
  reader->file = file;
  reader->descriptor = file->data || !file->source ? -1 : open(file->source, O_RDONLY);
}

static void close_reader(const Reader *reader) {
  if (reader->descriptor >= 0)
    close(reader->descriptor);
}

static size_t piece_size(size_t offset, size_t end) {
  return end - offset < PIECE ? end - offset : PIECE;
}

// NULL if the file cannot be read, or has shrunk.
static const char *piece_at(Reader *reader, size_t offset, size_t size) {
  if (reader->file->data)
    return reader->file->data + offset;
  errno = EIO;
  bool is_read =
      !size || pread(reader->descriptor, reader->room, size, (off_t)offset) == (ssize_t)size;
  return is_read ? reader->room : NULL;
}

bool has_same_content(const OutputFile *a, const OutputFile *b) {
  if (a->size != b->size || (a->data && a->data == b->data))
    return a->size == b->size;
  Reader first, second;
  open_reader(&first, a);
  open_reader(&second, b);
  bool is_same = true;
  for (size_t offset = 0, size; is_same && (size = piece_size(offset, a->size)); offset += size) {
    const char *one = piece_at(&first, offset, size), *other = piece_at(&second, offset, size);
    is_same = one && other && memcmp(one, other, size) == 0;
  }
  close_reader(&first);
  close_reader(&second);
  return is_same;
}

bool write_content(int descriptor, const OutputFile *file) {
  Reader reader;
  open_reader(&reader, file);
  size_t done = 0;
  for (ssize_t written; done < file->size; done += (size_t)written) {
    size_t size = file->data ? file->size - done : piece_size(done, file->size);
    const char *piece = piece_at(&reader, done, size);
    if (!piece || (written = write(descriptor, piece, size)) < 0)
      break;
  }
  close_reader(&reader);
  return done == file->size;
}

// FNV-1a's step on eight bytes at a time, with a fold: byte by byte took a tenth of a build.
static uint64_t hash_words(uint64_t hash, const char *data, size_t size) {
  for (size_t i = 0; i < size; i += 8) {
    uint64_t word = 0;
    for (size_t byte = 0; byte < 8; byte++)
      word |= (uint64_t)(unsigned char)data[i + byte] << 8 * byte;
    hash = (hash ^ word) * 0x100000001B3U;
    hash ^= hash >> 32;
  }
  return hash;
}

uint64_t fingerprint(const OutputFile *file) {
  if (file->fingerprint)
    return file->fingerprint;
  Reader reader;
  open_reader(&reader, file);
  size_t end = file->size / 8 * 8;
  const char *piece = piece_at(&reader, end, file->size - end);
  uint64_t hash = piece ? hash_bytes(piece, file->size - end) : 0;
  for (size_t offset = 0, size; (size = piece_size(offset, end)); offset += size)
    if ((piece = piece_at(&reader, offset, size)))
      hash = hash_words(hash, piece, size);
  close_reader(&reader);
  return hash;
}
