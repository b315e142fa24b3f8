// The stylesheets and scripts of a page, inlined or linked.
#pragma once

#include "render/render.h"

#define KATEX_SCRIPT "katex.min.js"

// What the nodes written so far need, beyond the main stylesheet.
typedef struct {
  Strings names;  // of scripts and stylesheets
  unsigned fonts; // KaTeX's, a bit for each
} Assets;

void need_asset(Arena *arena, Assets *assets, const char *name);
void need_stepper(Arena *arena, Assets *assets);
void need_math(Arena *arena, Assets *assets, const Node *math);
// Reports an error if this build has no engine for the browser.
void need_engine(const Rendering *rendering, Assets *assets, const char *lang);
void put_assets(const Rendering *rendering, const Assets *assets, Buffer *styles, Buffer *scripts);

// A template, a part of the engine, or for KaTeX the system's copy. NULL if there is none.
const char *find_asset(Templates *templates, const char *name);
void put_base64(Buffer *out, const char *bytes, size_t size);
