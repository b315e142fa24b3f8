// Links: checked, pointed at the right page, and their files copied.
#include "disk/disk.h"
#include "disk/spelling.h"
#include "lesson/files.h"
#include "lesson/privacy/privacy.h"
#include "lesson/splice.h"

#include <stdlib.h>
#include <string.h>

enum { ANCHORS_SHOWN = 8, DASHES_BEFORE_STAR = 8 };

static Node *new_link(Arena *arena, const char *url) {
  return node_new(arena, (Node){NODE_LINK, .link.url = url});
}

static const Lesson *lesson_named(const Course *course, Arena *arena, const char *name) {
  const Lesson *exact =
      bsearch(&name, course->lessons.items, course->lessons.count, sizeof *exact, compare_strings);
  if (exact)
    return exact;
  name = composed(arena, name);
  EACH (lesson, course->lessons)
    if (same(lesson->composed_name, name))
      return lesson;
  return NULL;
}

static const Lesson *find_lesson(const Course *course, Arena *arena, const char *name) {
  const char *stem =
      same(path_extension(arena, name), "html") ? path_without_extension(arena, name) : name;
  const char *candidates[] = {name, arena_format(arena, "%s.md", stem),
                              path_join(arena, name, "index.md")};
  for (size_t i = 0; i < COUNT_OF(candidates); i++) {
    const Lesson *lesson = lesson_named(course, arena, candidates[i]);
    if (lesson && !reason_to_leave_out(lesson))
      return lesson;
  }
  return NULL;
}

static bool has_other_lessons(const Builder *builder) {
  return builder->course->is_site || builder->lesson->id_prefix;
}

static void check_anchor_later(Builder *builder, const Lesson *target, const char *anchor,
                               Span place) {
  Arena *lasting = builder->setting.workspace->arena;
  if (*anchor == '#' && anchor[1])
    PUSH(lasting, builder->course->anchor_links,
         (AnchorLink){target, url_decode(lasting, anchor + 1), place,
                      *place.at == '/' || !has_other_lessons(builder)});
}

static bool is_listed(Strings sorted, const char *anchor) {
  return sorted.count &&
         bsearch(&anchor, sorted.items, sorted.count, sizeof anchor, compare_strings);
}

static bool has_anchor(Arena *arena, const Lesson *lesson, const char *anchor) {
  if (is_listed(lesson->anchors, anchor))
    return true;
  const char *dash = anchor;
  for (int tries = 0; tries < DASHES_BEFORE_STAR && (dash = strchr(dash, '-')); tries++)
    if (is_listed(lesson->anchors, arena_format(arena, "%.*s*", (int)(++dash - anchor), anchor)))
      return true;
  return false;
}

void check_anchor_links(const Course *course) {
  Workspace *workspace = course->defaults.workspace;
  EACH (link, course->anchor_links) {
    Strings anchors = link->target->anchors;
    if (has_anchor(workspace->arena, link->target, link->anchor))
      continue;
    Buffer known = {.arena = workspace->arena};
    size_t shown = 0;
    EACH (anchor, anchors)
      if (workspace->report.messages > MAX_MESSAGES || shown > ANCHORS_SHOWN)
        break;
      else if (!starts_with(*anchor, "nim-") && shown++ < ANCHORS_SHOWN)
        put_format(&known, "%s#%s", known.size ? ", " : "; its headings include ", *anchor);
    const char *cause = arena_format(workspace->arena, "broken link: %s has no #%s%s",
                                     link->target->name, link->anchor, buffer_text(&known));
    if (link->is_lenient || starts_with(link->anchor, "nim-"))
      warn(&workspace->report, link->place, "%s", cause);
    else
      fail(&workspace->report, link->place, "%s", cause);
  }
}

// Hugo and MkDocs both serve NAME/index.md as NAME/, and only the latter rewrites links to .md.
static Node *link_to_lesson(Builder *builder, const Lesson *target, const char *anchor, Span place,
                            bool exact) {
  Arena *arena = builder->arena;
  check_anchor_later(builder, target, anchor, place);
  if (target->id_prefix)
    return new_link(arena, arena_format(arena, "#%s%s", target->id_prefix,
                                        *anchor && anchor[1] ? anchor + 1 : TITLE_ID));
  const char *page = target->page;
  if (builder->medium.keeps_source)
    page = path_join(arena, path_folder(arena, page), "");
  const char *url = arena_format(arena, "%s%s%s", path_to_top(arena, builder->lesson->page),
                                 url_encode(arena, page, ""), anchor);
  if (exact)
    splice_destination(builder, place, url);
  return new_link(arena, url);
}

// A path from the top is the web server's business, unless it names a lesson's source.
static Node *link_from_top(Builder *builder, const char *url, const char *name, Span place,
                           bool exact) {
  Arena *arena = builder->arena;
  if (!is_lesson_name(arena, name))
    return new_link(arena, url);
  const char *in_course = path_tidy(arena, name + 1);
  const Lesson *target = in_course && has_other_lessons(builder)
                             ? find_lesson(builder->course, arena, in_course)
                             : NULL;
  if (target)
    return link_to_lesson(builder, target, url + strcspn(url, "#"), place, exact);
  if (has_other_lessons(builder) || !is_file(path_of(builder, name)))
    warn(builder->report, place, "broken link: there is no lesson '%s'", name);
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
  if (scheme)
    return new_link(arena, url);
  if (*url == '/')
    return link_from_top(builder, url, name, place, exact);
  if (!*name) {
    check_anchor_later(builder, builder->lesson, anchor, place);
    return new_link(arena, *url == '#' && url[1]
                               ? arena_format(arena, "#%s%s", builder->id_prefix, url + 1)
                               : url);
  }
  if (!has_other_lessons(builder)) {
    const char *on_disk = spelt_as_on_disk(arena, builder->folder, name);
    const char *path = path_join(arena, builder->folder, on_disk);
    if (!is_file(path) && !is_folder(path))
      warn(builder->report, place, "broken link: there is no file '%s'", name);
    if (!same(on_disk, name)) {
      url = arena_format(arena, "%s%s", url_encode(arena, on_disk, ""), url + strcspn(url, "?#"));
      if (exact)
        splice_destination(builder, place, url);
    }
    if (builder->course->links_pages && is_lesson_name(arena, name))
      url = arena_format(arena, "%s.html%s",
                         url_encode(arena, path_without_extension(arena, on_disk), ""), anchor);
    return new_link(arena, url);
  }
  const char *in_course =
      path_tidy(arena, path_join(arena, path_folder(arena, builder->lesson->name), name));
  const Lesson *target = in_course ? find_lesson(builder->course, arena, in_course) : NULL;
  if (target)
    return link_to_lesson(builder, target, anchor, place, exact);
  const char *address = NULL;
  const Lesson *left_out = in_course ? lesson_named(builder->course, arena, in_course) : NULL;
  if (left_out)
    fail(builder->report, place, "broken link: the lesson '%s' is %s", name,
         reason_to_leave_out(left_out));
  else if (is_lesson_name(arena, name) || !is_file(path_of(builder, name)))
    fail(builder->report, place, "broken link: the course has no lesson or file '%s'", name);
  else if (builder->course->is_site && take_file(builder, name, place, &address) &&
           is_moved(arena, name)) {
    url = arena_format(arena, "%s%s", address, anchor);
    if (exact)
      splice_destination(builder, place, url);
  }
  return new_link(arena, url);
}
