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

// NULL after a warning. From standard input, an SVG cannot draw in other files.
static const OutputFile *printable_file(Builder *builder, const OutputFile *file, const char *name,
                                        Span place) {
  Arena *arena = builder->arena;
  const char *type = path_extension(arena, name), *cause = "pdflatex cannot include it";
  if (is_among(type, PRINTABLE))
    return file;
  if (same(type, "svg")) {
    Buffer pdf = {.arena = arena};
    FilterResult result =
        run_filter((const char *[]){"rsvg-convert", "--format=pdf", NULL}, file, &pdf);
    if (result == FILTER_DONE && pdf.size) {
      OutputFile *converted = NEW(arena, OutputFile, 1);
      *converted = (OutputFile){arena_format(arena, "%s.pdf", file->path), pdf.data, pdf.size};
      return converted;
    }
    cause = result == FILTER_NOT_FOUND ? "SVG needs rsvg-convert, from librsvg2-bin"
                                       : "rsvg-convert cannot read it";
  }
  warn(builder->report, place,
       "the image %s is left out: %s; a PDF or PNG of the same name would stand in for it", name,
       cause);
  return NULL;
}

static Node *link_to_picture(Builder *builder, const char *url, const char *text, Span place) {
  if (builder->course->format != FORMAT_MARKDOWN)
    warn(builder->report, place,
         "an image from elsewhere becomes a link, so that the page works offline; save it beside "
         "the lesson");
  Node *link = link_node(builder, url, place, false);
  append(builder->arena, link, text_node(builder->arena, *text ? text : url));
  return link;
}

Node *image_node(Builder *builder, const char *url, const char *alternative, Span place,
                 bool exact) {
  Arena *arena = builder->arena;
  Format format = builder->course->format;
  if (scheme_of(arena, url))
    return link_to_picture(builder, url, alternative, place);
  bool on_paper = format == FORMAT_LATEX || format == FORMAT_PDF;
  bool is_copied = builder->course->is_site || format == FORMAT_MARKDOWN;
  const char *name = url_decode(arena, url), *address = url;
  if (on_paper)
    name = printable_twin(builder, name);
  const OutputFile *file = take_file(builder, name, place, is_copied ? &address : NULL);
  if (!file)
    return NULL;
  if (is_copied && exact && is_moved(arena, name))
    splice_destination(builder, place, address);
  if (on_paper)
    file = printable_file(builder, file, name, place);
  return node_new(arena, (Node){NODE_IMAGE, .image = {address, alternative, file}});
}
