// requests = {record "\n"}
// record   = ("block" | "span") level line file "\n" text
//          | "key" key       of the next request
//          | "in" ("theorem" | "proof")  where the next request stands
//          | "skipped" file  whose definitions hold from here on
//          | "shown" key
//          | "end"
//
// `line` is the last on which the text may stand, or 0 if it is not known. The file "-" is the main
// one.
#include "lesson/guest/requests.h"

#include "base/path.h"
#include "disk/disk.h"
#include "lesson/builder.h"

#include <string.h>

enum { DEEPEST_LEVEL = 4, LINES_IN_FRAME = 80, LONGEST_MARK = 24 };

// The document, as far as the requests have been found in it.
typedef struct {
  const char *name;
  Span rest;
  size_t line; // on which `rest` starts
} Source;

Span source_text(Arena *arena, const char *name, const char *folder) {
  const char *path = is_file(name) ? name : path_join(arena, folder, name);
  Report unheard = report_new(arena);
  Span text = NOWHERE;
  bool is_read = is_file(path) && read_text(inputs_new(arena, &unheard), arena, path, &text);
  return span_of(name, is_read ? text.at : "");
}

// LaTeX tells only where a command ends, or even a whole frame; pandoc tells nothing.
static Span place_of(Arena *arena, Source *source, const char *text, uint64_t last_line) {
  const char *mark = arena_copy(arena, text, strnlen(text, LONGEST_MARK));
  Source search = *source;
  Span place = {.file = last_line
                            ? arena_format(arena, "%s:%s", source->name, decimal(last_line).digits)
                            : source->name};
  Arena *scratch = arena_new();
  for (Span line;
       !place.text && (!last_line || search.line <= last_line) && take_line(&search.rest, &line);
       search.line++) {
    const char *copy = span_copy(scratch, line), *found = strstr(copy, mark);
    bool is_near = last_line
                       ? search.line + LINES_IN_FRAME > last_line && strstr(copy, "\\marienbad")
                       : strstr(copy, "{marienbad}") || found == copy + strspn(copy, " \t>");
    if (found && is_near) {
      *source = (Source){source->name, span_part(line, line.at, source->rest.end), search.line};
      place = span_part(line, line.at + (found - copy), line.end);
    }
  }
  arena_free(scratch);
  return place;
}

// `next` collects what is said of the next request. False if the line is no such record.
static bool read_remark(Arena *arena, Span line, const char *folder, Request *next,
                        Requests *requests) {
  if (skip_text(&line, "key ")) {
    next->key = span_copy(arena, line);
  } else if (skip_text(&line, "in ")) {
    next->is_in_proof = skip_text(&line, "proof");
    next->is_in_theorem = skip_text(&line, "theorem");
  } else if (skip_text(&line, "shown ")) {
    PUSH(arena, requests->shown, span_copy(arena, line));
  } else if (skip_text(&line, "skipped ")) {
    const char *name = span_copy(arena, span_trim(line));
    if (!is_among(path_extension(arena, name), "tex md qmd rmd"))
      name = arena_format(arena, "%s.tex", name);
    Spans definitions = definitions_in(arena, source_text(arena, name, folder));
    EACH (definition, definitions)
      PUSH(arena, next->borrowed, *definition);
  } else if (skip_text(&line, "end")) {
    requests->is_whole = true;
  } else {
    return false;
  }
  return true;
}

bool read_requests(Arena *arena, Span text, const char *document, Requests *requests,
                   Report *report) {
  const char *folder = path_folder(arena, document);
  Source source = {""};
  Request request = {0};
  *requests = (Requests){0};
  for (Span line, content; take_line(&text, &line);) {
    if (read_remark(arena, line, folder, &request, requests))
      continue;
    request.is_span = skip_text(&line, "span ");
    uint64_t level, last_line;
    if (!(request.is_span || skip_text(&line, "block ")) || !take_number(&line.at, &level) ||
        !skip_text(&line, " ") || !take_number(&line.at, &last_line) || !take_line(&text, &content))
      return fail(report, line, "this is no request; make the file again with LaTeX");
    if (requests->all.count == MAX_DOCUMENT_POSITIONS)
      return fail(report, NOWHERE, "the document is over the limit of %d requests; split it",
                  MAX_DOCUMENT_POSITIONS);
    const char *name = span_copy(arena, span_trim(line));
    if (same(name, "-") && *document)
      name = path_name(document);
    if (!same(name, source.name))
      source = (Source){name, source_text(arena, name, folder), 1};
    requests->file = requests->file ? requests->file : name;
    request.level = level < 1 ? 1 : level > DEEPEST_LEVEL ? DEEPEST_LEVEL : (int)level;
    request.text = span_copy(arena, content);
    request.place = place_of(arena, &source, span_copy(arena, span_trim(content)), last_line);
    PUSH(arena, requests->all, request);
    request = (Request){0};
  }
  return true;
}

static bool refuse_file(FileReader *reader, Arena *arena, const char *name, FileKind kind,
                        const char *encoding, Span *text) {
  return fail(((Builder *)reader)->report, NOWHERE,
              "a request cannot read %s, as LaTeX would not notice a change of it; write a request "
              "for each position",
              name);
}

static void answer_request(Builder *builder, Request *request) {
  Arena *arena = builder->arena;
  Node *body = node_new(arena, (Node){.kind = NODE_SECTION});
  EACH (definition, request->borrowed) {
    const char *text = span_copy(arena, *definition);
    if (ends_with(definition->file, ".tex"))
      text = without_tex_escapes(arena, text);
    builder->report->context = *definition;
    read_definition(arena, span_of(NULL, text), &builder->definitions, builder->report);
  }
  builder->level = request->level;
  builder->setting.narration.is_in_theorem = request->is_in_theorem;
  builder->setting.narration.is_in_proof = request->is_in_proof;
  builder->report->context = request->place;
  request->uses_definition =
      !same(with_definitions(arena, builder->definitions, request->text, NULL), request->text);
  if (request->is_span)
    append(arena, body, run_span_text(builder, request->text));
  else if (!is_full(&builder->setting))
    run_line(builder, span_trim(span_of(NULL, request->text)), body);
  builder->report->context = NOWHERE;
  if (request->is_left_out)
    body->children.count = 0;
  request->answer = NEW(arena, Document, 1);
  *request->answer = (Document){DOCUMENT_LESSON, builder->document->lang, "", body};
}

bool answer_requests(Course *course, Lesson *lesson, Requests *requests, bool reads_files) {
  Arena *arena = course->defaults.arena;
  lesson->path = requests->file ? requests->file : "";
  lesson->name = path_name(lesson->path);
  lesson->solutions = SOLUTIONS_SHOWN;
  Builder *builder = new_builder(course, lesson, arena, NEW(arena, Original, 1));
  if (!reads_files)
    builder->reader.read = refuse_file;
  Told *told = builder->setting.narration.told, before = *told;
  size_t aside = 0;
  EACH (request, requests->all) {
    if (request->aside != aside) { // what only that box explained has yet to be explained
      if (aside)
        rewind_told(told, &before);
      before = *told;
      aside = request->aside;
    }
    answer_request(builder, request);
  }
  return !builder->report->errors && !builder->report->false_claims;
}
