// A take game against the engine. Paper keeps the starting position.
/* global nimEngine */
nimEngine.widgets("take", (root, data) => {
  "use strict";
  const DOUBLE_TAP_MS = 500;
  const { button, connect, heapsOfStones, make, replyBox } = nimEngine;
  const { words } = data;
  const second = Object.assign(make("input", { type: "checkbox" }), { checked: !!data.second });
  const parts = {
    heaps: heapsOfStones((heap, stone) => move(heap, stone.value)),
    status: make("div", { class: "nim-status", role: "status" }),
    review: replyBox(root),
  };
  const ask = connect(root, data, parts);
  let movedAt = -Infinity;

  /**
   * @param {HTMLElement} row
   * @param {string} text
   */
  async function move(row, text) {
    // The second half of a double tap lands on heaps that have changed, or are about to.
    if (root.matches(".nim-busy") || performance.now() - movedAt < DOUBLE_TAP_MS) return;
    movedAt = performance.now();
    const heap = row.dataset.heap ?? "";
    await ask({ action: "move", heap, text });
    if (row.isConnected) return; // the move was refused
    // Not on a stone, where one more key press would be one more move.
    const renewed = /** @type {HTMLElement} */ (parts.heaps.querySelector(`[data-heap="${heap}"]`));
    (renewed.querySelector("input") ?? renewed).focus({ preventScroll: true });
  }

  const start = () => ask({ action: "start", second: second.checked ? "yes" : "" });
  second.onchange = start;
  parts.heaps.onsubmit = (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    move(form, form.querySelector("input")?.value.trim() ?? "");
  };
  root.classList.add("nim-live");
  // Whatever changes its height comes after the buttons.
  root.append(
    make(
      "div",
      { class: "nim-game" },
      make("p", { class: "nim-help" }, words["take.ui.help"]),
      parts.heaps,
      make(
        "div",
        { class: "nim-controls" },
        button(words["board.hint"], () => ask({ action: "hint" })),
        button(words["take.ui.why"], () => ask({ action: "why" })),
        button(words["board.undo"], () => ask({ action: "undo" })),
        button(words["board.restart"], start),
        make("label", {}, second, words["board.second"]),
      ),
      parts.status,
      parts.review,
    ),
  );
  start();
});
