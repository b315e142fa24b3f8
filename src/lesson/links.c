// Links and images: checked, pointed at the right page, and their files copied.
#include "base/letters.h"
#include "disk/disk.h"
#include "lesson/builder.h"

#include <stdlib.h>
#include <string.h>

enum { ANCHORS_SHOWN = 8 };

static const char *scheme_of(Arena *arena, const char *url) {
  size_t size = strcspn(url, ":/?#");
  return url[size] == ':'         ? slug_of(arena, arena_copy(arena, url, size))
         : starts_with(url, "//") ? "https"
                                  : NULL;
}

static Node *new_link(Arena *arena, const char *url) {
  return node_new(arena, (Node){NODE_LINK, .link.url = url});
}

const char *readable_path(const Builder *builder, const char *name, Span place) {
  Arena *arena = builder->arena;
  const char *tidy = same(name, "-") ? NULL : path_tidy(arena, name);
  const char *path = tidy ? path_join(arena, builder->folder, tidy) : NULL;
  if (!path || !path_is_within(arena, path, builder->folder))
    fail(builder->report, place, "'%s' is outside the lesson's folder; move it there", name);
  else if (!is_file(path))
    fail(builder->report, place, "there is no file '%s' in the lesson's folder", name);
  else
    return path;
  return NULL;
}

// Reads a file beside the lesson. A page that does not embed it gets a copy in the same place.
static const OutputFile *take_file(Builder *builder, const char *name, Span place, bool copied) {
  const Course *course = builder->course;
  Arena *arena = builder->arena;
  const char *path = readable_path(builder, name, place);
  Buffer bytes = {.arena = arena};
  if (!path || !read_bytes(course->inputs, path, &bytes))
    return NULL;
  OutputFile *file = NEW(arena, OutputFile, 1);
  *file = (OutputFile){path, bytes.data, bytes.size};
  if (!copied || !course->outputs)
    return file;
  const char *folder =
      path_join(arena, course->output_folder, path_folder(arena, builder->lesson->page));
  const char *copy = path_join(arena, folder, path_tidy(arena, name));
  if (!same(path_real(arena, copy), path_real(arena, path)))
    add_output(course->outputs, copy, file->data, file->size);
  return file;
}

static const Lesson *find_lesson(const Course *course, Arena *arena, const char *name) {
  const char *stem =
      same(path_extension(arena, name), "html") ? path_without_extension(arena, name) : name;
  const char *candidates[] = {name, arena_format(arena, "%s.md", stem),
                              path_join(arena, name, "index.md")};
  for (size_t i = 0; i < COUNT_OF(candidates); i++) {
    const Lesson *lesson = bsearch(&candidates[i], course->lessons.items, course->lessons.count,
                                   sizeof *lesson, compare_strings);
    if (lesson && !lesson->is_draft)
      return lesson;
  }
  return NULL;
}

static void check_anchor_later(Builder *builder, const Lesson *target, const char *anchor,
                               Span place) {
  Arena *lasting = builder->setting.workspace->arena;
  if (*anchor == '#' && anchor[1])
    PUSH(lasting, builder->course->anchor_links,
         (AnchorLink){target, url_decode(lasting, anchor + 1), place});
}

void check_anchor_links(const Course *course) {
  Workspace *workspace = course->defaults.workspace;
  EACH (link, course->anchor_links) {
    Strings anchors = link->target->anchors;
    if (index_of(link->anchor, anchors.items, anchors.count) >= 0 ||
        starts_with(link->anchor, "nim-"))
      continue;
    Buffer known = {.arena = workspace->arena};
    for (size_t i = 0; i < anchors.count && i < ANCHORS_SHOWN; i++)
      put_format(&known, "%s#%s", i ? ", " : "; its headings include ", anchors.items[i]);
    fail(&workspace->report, link->place, "broken link: %s has no #%s%s", link->target->name,
         link->anchor, buffer_text(&known));
  }
}

static const char *destination_end(const char *at) {
  if (at[-1] == '<')
    return at + strcspn(at, ">\n");
  for (int depth = 0; *at && !strchr(" \t\n", *at); at++)
    if ((depth += (*at == '(') - (*at == ')')) < 0)
      break;
  return at;
}

