#include "render/html/assets.h"

#include "base/path.h"
#include "wording/load.h"

#include <string.h>

#define KATEX_STYLE "katex.min.css"
#define ENGINE_MODULE "engine-module.js"
#define ENGINE_WORDS "engine-words-" // and the language
#define BOLD "mathbf textbf boldsymbol mathboldsf textboldsf"
#define ITALIC "mathit textit mathitsf textitsf"

// A formula uses a font if its HTML has one of the `classes`, and one of the `variants` if any are
// named. Each font is a stylesheet of its own, so that a site's pages can share it.
static const struct {
  const char *name, *classes, *variants;
} fonts[] = {
    {"KaTeX_Main-Regular.css", "katex"},
    {"KaTeX_Main-Bold.css", BOLD},
    {"KaTeX_Main-Italic.css", ITALIC},
    {"KaTeX_Main-BoldItalic.css", BOLD, ITALIC},
    {"KaTeX_Math-Italic.css", "mathnormal"},
    {"KaTeX_Math-BoldItalic.css", "boldsymbol"},
    {"KaTeX_AMS-Regular.css", "amsrm mathbb textbb"},
    {"KaTeX_Caligraphic-Regular.css", "mathcal"},
    {"KaTeX_Caligraphic-Bold.css", "mathcal", BOLD},
    {"KaTeX_Fraktur-Regular.css", "mathfrak textfrak"},
    {"KaTeX_Fraktur-Bold.css", "mathfrak textfrak", BOLD},
    {"KaTeX_SansSerif-Regular.css", "mathsf textsf"},
    {"KaTeX_SansSerif-Bold.css", "mathsf textsf mathboldsf textboldsf", BOLD},
    {"KaTeX_SansSerif-Italic.css", "mathsf textsf mathitsf textitsf", ITALIC},
    {"KaTeX_Script-Regular.css", "mathscr textscr"},
    {"KaTeX_Typewriter-Regular.css", "mathtt texttt"},
    {"KaTeX_Size1-Regular.css", "delimsizing small-op", "size1 delim-size1 small-op"},
    {"KaTeX_Size2-Regular.css", "delimsizing large-op", "size2 large-op"},
    {"KaTeX_Size3-Regular.css", "delimsizing", "size3"},
    {"KaTeX_Size4-Regular.css", "delimsizing", "size4 delim-size4"},
};

void put_base64(Buffer *out, const char *bytes, size_t size) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  for (size_t i = 0; i < size; i += 3) {
    uint32_t bits = 0;
    for (size_t j = i; j < i + 3; j++)
      bits = bits << 8 | (j < size ? (unsigned char)bytes[j] : 0U);
    char group[4];
    for (size_t j = 0; j < 4; j++)
      group[j] = (char)(i + j <= size ? digits[bits >> (18 - 6 * j) & 63] : '=');
    put_bytes(out, group, sizeof group);
  }
}

void need_asset(Arena *arena, Assets *assets, const char *name) {
  if (index_of(name, assets->names.items, assets->names.count) < 0)
    PUSH(arena, assets->names, arena_format(arena, "%s", name));
}

void need_stepper(Arena *arena, Assets *assets) {
  need_asset(arena, assets, "deck.css");
  need_asset(arena, assets, "deck.js");
  need_asset(arena, assets, "steps.js");
}

static bool share_a_word(const char *some, const char *others) {
  EACH_WORD (one, some) {
    EACH_WORD (other, others)
      if (one.size == other.size && memcmp(one.at, other.at, one.size) == 0)
        return true;
  }
  return false;
}

void need_math(Arena *arena, Assets *assets, const Node *math) {
  need_asset(arena, assets, KATEX_SCRIPT);
  need_asset(arena, assets, "math.js");
  const char *classes = math->math.classes;
  for (size_t i = 0; i < COUNT_OF(fonts); i++)
    if (!(assets->fonts >> i & 1) &&
        (!classes || (share_a_word(fonts[i].classes, classes) &&
                      (!fonts[i].variants || share_a_word(fonts[i].variants, classes)))))
      assets->fonts |= 1U << i;
}

void need_engine(const Rendering *rendering, Assets *assets, const char *lang) {
  Arena *arena = rendering->arena;
  if (!built_in_template("engine.wasm.gz").text) {
    fail(rendering->report, NOWHERE,
         "this page needs the engine for the browser, which was not built; install clang, lld, "
         "wasi-libc and libclang-rt-dev-wasm32, and build marienbad again");
    return;
  }
  need_stepper(arena, assets);
  need_asset(arena, assets, "engine.css");
  need_asset(arena, assets, ENGINE_MODULE);
  need_asset(arena, assets, arena_format(arena, ENGINE_WORDS "%s.js", lang));
  need_asset(arena, assets, "engine.js");
}

// A page that is opened from disk cannot fetch, so the module travels in a script.
static const char *module_as_script(Arena *arena) {
  Span module = built_in_template("engine.wasm.gz");
  Buffer script = {.arena = arena};
  put(&script, "globalThis.nimModule = \"");
  put_base64(&script, module.at, span_size(module));
  put(&script, "\";\n");
  return script.data;
}

