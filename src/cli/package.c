// input = "package 2" key options "\n" requests
#include "cli/package.h"

#include "base/path.h"
#include "disk/disk.h"
#include "lesson/guest/requests.h"
#include "render/latex/whole.h"

#include <stdlib.h>
#include <string.h>

#define HEADER "%% Written by 'marienbad latex', for marienbad.sty.\n\\marienbad@made{2}\n"
#define INDEX "marienbad.mba"
#define OUR_COMMANDS "oplus otimes to rightarrow mex operatorname emptyset"

// TeX has doubled each #, and would do so again.
static const char *as_it_was_typed(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (; *text; text += starts_with(text, "##") ? 2 : 1)
    put_char(&out, *text);
  return buffer_text(&out);
}

static void put_answer(Buffer *out, const char *kind, const char *key, const char *typed,
                       const char *answer) {
  put_format(out, "\\marienbad@store{%s%s}{%s}{%s}\n", kind, key, typed, answer);
}

// marienbad.sty tells by these keys which answers still hold. `key` is that of the options.
static const char *answers_in_tex(Job *job, const Requests *requests, Strings typed,
                                  const char *key) {
  Workspace *workspace = job->setting.workspace;
  Rendering rendering = {job->setting.arena, &workspace->report, &workspace->templates,
                         job->setting.narration.catalog, .embeds_figures = true};
  Buffer out = {.arena = rendering.arena};
  put_format(&out, HEADER);
  for (size_t i = 0; i < typed.count; i++) {
    const Request *request = &requests->all.items[i];
    const char *answer = render_latex_part(request->answer, &rendering);
    if (request->is_span)
      put_answer(&out, request->uses_definition ? "listed" : "any", key, typed.items[i], answer);
    if (!request->is_span || request->uses_definition)
      put_answer(&out, "", request->key, typed.items[i], answer);
  }
  put_format(&out, "\\marienbad@once\n%s", latex_preamble(&rendering));
  return out.data;
}

// Under another job name, LaTeX cannot tell which answers are its own, and so reads them all.
static const char *index_of_answers(Arena *arena, const char *own) {
  const char *folder = path_folder(arena, own);
  Strings names = names_in(arena, *folder ? folder : ".");
  PUSH(arena, names, path_name(own));
  SORT(names, compare_strings);
  Buffer out = {.arena = arena};
  put_format(&out, HEADER);
  EACH (name, names)
    if (ends_with(*name, ".mba") && !same(*name, INDEX) && !strpbrk(*name, "%#{}\\~\n") &&
        (name == names.items || !same(*name, name[-1])))
      put_format(&out, "\\InputIfFileExists{%s}{}{}\n", *name);
  return out.data;
}

// "lang=cs,known={nim,mex},misere" as the words of a command line.
static Strings option_words(Arena *arena, Span list) {
  Strings words = {0};
  while (span_size(list)) {
    Buffer word = {.arena = arena};
    for (int depth = 0; span_size(list) && (depth || *list.at != ','); list.at++) {
      depth += (*list.at == '{') - (*list.at == '}');
      if (!strchr("{} ", *list.at))
        put_char(&word, *list.at);
    }
    skip_text(&list, ",");
    if (word.size)
      PUSH(arena, words, arena_format(arena, "--%s", word.data));
  }
  return words;
}

static bool take_options(Job *job, Span list, const char *document) {
  Command own = {job->command.verbs};
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  report->context = (Span){.file = document};
  bool is_taken = parse_command(arena, option_words(arena, list), true, &own, report) &&
                  apply_options(&own, &job->setting);
  report->context = NOWHERE;
  return is_taken && apply_options(&job->command, &job->setting);
}

// A title is the lecturer's own text, and a backslash stays in it.
static bool check_macros(const Request *request, Report *report) {
  Arena *arena = report->text.arena;
  const char *text = request->text, *options = strstr(text, " --");
  for (const char *at = text; (at = strchr(at, '\\')) && (!options || at < options); at++) {
    size_t size = 0;
    while (is_letter((unsigned char)at[1 + size]) && !(at[1 + size] & 0x80))
      size++;
    const char *name = arena_copy(arena, at + 1, size);
    if (size && !is_among(name, OUR_COMMANDS))
      return fail(report, request->place,
                  "macros such as \\%s are not expanded in a request; write its value, or put "
                  "\\expanded{…} around the whole command",
                  name);
  }
  return true;
}

static void mark_asides(Requests *requests) {
  SORT(requests->shown, compare_strings);
  size_t aside = 0;
  EACH (request, requests->all) {
    if (!request->is_span)
      aside = !requests->shown.count ||
              !bsearch(&request->key, requests->shown.items, requests->shown.count,
                       sizeof request->key, compare_strings);
    request->aside = aside;
  }
}

// Gives each one's text as it was typed.
static bool prepare_requests(Arena *arena, Requests *requests, const char *path, Strings *typed,
                             Report *report) {
  if (!requests->is_whole)
    return fail(report, (Span){.file = path},
                "LaTeX stopped before the end of the document; mend its error, and run it again");
  EACH (request, requests->all) {
    if (!request->key)
      return fail(report, (Span){.file = path}, "a request lacks its key; run LaTeX again");
    PUSH(arena, *typed, as_it_was_typed(arena, request->text));
    request->text = without_tex_escapes(arena, LAST(*typed));
    check_macros(request, report);
  }
  mark_asides(requests);
  return !report->errors;
}

static void add_file(Job *job, const char *path, const char *text) {
  PUSH(job->setting.arena, job->files.files, (OutputFile){path, text, strlen(text)});
}

static bool answer_file(Job *job, Course *course, const char *name, Span text) {
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  const char *document = arena_format(arena, "%s.tex", name);
  Span options = text;
  if (!take_line(&text, &options) || !skip_text(&options, "package 2 "))
    return fail(report, NOWHERE,
                "this marienbad.sty belongs to another version of the program; replace it with the "
                "one in share/marienbad or templates/, and run LaTeX again");
  const char *key = arena_copy(arena, options.at, strcspn(options.at, " \n"));
  options.at += strlen(key);
  Requests requests;
  Strings typed = {0};
  if (!read_requests(arena, text, document, &requests, report) ||
      !take_options(job, options, document) ||
      !prepare_requests(arena, &requests, text.file, &typed, report))
    return false;
  course->format = FORMAT_LATEX;
  course->defaults = job->setting;
  if (!answer_requests(course, NEW(arena, Lesson, 1), &requests, false))
    return false;
  job->path = arena_format(arena, "%s.mba", name);
  add_file(job, job->path, answers_in_tex(job, &requests, typed, key));
  if (!same(path_name(job->path), INDEX)) {
    job->index_path = path_join(arena, path_folder(arena, name), INDEX);
    add_file(job, job->index_path, index_of_answers(arena, job->path));
  }
  return !report->errors;
}

bool answer_package(Job *job, Course *course) {
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  if (job->command.operands.count != 1 || job->path)
    return fail(report, NOWHERE,
                "'latex' needs one document and no -o, as in: marienbad latex notes.tex");
  const char *name = job->command.operands.items[0];
  if (is_among(path_extension(arena, name), "tex mbq"))
    name = path_without_extension(arena, name);
  const char *path = arena_format(arena, "%s.mbq", name);
  if (!is_file(path))
    return fail(
        report, NOWHERE,
        "there is no %s; put \\usepackage{marienbad} into the document, and run LaTeX first", path);
  Span text;
  return read_text(course->inputs, arena, path, &text) && answer_file(job, course, name, text);
}
