// Shows a deck one frame at a time. Without this script the frames stand one below another.
(() => {
  "use strict";
  const WIDTH = 1280;
  const HEIGHT = 720;
  const SMALLEST_FIT = 0.2;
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
  const CONTROLS = "a, button, input, select, textarea, summary, label, [data-widget]";
  const KEEPS_KEYS = "input, textarea, select, .nim-reply"; // to type or to scroll

  const deck = /** @type {HTMLElement} */ (document.querySelector(".nim-deck"));
  const frames = /** @type {HTMLElement[]} */ ([...deck.querySelectorAll(".nim-frame")]);
  const bar = Object.assign(document.createElement("div"), { className: "nim-deck-bar" });
  const count = document.createElement("span");
  let current = 0;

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
  const back = button("←", deck.dataset.back, () => move(-1));
  const next = button("→", deck.dataset.next, () => move(1));
  const full = button("⤢", deck.dataset.full, toggleFullScreen);

  function toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  }

  /**
   * Shrinks what each part of the frame holds until it fits.
   * @param {HTMLElement} frame
   */
  function fit(frame) {
    const shown = frame.classList.contains("nim-shown");
    frame.classList.add("nim-shown");
    for (const name of ["title", "notes", "text", "board"]) {
      const part = /** @type {HTMLElement | null} */ (frame.querySelector(`.nim-frame-${name}`));
      for (let size = 1; part && size > SMALLEST_FIT; size *= 0.96) {
        part.style.setProperty("--nim-fit", size.toFixed(3));
        if (
          part.scrollHeight <= part.clientHeight + 1 &&
          part.scrollWidth <= part.clientWidth + OVERHANG
        )
          break;
      }
    }
    frame.classList.toggle("nim-shown", shown);
  }

  function scale() {
    const factor = Math.min(deck.clientWidth / WIDTH, deck.clientHeight / HEIGHT);
    deck.style.setProperty("--nim-scale", String(factor));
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
    history.replaceState(null, "", `#${current + 1}`);
    frames[current].tabIndex = -1;
    if (!bar.contains(document.activeElement)) frames[current].focus({ preventScroll: true });
  }

  // The address names a frame by its number, or by any id within it.
  function followAddress() {
    const name = location.hash.slice(1);
    const target = document.querySelector(":target") ?? document.getElementById(name);
    if (/^\d*$/.test(name)) show(Number(name) - 1);
    else show(target ? frames.findIndex((frame) => frame.contains(target)) : current);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key } = event;
    const target = /** @type {HTMLElement} */ (event.target);
    const isKept = target.closest(KEEPS_KEYS) && !key.startsWith("Page");
    const isClicking = target.closest(CONTROLS) && (key === " " || key === "Enter");
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (isKept || isClicking) return;
    if (key in MOVES) move(key === " " && event.shiftKey ? -1 : MOVES[key]);
    else if (key === "f") toggleFullScreen();
    else if (key === "b" || key === ".") deck.classList.toggle("nim-blanked");
    else return;
    event.preventDefault();
  }

  // A swipe turns the page, and so does a tap: back in the left third, and forward elsewhere.
  function followTouches() {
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
      if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) move(across < 0 ? 1 : -1);
      else if (!isTaken && Math.hypot(across, down) < SWIPE)
        move(event.clientX < innerWidth / 3 ? -1 : 1);
    });
  }

  count.setAttribute("aria-live", "polite");
  full.hidden = !document.fullscreenEnabled;
  bar.append(back, count, next, full);
  deck.append(bar);
  deck.classList.add("nim-showing");
  scale();
  followAddress();
  followTouches();
  addEventListener("keydown", press);
  addEventListener("hashchange", followAddress);
  addEventListener("resize", scale);
  addEventListener("beforeprint", () => frames.forEach(fit));

  // Pictures and fonts arrive late, and a game grows as it is played.
  const refit = () => fit(frames[current]);
  addEventListener("load", refit);
  document.fonts.addEventListener("loadingdone", refit);
  new MutationObserver(refit).observe(deck, {
    childList: true,
    subtree: true,
    attributeFilter: ["open", "hidden"],
  });
})();
