#include "lesson/exam/exam.h"

#include "base/limits.h"
#include "base/path.h"
#include "command/variants.h"
#include "doc/plain.h"
#include "exercise/code.h"
#include "exercise/key.h"
#include "exercise/tasks.h"
#include "lesson/box.h"
#include "lesson/exam/merge.h"
#include "lesson/lesson.h"

typedef struct {
  Job *job;
  Course *course;
  Lesson *lesson;
  Exam exam;
} Examiner;

bool asks_for_papers(const Command *command) {
  const char *const *options = command->options;
  return options[OPTION_VARIANTS] || options[OPTION_ROSTER] || options[OPTION_ID_COLUMN] ||
         options[OPTION_SEED] || options[OPTION_KEY] || options[OPTION_DISTINCT];
}

static Recipe exam_recipe(const Examiner *examiner) {
  const Exam *exam = &examiner->exam;
  return recipe_of(examiner->job->setting.arena, &examiner->job->command,
                   exam->is_seed_used ? exam->seed : NULL);
}

// Every paper would repeat the warnings of the first, so the others are heard only if they fail.
static bool build_paper(Examiner *examiner, Paper *paper, bool is_heard) {
  Course *course = examiner->course;
  Arena *arena = course->defaults.arena;
  Report *report = report_of(&course->defaults), before = *report;
  *report = report_new(arena);
  Exam *exam = &examiner->exam;
  exam->line = exam->choices = exam->relay.place = exam->hash = 0;
  exam->tasks = (MarkedTasks){0};
  exam->told = told_nothing(arena);
  course->defaults.narration.id_prefix = arena_format(
      arena, "%s" PAPER_PREFIX "%zu-", examiner->job->setting.narration.id_prefix, exam->paper + 1);
  course->anchor_links.count = 0;
  paper->document = build_lesson(course, examiner->lesson, arena, &paper->original);
  paper->tasks = exam->tasks;
  check_anchor_links(course);
  bool is_sound = paper->document && !report->errors && !report->false_claims;
  if (is_heard || !is_sound)
    merge_report(&before, report);
  *report = before;
  return is_sound;
}

// The key shows the codes that the papers have got.
static void give_code(Arena *arena, Exam *exam) {
  const char *code = code_of(arena, exam->hash);
  exam->variants.items[exam->paper].code = code;
  EACH (line, exam->lines)
    line->items[exam->paper].code = code;
}

static bool build_papers(Examiner *examiner, bool has_news, Papers *papers) {
  Exam *exam = &examiner->exam;
  Arena *arena = examiner->job->setting.arena;
  *papers = (Papers){NEW(arena, Paper, exam->variants.count), exam->variants.count};
  bool is_sound = true;
  for (exam->paper = 0; is_sound && exam->paper < papers->count; exam->paper++) {
    examiner->job->host->show_progress(exam->is_key ? "key" : "paper", exam->paper, papers->count);
    is_sound = build_paper(examiner, &papers->items[exam->paper], has_news && !exam->paper);
    if (is_sound && !exam->is_key)
      give_code(arena, exam);
  }
  examiner->job->host->show_progress("", papers->count, papers->count);
  return is_sound;
}

// The papers have the same commands, and the first one's hold the exercises of all.
static Document *begin_papers(Narrator *n, const Examiner *examiner, const Document *first) {
  Document *all = NEW(n->arena, Document, 1);
  *all = *first;
  all->body = node_new(n->arena, (Node){.kind = NODE_SECTION});
  all->is_paper = true;
  if (!examiner->exam.is_key)
    return all;
  all->title = plain_text(n->arena,
                          SAY(n, "title.key", CONTENT("title", text_node(n->arena, first->title))));
  EACH (line, all->lesson)
    if ((*line)->kind == DOCUMENT_EXERCISES)
      ((Document *)*line)->exercises.recipe = exam_recipe(examiner);
  return all;
}

static Node *key_title(Narrator *n, const Document *lesson) {
  Node title = {NODE_SPAN, .children = lesson->body->children.items[0]->children};
  return SAY(n, "title.key", CONTENT("title", node_new(n->arena, title)));
}

// The first shares its page with the title. Returns how many of the lesson's blocks that took.
static size_t add_marking_sheets(Narrator *n, const Examiner *examiner, Node *body, Papers papers,
                                 bool has_solutions) {
  Variants variants = examiner->exam.variants;
  size_t taken = add_opening(n->arena, body, papers.items, key_title(n, papers.items->document));
  continue_in(n, body);
  tell_recipe(n, exam_recipe(examiner));
  for (size_t i = 0; i < papers.count; i++) {
    continue_in(n, i ? add_section(n->arena, body, ROLE_PAGE) : body);
    heading(n, name_and_code(n, variants, &variants.items[i]));
    if (papers.items[i].tasks.count)
      add_marking_table(n, papers.items[i].tasks, true, has_solutions);
  }
  return taken;
}

// `source` is NULL unless the format keeps the author's.
static void fill_key(Narrator *n, const Examiner *examiner, Node *body, Papers papers,
                     Original *source) {
  Variants variants = examiner->exam.variants;
  const char *detail = examiner->job->command.options[OPTION_DETAIL];
  bool has_solutions = !detail || examiner->job->setting.narration.detail != DETAIL_BRIEF;
  size_t taken = add_marking_sheets(n, examiner, body, papers, has_solutions);
  Node *solutions = has_solutions ? add_section(n->arena, body, ROLE_PAGE) : NULL;
  if (solutions)
    add_heading(n->arena, solutions, n->options.level + 1, SAY(n, "key.solutions"));
  if (source) {
    add_splice(n->arena, source, body, "");
    add_splice(n->arena, source, NULL, "\n");
  }
  if (source && solutions)
    splice_merged_papers(n, source, examiner->lesson, papers, variants);
  else if (solutions)
    merge_papers(n, solutions, papers, variants, taken);
  mend_links(n->arena, body);
}

