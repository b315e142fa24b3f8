// Reveals a walkthrough one step at a time. Without this script everything is simply there.
(() => {
  "use strict";
  const FEW_STEPS = 5; // a solution so short gets no controls among other text
  const LEAST_HEIGHT = 420; // pixels below its top that stepping needs, or else the page scrolls
  const MARGIN = 8;
  // A deck's address names a frame, and a step of one task's solution means nothing in the next.
  const UNADDRESSED = ".nim-deck, .reveal, .nim-practice";

  /**
   * @param {ParentNode} root
   * @param {string} selector
   */
  const all = (root, selector) =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

  const names = (list = "") => list.split(" ").filter(Boolean);
  const div = (className = "") => Object.assign(document.createElement("div"), { className });
  const isCut = (/** @type {Element} */ box) => box.scrollWidth > box.clientWidth + 1;
  const overflows = (/** @type {Element} */ box) =>
    isCut(box) || box.scrollHeight > box.clientHeight + 1;

  // WebKit scrolls on another thread, and may undo our scroll if it shares a frame with its own.
  const afterBrowserScrolls = (/** @type {() => void} */ action) =>
    requestAnimationFrame(() => requestAnimationFrame(action));

  /** @param {Element} element */
  function heightInView(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }

  /**
   * @param {Element} box
   * @param {Element} part
   */
  function showsWhole(box, part) {
    const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
    return inner.height > 0 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  }

  /**
   * Unlike scrollIntoView, leaves the page where it is. Of parts too far apart, the first is shown.
   * @param {Element} box
   * @param {Element[]} parts
   */
  function centre(box, parts) {
    const outer = box.getBoundingClientRect();
    const rects = parts.map((part) => part.getBoundingClientRect());
    /** @type {(from: "left" | "top", to: "right" | "bottom") => number} */
    const distance = (from, to) => {
      const room = outer[to] - outer[from];
      const first = Math.min(...rects.map((rect) => rect[from]));
      const size = Math.max(...rects.map((rect) => rect[to])) - first;
      const spare = room - (size <= room ? size : rects[0][to] - rects[0][from]);
      return (size <= room ? first : rects[0][from]) - outer[from] - Math.max(spare, 0) / 2;
    };
    box.scrollBy(distance("left", "right"), distance("top", "bottom"));
  }

  /**
   * @param {Element} scope
   * @param {string | undefined} focus
   */
  const partsIn = (scope, focus) =>
    all(scope, "[data-part]").filter((part) =>
      names(part.dataset.part).some((name) => names(focus).includes(name)),
    );

  /**
   * @param {Element} board
   * @param {string | undefined} focus
   */
  function litCopy(board, focus) {
    const copy = /** @type {HTMLElement} */ (board.cloneNode(true));
    for (const element of [copy, ...all(copy, "[id], [tabindex]")])
      for (const name of ["id", "tabindex", "data-board"]) element.removeAttribute(name);
    for (const part of partsIn(copy, focus)) part.classList.add("nim-lit");
    return copy;
  }

  // Among other text, and not a page of its own or the reply of a widget.
  const isInText = (/** @type {Element} */ root) =>
    !root.matches(".nim-page .nim > :only-child, [data-widget] *");

  /**
   * Notes in the history that the Projector is open, so that a reload opens it again.
   * @param {Element} root
   * @param {{ name: string, frame: number } | undefined} nimProjector
   */
  function keepProjector(root, nimProjector) {
    try {
      if (!root.closest(UNADDRESSED)) history.replaceState({ ...history.state, nimProjector }, "");
    } catch {
      // WebKit allows only so many in a short time, and the talk must go on.
    }
  }

  /**
   * @param {HTMLElement} root
   * @param {(root: Element, index: number, hash: string) => void} record adds a step to the history
   */
  function attach(root, record) {
    /** @type {Record<string, string>} */
    const words = JSON.parse(root.dataset.words ?? "{}");
    const steps = all(root, "[data-step]");
    const offstage = root.querySelector("template")?.content ?? document.createDocumentFragment();
    const boards = [root, offstage].flatMap((scope) => all(scope, "[data-board]"));
    const [bar, text, stage] = ["nim-controls", "nim-steps", "nim-stage"].map(div);
    const count = Object.assign(document.createElement("span"), { className: "nim-count" });
    const link = count.appendChild(document.createElement("a"));
    const spoken = count.appendChild(document.createElement("span"));
    const isOnSlide = !!root.closest(".reveal"); // where each key that goes on must show all
    const isShort = isInText(root) && steps.length <= FEW_STEPS;
    /** @type {Function | undefined} of deck.js */
    const project = Reflect.get(globalThis, "nimProject");
    let current = -1; // everything is shown
    /** @type {{ frame: number, step: number } | undefined} where the Projector was closed */
    let projected;
    /** @type {(() => void) | undefined} while it is open */
    let closeProjector;

    /**
     * @param {string} key
     * @param {() => void} onclick
     */
    const button = (key, onclick) =>
      Object.assign(document.createElement("button"), {
        type: "button",
        textContent: words[key],
        onclick,
      });
    const back = button("steps.back", () => move(-1));
    const next = button("steps.next", () => move(1));
    const everything = button("steps.all", () => go(-1));
    const projector = button("steps.projector", () => openProjector());

    // The table, figure or statement that a step or a frame is about.
    const boardOf = (/** @type {HTMLElement | undefined} */ step) =>
      boards.find((board) => board.dataset.board === step?.dataset.shows);

    /** @param {number} [wanted] a frame */
    function openProjector(wanted) {
      const frames = all(offstage, ".nim-frame").map(
        (frame) => /** @type {HTMLElement} */ (frame.cloneNode(true)),
      );
      for (const place of frames.flatMap((frame) => all(frame, "[data-shows]"))) {
        const board = boardOf(place);
        if (board) place.append(litCopy(board, place.dataset.lit));
      }
      const starts = frames.map((frame) => steps.findIndex(({ id }) => id === frame.dataset.of));
      const reached = starts.filter((first) => first <= current).at(-1);
      const lang = root.closest("[lang]")?.getAttribute("lang");
      const ofStep = current < 0 ? 0 : Math.max(starts.indexOf(reached ?? -1), 0);
      closeProjector = project?.(
        frames,
        wanted ?? (projected?.step === current ? projected.frame : ofStep),
        { ...words, lang },
        (/** @type {number} */ frame) => {
          closeProjector = undefined;
          keepProjector(root, undefined);
          if (current >= 0 && starts[frame] !== reached) go(Math.max(starts[frame], 0));
          projected = { frame, step: current };
        },
        (/** @type {number} */ frame) => keepProjector(root, { name: steps[0].id, frame }),
      );
    }

    // Scrolls the text so that the step ends it, or starts it if it is too long for that.
    function reveal() {
      const step = steps[current];
      text.scrollTop = text.scrollHeight;
      const above = text.getBoundingClientRect().top - step.getBoundingClientRect().top;
      text.scrollTop -= Math.max(above + MARGIN, 0);
    }

    // A copy of the board stands below the text, unless the text shows the board itself.
    function setStage() {
      const [step, board] = [steps[current], boardOf(steps[current])];
      reveal();
      if (board && !step.contains(board) && !showsWhole(text, board))
        stage.append(litCopy(board, step.dataset.step));
      else if (board)
        for (const part of partsIn(board, step.dataset.step)) part.classList.add("nim-lit");
      reveal();
      // The step's own words come before a picture in which it lights nothing, or that it repeats.
      const isSpare = !stage.querySelector(".nim-lit") || !!step.closest(".nim-result");
      if (isSpare && !showsWhole(text, step)) {
        stage.replaceChildren();
        reveal();
      }
      for (const box of [text, stage]) box.tabIndex = overflows(box) ? 0 : -1;
      const shown = stage.firstElementChild ?? board;
      const lit = shown ? all(shown, ":is(tbody, svg) .nim-lit") : [];
      // Only one of the two scrolls.
      if (lit.length) for (const box of [stage, shown]) if (box) centre(box, lit);
    }

    /** @param {number} index */
    function render(index) {
      current = index;
      root.classList.toggle("nim-stepping", index >= 0);
      steps.forEach((step, place) => {
        step.tabIndex = -1;
        step.classList.toggle("nim-current", place === index);
        step.classList.toggle("nim-later", index >= 0 && place > index);
      });
      stage.replaceChildren();
      text.removeAttribute("tabindex");
      spoken.textContent = "";
      for (const part of all(root, ".nim-lit")) part.classList.remove("nim-lit");
      if (index < 0 && bar.contains(document.activeElement)) next.focus({ preventScroll: true });
      bar.hidden = isShort && index < 0;
      everything.hidden = link.hidden = back.hidden = index < 0;
      projector.hidden = !project || (isInText(root) && index < 0);
      next.textContent = words[index < 0 ? "steps.start" : "steps.next"];
      back.setAttribute("aria-disabled", String(index <= 0));
      next.setAttribute("aria-disabled", String(index === steps.length - 1));
      link.href = `#${steps[index]?.id ?? ""}`;
      link.textContent = words["steps.count"]
        .replace("{n}", String(index + 1))
        .replace("{total}", String(steps.length));
    }

    // The walkthrough takes the rest of the window, and scrolls within. So the buttons stay put.
    function takeWindow(mayScroll = false) {
      const top = () => root.getBoundingClientRect().top;
      const hasRoom = () =>
        top() >= 0 && innerHeight - top() >= Math.min(LEAST_HEIGHT, innerHeight * 0.8);
      root.style.setProperty(
        "--nim-height",
        `${innerHeight - MARGIN - (hasRoom() ? top() : MARGIN)}px`,
      );
      if (mayScroll && !hasRoom() && !root.closest(".nim-deck")) scrollBy(0, top() - MARGIN);
    }

    /** @param {number} index */
    function show(index, mayScroll = true) {
      const previous = steps[current];
      render(index);
      if (index < 0) {
        if (mayScroll && previous) previous.scrollIntoView({ block: "nearest" });
        return;
      }
      if (!previous || heightInView(bar) <= 0) takeWindow(mayScroll);
      setStage();
      if (bar.contains(document.activeElement)) spoken.textContent = steps[index].innerText;
    }

    /** @param {number} index */
    function go(index) {
      if (index !== current) record(root, index, index < 0 ? "" : `#${steps[index].id}`);
      show(index);
    }

    /** @param {number} by */
    function move(by) {
      const possible = current + by >= 0 && current + by < steps.length;
      if (possible) go(current + by);
      return possible;
    }

    /**
     * Goes where the history says, which also restores the place on the page, or else where the
     * address does.
     * @param {number} [remembered]
     */
    function restore(remembered) {
      const linked = steps.findIndex((step) => `#${step.id}` === location.hash);
      const target = linked < 0 && root.querySelector(".nim-later :target");
      const index = remembered ?? (linked < 0 && location.hash && !target ? current : linked);
      if (index !== current && index < steps.length)
        show(index, remembered === undefined && !target);
      if (target && remembered === undefined) target.scrollIntoView();
      const kept = history.state?.nimProjector;
      if (kept && kept.name === steps[0]?.id && !closeProjector) openProjector(kept.frame);
    }

    /**
     * Which way a key leads, or 0 if it keeps its usual meaning.
     * @param {KeyboardEvent} event
     */
    function directionOf({ key, shiftKey, target }) {
      const focused = /** @type {HTMLElement} */ (target);
      /** @type {Record<string, number>} */
      const keys = shiftKey ? {} : { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 };
      keys[" "] = shiftKey ? -1 : 1;
      if (bar.hidden) return 0;
      if (key.startsWith("Arrow"))
        return focused.matches(".nim-table, .nim-figure, .nim-stage") && isCut(focused)
          ? 0
          : (keys[key] ?? 0);
      return (current < 0 && !isOnSlide) || (key === " " && focused.matches("button, summary"))
        ? 0
        : (keys[key] ?? 0);
    }

    /**
     * Returns whether the key was used. The keys that page first page through a long step.
     * @param {KeyboardEvent} event
     */
    function press(event) {
      const by = directionOf(event);
      const unread = text.scrollHeight - text.scrollTop - text.clientHeight;
      const pages = isOnSlide || !event.key.startsWith("Arrow");
      if (by > 0 && current >= 0 && pages && unread > 2 * MARGIN) {
        text.scrollTop += text.clientHeight * 0.75;
        return true;
      }
      if (event.key === "Escape" && current >= 0) go(-1);
      else if (!by || !move(by)) return false;
      steps[current]?.focus({ preventScroll: true }); // so that a screen reader reads it
      return true;
    }

    const heading = root.querySelector(":scope > :is(h1, h2, h3, h4, h5, h6):first-child");
    text.append(...[...root.children].filter((child) => child !== heading));
    count.setAttribute("aria-live", "polite");
    bar.append(count, everything, projector, back, next);
    bar.classList.toggle("nim-quiet", isInText(root));
    root.append(bar, text, stage);
    render(-1);
    return {
      root,
      name: steps[0]?.id,
      press,
      restore,
      place: () => current,
      closeProjector: () => closeProjector?.(),
      // The browser scrolls to the step that the address names, and so cuts off what is above.
      showTitle() {
        if (current < 0 || `#${steps[current].id}` !== location.hash) return;
        if (isInText(root)) scrollBy(0, root.getBoundingClientRect().top - MARGIN);
        else scrollTo(0, 0);
        takeWindow(true);
        show(current, false);
      },
      isInView: () => heightInView(root) > Math.min(root.offsetHeight, innerHeight) / 3,
      refit() {
        if (current < 0) return;
        takeWindow();
        show(current, false);
      },
    };
  }

  function start() {
    /** @type {ReturnType<typeof attach>[]} */
    let walkthroughs = [];
    /** @type {(typeof walkthroughs)[number] | undefined} */
    let used;

    // The engine's widgets bring walkthroughs and take them away.
    function update() {
      walkthroughs = walkthroughs.filter(({ root }) => root.isConnected);
      for (const root of all(document.body, ".nim-walkthrough")) {
        if (root.querySelector(".nim-stage")) continue;
        const walkthrough = attach(root, record);
        walkthroughs.push(walkthrough);
        for (const type of ["pointerdown", "focusin"])
          root.addEventListener(type, () => (used = walkthrough));
        if (root.closest("[data-widget]") && !root.closest(UNADDRESSED)) walkthrough.restore();
      }
    }

    // An address names one step, so the history also keeps the place of every other walkthrough.
    // A frame shares its host's history, and so adds nothing to it.
    /** @type {Parameters<typeof attach>[1]} */
    function record(root, index, hash) {
      if (root.closest(UNADDRESSED)) return;
      const stateWith = (/** @type {Element | null} */ moved) => ({
        ...history.state,
        nimScroll: undefined,
        nimProjector: undefined,
        nim: Object.fromEntries(
          walkthroughs.map((other) => [other.name, other.root === moved ? index : other.place()]),
        ),
      });
      try {
        if (!history.state?.nim) history.replaceState(stateWith(null), "");
        const address = location.href.split("#")[0] + hash;
        history[self === top ? "pushState" : "replaceState"](stateWith(root), "", address);
      } catch {
        // WebKit allows only so many in a short time. The step is shown all the same.
      }
    }

    const restore = () =>
      walkthroughs.forEach((one) => one.restore(history.state?.nim?.[one.name]));
    update();
    restore();
    document.addEventListener("nim-changed", update);
    addEventListener("resize", () => walkthroughs.forEach(({ refit }) => refit()));
    addEventListener("load", () =>
      afterBrowserScrolls(() => walkthroughs.forEach(({ showTitle }) => showTitle())),
    );
    addEventListener("popstate", ({ state }) => {
      walkthroughs.forEach(({ closeProjector }) => closeProjector());
      restore();
      // Back from a link, a browser would scroll to the step that the address names.
      if (state?.nimScroll) afterBrowserScrolls(() => scrollTo(scrollX, state.nimScroll));
    });
    document.addEventListener("click", ({ target }) => {
      if (history.state?.nim && /** @type {Element} */ (target).closest("a[href]"))
        history.replaceState({ ...history.state, nimScroll: scrollY }, "");
    });

    // reveal.js listens on the document, and must not also turn a slide.
    const keyboard = document.querySelector(".reveal") ? document.documentElement : document;
    keyboard.addEventListener("keydown", (pressed) => {
      const event = /** @type {KeyboardEvent} */ (pressed);
      const target = /** @type {HTMLElement} */ (event.target);
      const taken =
        target.isContentEditable ||
        target.closest("input, textarea, select, .nim-play, .nim-heaps");
      if (taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const visible = walkthroughs
        .filter(({ root }) => heightInView(root) > 0 && !root.closest(".reveal [aria-hidden=true]"))
        .filter(({ root }) => !root.closest(".nim-deck") || root.contains(target))
        .sort((one, other) => heightInView(other.root) - heightInView(one.root));
      if ((used?.isInView() ? used : visible[0])?.press(event)) event.preventDefault();
    });
    if (keyboard !== document)
      keyboard.addEventListener(
        "keydown",
        (event) => event.defaultPrevented && event.stopPropagation(),
      );
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
