// Within the pages and slides of pandoc and Quarto: tells host.css the colours around each answer,
// and on a slide of reveal.js the room that is left for it.
(() => {
  "use strict";
  const LEAST_ROOM = 200; // pixels
  const USUAL_TEXT = 26; // as in host.css
  const LEAST_SCALE = 0.65;
  const answers = () =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".nim:not(.nim-deck)")]);
  const isOpaque = (/** @type {string} */ colour) => !/^rgba|transparent|\//.test(colour);

  /**
   * reveal.js paints a slide's own background on a layer apart.
   * @param {HTMLElement} answer
   */
  function paperBehind(answer) {
    const painted = answer.closest("section[data-background-color]");
    if (painted) return painted.getAttribute("data-background-color") ?? "";
    for (let box = answer.parentElement; box; box = box.parentElement) {
      const colour = getComputedStyle(box).backgroundColor;
      if (isOpaque(colour)) return colour;
    }
    return "Canvas";
  }

  /**
   * The largest size at which nothing scrolls, up to that of the text around. An answer that fits
   * at none keeps the usual size, and one with buttons may yet grow.
   * @param {HTMLElement} answer
   * @param {boolean} isAlone on its slide, so that it takes no other's room
   */
  function scaleToFit(answer, isAlone) {
    const around = parseFloat(getComputedStyle(answer.parentElement ?? answer).fontSize);
    const boxes = [answer, ...answer.querySelectorAll(".nim-table, .nim-figure")];
    const fits = () =>
      answer.scrollHeight <= answer.clientHeight + 1 &&
      boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
    const largest =
      isAlone && !answer.querySelector("button") ? Math.max(1, around / USUAL_TEXT) : 1;
    for (let scale = largest; scale >= LEAST_SCALE; scale -= 0.05) {
      answer.style.setProperty("--nim-scale", `${scale}`);
      if (fits()) return;
    }
    answer.style.removeProperty("--nim-scale");
  }

  /**
   * The answers of a slide share what its other content leaves, and the short ones take only theirs.
   * @param {HTMLElement} slide
   */
  function shareRoom(slide) {
    const own = answers().filter((answer) => slide.contains(answer));
    const stage = /** @type {HTMLElement} */ (slide.closest(".slides"));
    for (const answer of own) {
      answer.style.setProperty("--nim-room", "0px");
      answer.style.removeProperty("--nim-scale");
    }
    const last = /** @type {HTMLElement} */ (slide.lastElementChild);
    let room = stage.offsetHeight - last.offsetTop - last.offsetHeight;
    own.sort((a, b) => a.scrollHeight - b.scrollHeight);
    own.forEach((answer, index) => {
      const share = Math.max(LEAST_ROOM, room / (own.length - index));
      answer.style.setProperty("--nim-room", `${share}px`);
      scaleToFit(answer, own.length === 1);
      room -= answer.offsetHeight;
    });
  }

  function adapt() {
    for (const answer of answers()) {
      const around = getComputedStyle(answer.parentElement ?? document.body);
      answer.style.setProperty("--nim-host-ink", around.color);
      answer.style.setProperty("--nim-host-paper", paperBehind(answer));
    }
    const slides = new Set(
      answers().map((answer) => answer.closest("section.present:not(.stack)")),
    );
    for (const slide of slides) if (slide) shareRoom(/** @type {HTMLElement} */ (slide));
    // reveal.js centres a slide by the height that it had.
    if (document.querySelector(".reveal.ready")) Reflect.get(globalThis, "Reveal")?.layout();
  }

  adapt();
  for (const name of ["load", "ready", "slidechanged"])
    document.addEventListener(name, adapt, true);
  addEventListener("load", adapt);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", adapt);
  new MutationObserver(adapt).observe(document.body, { attributeFilter: ["class"] }); // a theme's switch
})();