static bool write_papers(Examiner *examiner, bool is_key, Format format, const char *path) {
  Job *job = examiner->job;
  Course *course = examiner->course;
  Exam *exam = &examiner->exam;
  Arena *arena = job->setting.arena;
  bool has_news = !is_key || format != course->format;
  exam->is_key = is_key;
  course->format = format;
  course->output_folder = path ? path_folder(arena, path) : "";
  course->outputs = path && !job->host->is_device(path) ? &job->files : NULL;
  course->attachments.count = course->embedded_bytes = 0; // the key has copies of its own
  Papers papers;
  if (!build_papers(examiner, has_news, &papers))
    return false;
  const Document *first = papers.items->document;
  NarratorOptions options =
      usual_options(arena, catalog_for(&job->setting.workspace->catalogs, first->lang));
  Narrator *n = narrator_new(arena, &options, NULL);
  Document *all = begin_papers(n, examiner, first);
  Original *source = NEW(arena, Original, 1);
  source->source = span_of(NULL, "");
  job->original = source;
  if (is_key)
    fill_key(n, examiner, all->body, papers, format == FORMAT_MARKDOWN ? source : NULL);
  else if (format == FORMAT_MARKDOWN)
    splice_papers(n, source, examiner->lesson, papers, exam->variants);
  else
    add_papers(n, all->body, papers, exam->variants);
  return add_rendition(job, all, format, path);
}

// The generated tasks of all papers, which the first one's lines hold.
static bool write_question_bank(Examiner *examiner) {
  Job *job = examiner->job;
  Arena *arena = job->setting.arena;
  Papers papers;
  examiner->course->output_folder = "";
  if (!build_papers(examiner, true, &papers))
    return false;
  Paper paper = *papers.items;
  Document *bank = NEW(arena, Document, 1);
  *bank = (Document){DOCUMENT_EXERCISES, paper.document->lang, paper.document->title,
                     .exercises.is_exam = true};
  EACH (line, paper.document->lesson)
    for (size_t i = 0; (*line)->kind == DOCUMENT_EXERCISES && i < (*line)->exercises.variants.count;
         i++) {
      PUSH(arena, bank->exercises.variants, (*line)->exercises.variants.items[i]);
      bank->exercises.detail = (*line)->exercises.detail;
    }
  if (!bank->exercises.variants.count)
    return fail(report_of(&job->setting), (Span){.file = examiner->lesson->path},
                "Moodle gets the tasks of 'exercises' lines, and this lesson has none");
  Buffer own = {.arena = arena};
  EACH (task, paper.tasks)
    if (!task->exercise && task->box.kind == BOX_EXERCISE)
      put_format(&own, "%s%u", own.size ? ", " : "", task->box.number);
  if (own.size)
    note(report_of(&job->setting), NOWHERE,
         "your own exercises are not in the file (%s); add them in Moodle", own.data);
  return add_rendition(job, bank, FORMAT_MOODLE, job->path);
}

static bool plan_exam(Job *job, const Lesson *lesson, Exam *exam) {
  const char *const *options = job->command.options;
  Report *report = report_of(&job->setting);
  if (options[OPTION_SLIDES])
    return fail(report, NOWHERE, "an exam is for paper; leave out --slides%s",
                asks_for_papers(&job->command)
                    ? ""
                    : ", or if this lesson with points is no exam, put 'solutions: true' or "
                      "'solutions: false' into its front matter");
  if (!read_variants(&job->command, &job->setting, &exam->variants))
    return false;
  exam->is_seed_given = options[OPTION_SEED];
  exam->seed = exam->is_seed_given ? options[OPTION_SEED] : job->host->seed;
  exam->distinct = options[OPTION_DISTINCT];
  exam->relay.arena = job->setting.arena;
  // The key of a published sheet must solve the exercises that were published.
  if (lesson->solutions == SOLUTIONS_WITHHELD && !exam->is_seed_given && !exam->distinct &&
      !options[OPTION_VARIANTS] && !options[OPTION_ROSTER])
    exam->seed = NULL;
  return exam->variants.count * span_size(lesson->text) <= (size_t)MAX_FILE_MIB << 20 ||
         fail(report, NOWHERE, "%zu copies of the lesson are over the limit of %d MiB; split them",
              exam->variants.count, MAX_FILE_MIB);
}

bool build_exam(Job *job, Course *course, Lesson *lesson) {
  Examiner examiner = {job, course, lesson};
  Exam *exam = &examiner.exam;
  const char *key = job->command.options[OPTION_KEY];
  Format format = course->format;
  course->defaults.exam = exam;
  course->defaults.is_fragment = false; // which would give all papers the author's ids
  bool is_built = plan_exam(job, lesson, exam) &&
                  (format == FORMAT_MOODLE ? write_question_bank(&examiner)
                                           : write_papers(&examiner, false, format, job->path)) &&
                  (!key || write_papers(&examiner, true, key_format(job, format), key));
  course->defaults.exam = NULL;
  if (is_built && exam->is_seed_used && !exam->is_seed_given)
    note_seed(report_of(&job->setting), exam->seed);
  return is_built;
}
