#include "lesson/math/katex.h"

#include "base/random.h"
#include "lesson/math/tex_syntax.h"
#include "render/html/assets.h"

#include <duktape.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// Gives the classes of a formula's HTML, or "!" and what is wrong with it. A lesson's formulas
// share their macros; without any, the same formula always gives the same answer.
static const char driver[] =
    "var macros, known = Object.create(null);"
    "function typeset(tex, display, isFirst) {"
    "  if (isFirst) macros = {};"
    "  var key = Object.keys(macros).length ? '' : display + tex, answer;"
    "  if (key && key in known) return known[key];"
    "  try {"
    "    var classes = {};"
    "    (function visit(node) {"
    "      (node.classes || []).forEach(function (name) { classes[name] = true; });"
    "      (node.children || []).forEach(visit);"
    "    })(katex.__renderToHTMLTree(tex, {displayMode: display, macros: macros,"
    "                                      globalGroup: true, strict: false}));"
    "    answer = Object.keys(classes).join(' ');"
    "  } catch (error) {"
    "    answer = error.name !== 'ParseError' ? '?' : '!' + error.message"
    "      .replace('KaTeX parse error: ', '').replace(/ at (position|end of)[\\s\\S]*/, '');"
    "  }"
    "  if (!Object.keys(macros).length) known[key] = answer;"
    "  return answer;"
    "}";

// Loading takes a tenth of a second, so each thread does it once, and only when it meets math.
typedef struct {
  duk_context *context; // NULL if Duktape cannot run this KaTeX
  uint64_t script;      // its hash
} Engine;

static pthread_key_t engine_key;

static void free_engine(void *engine) {
  duk_destroy_heap(((Engine *)engine)->context);
  free(engine);
}

static void make_key(void) {
  or_out_of_memory(pthread_key_create(&engine_key, free_engine) ? NULL : &engine_key);
}

static void load_engine(const char *script) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, make_key);
  Engine *engine = pthread_getspecific(engine_key);
  uint64_t hash = hash_bytes(script, strlen(script));
  if (engine && engine->script == hash)
    return;
  if (engine)
    free_engine(engine);
  engine = or_out_of_memory(malloc(sizeof *engine));
  *engine = (Engine){or_out_of_memory(duk_create_heap_default()), hash};
  if (duk_peval_string_noresult(engine->context, "var self = this, console = {warn: Date}") ||
      duk_peval_string_noresult(engine->context, script) ||
      duk_peval_string_noresult(engine->context, driver)) {
    duk_destroy_heap(engine->context);
    engine->context = NULL;
  }
  pthread_setspecific(engine_key, engine);
}

// JavaScript writes a character beyond the first 65,536 as two.
static const char *with_surrogates(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  while (*text) {
    Rune rune = next_rune(&text);
    if (rune > 0xFFFF)
      put_rune(&out, 0xD7C0 + (rune >> 10));
    put_rune(&out, rune > 0xFFFF ? 0xDC00 + (rune & 0x3FF) : rune);
  }
  return buffer_text(&out);
}

// As the driver answers; "?" if nothing can be told.
static const char *ask_katex(Katex *katex, const char *tex, bool display) {
  Builder *builder = katex->builder;
  const char *script = find_asset(&builder->setting.workspace->templates, KATEX_SCRIPT);
  if (!script)
    return "?";
  bool is_first = !katex->has_begun;
  katex->has_begun = true;
  if (is_first)
    load_engine(script);
  duk_context *context = ((Engine *)pthread_getspecific(engine_key))->context;
  if (!context) {
    if (is_first)
      note(builder->report, (Span){.file = builder->lesson->text.file},
           "formulas are not checked, as this " KATEX_SCRIPT " runs only in a browser");
    return "?";
  }
  duk_get_global_string(context, "typeset");
  duk_push_string(context, with_surrogates(builder->arena, tex));
  duk_push_boolean(context, display);
  duk_push_boolean(context, is_first);
  const char *answer = duk_pcall(context, 3) == 0 ? duk_safe_to_string(context, -1) : "?";
  answer = arena_copy(builder->arena, answer, strlen(answer));
  duk_pop(context);
  return answer;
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
