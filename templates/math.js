// Typesets a lesson's TeX with KaTeX. A formula that it cannot read keeps its source.
(() => {
  "use strict";
  /** @type {{ render(source: string, into: Element, options: object): void } | undefined} */
  const katex = Reflect.get(window, "katex");
  const formulas = [...document.querySelectorAll(".nim-math")];

  // KaTeX's HTML is right in every browser, but needs its stylesheet. MathML does without.
  function hasStylesheet() {
    const probe = Object.assign(document.createElement("span"), { className: "katex" });
    const { fontFamily } = getComputedStyle(document.body.appendChild(probe));
    probe.remove();
    return fontFamily.includes("KaTeX");
  }

  /** @param {Element} formula */
  function isTooWide(formula) {
    if (formula.matches(".nim-display")) return formula.scrollWidth > formula.clientWidth + 2;
    let room = formula.parentElement;
    while (room && !room.clientWidth) room = room.parentElement; // an inline element has none
    return (
      !formula.closest("td, th") &&
      formula.getBoundingClientRect().width > (room?.clientWidth ?? 0) + 2
    );
  }

  // A formula that is wider than its line scrolls, and the keyboard must be able to reach it.
  function fit() {
    for (const formula of formulas) formula.classList.remove("nim-scrolls");
    const wide = new Set(formulas.filter(isTooWide));
    for (const formula of formulas) {
      formula.classList.toggle("nim-scrolls", wide.has(formula));
      if (wide.has(formula)) formula.setAttribute("tabindex", "0");
      else formula.removeAttribute("tabindex");
    }
  }

  const options = {
    output: hasStylesheet() ? "htmlAndMathml" : "mathml",
    macros: {}, // shared, so that a definition in one formula serves the later ones
    globalGroup: true,
    strict: false,
  };
  for (const formula of formulas) {
    const source = formula.textContent ?? "";
    try {
      katex?.render(source, formula, { ...options, displayMode: formula.matches(".nim-display") });
    } catch {
      formula.textContent = source;
      formula.classList.add("nim-untypeset");
    }
  }
  fit();
  document.fonts.ready.then(fit);
  addEventListener("resize", fit);
  addEventListener("toggle", fit, true);
})();
