// Shows a deck one frame at a time: that of a page of slides, or that of a page's Projector.
// Without this script the frames stand one below another.
(() => {
  "use strict";
  const AREA = 1280 * 720; // of a frame of any shape, so that each holds the same text
  const WIDEST = 16 / 9; // which is also the shape of a printed one
  const NARROWEST = 4 / 3;
  const SMALLEST_FIT = 0.2;
  const LARGEST_TABLE = 1.5;
  const OVERHANG = 6; // pixels by which KaTeX's invisible struts stick out
  const SWIPE = 50; // pixels
  /** @type {Record<string, number>} Clickers send the page keys or the arrows. */
  const MOVES = {
    ArrowRight: 1,
    ArrowDown: 1,
    PageDown: 1,
    " ": 1,
    Enter: 1,
    ArrowLeft: -1,
    ArrowUp: -1,
    PageUp: -1,
    Backspace: -1,
    Home: -Infinity,
    End: Infinity,
  };
  const BLANKING = ["b", "B", "."];
  const CONTROLS = "a, button, input, select, textarea, summary, label, [data-widget]";
  const KEEPS_KEYS = "input, textarea, select, .nim-reply"; // to type or to scroll
  const RIGID = ".nim-frame-text :is(.nim-math, .nim-table)";

  /**
   * @param {ParentNode} root
   * @param {string} selector
   */
  const all = (root, selector) =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

  /**
   * @param {string} sign
   * @param {string | undefined} title
   * @param {() => void} onclick
   */
  function button(sign, title, onclick) {
    const made = document.createElement("button");
    made.setAttribute("aria-label", title ?? "");
    return Object.assign(made, { type: "button", textContent: sign, title, onclick });
  }

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  }

  /**
   * Lowers a property from `largest` until the box holds its content.
   * @param {HTMLElement} box
   * @param {HTMLElement} styled
   * @param {(box: HTMLElement) => boolean} fits
   */
  function shrink(box, styled, fits, largest = 1, property = "--nim-fit") {
    for (let size = largest; size > SMALLEST_FIT; size *= 0.96) {
      styled.style.setProperty(property, size.toFixed(3));
      if (fits(box)) break;
    }
  }
  const isNarrowEnough = (/** @type {HTMLElement} */ box) =>
    box.scrollWidth <= box.clientWidth + (box.querySelector(".katex") ? OVERHANG : 0);
  const holdsAll = (/** @type {HTMLElement} */ box) =>
    isNarrowEnough(box) && box.scrollHeight <= box.clientHeight + 1;

  /**
   * A formula or a table that is too wide shrinks alone. Then each part shrinks until it fits.
   * @param {HTMLElement} frame
   */
  function fit(frame) {
    const shown = frame.classList.contains("nim-shown");
    frame.classList.add("nim-shown");
    for (const rigid of all(frame, RIGID)) {
      const text = /** @type {HTMLElement} */ (rigid.closest(".nim-frame-text"));
      const content = /** @type {HTMLElement | null} */ (rigid.firstElementChild);
      const inner = () => all(rigid, ".base, table").map((part) => part.getBoundingClientRect());
      const edge = text.getBoundingClientRect().right + 1;
      if (content)
        shrink(rigid, content, () => inner().every(({ right }) => right <= edge), 1, "zoom");
    }
    for (const name of ["title", "notes", "text", "board"]) {
      const [part] = all(frame, `.nim-frame-${name}`);
      const grows = name === "board" && part?.querySelector("table");
      if (part) shrink(part, part, holdsAll, grows ? LARGEST_TABLE : 1);
    }
    frame.classList.toggle("nim-shown", shown);
  }

  /**
   * Gives the frames the nearest shape that they can have, and scales them to the screen.
   * @param {HTMLElement} deck
   */
  function shape(deck, ratio = deck.clientWidth / deck.clientHeight) {
    const width = Math.round(Math.sqrt(AREA * Math.max(NARROWEST, Math.min(WIDEST, ratio))));
    const height = Math.round(AREA / width);
    const factor = Math.min(deck.clientWidth / width, deck.clientHeight / height);
    deck.style.setProperty("--nim-frame-width", `${width}px`);
    deck.style.setProperty("--nim-frame-height", `${height}px`);
    deck.style.setProperty("--nim-scale", String(factor));
  }

  /**
   * A swipe turns the page, and so does a tap: back in the left third, and forward elsewhere.
   * @param {HTMLElement} deck
   * @param {(by: number) => void} move
   */
  function followTouches(deck, move) {
    /** @type {PointerEvent | null} */
    let start = null;
    deck.addEventListener("pointerdown", (event) => {
      start = event.pointerType === "mouse" || !event.isPrimary ? null : event;
    });
    deck.addEventListener("pointerup", (event) => {
      if (!start) return;
      const across = event.clientX - start.clientX;
      const down = event.clientY - start.clientY;
      const isTaken = /** @type {Element} */ (event.target).closest(CONTROLS);
      if (deck.classList.contains("nim-blanked")) move(0);
      else if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) move(across < 0 ? 1 : -1);
      else if (!isTaken && Math.hypot(across, down) < SWIPE)
        move(event.clientX < innerWidth / 3 ? -1 : 1);
    });
  }

  /**
   * @param {HTMLElement} deck
   * @param {(index: number) => void} onmove
   */
  function present(deck, onmove) {
    const frames = all(deck, ":scope > .nim-frame");
    const bar = Object.assign(document.createElement("div"), { className: "nim-deck-bar" });
    const count = document.createElement("span");
    const back = button("←", deck.dataset.back, () => move(-1));
    const next = button("→", deck.dataset.next, () => move(1));
    const full = button("⤢", deck.dataset.full, toggleFullScreen);
    let current = 0;

    function scale() {
      if (matchMedia("print").matches) return;
      shape(deck);
      fit(frames[current]);
    }

    /** @param {number} index */
    function show(index) {
      frames[current].classList.remove("nim-shown");
      current = Math.max(0, Math.min(frames.length - 1, index));
      frames[current].classList.add("nim-shown");
      deck.classList.remove("nim-blanked");
      fit(frames[current]);
      count.textContent = `${current + 1} / ${frames.length}`;
      back.setAttribute("aria-disabled", String(current === 0));
      next.setAttribute("aria-disabled", String(current === frames.length - 1));
    }

    /** @param {number} by */
    function move(by) {
      show(current + by);
      frames[current].tabIndex = -1;
      if (!bar.contains(document.activeElement)) frames[current].focus({ preventScroll: true });
      onmove(current);
    }

    /**
     * Returns whether the key means anything. On a blank screen it only brings the frame back.
     * @param {{ key: string, shiftKey: boolean }} pressed
     */
    function obey({ key, shiftKey }) {
      const isBlank = deck.classList.contains("nim-blanked");
      if (key in MOVES) move(isBlank ? 0 : key === " " && shiftKey ? -1 : MOVES[key]);
      else if (key === "f") toggleFullScreen();
      else if (BLANKING.includes(key)) deck.classList.toggle("nim-blanked");
      else return false;
      return true;
    }

    /** @param {KeyboardEvent} event */
    function press(event) {
      const { key } = event;
      const target = /** @type {HTMLElement} */ (event.target);
      const isKept = target.closest(KEEPS_KEYS) && !key.startsWith("Page");
      const isClicking = target.closest(CONTROLS) && (key === " " || key === "Enter");
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (!isKept && !isClicking && obey(event)) event.preventDefault();
    }

    // A button that kept the focus would take the next Space for another click.
    bar.addEventListener("click", ({ detail }) => {
      frames[current].tabIndex = -1;
      if (detail) frames[current].focus({ preventScroll: true });
    });
    count.setAttribute("aria-live", "polite");
    full.hidden = !document.fullscreenEnabled;
    bar.append(back, count, next, full);
    deck.append(bar);
    deck.classList.add("nim-showing");
    scale();
    new ResizeObserver(scale).observe(deck);
    followTouches(deck, move);
    return { frames, bar, show, move, obey, press, place: () => current };
  }

  /** @param {HTMLElement} deck */
  function presentPage(deck) {
    /** @type {Window | null} */
    let notes = null;
    const notesAt = (/** @type {number} */ index) =>
      `${location.href.split(/[?#]/)[0].replace(/\.[^./]*$/, "")}-notes.html#nim-slide-${index + 1}`;
    const tellNotes = () => notes?.postMessage({ nimSlide: place() + 1 }, "*");
    const { frames, show, obey, press, place } = present(deck, (index) => {
      tellNotes();
      try {
        history.replaceState(null, "", `#${index + 1}`);
      } catch {
        // WebKit allows only so many in a short time, and the talk must go on.
      }
    });

    // The address names a frame by its number, or by any id within it.
    function followAddress() {
      const name = location.hash.slice(1);
      const target = document.querySelector(":target") ?? document.getElementById(name);
      if (/^\d*$/.test(name)) show(Number(name) - 1);
      else show(target ? frames.findIndex((frame) => frame.contains(target)) : place());
      tellNotes();
    }

    followAddress();
    addEventListener("message", ({ source, data }) => {
      if (!data?.nimNotes || !("notes" in deck.dataset)) return;
      notes = /** @type {Window} */ (source);
      if (data.key) obey(data);
      tellNotes();
    });
    addEventListener("keydown", (event) => {
      const isTyped = /** @type {Element} */ (event.target).closest(KEEPS_KEYS);
      if (
        event.key === "s" &&
        !event.ctrlKey &&
        !event.metaKey &&
        !isTyped &&
        "notes" in deck.dataset
      )
        notes = open(notesAt(place()), "nim-notes", "popup");
      else press(event);
    });
    addEventListener("hashchange", followAddress);
    addEventListener("beforeprint", () => {
      shape(deck, WIDEST);
      frames.forEach(fit);
    });
    addEventListener("afterprint", () => {
      shape(deck);
      fit(frames[place()]);
    });

    // Pictures and fonts arrive late, and a game grows as it is played.
    const refit = () => fit(frames[place()]);
    addEventListener("load", refit);
    document.fonts.addEventListener("loadingdone", refit);
    new MutationObserver(refit).observe(deck, {
      childList: true,
      subtree: true,
      attributeFilter: ["open", "hidden"],
    });
  }

  /**
   * Shows frames over the page, until Escape. Returns the function that closes it.
   * @param {Element[]} frames
   * @param {number} first
   * @param {Record<string, string>} words
   * @param {(index: number) => void} onclose
   * @param {(index: number) => void} onmove
   */
  function project(frames, first, words, onclose, onmove = () => {}) {
    const dialog = Object.assign(document.createElement("dialog"), {
      className: "nim-talk nim-projector",
    });
    const deck = Object.assign(document.createElement("div"), { className: "nim nim-deck" });
    for (const name of ["back", "next", "full"]) deck.dataset[name] = words[`deck.${name}`];
    deck.lang = words.lang;
    deck.append(...frames);
    dialog.append(deck);
    dialog.setAttribute("aria-label", words["steps.projector"]);
    document.body.append(dialog);
    dialog.showModal();
    const { bar, move, press, place } = present(deck, onmove);
    const wasFull = !!document.fullscreenElement;
    // On the window, since the focus may be anywhere after a blank screen or a step in the history.
    const takeKey = (/** @type {KeyboardEvent} */ event) => {
      event.stopImmediatePropagation();
      press(event);
    };
    bar.append(button("×", words["deck.close"], () => dialog.close()));
    move(first);
    addEventListener("keydown", takeKey, true);
    dialog.addEventListener("close", () => {
      removeEventListener("keydown", takeKey, true);
      if (document.fullscreenElement && !wasFull) document.exitFullscreen();
      dialog.remove();
      onclose(place());
    });
    return () => dialog.close();
  }

  Object.assign(globalThis, { nimProject: project });
  for (const deck of all(document, ".nim-deck")) presentPage(deck);
})();