// Hugo and MkDocs both serve NAME/index.md as NAME/, and only the latter rewrites links to .md.
static Node *link_to_lesson(Builder *builder, const Lesson *target, const char *anchor, Span place,
                            bool exact) {
  Arena *arena = builder->arena;
  const char *page = target->page;
  if (builder->course->format == FORMAT_MARKDOWN)
    page = path_join(arena, path_folder(arena, page), "");
  const char *url = arena_format(arena, "%s%s%s", path_to_top(arena, builder->lesson->page),
                                 url_encode(arena, page, ""), anchor);
  check_anchor_later(builder, target, anchor, place);
  if (exact)
    PUSH(arena, builder->original->splices,
         (Splice){place.at, destination_end(place.at), NULL, url});
  return new_link(arena, url);
}

Node *link_node(Builder *builder, const char *url, Span place, bool exact) {
  Arena *arena = builder->arena;
  const char *scheme = scheme_of(arena, url), *anchor = url + strcspn(url, "#");
  const char *name = url_decode(arena, arena_copy(arena, url, strcspn(url, "?#")));
  if (scheme && !is_among(scheme, "http https mailto ftp tel doi")) {
    warn(builder->report, place, "a link to '%s:' is shown as plain text", scheme);
    return styled(arena, STYLE_NONE, NULL);
  }
  if (scheme || *url == '/')
    return new_link(arena, url);
  if (!*name) {
    check_anchor_later(builder, builder->lesson, anchor, place);
    return new_link(arena, url);
  }
  if (!builder->course->is_site) {
    const char *path = path_join(arena, builder->folder, name);
    if (!is_file(path) && !is_folder(path))
      warn(builder->report, place, "broken link: there is no file '%s'", name);
    return new_link(arena, url);
  }
  const char *in_course =
      path_tidy(arena, path_join(arena, path_folder(arena, builder->lesson->name), name));
  const Lesson *target = in_course ? find_lesson(builder->course, arena, in_course) : NULL;
  if (target)
    return link_to_lesson(builder, target, anchor, place, exact);
  if (same(path_extension(arena, name), "md") || !is_file(path_join(arena, builder->folder, name)))
    fail(builder->report, place, "broken link: the course has no lesson or file '%s'", name);
  else
    take_file(builder, name, place, true);
  return new_link(arena, url);
}

// pdflatex cannot include SVG or GIF, so it gets a file of the same name that it can.
static const char *printable_twin(Builder *builder, const char *name) {
  static const char *const extensions[] = {"pdf", "png", "jpg"};
  Arena *arena = builder->arena;
  for (size_t i = 0;
       i < COUNT_OF(extensions) && !is_among(path_extension(arena, name), "pdf png jpg jpeg");
       i++) {
    const char *twin =
        arena_format(arena, "%s.%s", path_without_extension(arena, name), extensions[i]);
    if (is_file(path_join(arena, builder->folder, twin)))
      return twin;
  }
  return name;
}

Node *image_node(Builder *builder, const char *url, const char *alternative, Span place) {
  Arena *arena = builder->arena;
  Format format = builder->course->format;
  if (scheme_of(arena, url)) {
    if (format != FORMAT_MARKDOWN)
      warn(builder->report, place,
           "an image from elsewhere becomes a link, so that the page works offline; save it beside "
           "the lesson");
    Node *link = link_node(builder, url, place, false);
    append(arena, link, text_node(arena, *alternative ? alternative : url));
    return link;
  }
  const char *name = url_decode(arena, url);
  if (format == FORMAT_LATEX || format == FORMAT_PDF)
    name = printable_twin(builder, name);
  const OutputFile *file =
      take_file(builder, name, place, builder->course->is_site || format == FORMAT_MARKDOWN);
  if (!file)
    return NULL;
  const char *address = url_encode(arena, path_tidy(arena, name), "");
  return node_new(arena, (Node){NODE_IMAGE, .image = {address, alternative, file}});
}
