// Reveals a walkthrough one step at a time. Without this script everything is simply there.
(() => {
  "use strict";

  /**
   * @param {Element} root
   * @param {string} selector
   */
  const all = (root, selector) =>
    /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

  /** @param {HTMLElement} root */
  function attach(root) {
    /** @type {Record<string, string>} */
    const words = JSON.parse(root.dataset.words ?? "{}");
    const steps = all(root, "[data-step]");
    const boards = all(root, "[data-part=board]");
    const bar = Object.assign(document.createElement("div"), { className: "nim-controls" });
    const count = Object.assign(document.createElement("span"), { className: "nim-count" });
    const link = count.appendChild(document.createElement("a"));
    const stage = Object.assign(document.createElement("div"), { className: "nim-stage" });
    const spoken = count.appendChild(document.createElement("span"));
    /** @type {Element[]} */
    const covered = [];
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
    const everything = button("steps.all", () => show(-1));
    const projector = button("steps.projector", () => {
      projecting = !projecting;
      show(Math.max(current, 0));
    });

    // A copy of the table, figure or statement that the step is about stays in sight: beside the
    // step on the projector, and otherwise below it once the original has scrolled away.
    function setStage() {
      const step = steps[current];
      const board = step && boards.filter((other) => !other.closest(".nim-later")).at(-1);
      const own = board && step.contains(board);
      const away = board && board.getBoundingClientRect().top < bar.getBoundingClientRect().bottom;
      const wanted =
        board && (projecting ? own || step.dataset.step : !own && step.dataset.step && away);
      stage.replaceChildren(...(wanted ? [board.cloneNode(true)] : []));
      for (const other of boards) other.classList.toggle("nim-staged", other === board);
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
      for (const part of all(root, "[data-part]")) {
        part.classList.toggle(
          "nim-lit",
          !!part.dataset.part?.split(" ").includes(step?.dataset.step ?? ""),
        );
      }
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
      render(index);
      history.replaceState(null, "", index < 0 ? location.pathname + location.search : link.hash);
      root.scrollTop = 0;
      if (!projecting) steps[index]?.scrollIntoView({ block: "nearest" });
      setStage();
      if (!projecting || steps[index].tagName === "LI")
        steps[index]?.scrollIntoView({ block: "nearest" });
      if (index >= 0 && bar.contains(document.activeElement))
        spoken.textContent = steps[index].innerText;
    }

    /** @param {number} by */
    function move(by) {
      // A slide that is taller than the screen is read to its end first.
      if (projecting && by > 0 && steps[current].getBoundingClientRect().bottom > innerHeight + 1) {
        root.scrollBy(0, innerHeight * 0.7);
        return true;
      }
      const possible = current + by >= 0 && current + by < steps.length;
      if (possible) show(current + by);
      return possible;
    }

    function followLink() {
      const index = steps.findIndex((step) => `#${step.id}` === location.hash);
      if (index >= 0) show(index);
    }

    /**
     * Returns whether the key was used. Page keys keep scrolling until stepping has begun.
     * @param {string} key
     */
    function press(key) {
      if (key === "Escape" && current >= 0) {
        const leavesProjector = projecting;
        projecting = false;
        show(leavesProjector ? current : -1);
        return true;
      }
      const forward = key === "ArrowRight" || (key === "PageDown" && current >= 0);
      if (!(forward || key === "ArrowLeft" || key === "PageUp") || !move(forward ? 1 : -1))
        return false;
      steps[current].tabIndex = -1;
      steps[current].focus({ preventScroll: true }); // so that a screen reader reads it
      return true;
    }

    count.setAttribute("aria-live", "polite");
    bar.append(back, next, count, everything, projector);
    root.firstElementChild?.after(bar);
    root.append(stage);
    render(-1);
    followLink();
    addEventListener("hashchange", followLink);
    return { root, press };
  }

  function start() {
    const roots = all(document.body, ".nim-walkthrough").filter(
      (root) => !root.querySelector(".nim-stage"),
    );
    const walkthroughs = roots.map(attach);
    document.addEventListener("keydown", (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      const scrolls =
        target.matches(".nim-table, .nim-wide") && target.scrollWidth > target.clientWidth;
      const taken =
        scrolls || target.isContentEditable || target.closest("input, textarea, select, .nim-play");
      if (taken || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      const visible = walkthroughs.filter(({ root }) => {
        const box = root.getBoundingClientRect();
        return box.bottom > 0 && box.top < innerHeight;
      });
      const chosen =
        visible.find(({ root }) => root.matches(".nim-projector")) ??
        visible.find(({ root }) => root.contains(target)) ??
        visible.find(({ root }) => root.matches(".nim-stepping")) ??
        visible[0];
      if (chosen?.press(event.key)) event.preventDefault();
    });
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
})();
