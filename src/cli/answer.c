// `answer`: the requests of marienbad.lua, and the reply to them.
#include "cli/cli.h"
#include "cli/package.h"
#include "lesson/guest/filter.h"
#include "lesson/lesson.h"
#include "render/html/html.h"
#include "render/latex/whole.h"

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
    need_asset(arena, &assets, "host.js");
    put_assets(&rendering, &assets, &head, &tail);
  }
  put_field(reply, buffer_text(&head));
  put_field(reply, buffer_text(&tail));
}

// The answers are in the document's language, unless an option names another. Slovaks read Czech.
// Without a request it may be any.
static bool take_language(Job *job, Filtered *document) {
  Setting *setting = &job->setting;
  Lesson *lesson = &document->lesson;
  if (lesson->lang && document->requests.all.count && !job->command.options[OPTION_LANG]) {
    const char *lang = language_of(setting->arena, lesson, NULL);
    if (same(lang, "sk") && !user_template(&setting->workspace->templates, "wording/sk.json").text)
      lang = "cs";
    setting->narration.catalog = catalog_for(&setting->workspace->catalogs, lang);
  }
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

bool answer(Job *job) {
  Course course = {.inputs = (Inputs *)job->host->files, .root = job->command.options[OPTION_ROOT]};
  return (job->command.verb == VERB_LATEX ? answer_package : answer_filter)(job, &course);
}
