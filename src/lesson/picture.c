// The author's pictures, in a form that the output can show.
#include "disk/disk.h"
#include "disk/program.h"
#include "lesson/files.h"
#include "lesson/splice.h"

#define PRINTABLE "pdf png jpg jpeg"

// pdflatex cannot include SVG or GIF, so it gets a file of the same name that it can.
static const char *printable_twin(Builder *builder, const char *name) {
  Arena *arena = builder->arena;
  if (is_among(path_extension(arena, name), PRINTABLE))
    return name;
  EACH_WORD (type, "pdf png jpg") {
    const char *twin = arena_format(arena, "%s.%.*s", path_without_extension(arena, name),
                                    (int)type.size, type.at);
    if (is_file(path_of(builder, twin)))
      return twin;
  }
  return name;
}

// NULL if there is none. From standard input, an SVG cannot draw in other files.
static const OutputFile *printable_file(Builder *builder, Attachment *picture, const char *name,
                                        Span place) {
  Arena *arena = builder->arena, *lasting = builder->setting.workspace->arena;
  const OutputFile *file = &picture->file;
  const char *type = path_extension(arena, name), *cause = "pdflatex cannot include it";
  if (is_among(type, PRINTABLE))
    return file;
  if (picture->as_pdf.size)
    return &picture->as_pdf;
  if (same(type, "svg")) {
    if (!load_attachment(builder->course, picture))
      return NULL;
    Buffer pdf = {.arena = lasting};
    FilterResult result =
        run_filter((const char *[]){"rsvg-convert", "--format=pdf", NULL}, file, &pdf);
    if (result == FILTER_DONE && pdf.size) {
      picture->as_pdf =
          (OutputFile){arena_format(lasting, "%s.pdf", file->path), pdf.data, pdf.size};
      return &picture->as_pdf;
    }
    cause = result == FILTER_NOT_FOUND ? "SVG needs rsvg-convert, from librsvg2-bin"
                                       : "rsvg-convert cannot read it";
  }
  if (!builder->hidden)
    fail(builder->report, place,
         "the image %s would be left out: %s; save a PDF or PNG of the same name beside it", name,
         cause);
  return NULL;
}

static Node *link_to_picture(Builder *builder, const char *url, const char *text, Span place) {
  if (!builder->medium.keeps_source)
    warn(builder->report, place,
         "an image from elsewhere becomes a link, so that the page works offline; save it beside "
         "the lesson");
  Node *link = link_node(builder, url, place, false);
  append(builder->arena, link, text_node(builder->arena, *text ? text : url));
  return link;
}

static bool is_respelt(Arena *arena, const char *name, const char *address) {
  const char *spelt = url_decode(arena, address);
  return !same(spelt, name) && !same(spelt, path_tidy(arena, name));
}

// A page that stands alone holds a picture anew each time that it shows it.
static bool embed(Builder *builder, Attachment *picture, Span place) {
  size_t *embedded = &builder->course->embedded_bytes, limit = (size_t)MAX_EMBEDDED_MIB << 20;
  if (builder->hidden)
    return true;
  if (*embedded > limit) // one message is enough
    return false;
  *embedded += picture->file.size;
  if (*embedded <= limit)
    return load_attachment(builder->course, picture);
  return fail(builder->report, place,
              "pictures take this page over the limit of %d MiB; make them smaller, or build a PDF "
              "or a site, which hold each picture once",
              MAX_EMBEDDED_MIB);
}

Node *image_node(Builder *builder, const char *url, const char *alternative, Span place,
                 bool exact) {
  Arena *arena = builder->arena;
  if (scheme_of(arena, url))
    return link_to_picture(builder, url, alternative, place);
  bool on_paper = builder->medium.pictures == PICTURES_PRINTED;
  bool is_copied = builder->course->is_site || builder->medium.keeps_source;
  const char *name = url_decode(arena, url), *address = url;
  if (on_paper)
    name = printable_twin(builder, name);
  Attachment *picture = take_file(builder, name, place, is_copied ? &address : NULL);
  if (!picture || (builder->medium.pictures == PICTURES_EMBEDDED && !is_copied &&
                   !embed(builder, picture, place)))
    return NULL;
  if (is_copied && exact && (is_moved(arena, name) || is_respelt(arena, name, address)))
    splice_destination(builder, place, address);
  const OutputFile *file =
      on_paper ? printable_file(builder, picture, name, place) : &picture->file;
  return node_new(arena, (Node){NODE_IMAGE, .image = {address, alternative, file}});
}