static const char *wording_as_script(Templates *templates, const char *name) {
  Arena *arena = templates->arena;
  Report known = report_new(arena); // the page's own language, whose warnings have been given
  const char *lang = path_without_extension(arena, name + strlen(ENGINE_WORDS));
  const Catalog *catalog = catalog_for(&(Catalogs){templates, &known}, lang);
  Buffer script = {.arena = arena};
  put_format(&script, "(globalThis.nimWording ||= {})[\"%s\"] = ", lang);
  put_json_string(&script, catalog_as_lines(arena, catalog));
  put(&script, ";\n");
  return script.data;
}

// KaTeX's stylesheet and fonts must be of the same version as its script.
static const char *katex_path(Templates *templates, const char *name) {
  bool is_own = user_template(templates, KATEX_SCRIPT).text;
  return path_join(templates->arena, is_own ? templates->folder : templates->katex_folder, name);
}

static const char *style_without_fonts(Templates *templates) {
  const char *rest = read_once(templates, katex_path(templates, KATEX_STYLE)).at;
  Buffer style = {.arena = templates->arena};
  for (const char *face; rest && (face = strstr(rest, "@font-face")) && strchr(face, '}');
       rest = strchr(face, '}') + 1)
    put_bytes(&style, rest, (size_t)(face - rest));
  put(&style, rest ? rest : "");
  return rest ? buffer_text(&style) : NULL;
}

static const char *font_as_style(Templates *templates, const char *name) {
  Arena *arena = templates->arena;
  const char *file = arena_format(arena, "fonts/%s.woff2", path_without_extension(arena, name));
  Span font = NOWHERE;
  if (!templates->reader ||
      !templates->reader->read(templates->reader, arena, katex_path(templates, file), FILE_FONT,
                               NULL, &font))
    return NULL;
  Buffer style = {.arena = arena};
  put_format(&style, "@font-face{font-family:%.*s;font-weight:%d;font-style:%s;",
             (int)strcspn(name, "-"), name, strstr(name, "Bold") ? 700 : 400,
             strstr(name, "Italic") ? "italic" : "normal");
  put(&style, "src:url(data:font/woff2;base64,");
  put_base64(&style, font.at, span_size(font));
  put(&style, ")}\n");
  return style.data;
}

static const char *make_asset(Templates *templates, const char *name) {
  if (same(name, ENGINE_MODULE))
    return module_as_script(templates->arena);
  if (starts_with(name, ENGINE_WORDS))
    return wording_as_script(templates, name);
  return same(name, KATEX_STYLE) ? style_without_fonts(templates) : font_as_style(templates, name);
}

// Made once, and kept among the templates under a name that no file has.
static const char *made_asset(Templates *templates, const char *name) {
  EACH (known, templates->looked_up)
    if (same(known->path, name))
      return known->text.at;
  const char *text = make_asset(templates, name);
  PUSH(templates->arena, templates->looked_up,
       (Template){arena_format(templates->arena, "%s", name), {.at = text}});
  return text;
}

const char *find_asset(Templates *templates, const char *name) {
  bool is_of_katex = same(name, KATEX_STYLE) || starts_with(name, "KaTeX_");
  if ((is_of_katex || same(name, KATEX_SCRIPT)) && !templates->katex_folder &&
      !user_template(templates, KATEX_SCRIPT).text)
    return NULL;
  if (is_of_katex || same(name, ENGINE_MODULE) || starts_with(name, ENGINE_WORDS))
    return made_asset(templates, name);
  return (same(name, KATEX_SCRIPT) ? read_once(templates, katex_path(templates, name))
                                   : find_template(templates, name))
      .at;
}

static void put_asset(Buffer *out, const Rendering *rendering, const char *name) {
  const char *text = find_asset(rendering->templates, name), *url = rendering->asset_url;
  bool is_style = ends_with(name, ".css");
  if (!text) {
    warn(rendering->report, NOWHERE,
         "KaTeX was not found, so mathematics is shown as its source; install libjs-katex, or run "
         "'npm install -g katex'");
  } else if (url) {
    put_format(out,
               is_style ? "<link rel=\"stylesheet\" href=\"%s%s\">\n"
                        : "<script src=\"%s%s\"></script>\n",
               url, name);
    PUSH(rendering->arena, *rendering->assets_used, name);
  } else {
    put(out, is_style ? "<style>\n" : "<script>\n");
    put(out, text);
    put(out, is_style ? "</style>\n" : "</script>\n");
  }
}

// All or nothing: without them math.js falls back on MathML, which needs no fonts.
static void put_math_styles(Buffer *out, const Rendering *rendering, unsigned needed) {
  Strings names = {0};
  PUSH(rendering->arena, names, KATEX_STYLE);
  for (size_t i = 0; i < COUNT_OF(fonts); i++)
    if (needed >> i & 1)
      PUSH(rendering->arena, names, fonts[i].name);
  EACH (name, names)
    if (!find_asset(rendering->templates, *name))
      return;
  EACH (name, names)
    put_asset(out, rendering, *name);
}

void put_assets(const Rendering *rendering, const Assets *assets, Buffer *styles, Buffer *scripts) {
  put_asset(styles, rendering, "marienbad.css");
  if (assets->fonts)
    put_math_styles(styles, rendering, assets->fonts);
  EACH (name, assets->names)
    put_asset(ends_with(*name, ".css") ? styles : scripts, rendering, *name);
  if (user_template(rendering->templates, "custom.css").text)
    put_asset(styles, rendering, "custom.css");
}
