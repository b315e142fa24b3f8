#include "lesson/math/katex.h"

#include "base/random.h"
#include "disk/program.h"
#include "lesson/math/tex_syntax.h"
#include "render/html/assets.h"

#include <pthread.h>
#include <string.h>

// The first line is KaTeX's script, which runs with no access to Node. Each further one is a
// formula, and gets the classes of its HTML, or "!" and what is wrong with it. A lesson's formulas
// share their macros.
static const char driver[] =
    "let katex, macros;"
    "function typeset([tex, displayMode, isFirst]) {"
    "  if (isFirst) macros = {};"
    "  const classes = new Set();"
    "  const visit = (node) => {"
    "    (node.classes || []).forEach((name) => classes.add(name));"
    "    (node.children || []).forEach(visit);"
    "  };"
    "  try {"
    "    visit(katex.__renderToHTMLTree(tex, {displayMode, macros, globalGroup: true, strict: "
    "false}));"
    "    return [...classes].join(' ');"
    "  } catch (error) {"
    "    return error.name !== 'ParseError' ? '?' : '!' + error.message"
    "      .replace('KaTeX parse error: ', '').replace(/ at (position|end of)[\\s\\S]*/, '');"
    "  }"
    "}"
    "function load(script) {"
    "  const page = require('vm').createContext();"
    "  require('vm').runInContext('var self = this;' + script, page);"
    "  katex = page.katex;"
    "  return katex.version;"
    "}"
    "require('readline').createInterface({input: process.stdin}).on('line', (line) => {"
    "  const request = JSON.parse(line);"
    "  console.log((typeof request === 'string' ? load : typeset)(request).replace(/\\n/g, ' '));"
    "});";

// One Node serves all lessons, a lesson at a time, and ends with the program.
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static Dialogue node;
static uint64_t loaded; // the hash of its KaTeX

static bool start_node(Arena *arena, const char *script) {
  uint64_t hash = hash_bytes(script, strlen(script));
  if (node.from && loaded == hash)
    return true;
  end_dialogue(&node);
  Buffer line = {.arena = arena};
  put_json_string(&line, script);
  loaded = hash;
  return begin_dialogue((const char *const[]){"node", "-e", driver, NULL}, &node) &&
         ask_program(arena, &node, line.data);
}

// As the driver answers; "?" if nothing can be told.
static const char *ask_katex(Katex *katex, const char *tex, bool display) {
  Builder *builder = katex->builder;
  const char *script = find_asset(&builder->setting.workspace->templates, KATEX_SCRIPT);
  bool is_first = !katex->has_begun;
  if (!script || katex->has_failed)
    return "?";
  if (is_first)
    pthread_mutex_lock(&turn);
  katex->has_begun = true;
  Buffer line = {.arena = builder->arena};
  put_char(&line, '[');
  put_json_string(&line, tex);
  put_format(&line, ",%s,%s]", display ? "true" : "false", is_first ? "true" : "false");
  const char *answer = !is_first || start_node(builder->arena, script)
                           ? ask_program(builder->arena, &node, line.data)
                           : NULL;
  katex->has_failed = !answer;
  if (!answer)
    warn(builder->report, (Span){.file = builder->lesson->text.file},
         "formulas are not checked, as Node.js is missing or cannot run " KATEX_SCRIPT
         "; install nodejs");
  return answer ? answer : "?";
}

void end_katex(const Katex *katex) {
  if (katex->has_begun)
    pthread_mutex_unlock(&turn);
}

// LaTeX's commands that KaTeX has only by another name, or does not need.
static const char *respelt(Builder *builder, const Formula *formula) {
  Buffer out = {.arena = builder->arena};
  for (const char *at = formula->tex; *at;) {
    if (take_command(&at, "\\mbox")) {
      put(&out, "\\text");
    } else if (take_command(&at, "\\cline")) {
      take_argument(builder->arena, &at);
      put(&out, "\\hline ");
      if (builder->medium.formulas == FORMULAS_IN_HTML)
        warn(builder->report, formula->place,
             "in HTML a \\cline runs across all columns, as \\hline does");
    } else if (take_command(&at, "\\ensuremath") || take_command(&at, "\\qedhere") ||
               take_command(&at, "\\xspace")) {
      put_char(&out, ' ');
    } else {
      copy_token(&out, &at);
    }
  }
  return buffer_text(&out);
}

void typeset_formula(Katex *katex, Formula *formula) {
  Builder *builder = katex->builder;
  const char *tex = respelt(builder, formula);
  const char *answer = ask_katex(katex, tex, formula->node->math.display);
  if (*answer == '!')
    warn(builder->report, formula->place, "the formula %s cannot be typeset in HTML: %s",
         quoted(builder->report, span_trim(span_of(NULL, formula->node->math.tex))), answer + 1);
  if (*answer != '?')
    formula->node->math.classes = *answer == '!' ? "" : answer;
  if (builder->medium.formulas == FORMULAS_IN_HTML)
    formula->tex = tex;
}
