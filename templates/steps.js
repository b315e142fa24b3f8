// Reveals a walkthrough one step at a time. Without this script everything is simply there.
(() => {
  "use strict";

  /**
   * @param {ParentNode} root
   * @param {string} selector
   */
  const all = (root, selector) =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

  // Sizes of type on the projector, as shares of the screen's height.
  const SMALL = 1 / 45;
  const COMFORTABLE = 1 / 32;

  const names = (list = "") => list.split(" ").filter(Boolean);

  const isCut = (/** @type {Element} */ box) => box.scrollWidth > box.clientWidth + 1;
  const overflows = (/** @type {Element} */ box) =>
    isCut(box) || box.scrollHeight > box.clientHeight + 1;

  /** @param {Element} element */
  function heightInView(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  }

  /**
   * Sets and returns the largest type that fits, or 0 if the stylesheet's smallest does not.
   * @param {HTMLElement} box
   * @param {(box: Element, size: number) => boolean} isTooLarge
   */
  function fit(box, isTooLarge = overflows) {
    const resize = (/** @type {number} */ size) => box.style.setProperty("--nim-size", `${size}px`);
    let size = 0;
    for (let more = 128; more >= 0.5; more /= 2) {
      resize(size + more);
      if (!isTooLarge(box, size + more)) size += more;
    }
    resize(size);
    return size;
  }

  /**
   * Scrolls by most of a screenful, in reading order. Returns whether there was more to see.
   * @param {Element} box
   * @param {number} by
   */
  function turnPage(box, by) {
    const { scrollTop, scrollLeft } = box;
    box.scrollTop += by * box.clientHeight * 0.75;
    if (Math.abs(box.scrollTop - scrollTop) > 1) return true;
    box.scrollLeft += by * box.clientWidth * 0.75;
    if (Math.abs(box.scrollLeft - scrollLeft) <= 1) return false;
    box.scrollTop = by > 0 ? 0 : box.scrollHeight;
    return true;
  }

  /**
   * Unlike scrollIntoView, leaves the page where it is.
   * @param {Element} box
   * @param {Element} part
   */
  function centre(box, part) {
    const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
    box.scrollBy(
      inner.left - outer.left - Math.max(outer.width - inner.width, 0) / 2,
      inner.top - outer.top - Math.max(outer.height - inner.height, 0) / 2,
    );
  }

  /**
   * @param {Element} root
   * @param {Element} focused
   */
  const leavesKeysToDeck = (root, focused) =>
    root.matches(".nim-deck :not(.nim-projector)") && !root.contains(focused);

  /** @param {Element} board */
  function copyOf(board) {
    const copy = /** @type {HTMLElement} */ (board.cloneNode(true));
    for (const element of [copy, ...all(copy, "[id], [tabindex]")])
      for (const name of ["id", "tabindex", "data-board"]) element.removeAttribute(name);
    for (const svg of all(copy, "svg"))
      svg.style.setProperty("--nim-units", svg.getAttribute("width"));
    return copy;
  }

  /**
   * @param {HTMLElement} root
   * @param {(root: Element, index: number, hash: string) => void} record adds a step to the history
   */
  function attach(root, record) {
    /** @type {Record<string, string>} */
    const words = JSON.parse(root.dataset.words ?? "{}");
    const steps = all(root, "[data-step]");
    const boards = [
      root,
      ...[...root.querySelectorAll("template")].map((template) => template.content),
    ].flatMap((scope) => all(scope, "[data-board], [data-part=board]"));
    const bar = Object.assign(document.createElement("div"), { className: "nim-controls" });
    const count = Object.assign(document.createElement("span"), { className: "nim-count" });
    const link = count.appendChild(document.createElement("a"));
    const stage = Object.assign(document.createElement("div"), { className: "nim-stage" });
    const spoken = count.appendChild(document.createElement("span"));
    /** @type {Element[]} */
    const covered = [];
    /** @type {HTMLElement[]} what the clicker scrolls through before it leaves the slide */
    let unread = [];
    /** @type {HTMLElement | undefined} */
    let projected;
    let current = -1; // everything is shown
    let projecting = false;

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
    const projector = button("steps.projector", () => {
      projecting = !projecting;
      go(Math.max(current, 0));
    });

    // The table, figure or statement that the step is about: the one it names, or else the latest.
    function currentBoard() {
      const step = steps[current];
      if (step?.dataset.shows)
        return boards.find((board) => board.dataset.board === step.dataset.shows);
      const latest = boards
        .filter((board) => board.dataset.part === "board" && !board.closest(".nim-later"))
        .at(-1);
      return latest && (step?.dataset.step || step?.contains(latest)) ? latest : undefined;
    }

    function light() {
      const { step, shows } = steps[current]?.dataset ?? {};
      const scope = shows ? currentBoard() : root;
      for (const part of [root, ...boards].flatMap((other) => all(other, ".nim-lit")))
        part.classList.remove("nim-lit");
      for (const part of scope ? all(scope, "[data-part]") : [])
        if (names(part.dataset.part).some((name) => names(step).includes(name)))
          part.classList.add("nim-lit");
    }

    // The board takes half of the screen, or more where it would be small or stands alone.
    /** @param {HTMLElement} text */
    function arrange(text) {
      // Returns how good it looks: a board that is whole, then words that are, then a large board.
      const layOut = (/** @type {string} */ layout) => {
        root.dataset.layout = layout;
        const [textSize, boardSize] = [fit(text), fit(stage)];
        return boardSize - (textSize ? 0 : 1e3) - (isCut(stage) ? 1e6 : 0);
      };
      const speaks = all(text, "p, li, table, svg").some((block) => block.getClientRects().length);
      if (!speaks) layOut("alone");
      else if (innerHeight > innerWidth) layOut("stacked");
      else if (layOut("half") < innerHeight * SMALL) {
        const layouts = ["half", "broad", "stacked"];
        const scores = layouts.map(layOut);
        layOut(layouts[scores.indexOf(Math.max(...scores))]);
      }
      // What scrolls anyway need not be small.
      if (overflows(stage))
        fit(stage, (box, size) => isCut(box) || size > innerHeight * COMFORTABLE);
    }

    /** @param {HTMLElement} step */
    function project(step) {
      const text = all(root, ":scope > *").find((child) => child.contains(step)) ?? step;
      arrange(text);
      // The items before this one stay only while there is room for them.
      if (step !== text && fit(text) < innerHeight * COMFORTABLE) {
        for (const other of steps.slice(0, current))
          other.classList.toggle("nim-earlier", !other.contains(step));
        arrange(text);
      }
      text.scrollTo(0, 0);
      text.tabIndex = overflows(text) ? 0 : -1;
      return text;
    }

    // A copy of the board stays in sight: beside the step on the projector, and otherwise below it
    // while the original has scrolled away or is not yet revealed.
    function setStage() {
      const [step, board] = [steps[current], currentBoard()];
      const needed =
        board &&
        step.dataset.step &&
        root.contains(board) &&
        !step.contains(board) &&
        board.getBoundingClientRect().top < bar.getBoundingClientRect().bottom;
      stage.replaceChildren(...(board && (projecting || needed) ? [copyOf(board)] : []));
      for (const other of boards) other.classList.toggle("nim-staged", other === board);
      unread = projecting ? [project(step)] : [];
      if (!projecting) fit(stage);
      stage.tabIndex = overflows(stage) ? 0 : -1;
      stage.scrollTo(0, 0);
      // A tall board is read through once; after that, only the lit part matters.
      const lit = stage.querySelector(".nim-lit");
      if (projecting && board !== projected) unread.push(stage);
      else if (lit) centre(stage, lit);
      projected = projecting ? board : undefined;
    }

    // Keeps the keyboard and screen readers out of the page behind the projector.
    function coverPage() {
      for (const other of covered.splice(0)) other.removeAttribute("inert");
      for (
        let inner = root;
        projecting && inner !== document.body && inner.parentElement;
        inner = inner.parentElement
      ) {
        covered.push(
          ...[...inner.parentElement.children].filter(
            (other) => other !== inner && !other.hasAttribute("inert"),
          ),
        );
      }
      for (const other of covered) other.setAttribute("inert", "");
    }

    /** @param {number} index */
    function render(index) {
      current = index;
      const step = steps[index];
      projecting &&= index >= 0;
      root.classList.toggle("nim-stepping", index >= 0);
      root.classList.toggle("nim-projector", projecting);
      steps.forEach((other, place) => {
        const sibling = other.tagName === "LI" && other.parentElement === step?.parentElement;
        other.tabIndex = -1;
        other.classList.toggle("nim-current", place === index);
        other.classList.toggle("nim-later", index >= 0 && place > index);
        other.classList.toggle(
          "nim-earlier",
          place < index && !other.contains(step) && !(sibling && place > index - 3),
        );
      });
      coverPage();
      stage.replaceChildren();
      spoken.textContent = "";
      light();
      if (index < 0 && bar.contains(document.activeElement)) next.focus();
      everything.hidden = link.hidden = index < 0;
      next.textContent = words[index < 0 ? "steps.start" : "steps.next"];
      back.setAttribute("aria-disabled", String(index <= 0));
      next.setAttribute("aria-disabled", String(index === steps.length - 1));
      projector.setAttribute("aria-pressed", String(projecting));
      link.href = `#${step?.id ?? ""}`;
      link.textContent = words["steps.count"]
        .replace("{n}", String(index + 1))
        .replace("{total}", String(steps.length));
    }

    /** @param {number} index */
    function show(index) {
      const reveal = () => projecting || steps[index]?.scrollIntoView({ block: "nearest" });
      render(index);
      reveal();
      setStage();
      reveal(); // the stage may now cover the step
      if (index >= 0 && bar.contains(document.activeElement))
        spoken.textContent = steps[index].innerText;
    }

    /** @param {number} index */
    function go(index) {
      if (index !== current) record(root, index, index < 0 ? "" : `#${steps[index].id}`);
      show(index);
    }

    /** @param {number} by */
    function move(by) {
      if ((by > 0 ? unread : [...unread].reverse()).some((box) => turnPage(box, by))) return true;
      const possible = current + by >= 0 && current + by < steps.length;
      if (possible) go(current + by);
      return possible;
    }

    /**
     * Goes where the history says, or else where the address does.
     * @param {number} [remembered]
     */
    function restore(remembered) {
      const linked = steps.findIndex((step) => `#${step.id}` === location.hash);
      const index = remembered ?? (linked < 0 && location.hash ? current : linked);
      if (index !== current && index < steps.length) show(index);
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
      if (projecting) return { ...keys, ArrowDown: 1, ArrowUp: -1 }[key] ?? 0;
      const by = keys[key] ?? 0;
      if (key.startsWith("Arrow"))
        return focused.matches(".nim-table, .nim-figure, .nim-stage") && overflows(focused)
          ? 0
          : by;
      if (current < 0 || (key === " " && focused.matches("button, summary"))) return 0;
      return by > 0 && steps[current].getBoundingClientRect().bottom > innerHeight + 1 ? 0 : by;
    }

    /**
     * Returns whether the key was used.
     * @param {KeyboardEvent} event
     */
    function press(event) {
      const by = directionOf(event);
      if (event.key === "Escape" && current >= 0) {
        const index = projecting ? current : -1;
        projecting = false;
        go(index);
      } else if (!by || !(move(by) || projecting)) return false;
      steps[current]?.focus({ preventScroll: true }); // so that a screen reader reads it
      return true;
    }

    count.setAttribute("aria-live", "polite");
    bar.append(back, next, count, everything, projector);
    root.firstElementChild?.after(bar);
    root.append(stage);
    render(-1);
    restore();
    return {
      root,
      name: steps[0]?.id,
      press,
      restore,
      place: () => current,
      isInView: () => heightInView(root) > Math.min(root.offsetHeight, innerHeight) / 3,
      refit() {
        projected = undefined;
        if (projecting) show(current);
      },
      close() {
        if (projecting) render(-1);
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
      for (const { root, close } of walkthroughs) if (!root.isConnected) close();
      walkthroughs = walkthroughs.filter(({ root }) => root.isConnected);
      for (const root of all(document.body, ".nim-walkthrough")) {
        if (root.querySelector(".nim-stage")) continue;
        const walkthrough = attach(root, record);
        walkthroughs.push(walkthrough);
        for (const type of ["pointerdown", "focusin"])
          root.addEventListener(type, () => (used = walkthrough));
      }
    }

    // An address names one step, so the history also keeps the place of every other walkthrough.
    /** @type {Parameters<typeof attach>[1]} */
    function record(root, index, hash) {
      if (root.closest(".nim-deck")) return; // whose address names the frame
      const places = (/** @type {Element | null} */ moved) =>
        Object.fromEntries(
          walkthroughs.map((other) => [other.name, other.root === moved ? index : other.place()]),
        );
      if (!history.state?.nim) history.replaceState({ ...history.state, nim: places(null) }, "");
      history.pushState(
        { ...history.state, nim: places(root) },
        "",
        location.href.split("#")[0] + hash,
      );
    }

    update();
    document.addEventListener("nim-changed", update);
    addEventListener("resize", () => walkthroughs.forEach(({ refit }) => refit()));
    addEventListener("popstate", ({ state }) =>
      walkthroughs.forEach(({ restore, name }) => restore(state?.nim?.[name])),
    );

    document.addEventListener("keydown", (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      const taken =
        target.isContentEditable ||
        target.closest("input, textarea, select, .nim-play, .nim-heaps");
      if (taken || event.altKey || event.ctrlKey || event.metaKey) return;
      const visible = walkthroughs
        .filter(({ root }) => heightInView(root) > 0 && !leavesKeysToDeck(root, target))
        .sort((one, other) => heightInView(other.root) - heightInView(one.root));
      const chosen =
        visible.find(({ root }) => root.matches(".nim-projector")) ??
        (used?.isInView() ? used : visible[0]);
      if (chosen?.press(event)) event.preventDefault();
    });
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
