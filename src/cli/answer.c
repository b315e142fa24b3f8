// `answer` and `latex`: the requests of another tool's document, and the two forms of the reply.
#include "base/path.h"
#include "cli/cli.h"
#include "disk/disk.h"
#include "lesson/filter.h"
#include "lesson/lesson.h"
#include "render/html/html.h"
#include "render/latex/latex.h"

#include <string.h>

static Rendering rendering_for(Job *job) {
  Workspace *workspace = job->setting.workspace;
  return (Rendering){job->setting.arena, &workspace->report, &workspace->templates,
                     job->setting.narration.catalog, .embeds_figures = true};
}

static void put_field(Buffer *reply, const char *text) {
  put_bytes(reply, text, strlen(text) + 1);
}

// Each box's fate, each answer's format and text, and then what the document needs before and after
// its body. Every field ends with a zero byte. A span is a few signs and words, which Markdown
// carries into any format but LaTeX.
static void put_reply(Job *job, const Filtered *document, Format format) {
  Arena *arena = job->setting.arena;
  Rendering rendering = rendering_for(job);
  Assets assets = {0};
  Buffer *reply = &job->printed, head = {.arena = arena}, tail = {.arena = arena};
  const Requests *requests = &document->requests;
  EACH (fate, document->fates)
    put_field(reply, fate_name(*fate));
  EACH (request, requests->all) {
    const Document *answer = request->answer;
    Format own = request->is_span && format == FORMAT_HTML ? FORMAT_MARKDOWN : format;
    put_field(reply, format_name(own));
    put_field(reply, !answer->body->children.count ? ""
                     : own == FORMAT_HTML          ? render_html_part(answer, &rendering, &assets)
                     : own == FORMAT_LATEX         ? render_latex_part(answer, &rendering)
                                                   : render_markdown(answer, &rendering));
  }
  if (format == FORMAT_LATEX && requests->all.count)
    put(&head, latex_preamble(&rendering));
  if (format == FORMAT_HTML && requests->all.count) {
    need_asset(arena, &assets, "host.css");
    put_assets(&rendering, &assets, &head, &tail);
  }
  put_field(reply, buffer_text(&head));
  put_field(reply, buffer_text(&tail));
}

// TeX has doubled each #, and would do so again.
static const char *as_it_was_typed(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (; *text; text += starts_with(text, "##") ? 2 : 1)
    put_char(&out, *text);
  return buffer_text(&out);
}

static const char *without_escapes(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (text = as_it_was_typed(arena, text); *text; text++)
    if (*text != '\\' || !text[1] || !strchr("%#&_${}", text[1]))
      put_char(&out, *text);
  return buffer_text(&out);
}

// marienbad.sty defines these commands, and tells by their arguments which answers still hold.
static const char *answers_in_tex(Job *job, const Requests *requests, Strings typed) {
  Rendering rendering = rendering_for(job);
  Buffer out = {.arena = rendering.arena};
  put_format(&out, "%% Written by 'marienbad latex', for marienbad.sty.\n\\marienbad@made{%s}\n%s",
             requests->options, latex_preamble(&rendering));
  size_t blocks = 0;
  assert(typed.count == requests->all.count);
  for (size_t i = 0; i < typed.count; i++) {
    const Request *request = &requests->all.items[i];
    blocks += !request->is_span;
    put_format(&out, "\\marienbad@store{%s}{%s}{%s}{%s}\n", request->is_span ? "span" : "block",
               !request->is_span || request->uses_definition ? decimal(blocks).digits : "any",
               as_it_was_typed(out.arena, typed.items[i]),
               render_latex_part(request->answer, &rendering));
  }
  return out.data;
}

static bool take_options(Job *job, const Requests *requests) {
  Command own;
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  if (!parse_lesson_line(arena, span_of(NULL, requests->options), &own, report))
    return false;
  if (own.operands.count || own.verb_is_named)
    return fail(report, NOWHERE, "the options '%s' hold something that is no option",
                requests->options);
  return apply_options(&own, &job->setting) && apply_options(&job->command, &job->setting);
}

// The answers are in the document's language, unless an option names another. Without a request
// it may be any.
static bool take_language(Job *job, Filtered *document) {
  Setting *setting = &job->setting;
  Lesson *lesson = &document->lesson;
  if (lesson->lang && document->requests.all.count && !job->command.options[OPTION_LANG])
    setting->narration.catalog =
        catalog_for(&setting->workspace->catalogs, language_of(setting->arena, lesson, NULL));
  lesson->lang = NULL;
  return setting->narration.catalog;
}

static bool answer_filter(Job *job, Course *course) {
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  Filtered document;
  Span text;
  if (!format_option(&job->command, &course->format, report))
    return false;
  if (job->command.operands.count || job->path ||
      (course->format != FORMAT_HTML && course->format != FORMAT_LATEX &&
       course->format != FORMAT_MARKDOWN))
    return fail(report, NOWHERE,
                "'answer' reads standard input, and needs -f html, latex or markdown");
  if (!read_text(course->inputs, arena, "-", &text) ||
      !read_filtered(arena, text, &document, report) ||
      !apply_options(&job->command, &job->setting) || !take_language(job, &document))
    return false;
  course->defaults = job->setting;
  if (!answer_requests(course, &document.lesson, &document.requests, true))
    return false;
  put_reply(job, &document, course->format);
  return !report->errors;
}

static bool answer_latex(Job *job, Course *course) {
  Arena *arena = job->setting.arena;
  Report *report = report_of(&job->setting);
  if (job->command.operands.count != 1 || job->path)
    return fail(report, NOWHERE,
                "'latex' needs one document and no -o, as in: marienbad latex notes.tex");
  const char *name = job->command.operands.items[0];
  name =
      is_among(path_extension(arena, name), "tex mbq") ? path_without_extension(arena, name) : name;
  const char *path = arena_format(arena, "%s.mbq", name);
  if (!is_file(path))
    return fail(
        report, NOWHERE,
        "there is no %s; put \\usepackage{marienbad} into the document, and run LaTeX first", path);
  Requests requests;
  Span text;
  if (!read_text(course->inputs, arena, path, &text) ||
      !read_requests(arena, text, path_folder(arena, path), &requests, report) ||
      !take_options(job, &requests))
    return false;
  Strings typed = {0};
  EACH (request, requests.all) {
    PUSH(arena, typed, request->text);
    request->text = without_escapes(arena, request->text);
  }
  course->format = FORMAT_LATEX;
  course->defaults = job->setting;
  if (!answer_requests(course, NEW(arena, Lesson, 1), &requests, false))
    return false;
  const char *answers = answers_in_tex(job, &requests, typed);
  job->path = arena_format(arena, "%s.mba", name);
  PUSH(arena, job->files.files, (OutputFile){job->path, answers, strlen(answers)});
  return !report->errors;
}

bool answer(Job *job) {
  Course course = {.inputs = (Inputs *)job->host->files, .root = job->command.options[OPTION_ROOT]};
  return (job->command.verb == VERB_LATEX ? answer_latex : answer_filter)(job, &course);
}
