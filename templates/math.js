// Typesets a lesson's TeX with KaTeX, as MathML, which needs no fonts. Otherwise the source shows.
(() => {
  "use strict";
  /** @type {{ render(source: string, into: Element, options: object): void } | undefined} */
  const katex = Reflect.get(window, "katex");
  const macros = {}; // shared, so that \newcommand in one formula serves the later ones
  for (const formula of document.querySelectorAll(".nim-math")) {
    const displayMode = formula.matches(".nim-display");
    katex?.render(formula.textContent ?? "", formula, {
      output: "mathml",
      displayMode,
      macros,
      globalGroup: true,
      throwOnError: false,
      strict: false,
    });
    if (displayMode && formula.scrollWidth > formula.clientWidth)
      formula.setAttribute("tabindex", "0");
  }
})();
