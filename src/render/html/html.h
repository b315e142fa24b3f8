// The HTML writer, for renderers that set nodes in a frame of their own.
#pragma once

#include "render/html/assets.h"
#include "render/xml.h"

typedef struct Html Html;

Html *html_begin(const Rendering *rendering, Xml *xml);
void html_write(Html *html, const Node *node);
// `style` and `script` name further assets, or are NULL.
const char *html_finish(Html *html, const Document *document, const char *shell, const char *style,
                        const char *script);

// One of several parts of another tool's page. What it needs is added to the page's `assets`.
const char *render_html_part(const Document *document, const Rendering *rendering, Assets *assets);
